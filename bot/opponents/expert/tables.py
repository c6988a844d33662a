"""What the trainer makes and the bot ships: a model of each game's cards, and what pots are worth.

A stage is the number of draws that a player has still to make. At each stage the hands are sorted
into classes, and all the hands of a class are played alike.
"""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bot.dealer import Betting, Game

Array: TypeAlias = NDArray[Any]
FOLDER = Path(__file__).with_name("trained")

LEVELS = 32  # The classes after the last draw, from the best hand to the worst.
GOOD, POOR = 5, 19  # Two of them: about an eight, and a queen or so.
WIDEST = 160  # Room for the classes of any stage.
# At a draw, a column is a number of cards, and the last stands for that many or more. This extra
# column takes a hand through all its draws at once, each made in the usual way.
PLAYED_OUT = 4


class Draws(NamedTuple):
    """What each draw makes of each class. Classes that draw alike share a row of `makes`."""

    sizes: Array  # By stage: its classes, rounded up so that loops over them run in wide steps.
    allowed: Array  # By stage, column and class: 1 where the expert may draw so.
    row: Array  # By stage, column and class.
    rows: Array  # By stage and column: the first of its rows, and one past the last.
    makes: Array  # By row, and class after the draw.

    def table(self, stage: int, column: int | Array) -> Array:
        """By class before a draw, and after it. `column` may be by class too."""
        classes = np.arange(self.sizes[stage])
        rows = self.rows[stage, column, 0] + self.row[stage, column, classes]
        return np.asarray(self.makes[rows, : self.sizes[stage - 1]])


class CardModel(NamedTuple):
    draws: Draws
    dealt: Array  # By class: the chance of being dealt it.
    classes: Array  # By stage and holding.
    keeps: Array  # By stage, holding and column: a bit for each rank to keep.
    usual: Array  # By stage and class: the column that does best against a typical rival.


def columns_at(draw: int) -> int:
    """The choices at the first, second or third draw."""
    return 4 if draw == 1 else 3


def cards_path(folder: Path, game: Game) -> Path:
    return folder / f"{game}-cards.npz"


def pots_path(folder: Path, game: Game, betting: Betting) -> Path:
    return folder / f"{game}-{betting}-pots.npy"


def write_cards(path: Path, model: CardModel) -> None:
    arrays = model._asdict()
    np.savez_compressed(path, allow_pickle=False, **arrays.pop("draws")._asdict(), **arrays)


@cache
def card_model(game: Game) -> CardModel:
    with np.load(cards_path(FOLDER, game), allow_pickle=False) as arrays:
        draws = Draws(*(arrays[name] for name in Draws._fields))
        return CardModel(draws, *(arrays[name] for name in CardModel._fields[1:]))


@cache
def pot_values(game: Game, betting: Betting) -> Array:
    """What the betting to come adds to a hand's share of the pot. See `pots.py`."""
    return np.asarray(np.load(pots_path(FOLDER, game, betting), allow_pickle=False))
