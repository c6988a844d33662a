"""The strongest computer player, and its view of any position. See docs/developers/expert.md."""

from random import Random

from bot import dealer
from bot.cards import Cards
from bot.dealer import Action, SeatView
from bot.opponents.expert.following import turn_at
from bot.opponents.expert.holdings import cards_with, holding_of
from bot.opponents.expert.move_values import Move, choices, moves
from bot.opponents.expert.policy import policy_at
from bot.opponents.expert.tables import card_model

__all__ = ["Move", "choices", "moves", "planned_keep", "play", "share_of_range"]


def play(view: SeatView, rng: Random) -> Action:
    """One of the `moves`, as often as its frequency says."""
    policy, holding = policy_at(view.hand), holding_of(view.cards)
    chances = policy.chances[policy.classes[holding]].tolist()
    (column,) = rng.choices(range(len(chances)), chances)
    if policy.actions:
        return policy.actions[column]
    if column == 0:
        return dealer.STAND_PAT
    return view.draw_keeping(cards_with(view.cards, int(policy.keeps[holding, column])))


def share_of_range(view: SeatView) -> float:
    """How often the expert, having played so far, holds a hand like this."""
    own = policy_at(view.hand).classes[holding_of(view.cards)]
    return float(turn_at(view.hand).ranges[view.player, own])


def planned_keep(view: SeatView) -> Cards:
    """During the betting, what it would keep at the next draw against a typical rival."""
    rules, holding = view.hand.rules, holding_of(view.cards)
    cards, stage = card_model(rules.game), rules.draws - view.hand.round
    column = cards.usual[stage, cards.classes[stage, holding]]
    return (
        cards_with(view.cards, int(cards.keeps[stage, holding, column])) if column else view.cards
    )
