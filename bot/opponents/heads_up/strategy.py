"""A trained strategy as tables. The trainer plays from the same ones, so the two cannot drift."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from bot.dealer import Game

if TYPE_CHECKING:
    from numpy.typing import NDArray

Table: TypeAlias = "NDArray[Any]"

# Columns at a betting node: the sized raises run from RAISE up to ALL_IN.
FOLD, CALL, RAISE, ALL_IN = 0, 1, 2, 5
# At a draw the column is the number of cards, and the last one stands for that many or more.
MOST_DRAWN = 3
# Kinds of node.
BET, DRAW, FOLDED, SHOWDOWN = range(4)


class Tree(NamedTuple):
    """Every public situation of the abstract game. Player 0 has the big blind."""

    depths: Table  # Starting stacks in big blinds,
    roots: Table  # and the first node for each.
    kind: Table
    player: Table  # Who acts, or who folded.
    round: Table
    stake: Table  # Big blinds that the loser pays, where the hand ends.
    child: Table  # By node and column. Negative where there is no such move.
    size: Table  # By node and column: a raise as a part of the pot after calling.
    spot: Table  # Nodes that are played alike share a spot.


class Strategy(NamedTuple):
    """Hands are indexed by their `rank_hand` number."""

    tree: Tree
    keeps: Table  # By hand and column: a bit for each rank to keep.
    stage: Table  # By node: which row of `classes` applies.
    classes: Table  # By stage and hand.
    first_row: Table  # By node: the row of `weights` for class 0.
    weights: Table  # By row and column. All zero where training never came.

    def row(self, node: int, hand: int) -> list[int]:
        place = int(self.first_row[node]) + int(self.classes[self.stage[node], hand])
        return [int(weight) for weight in self.weights[place]]


def path_of(game: Game) -> Path:
    return Path(__file__).with_name(f"{game}.npz")


def write(strategy: Strategy, path: Path) -> None:
    import numpy as np

    tables = strategy._asdict()
    tables |= tables.pop("tree")._asdict()
    np.savez_compressed(path, allow_pickle=False, **tables)


def read(path: Path) -> Strategy:
    import numpy as np  # Not at the top: most commands never need it.

    with np.load(path, allow_pickle=False) as tables:
        tree = Tree(*[tables[name] for name in Tree._fields])
        return Strategy(tree, *[tables[name] for name in Strategy._fields[1:]])


@cache
def shipped(game: Game) -> Strategy:
    return read(path_of(game))
