"""The expert's advice, from nothing but what the seat may know."""

from typing import NamedTuple

from bot.cards import Cards
from bot.dealer import FOLD, Action, SeatView
from bot.odds import Chances, make_chances
from bot.opponents.expert import Move, moves, planned_keep

_NEAR = 0.05  # A raise within this part of a usual size is rounded to it.


class Hint(NamedTuple):
    play: Action
    keep: Cards  # For the next draw. All five if there is none.
    draws: int  # Still to come.
    chances: Chances | None  # None for a hand that is to stay as it is, or be folded.
    to_call: int
    pot: int  # As much of it as this player can win.
    loss: float = 0  # With a fold: the chips that the cheapest way to stay in loses on average.


def advise(view: SeatView) -> Hint:
    """The first call may read the expert's tables from disk, so keep it off the event loop."""
    return advice_among(moves(view), view)


def advice_among(options: list[Move], view: SeatView) -> Hint:
    hand, legal = view.hand, view.own_turn()
    draws, pot = hand.rules.draws - len(view.swaps), hand.pot_to_win(view.player, legal.to_call)
    play = usual_move(view, options).action
    if play == FOLD:
        loss = max(-_cheapest_stay(options).value, 0) * hand.rules.big_blind
        return Hint(play, view.cards, draws, None, legal.to_call, pot, loss)

    planned = planned_keep(view) if draws and not legal.drawing else view.cards
    keep = tuple(card for card in view.cards if card in planned and card not in play.cards)
    thrown = view.draw_keeping(keep).cards
    chances = make_chances(keep, view.dead + thrown, draws) if thrown else None
    return Hint(play, keep, draws, chances, legal.to_call, pot)


def usual_move(view: SeatView, options: list[Move]) -> Move:
    """The expert mixes its moves. A lesson wants what it does most, every time.

    Raises of all sizes count together. A fold is left out if it is free, or if staying in wins by
    more than its value may be off.
    """
    if view.own_turn().drawing:
        return options[0]
    options = without_free_fold(view, options)
    stay = _cheapest_stay(options)
    if stay.value > stay.margin and _most_played(options).action == FOLD:
        options = [stay, *(m for m in options if m != stay and m.frequency and m.value > 0)]
    move = _most_played(options)
    return move._replace(action=_rounded(view, move.action)) if move.action.amount else move


def without_free_fold(view: SeatView, options: list[Move]) -> list[Move]:
    """Folding is no real choice when there is nothing to call."""
    return options if view.own_turn().to_call else [m for m in options if m.action != FOLD]


def _most_played(options: list[Move]) -> Move:
    def how_often(move: Move) -> float:
        return sum(other.frequency for other in options if other.action.kind == move.action.kind)

    return max(options, key=lambda move: (how_often(move), move.frequency, move.value))


def _cheapest_stay(options: list[Move]) -> Move:
    """The check or call, or the least raise where the opening rule bars a call."""
    stays = [move for move in options if move.action != FOLD]
    return min(stays, key=lambda move: move.action.amount)


def _rounded(view: SeatView, play: Action) -> Action:
    hand, legal = view.hand, view.own_turn()
    sizes = (legal.least, hand.pot_raise(0.5), hand.pot_raise(), legal.most)
    nearest = min(sizes, key=lambda size: abs(size - play.amount))
    return Action("raise", nearest) if abs(nearest - play.amount) <= _NEAR * nearest else play
