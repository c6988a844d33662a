"""The ends of a betting round that a draw follows, and what is known so far of their values."""

from collections.abc import Mapping
from math import prod

import numpy as np

from trainer.best_response.equity import guess
from trainer.best_response.hands import HANDS
from trainer.best_response.kernels import END, Tree
from trainer.best_response.lines import Line, importance
from trainer.best_response.rounds import Node

GROWTH = 3  # An end is searched again once it weighs this many times more.


class Ends:
    def __init__(self, start: Line, tree: Tree, nodes: list[Node]) -> None:
        self.start, self.tree, self.nodes = start, tree, nodes
        self.chances = {  # By end: that the rivals play to it.
            end: prod([nodes[n].share for p, n in enumerate(nodes[end].latest) if p != start.seat])
            for end in np.flatnonzero(tree.player == END).tolist()
        }
        self.guesses = {  # By end at which we go on to draw, and hand.
            end: guess(self.line(end, 0))
            for end in self.chances
            if nodes[end].hand.legal and start.seat in nodes[end].hand.live
        }
        # The same as `chances`, but by our hand too in the first round, where blockers count most.
        self.blocked: Mapping[int, float | np.ndarray] = self.chances
        if not start.hand.round:
            reach, rivals = (
                tree.reach @ start.rival.dealt,
                np.arange(len(start.hand.stacks)) != start.seat,
            )
            self.blocked = {n: reach[tree.latest[n, rivals]].prod(axis=0) for n in self.chances}
        self.searched: dict[int, tuple[float, np.ndarray]] = {}  # The weight, and the values.

    def line(self, end: int, weight: float) -> Line:
        start, nodes, hand = self.start, self.nodes, self.nodes[end].hand
        classes, ranges = start.rival.sortings[start.draws_left(start.seat)].classes, {}
        for player in hand.live:
            moved = nodes[nodes[end].latest[player]]
            likelihood = (moved.reach / moved.share).astype(np.float32)
            ranges[player] = start.ranges[player] * likelihood.take(classes)
        chance = start.chance * prod([nodes[number].share for number in nodes[end].latest])
        return start._replace(hand=hand, ranges=ranges, chance=chance, weight=weight)

    def due(self, weights: dict[int, float], cut_off: float) -> list[int]:
        """Those that deserve a search at these weights."""
        return [
            end
            for end, weight in weights.items()
            if importance(self.nodes[end].hand, weight) >= cut_off
            and not self.nodes[end].cut
            and (end not in self.searched or weight > GROWTH * self.searched[end][0])
        ]

    def surplus(self, hopeful: bool) -> dict[int, np.ndarray]:
        """By end and hand: what we win beyond the guess.

        If `hopeful`, an end that wasn't searched gains as the rest did, for each chip to come.
        """
        implied, gained, at_stake = self.tree.implied, np.zeros(HANDS, np.float32), 1e-20
        known = {end: found - self.guesses[end] for end, (_, found) in self.searched.items()}
        for end, (weight, _) in self.searched.items():
            if hopeful and implied[end]:
                gained += weight * known[end]
                at_stake += weight * float(implied[end])
        hope = gained / at_stake
        return {end: known[end] if end in known else hope * implied[end] for end in self.guesses}

    def values(self, surplus: dict[int, np.ndarray]) -> np.ndarray:
        """By node and hand, times the rivals' chance, and filled in only at the ends."""
        tree, values = self.tree, np.empty((len(self.nodes), HANDS), np.float32)
        for end, chance in self.blocked.items():
            if end in surplus:
                values[end] = chance * (self.guesses[end] + surplus[end])
            else:
                values[end] = chance * (tree.pots[end].sum() - tree.paid[end])
        return values
