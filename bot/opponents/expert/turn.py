"""One turn of a hand, as a place in a solved tree. Values are in big blinds."""

from typing import NamedTuple

import numpy as np

from bot.dealer import STAND_PAT, Action, Hand, act
from bot.opponents.expert.solution import Solution
from bot.opponents.expert.tables import WIDEST, Array

_RARE = 0.01


class Turn(NamedTuple):
    hand: Hand  # With everyone standing pat on an unshuffled deck.
    solution: Solution
    path: tuple[tuple[int, int], ...] = ()  # Each node since the solution's root, and its column.
    node: int = 0

    @property
    def actions(self) -> tuple[Action, ...]:
        """By column. Empty at a draw."""
        tree = self.solution.tree
        return tree.actions[tree.nodes.state[self.node]] or ()

    @property
    def is_solved(self) -> bool:
        """Whether the solution has every move here that the expert considers."""
        tree = self.solution.tree
        return tree.actions[tree.nodes.state[self.node]] is not None

    @property
    def chances(self) -> Array:
        """By column and class."""
        return self.solution.table(self.solution.chances, self.node)

    @property
    def ranges(self) -> Array:
        """By player and class. Each live player's adds up to 1."""
        held = np.zeros((len(self.hand.stacks), WIDEST), np.float32)
        for player in self.hand.live:
            own = self.solution.range_at(self.node, player)
            held[player, : len(own)] = own / own.sum()
        return held

    def after(self, move: Action) -> "Turn":
        """In the same solution. A draw gives its number of cards as its `amount`."""
        hand, solution, path, node = self
        column = self._column_of(move)
        after = act(hand, hand.queue[0], STAND_PAT if move.kind == "draw" else move)
        return Turn(after, solution, (*path, (node, column)), solution.child(node, column))

    def is_rare_draw(self, move: Action) -> bool:
        """A solve learns nothing about what follows a draw that no hand in the range may make."""
        if move.kind != "draw" or not move.amount:
            return False
        held = self.solution.range_at(self.node, self.hand.queue[0])
        return bool(self.chances[self._column_of(move)] @ held < _RARE * held.sum())

    def value(self, player: int) -> Array:
        """By class: what the player wins from now on."""
        return self._value_at(self.node, player)

    def value_after(self, move: Action, player: int) -> Array:
        """The same, if this move is made. After a draw it is by the class that the draw makes."""
        return self._value_at(self.solution.child(self.node, self._column_of(move)), player)

    def _column_of(self, move: Action) -> int:
        if move.kind == "draw":
            return min(move.amount, len(self.solution.rows_at(self.node)) - 1)
        return self.actions.index(move)

    def _value_at(self, node: int, player: int) -> Array:
        paid = self.solution.root.stacks[player] - self.hand.stacks[player]
        return self.solution.value_at(node, player) + paid / self.hand.rules.big_blind
