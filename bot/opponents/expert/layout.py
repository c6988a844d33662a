"""The arrays that `walk` works on.

A row is one move at one node, with a number for each class of hand. Each player also has a row for
the root. The rows lie end to end in long arrays.
"""

from typing import NamedTuple

from bot.opponents.expert.tables import Array

LEAF = -1


class States(NamedTuple):
    """Each is by state of the chips, and some by player or by pot too."""

    actor: Array  # Or LEAF.
    drawing: Array
    folds: Array  # Whether the first move is a fold.
    size: Array  # The nodes from here on.
    first_child: Array  # In `children`.
    children: Array
    gained: Array  # By player, since the root. Below zero for one who has bet.
    stage: Array  # By player.
    live: Array  # A bit for each player. This and the rest are for leaves.
    pots: Array
    contenders: Array  # By pot: a bit for each player.
    setting: Array  # By player, as is the next. See `pots.py`.
    depths: Array


class Nodes(NamedTuple):
    """Each node is followed by all those under it. The first three are by node, the rest by row."""

    state: Array
    last_row: Array  # By player: their latest move.
    first_row: Array  # Of the moves here.
    start: Array  # Where the row begins in the long arrays below.
    stage: Array  # After the move.
    is_shown: Array  # Whether it leads to a showdown with no other move by that player.


class Play(NamedTuple):
    """A strategy and what follows from it."""

    chances: Array  # Of the move.
    ranges: Array  # The chance of holding each class and having made every move so far.
    reach: Array  # By row: the sum of its range.
    beaten: Array  # By row and final level: the share of its range that loses to that level.
    won: Array  # What the move wins, times the rivals' reach.
    scratch: Array


class Learning(NamedTuple):
    regrets: Array
    average: Array  # The sum of the ranges so far, with later passes counting for more.
    # By player and class: hands that shouldn't be here, but join the range if they would win
    # more than `enough`. This keeps a new solve from giving away what the last one denied.
    others: Array
    enough: Array
    joining: Array  # By player, choice and class: the regrets of joining and of staying out.
    held: Array  # By player and class: the range at the root, without the others.
    pot: float
