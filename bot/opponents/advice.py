"""Which of the expert's moves to advise. Hints, reviews and puzzles all name this one."""

from collections.abc import Callable

from bot.cards import Cards, Kind, kind_of, rank_hand, rank_of
from bot.dealer import CALL, FOLD, STAND_PAT, Action, SeatView
from bot.opponents.drawing import keepers
from bot.opponents.expert import Move, share_of_range
from bot.opponents.expert.bounds import cannot_lose, chips_risked

OFTEN = 0.1  # A move that the expert makes this often is part of its play.
MUCH = 0.6  # Big blinds. A move that gives up this much is not good, however often it is made.
WORST_QUEEN = 455  # By `rank_hand`.
_HUGE_POTS, _HUGE_BLINDS = 3, 20  # A raise that risks more than both is huge.
_SELDOM_HELD, _NEVER_HELD = 0.001, 0.0001  # Shares of the expert's range.


def usual_move(view: SeatView, options: list[Move]) -> Move:
    """The expert mixes its moves. Of those worth about the same, a lesson wants the ordinary one.

    Each test narrows the choice, unless no move passes it. Raises of all sizes count together.
    """
    choices = _advisable(view, without_free_fold(view, options))
    best = max(choices, key=lambda move: move.value)
    tests: list[Callable[[Move], bool]] = [
        lambda move: best.value - move.value <= min(max(best.margin, move.margin), MUCH / 2),
        lambda move: _is_ordinary(view, move.action),
    ]
    for test in tests:
        choices = [move for move in choices if test(move)] or choices

    def standing(move: Move) -> tuple[float, float, float]:
        return how_often(options, move.action.kind), move.frequency, move.value

    return max(choices, key=standing)


def how_often(options: list[Move], kind: str) -> float:
    return sum(move.frequency for move in options if move.action.kind == kind)


def without_free_fold(view: SeatView, options: list[Move]) -> list[Move]:
    """Folding is no real choice when there is nothing to call."""
    return options if view.own_turn().to_call else [m for m in options if m.action != FOLD]


def cheapest_stay(options: list[Move]) -> Move:
    """The check or call, or else the smallest raise."""
    stays = [move for move in options if move.action != FOLD]
    return min(stays, key=lambda move: move.action.amount)


def is_huge(view: SeatView, action: Action) -> bool:
    hand, to_call = view.hand, view.own_turn().to_call
    usual = max(_HUGE_POTS * (hand.pot + to_call), _HUGE_BLINDS * hand.rules.big_blind)
    return chips_risked(view, action) - to_call > usual


def is_hopeless(cards: Cards) -> bool:
    """Ace-high or worse."""
    return kind_of(cards) is not Kind.NO_PAIR or rank_of(max(cards)) == 14


def _is_ordinary(view: SeatView, action: Action) -> bool:
    """A huge raise isn't, nor a snow, a limp, or paying to play with nothing to draw to."""
    hand = view.hand
    if is_huge(view, action) or _is_snow(view, action):
        return False
    if hand.round or action.kind in ("fold", "check"):
        return True
    first_in = not any(event.kind in ("call", "raise") for event in hand.log)
    return not (first_in and action == CALL) and len(keepers(view, hand.rules.draws)) >= 2


def _is_snow(view: SeatView, action: Action) -> bool:
    return action == STAND_PAT and rank_hand(view.cards) > WORST_QUEEN


def _advisable(view: SeatView, options: list[Move]) -> list[Move]:
    """Not a raise or a number of cards that the expert never chooses with this hand.

    Those can seem to win more, but only for as long as rivals take them for something else. So can
    a bluff with a hand that should have been folded.
    """
    share, draws = share_of_range(view), view.hand.rules.draws - len(view.swaps)
    worth_keeping = len(keepers(view, max(draws, 1)))
    if not view.own_turn().drawing:
        is_stray = share < _NEVER_HELD and worth_keeping < (4 if draws else 5)
        return [m for m in options if m.action.kind != "raise" or (m.frequency and not is_stray)]
    if cannot_lose(view.cards):
        return [move for move in options if move.action == STAND_PAT]
    counts = {len(move.action.cards) for move in options if move.frequency}
    if worth_keeping < 5 and share < (_SELDOM_HELD if _is_snow(view, STAND_PAT) else _NEVER_HELD):
        counts = (counts - {0}) or {5 - worth_keeping}
    return [move for move in options if len(move.action.cards) in counts]
