"""The expert's advice, from nothing but what the seat may know."""

from typing import NamedTuple

from bot.cards import Cards
from bot.dealer import CALL, FOLD, Action, SeatView
from bot.odds import Chances, make_chances
from bot.opponents.advice import cheapest_stay, usual_move
from bot.opponents.expert import Move, choices, planned_keep


class Hint(NamedTuple):
    play: Action
    keep: Cards  # For the next draw. All five if there is none.
    draws: int  # Still to come.
    chances: Chances | None  # None for a hand that is to stay as it is, or be folded.
    to_call: int
    pot: int  # As much of it as this player can win.
    stay: Action = CALL  # With a fold: the cheapest way to stay in that the expert considers,
    loss: float = 0  # and the chips that it loses on average.


def advise(view: SeatView) -> Hint:
    """This may take a solve, so keep it off the event loop."""
    return advice_among(choices(view), view)


def advice_among(options: list[Move], view: SeatView) -> Hint:
    hand, legal = view.hand, view.own_turn()
    draws, pot = hand.rules.draws - len(view.swaps), hand.pot_to_win(view.player, legal.to_call)
    play = usual_move(view, options).action
    if play == FOLD:
        stay = cheapest_stay(options)
        loss = max(-stay.value, 0) * hand.rules.big_blind
        return Hint(play, view.cards, draws, None, legal.to_call, pot, stay.action, loss)

    planned = planned_keep(view) if draws and not legal.drawing else view.cards
    keep = tuple(card for card in view.cards if card in planned and card not in play.cards)
    chances = make_chances(keep, view.dead_keeping(keep), draws) if keep != view.cards else None
    return Hint(play, keep, draws, chances, legal.to_call, pot)
