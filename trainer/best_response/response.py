"""The solved response as a player at a real table."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from bot import dealer
from bot.cards import Cards, rank_hand
from bot.dealer import Action, Event, SeatView
from trainer.best_response import kernels
from trainer.best_response.blockers import best_keep, unblocked
from trainer.best_response.hands import COUNTS
from trainer.best_response.solver import History, Line, Solver

LINES_KEPT = 20_000  # Each takes 30 kB.
PLACES_KEPT = 5_000
_PLAIN = {"fold": dealer.FOLD, "check": dealer.CHECK, "call": dealer.CALL}


class Place(NamedTuple):
    line: Line
    node: int = 0
    first_count: int | None = None  # In a draw, once the first player has drawn.


class Response:
    """One seat's player. It solves the last draw and round again for the cards it has seen."""

    def __init__(self, solver: Solver) -> None:
        self.solver, self.tree = solver, solver.tree
        self.locate = lru_cache(PLACES_KEPT)(self._locate)
        self._line = lru_cache(LINES_KEPT)(self._find_line)

    def play(self, view: SeatView, rng: Random) -> Action:
        """After a move that the model took for impossible, it copies the rival."""
        place = self.locate(view.hand.log)
        return (place and self._move(view, place)) or self.tree.rival.play(view, rng)

    def moves(self, line: Line, seen: Cards) -> np.ndarray:
        """As `Plan.moves`, but by strength in the last round."""
        if line.round.last:
            best: np.ndarray = kernels.best_moves(line.round.nodes, self._last_round(line, seen))
            return best
        return self.solver.plan(line).moves

    def _locate(self, log: tuple[Event, ...]) -> Place | None:
        if not log:
            return Place(self.solver.root)
        if (before := self.locate(log[:-1])) is None:
            return None
        (line, node, first_count), event = before, log[-1]
        if event.kind == "draw" and first_count is None:
            return Place(line, node, event.amount)
        if event.kind == "draw" and first_count is not None:
            counts = first_count, event.amount
            own = int(line.round.draws[node].alike[counts[self.tree.seat]])
            found = self._line((*line.history, (node, own, counts[1 - self.tree.seat])))
            return found and Place(found)
        if event.kind in (*_PLAIN, "bet", "raise"):
            child = line.round.child(node, _PLAIN.get(event.kind) or Action("raise", event.amount))
            return None if child is None else Place(line, child)
        return before

    def _find_line(self, history: History) -> Line | None:
        before = self._line(history[:-1]) if len(history) > 1 else self.solver.root
        line = before and self.solver.follow(before, *history[-1])
        return line if line and line.range.sum() > 1e-20 else None

    def _move(self, view: SeatView, place: Place) -> Action | None:
        (line, node, rival_count), seen = place, view.cards + view.thrown
        if draw := line.round.draws.get(node):
            if draw.last:
                after = self._after_last_draw(place, seen)
            else:
                after = self.solver.plan(line).draws.get((node, rival_count))
            if after is None:
                return None
            by_count = [after[own] for own in draw.alike.tolist()]
            targets = self.solver.targets(draw.last)
            return view.draw_keeping(best_keep(view.cards, seen, by_count, targets))
        _, first, _, turn = map(int, line.round.nodes[node])
        own = self.solver.targets(line.round.last)[rank_hand(view.cards)]
        return line.round.actions[first + int(self.moves(line, seen)[turn, own])]

    def _last_round(self, line: Line, seen: Cards) -> np.ndarray:
        range_ = unblocked(line.range, seen, self.tree.strength)
        return kernels.last_round(line.round.nodes, line.round.stakes, line.round.reach, range_)

    def _after_last_draw(self, place: Place, seen: Cards) -> np.ndarray | None:
        line, node, rival_count = place
        different = line.round.draws[node].different
        after = np.zeros((different[-1] + 1, self.tree.strength[-1] + 1), np.float32)
        for own in different:
            for count in COUNTS if rival_count is None else [rival_count]:
                if found := self._line((*line.history, (node, own, count))):
                    after[own] += self._last_round(found, seen)[0]
        return after if after.any() else None
