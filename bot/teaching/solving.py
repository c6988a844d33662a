"""The expert's whole answer at one turn, for `/solve` and `lowball solve`."""

from typing import NamedTuple

from bot.cards import rank_of
from bot.dealer import CALL, STAND_PAT, SeatView
from bot.opponents.advice import MUCH, is_hopeless, usual_move, without_free_fold
from bot.opponents.expert import Move, choices
from bot.teaching.grades import alike, judge
from bot.teaching.reasons import explain
from bot.teaching.rival_hands import likely_hands

_SELDOM = 0.005  # It would be shown as 0%.
_FEW_DRAWS, _MOST_DRAWS = 3, 4
ORDINARY_SIZE = "The ordinary size wins about the same."


class Answer(NamedTuple):
    moves: list[Move]  # Hint's comes first.
    reason: str
    caution: str  # Why a move that seems to win more, or is made more often, is not the advice.
    rivals: dict[int, dict[str, float]]  # Those who have acted, from the latest to bet.


def answer(view: SeatView) -> Answer:
    """This may take a solve, so keep it off the event loop."""
    legal = view.own_turn()
    best = usual_move(view, choices(view))
    if legal.drawing:
        moves = _draws_that_matter(view, best)
    else:
        options = without_free_fold(view, choices(view, *[CALL] * legal.may_call))
        moves = [best, *(move for move in options if move.action != best.action)]
    verdict = judge(view, best.action)
    reason = explain(view, verdict) if verdict.grade else ""
    rivals = {rival: likely_hands(view, rival) for rival in _telling_rivals(view)}
    return Answer(moves, reason, _caution(moves), rivals)


def _draws_that_matter(view: SeatView, best: Move) -> list[Move]:
    """Those that the expert makes, standing pat on a made hand, and the best of the rest."""
    options = choices(view)
    found: list[Move] = []
    for move in [best, *options]:
        if not any(alike(move.action, each.action) for each in found):
            twins = [each for each in options if alike(each.action, move.action)]
            found.append(move._replace(frequency=sum(each.frequency for each in twins)))

    def matters(move: Move) -> bool:
        is_made = move.action == STAND_PAT and not is_hopeless(view.cards)
        return move.frequency >= _SELDOM or is_made

    wanted = [move for move in found[1:] if matters(move)]
    rest = [move for move in found[1:] if not matters(move) and not _keeps_a_pair(view, move)]
    rest.sort(key=lambda move: -move.value)
    return [found[0], *wanted, *rest][: min(max(1 + len(wanted), _FEW_DRAWS), _MOST_DRAWS)]


def _keeps_a_pair(view: SeatView, move: Move) -> bool:
    ranks = [rank_of(card) for card in view.cards if card not in move.action.cards]
    return len(set(ranks)) < len(ranks)


def _caution(moves: list[Move]) -> str:
    best, top = moves[0], max(moves, key=lambda move: move.value)
    usual = max(moves, key=lambda move: move.frequency)
    is_bigger = usual.action.amount > best.action.amount > 0
    if is_bigger and abs(usual.value - best.value) <= MUCH / 2:
        return ORDINARY_SIZE
    if round(top.value, 2) <= round(best.value, 2):
        return ""
    if top.value - best.value <= max(best.margin, top.margin):
        return "The top figures are too close to call."
    if top.frequency < _SELDOM:
        return "A move that it never makes wins more only until rivals expect it."
    return "These figures are rough."


def _telling_rivals(view: SeatView) -> list[int]:
    """Someone who has done nothing but post could hold anything."""
    acts = [e for e in view.hand.log if e.kind in ("check", "call", "bet", "raise", "draw")]
    acts.sort(key=lambda event: event.kind in ("bet", "raise"))
    return list(dict.fromkeys(e.player for e in reversed(acts) if e.player in view.rivals))
