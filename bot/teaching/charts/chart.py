"""A finished chart, and how the edge of each group is found and said."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.teaching.charts.situation import Situation

RAISE, CALL, FOLD = MOVES = range(3)
# Words change from one move to another only if that puts this share of all deals right, or else
# this share of the group's. So they stay short, and still take care over rare, strong hands.
_WORTH_SAYING, _OF_THE_GROUP = 0.002, 0.03


class Cell(NamedTuple):
    label: str
    dealt: float  # Its share of all deals.
    chances: tuple[float, ...]  # By move.


class Section(NamedTuple):
    name: str
    cells: tuple[Cell, ...]
    moves: tuple[int, ...]  # By cell: what the words say to do.

    @property
    def traps(self) -> bool:
        """Whether its best hands only call, while worse ones raise."""
        return self.moves[0] == CALL and RAISE in self.moves

    def words(self, verbs: Sequence[str]) -> str:
        """Such as "raise 9-7 or better, call 9-8 to T-6". Hands that aren't named are folded."""
        phrases: dict[int, list[str]] = {}
        for move, run in groupby(zip(self.moves, self.cells, strict=True), lambda pair: pair[0]):
            if move != FOLD:
                phrases.setdefault(move, []).append(self._span([cell for _, cell in run]))
        played = [cell for cell, move in zip(self.cells, self.moves, strict=True) if move != FOLD]
        if len(phrases.get(CALL, ())) > 1 and FOLD not in self.moves[: len(played)]:
            phrases[CALL] = [f"the rest up to {played[-1].label}"]
        said = (f"{verbs[move]} {' and '.join(spans)}" for move, spans in sorted(phrases.items()))
        return ", ".join(said) or verbs[FOLD]

    def _span(self, run: Sequence[Cell]) -> str:
        if len(run) == 1:
            return run[0].label
        if run[0] is self.cells[0]:
            return f"{run[-1].label} or better"
        return f"{run[0].label} to {run[-1].label}"


class Chart(NamedTuple):
    situation: Situation
    price: int  # What the opener raised to, if anyone did.
    raises: tuple[int, ...]  # The sizes that the expert uses, the most usual first.
    all_in: int  # The amount that is everything that this seat has.
    opener_all_in: bool
    sections: tuple[Section, ...]  # The last is one cell, of the hands that fit no group.

    def share(self, move: int) -> float:
        """Of all deals."""
        return sum(cell.dealt * cell.chances[move] for each in self.sections for cell in each.cells)

    @property
    def agreement(self) -> float:
        """How often someone who goes by the words makes the same move as the expert."""
        return sum(
            cell.dealt * cell.chances[move]
            for section in self.sections
            for cell, move in zip(section.cells, section.moves, strict=True)
        )


def section_of(name: str, cells: Sequence[Cell]) -> Section:
    """With the moves that agree most with the expert, less a price for each change of move."""
    price = min(_WORTH_SAYING, _OF_THE_GROUP * sum(cell.dealt for cell in cells))
    best: list[tuple[float, tuple[int, ...]]] = [(0.0, ()) for _ in MOVES]  # By the last move.
    for cell in cells:
        before, best = best, []
        for move in MOVES:
            score, moves = max(
                (score - price * (last != move), moves)
                for last, (score, moves) in enumerate(before)
            )
            best.append((score + cell.dealt * cell.chances[move], (*moves, move)))
    return Section(name, tuple(cells), max(best)[1])
