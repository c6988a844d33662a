"""Grading a move by the big blinds that it gave up, against the rivals' ranges."""

from typing import Literal, NamedTuple

from bot.cards import rank_of
from bot.dealer import Action, SeatView
from bot.history.positions import Decision, decisions_in
from bot.history.record import HandRecord
from bot.opponents.advice import MUCH, OFTEN, usual_move
from bot.opponents.expert import Move, choices

Grade = Literal["good", "inaccuracy", "mistake", "blunder"]
Habit = Literal[
    "folding", "calling", "missing-bets", "betting", "sizing", "standing", "breaking", "keeping"
]

INACCURACY, MISTAKE, BLUNDER = 0.15, MUCH, 2.0  # The least that each gives up, in big blinds.


def grade_of_error(loss: float) -> Grade:
    return "inaccuracy" if loss < MISTAKE else "mistake" if loss < BLUNDER else "blunder"


class Verdict(NamedTuple):
    played: Move
    best: Move  # What Hint would have said.
    options: list[Move]

    @property
    def loss(self) -> float:
        """In big blinds. A small one doesn't count against a move that the expert often makes."""
        played, best, _ = self
        gap = max(best.value - played.value, 0.0)
        forgiven = played.action == best.action or (played.frequency >= OFTEN and gap < MISTAKE)
        return 0.0 if forgiven else gap

    @property
    def margin(self) -> float:
        return max(self.played.margin, self.best.margin)

    @property
    def grade(self) -> Grade | None:
        """None if the values are too rough to show that the move is good, or that it is not."""
        if self.loss < INACCURACY:
            return "good" if self._is_sound else None
        return None if self.loss <= self.margin else grade_of_error(self.loss)

    @property
    def _is_sound(self) -> bool:
        played = self.played
        usual = [move for move in self.options if move.frequency >= OFTEN]
        if max([0, *(move.value for move in usual)]) - played.value >= MISTAKE:
            return False
        is_usual = played.frequency >= OFTEN or alike(played.action, self.best.action)
        return is_usual or self.margin < MISTAKE

    @property
    def is_error(self) -> bool:
        return self.grade not in ("good", None)

    @property
    def is_rough(self) -> bool:
        """Whether the loss may be off by half."""
        return self.grade != "good" and 2 * self.margin > self.loss

    @property
    def habit(self) -> Habit:
        """What kind of error it is, if it is one."""
        played, best = self.played.action, self.best.action
        if played.kind == "draw":
            return "standing" if not played.cards else "keeping" if best.cards else "breaking"
        if played.kind == "raise":
            return "sizing" if best.kind == "raise" else "betting"
        if played.kind == "fold":
            return "folding"
        return "missing-bets" if best.kind == "raise" else "calling"


class Graded(NamedTuple):
    decision: Decision
    verdict: Verdict


def review(record: HandRecord, player: int) -> list[Graded]:
    """Without the reasons, which take far longer: see `reasons.explain`."""
    return [Graded(each, judge(each.view, each.action)) for each in decisions_in(record, player)]


def judge(view: SeatView, action: Action) -> Verdict:
    """This may take a solve, so keep it off the event loop."""
    options = choices(view, action)
    same = (action.kind, action.amount, set(action.cards))
    played = next(m for m in options if (*m.action[:2], set(m.action.cards)) == same)
    return Verdict(_with_twins(played, options), usual_move(view, choices(view)), options)


def alike(one: Action, other: Action) -> bool:
    """Raises of any size are, and so are draws that throw the same ranks."""
    ranks = [sorted(map(rank_of, action.cards)) for action in (one, other)]
    return one.kind == other.kind and ranks[0] == ranks[1]


def _with_twins(played: Move, options: list[Move]) -> Move:
    """A draw takes the frequency of those that throw the same ranks, unless its suits are worse."""
    if played.action.kind != "draw":
        return played
    twins = [m for m in options if alike(m.action, played.action)]
    return played._replace(frequency=sum(m.frequency for m in twins if m.value <= played.value))
