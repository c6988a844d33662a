"""The best response in the model: the ranges go down the public tree, and our values come up.

A line's values are the big blinds that each of our 7,462 hands wins once it is reached, counted
from the deal. Only lines that matter are searched, and the rest are guessed. At first those are
the lines that the expert would take in our seat, and then also those that our best moves lead to.
"""

import numpy as np

from bot.cards import Cards
from bot.dealer import Event
from trainer.best_response import kernels
from trainer.best_response.blockers import unblocked
from trainer.best_response.ends import Ends
from trainer.best_response.equity import guess
from trainer.best_response.hands import HANDS, hands, outcomes
from trainer.best_response.leaks import Leaks
from trainer.best_response.lines import Line
from trainer.best_response.rounds import Round, grow

Log = tuple[Event, ...]

OWN_DISCARDS = (0, 2, 3)  # How many cards we are taken to have thrown before each draw.
COUNTS_DOWN_TO = 0.05  # Once a draw is begun, its counts are followed to this share of the cut-off.
PASSES = 4  # How many times a round's best moves may send the search further.


class Search:
    """For one seat. A draw is searched if its weight times its pot is at least `cut_off`."""

    def __init__(self, cut_off: float, leaks: Leaks | None = None) -> None:
        self.cut_off, self.leaks = cut_off, leaks
        self.rounds: dict[Log, Round] = {}
        self.bets: dict[Log, np.ndarray] = {}  # By turn and hand: the best move.
        self.draws: dict[Log, np.ndarray] = {}  # By count of cards and hand: the values after.

    def values(self, line: Line) -> np.ndarray:
        if line.drawer == line.seat:
            return self._own_draw(line)
        if line.drawer is not None:
            return self._rivals_draw(line)
        if line.draws_left(line.seat):
            return self._early_round(line)
        round_, _ = grow(line, self.cut_off)
        self.rounds[line.hand.log] = round_
        values, _ = last_round(line, round_)
        if self.leaks:
            own = np.bincount(line.rival.strength, line.ranges[line.seat])
            self.leaks.in_round(line, round_, values, own, line.rival.class_of_strength)
        return np.asarray(values[0].take(line.rival.strength))

    def round_at(self, line: Line) -> Round:
        """For play, which also reaches lines that were not searched."""
        if line.hand.log not in self.rounds:
            self.rounds[line.hand.log], _ = grow(line, self.cut_off)
        return self.rounds[line.hand.log]

    def _early_round(self, line: Line) -> np.ndarray:
        round_, nodes = grow(line, self.cut_off)
        tree, ends = round_.tree, Ends(line, round_.tree, nodes)
        weights = {end: nodes[end].weight for end in ends.guesses}
        for _ in range(PASSES):
            for end in ends.due(weights, self.cut_off):
                ends.searched[end] = weights[end], self.values(ends.line(end, weights[end]))
            moves = kernels.back_up(tree, ends.values(ends.surplus(hopeful=True)))
            shares = kernels.reached(tree, moves, line.ranges[line.seat])
            weights = {n: line.weight * ends.chances[n] * shares[n] for n in ends.guesses}
            if not ends.due(weights, self.cut_off):
                break
        # The last round is solved wherever play reaches it, so only then are the hopes real.
        surplus = ends.surplus(hopeful=line.draws_left(line.seat) == 1)
        values = ends.values(surplus)
        if not line.hand.round:
            rows = np.zeros(values.shape, np.float32)
            for end, row in surplus.items():
                rows[end] = row
            round_ = round_._replace(surplus=rows)
        moves = kernels.back_up(tree, values)
        self.rounds[line.hand.log], self.bets[line.hand.log] = round_, moves
        if self.leaks:
            classes = line.rival.sortings[line.draws_left(line.seat)].classes
            self.leaks.in_round(line, round_, values, line.ranges[line.seat], classes)
        return np.array(values[0])

    def _own_draw(self, line: Line) -> np.ndarray:
        chances, thrown = line.rival.draws(line.hand), OWN_DISCARDS[line.hand.round - 1]
        after = np.array([self._drawn(line.after_draw(n, chances)) for n in range(len(chances))])
        kept, best = kernels.keep_values(after, outcomes(thrown), hands().subsets)
        values: np.ndarray = np.maximum(after[0], best.take(hands().rank_set))
        self.draws[line.hand.log] = after
        if self.leaks:
            self.leaks.in_draw(line, values, after[0], kept)
        return values

    def _rivals_draw(self, line: Line) -> np.ndarray:
        chances, values = line.rival.draws(line.hand), np.zeros(HANDS, np.float32)
        for count in range(len(chances)):
            if (drawn := line.after_draw(count, chances)).weight:
                values += drawn.weight / line.weight * self._drawn(drawn)
        return values

    def _drawn(self, line: Line) -> np.ndarray:
        searched = line.importance >= COUNTS_DOWN_TO * self.cut_off
        return self.values(line) if searched else guess(line)


def last_round(line: Line, round_: Round, seen: Cards = ()) -> tuple[np.ndarray, np.ndarray]:
    """The values by node and strength, and the best moves by turn and strength."""
    rival = line.rival
    ranges = np.zeros((len(line.hand.stacks), len(rival.class_of_strength)), np.float32)
    for player in set(line.ranges) - {line.seat}:
        ranges[player] = unblocked(line.ranges[player], seen, rival.strength)
    values = kernels.showdowns(round_.tree, ranges, rival.class_of_strength)
    return values, kernels.back_up(round_.tree, values)
