"""The ends of a betting round that a draw follows, and what is known so far of their values."""

from math import prod

import numpy as np

from trainer.best_response.equity import guess
from trainer.best_response.hands import HANDS
from trainer.best_response.kernels import END, Tree
from trainer.best_response.lines import Line, pot_of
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
            if weight * pot_of(self.nodes[end].hand) >= cut_off
            and not self.nodes[end].cut
            and (end not in self.searched or weight > GROWTH * self.searched[end][0])
        ]

    def values(self, hopeful: bool) -> np.ndarray:
        """By node and hand, times the rivals' chance, and filled in only at the ends.

        A `hopeful` guess gains what the searches gained on their guesses, for each chip to come.
        """
        tree, gained, at_stake = self.tree, np.zeros(HANDS, np.float32), 1e-20
        for end, (weight, found) in self.searched.items():
            if hopeful and tree.implied[end]:
                gained += weight * (found - self.guesses[end])
                at_stake += weight * float(tree.implied[end])
        hope, values = gained / at_stake, np.empty((len(self.nodes), HANDS), np.float32)
        for end, chance in self.chances.items():
            if end in self.searched:
                values[end] = chance * self.searched[end][1]
            elif end in self.guesses:
                values[end] = chance * (self.guesses[end] + hope * tree.implied[end])
            else:
                values[end] = chance * (tree.pots[end].sum() - tree.paid[end])
        return values
