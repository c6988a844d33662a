"""Solving one tree, and reading ranges and values from the result. Values are in big blinds."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from bot.dealer import Hand
from bot.opponents.expert import tables, walk
from bot.opponents.expert.layout import Learning, Play
from bot.opponents.expert.pots import pot_of
from bot.opponents.expert.tables import LEVELS, WIDEST, Array, Draws
from bot.opponents.expert.tree import Tree, tree_at
from bot.opponents.expert.walk import BEST, FOLLOW

# A solve stops once best responses would gain this share of the pot, or after its last look.
TARGET = 0.003
_RELUCTANCE = 3  # In pots. Other hands join a range slowly, or the first passes would be wild.
_LOOKS = (30, 45, 70, 100, 150, 220, 330, 500)
_MOST_WORK = 55_000_000  # Passes times players times a strategy's numbers. It bounds the time.


class Start(NamedTuple):
    """What is known of the players' hands where a solve begins. Each is by player and class."""

    held: Array
    others: Array  # See `Learning`.
    enough: Array

    @classmethod
    def of(cls, held: Array) -> Self:
        """With nothing but these ranges."""
        return cls(held, np.zeros_like(held), np.zeros_like(held))


@dataclass(frozen=True, eq=False)
class Solution:
    root: Hand
    start: Start
    tree: Tree
    pot_values: Array
    chances: Array  # The players' rows for the root hold their ranges there.
    exploitability: float  # What a best response would gain in this tree, as a share of the pot.

    @property
    def draws(self) -> Draws:
        return tables.card_model(self.root.rules.game).draws

    @property
    def reaches_the_end(self) -> bool:
        return self.tree.last_phase == 2 * self.root.rules.draws

    def rows_at(self, node: int) -> range:
        states, nodes = self.tree.states, self.tree.nodes
        state, first = nodes.state[node], int(nodes.first_row[node])
        return range(first, first + states.first_child[state + 1] - states.first_child[state])

    def child(self, node: int, column: int) -> int:
        child = node + 1
        for _ in range(column):
            child += int(self.tree.states.size[self.tree.nodes.state[child]])
        return child

    def table(self, numbers: Array, node: int) -> Array:
        """The part of a long array that is for the moves at a node, by column and class."""
        states, nodes, rows = self.tree.states, self.tree.nodes, self.rows_at(node)
        size = self.draws.sizes[states.stage[nodes.state[node], states.actor[nodes.state[node]]]]
        block = numbers[nodes.start[rows.start] : nodes.start[rows.stop]]
        return block.reshape(len(rows), -1)[:, :size]

    def range_at(self, node: int, player: int) -> Array:
        """By class: the chance of holding it and having played so since the root."""
        return self._last(_followed(self).ranges, node, player)

    def value_at(self, node: int, player: int, mode: int = BEST) -> Array:
        """By class: what the player ends with from this node, less what they had at the root."""
        won = self._last(self._backed_up(node, player, mode), node, player)
        return won / self._rivals_reach(node, player)

    def move_values(self, node: int) -> Array:
        """The same after each of the moves at a node, by column and class."""
        player = int(self.tree.states.actor[self.tree.nodes.state[node]])
        won = self.table(self._backed_up(node, player, BEST), node)
        return won / self._rivals_reach(node, player)

    def _backed_up(self, node: int, player: int, mode: int) -> Array:
        states, nodes, *_ = self.tree
        play = _followed(self)._replace(won=np.empty_like(self.chances), scratch=_scratch())
        values, keep = self.pot_values, np.float32(0)
        walk.back_up(
            states, nodes, self.draws, values, play, _NO_LEARNING, player, node, mode, keep
        )
        return play.won

    def _last(self, numbers: Array, node: int, player: int) -> Array:
        nodes = self.tree.nodes
        row = nodes.last_row[node, player]
        return numbers[nodes.start[row] :][: self.draws.sizes[nodes.stage[row]]]

    def _rivals_reach(self, node: int, player: int) -> float:
        reaches = _followed(self).reach[self.tree.nodes.last_row[node]].tolist()
        del reaches[player]
        return float(np.prod(reaches)) + 1e-30


def solve(root: Hand, start: Start, pot_values: Array) -> Solution:
    tree = tree_at(root)
    states, nodes, draws = tree.states, tree.nodes, tables.card_model(root.rules.game).draws
    *_, called, most = sorted(root.bets)
    pot = max(pot_of(root) - (most - called) / root.rules.big_blind, 1.0)  # Less an uncalled bet.
    blank = np.zeros(nodes.start[-1], np.float32)
    play = _play(root, tree, _averaged(tree, _with_roots(blank + 1, tree, start.held), 1))
    joining = np.zeros((len(start.held), 2, WIDEST), np.float32)
    joining[:, 1] = _RELUCTANCE * pot
    learning = Learning(blank, blank.copy(), start.others, start.enough, joining, start.held, pot)
    players, done = np.array(root.live), 0
    for passes in _LOOKS:
        walk.improve(states, nodes, draws, pot_values, play, learning, players, done + 1, passes)
        done = passes
        weight = sum(number**walk.LATER_COUNTS for number in range(done + 1))
        chances = _averaged(tree, learning.average, weight)
        gain = _exploitability(Solution(root, start, tree, pot_values, chances, 0)) / pot
        if gain < TARGET or 1.5 * done * len(players) * len(blank) > _MOST_WORK:
            break
    return Solution(root, start, tree, pot_values, chances, gain)


def _exploitability(solution: Solution) -> float:
    """The mean over the players."""
    gains = []
    for player in solution.root.live:
        best, own = solution.value_at(0, player), solution.value_at(0, player, FOLLOW)
        held, others, enough = (each[player, : len(best)] for each in solution.start)
        joined = solution.range_at(0, player) - held
        by_joining = others @ np.maximum(best - enough, 0) - joined @ (own - enough)
        gains.append(float((held @ (best - own) + by_joining) / (1 + joined.sum())))
    return sum(gains) / len(gains)


def _with_roots(numbers: Array, tree: Tree, held: Array) -> Array:
    for player, own in enumerate(held):
        start, end = tree.nodes.start[player : player + 2]
        numbers[start:end] = own[: end - start]
    return numbers


def _averaged(tree: Tree, sums: Array, weight: float) -> Array:
    chances = sums / np.float32(weight)
    walk.normalise(tree.states, tree.nodes, chances, _scratch())
    return chances


@lru_cache(maxsize=4)
def _followed(solution: Solution) -> Play:
    """Worked out again when it is needed, as it takes three times the memory of the chances."""
    return _play(solution.root, solution.tree, solution.chances)


def _play(root: Hand, tree: Tree, chances: Array) -> Play:
    rows, draws = len(tree.nodes.stage), tables.card_model(root.rules.game).draws
    reach, beaten = np.ones(rows, np.float32), np.empty((rows, LEVELS), np.float32)
    play = Play(chances, chances.copy(), reach, beaten, np.zeros_like(chances), _scratch())
    for player in root.live:
        walk.carry_down(tree.states, tree.nodes, draws, play, play.won, player, np.float32(0))
    return play


def _scratch() -> Array:
    return np.zeros((4, WIDEST), np.float32)


_FLAT, _SQUARE, _CUBE = (np.zeros((0,) * count, np.float32) for count in (1, 2, 3))
_NO_LEARNING = Learning(_FLAT, _FLAT, _SQUARE, _SQUARE, _CUBE, _SQUARE, 0.0)
