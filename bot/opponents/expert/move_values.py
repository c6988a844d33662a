"""The moves that a seat has, with how often the expert makes each and what it wins."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from bot.dealer import CALL, FOLD, STAND_PAT, Action, SeatView
from bot.opponents.expert.bounds import chips_risked, pot_in_reach, value_range
from bot.opponents.expert.following import turn_at
from bot.opponents.expert.holdings import cards_with, holding_of
from bot.opponents.expert.many_hands import drawn_to
from bot.opponents.expert.policy import policy_at
from bot.opponents.expert.pots import stage_of
from bot.opponents.expert.tables import Array, card_model
from bot.opponents.expert.turn import Turn

# How far off a value may be, as a share of the pot that the move makes if it is called. A solve
# that stops before the hand does is rougher, and more so between draws with three or more players.
_MARGIN_TO_THE_END, _MARGIN_FITTED, _MARGIN_IN_A_CROWD = 0.015, 0.02, 0.035


class Move(NamedTuple):
    action: Action
    frequency: float  # From 0 to 1.
    value: float  # Big blinds won from now on, with the expert's play after it. A fold wins 0.
    margin: float  # How far the value may be off, in big blinds.


def moves(view: SeatView, also: Action | None = None) -> list[Move]:
    """The moves of the seat whose turn it is: the most played first, and then the most valuable.

    At a draw these are all 32 discards. When betting they are the fold, the check or call, and
    raises of the least, half the pot, the pot, twice the pot and the most. `also` adds a raise of
    any other legal size. Values are against the rivals' ranges, never their real cards.
    """
    hand, legal = view.hand, view.own_turn()
    others = [also] if also else []
    if legal.may_call:
        others.append(CALL)
    if legal.most:
        amounts = (legal.least, *map(hand.pot_raise, (0.5, 1, 2)), legal.most)
        others += [Action("raise", amount) for amount in amounts]
    return choices(view, *others)


def choices(view: SeatView, *others: Action) -> list[Move]:
    """The moves that the expert considers, and these `others`, each of which may take a solve."""
    legal = view.own_turn()
    for action in others:
        legal.verify(action)
    found = _draws(view) if legal.drawing else _bets(view, others)
    return sorted(found, key=lambda move: (-move.frequency, -move.value, move.action))


def _bets(view: SeatView, others: tuple[Action, ...]) -> Iterator[Move]:
    policy = policy_at(view.hand)
    own = policy.classes[holding_of(view.cards)]
    played = dict(zip(policy.actions, policy.chances[own].tolist(), strict=True))
    yield Move(FOLD, played.get(FOLD, 0), 0, 0)
    turn = turn_at(view.hand)
    for action in {*played, *others} - {FOLD}:
        value = float(_values_after(view, turn, action)[own])
        yield _move(view, turn, action, played.get(action, 0), value)


def _values_after(view: SeatView, turn: Turn, move: Action) -> Array:
    """By class, which after a draw is the class that it makes."""
    if (move.kind == "draw" or move in turn.actions) and not turn.is_rare_draw(move):
        return turn.value_after(move, view.player)
    after = turn_at(view.hand, move)
    paid = turn.hand.stacks[view.player] - after.hand.stacks[view.player]
    return after.value(view.player) - paid / view.hand.rules.big_blind


@lru_cache(maxsize=32)
def _draws(view: SeatView) -> list[Move]:
    """Each is valued by the hands that it can really make, given the cards that have been seen."""
    turn, policy, holding = turn_at(view.hand), policy_at(view.hand), holding_of(view.cards)
    stage = stage_of(turn.hand, view.player)
    classes = card_model(view.hand.rules.game).classes[stage - 1]
    chances = policy.chances[policy.classes[holding]].tolist()
    played = {STAND_PAT: chances[0]}
    for column in range(1, len(chances)):
        kept = cards_with(view.cards, int(policy.keeps[holding, column]))
        action = view.draw_keeping(kept)
        played[action] = played.get(action, 0) + chances[column]
    values = [_values_after(view, turn, Action("draw", count)) for count in range(len(chances))]
    found = []
    for count in range(6):
        after = values[min(count, len(values) - 1)]
        for kept in combinations(view.cards, 5 - count):
            made, likelihood = drawn_to(kept, view.dead_keeping(kept))
            action, value = view.draw_keeping(kept), float(after[classes[made]] @ likelihood)
            found.append(_move(view, turn, action, played.get(action, 0), value))
    return found


def _move(view: SeatView, turn: Turn, action: Action, frequency: float, value: float) -> Move:
    """The value is of a class of hands, so it may be past what these very cards can win or lose."""
    blind, (least, most) = view.hand.rules.big_blind, value_range(view, action)
    value, risked = min(max(value, least / blind), most / blind), chips_risked(view, action)
    called = min(view.own_turn().to_call, risked)
    chips = pot_in_reach(view) + called
    pot = min(chips + 2 * (risked - called), 3 * chips) / blind  # A larger raise is seldom called.
    fitted = _MARGIN_IN_A_CROWD if view.hand.round and len(view.rivals) > 1 else _MARGIN_FITTED
    share = _MARGIN_TO_THE_END if turn.solution.reaches_the_end else fitted
    # A hand that gets next to nothing back from the pot does so however the pot is played.
    returns = (value + risked / blind) / pot
    return Move(action, frequency, value, share * pot * min(0.2 + 3 * returns, 1))
