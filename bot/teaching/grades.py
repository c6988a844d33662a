"""Grading a move by the big blinds that it gave up, against the rivals' ranges."""

from typing import Literal, NamedTuple

from bot.dealer import Action, SeatView
from bot.history.record import HandRecord
from bot.opponents.expert import Move, moves
from bot.opponents.hint import usual_move
from bot.teaching.positions import Decision, decisions_in

Grade = Literal["good", "inaccuracy", "mistake", "blunder"]
Habit = Literal[
    "folding", "calling", "missing-bets", "betting", "sizing", "standing", "breaking", "keeping"
]

INACCURACY, MISTAKE, BLUNDER = 0.15, 0.6, 2.0  # The least that each gives up, in big blinds.
OFTEN = 0.1  # A move that the expert makes this often is good, whatever its value.


class Verdict(NamedTuple):
    played: Move
    best: Move  # What Hint would have said.
    options: list[Move]

    @property
    def loss(self) -> float:
        """In big blinds."""
        if self.played.frequency >= OFTEN or self.played.action == self.best.action:
            return 0.0
        return max(self.best.value - self.played.value, 0.0)

    @property
    def margin(self) -> float:
        return max(self.played.margin, self.best.margin)

    @property
    def grade(self) -> Grade | None:
        """None if the values are so rough that the move may have lost nothing."""
        if self.loss < INACCURACY:
            return "good"
        if self.loss < self.margin:
            return None
        if self.loss < MISTAKE:
            return "inaccuracy"
        return "mistake" if self.loss < BLUNDER else "blunder"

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
    """The first call may read the expert's tables from disk, so keep it off the event loop."""
    options = moves(view, also=action)
    same = (action.kind, action.amount, set(action.cards))
    played = next(m for m in options if (*m.action[:2], set(m.action.cards)) == same)
    return Verdict(played, usual_move(view, options), options)
