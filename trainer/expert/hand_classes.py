"""Sorting holdings into the classes that are played alike."""

from bisect import bisect_left
from functools import cache
from typing import NamedTuple

import numpy as np

from bot.dealer import SINGLE_DRAW, TRIPLE_DRAW, Game, spec_of
from bot.opponents.expert.holdings import HOLDINGS, Ranks, holding_of
from bot.opponents.expert.many_hands import Holding, every_holding, hand_numbers
from bot.opponents.expert.tables import Array, columns_at
from trainer.expert.worth import best_keep

# The worst `rank_hand` number of each level of made hand, by the draws to come.
# fmt: off
_MADE = {
    TRIPLE_DRAW.game: (
        (1, 2, 3, 4, 5, 7, 9, 12, 15, 18, 23, 33, 42, 52, 67, 87, 121, 156, 246, 316, 455, 784,
         1000, 1278, 1498, 1718, 1938, 2158, 2598, 3038, 4138),
        (1, 2, 4, 5, 7, 9, 13, 18, 23, 33, 52, 87, 121, 246, 455),
        (1, 2, 4, 6, 9, 13, 18, 33, 52, 121),
        (2, 4, 9, 18, 33, 52),
    ),
    SINGLE_DRAW.game: (
        (1, 4, 7, 9, 13, 18, 23, 28, 33, 42, 52, 67, 87, 104, 121, 156, 191, 246, 316, 455, 600,
         784, 1000, 1278, 1498, 1718, 1938, 2158, 2598, 3038, 4138),
        (4, 9, 18, 33, 52, 67, 87, 121, 156, 191, 246, 316, 455, 784),
    ),
}
# fmt: on
# No hand up to this number is ever broken.
_NEVER_BROKEN = {TRIPLE_DRAW.game: 9, SINGLE_DRAW.game: 18}
# By the draws to come, then the cards drawn: the levels of keep. Each is this share of the best
# keep's worth below the one before, and the last takes the rest.
_LEVELS: dict[Game, dict[int, tuple[tuple[int, float], ...]]] = {
    TRIPLE_DRAW.game: {
        1: ((10, 0.06), (5, 0.1)),
        2: ((9, 0.045), (8, 0.055)),
        3: ((8, 0.04), (8, 0.035), (6, 0.035)),
    },
    SINGLE_DRAW.game: {1: ((10, 0.045), (5, 0.07), (2, 0.15))},
}
# A keep is tried if it falls short of the best by less than this share. Keeping more cards looks
# stronger, which counts for most at the last draw.
_KEEPING_MORE, _KEEPING_FEWER = 0.15, 0.04
NOT_TRIED = -1
# An early snow with this level of one-card draw, or better, gains next to nothing and would teach
# a learner badly.
_TOO_GOOD_TO_SNOW = 4


class Sorting(NamedTuple):
    """The holdings with a certain number of draws to come. Column 0 is standing pat."""

    of: Array  # By holding: its class.
    keeps: Array  # By holding and column: a bit for each rank to keep.
    keep_worths: Array  # The same: what that keep is worth.
    levels: Array  # By class and column: the level of the made hand or keep, or NOT_TRIED.


def _columns(game: Game, draws: int) -> int:
    return columns_at(spec_of(game).draws - draws + 1) if draws else 1


def _keeps(game: Game, draws: int, holding: Holding) -> list[tuple[float, Ranks]]:
    """For each column that draws. The last takes that many cards or more."""
    last = _columns(game, draws) - 1
    found = [best_keep(game, draws, holding, 5 - column) for column in range(1, last)]
    return [*found, max(best_keep(game, draws, holding, size) for size in range(6 - last))]


@cache
def sort_holdings(game: Game, draws: int) -> Sorting:
    columns = _columns(game, draws)
    keeps, worths = np.zeros((HOLDINGS, columns), np.uint16), np.zeros((HOLDINGS, columns))
    levels, numbers = np.zeros((HOLDINGS, columns), np.int64), hand_numbers()
    for holding in every_holding():
        index = holding_of(holding.cards)
        levels[index, 0] = bisect_left(_MADE[game][draws], numbers[index])
        for column, (worth, kept) in enumerate(_keeps(game, draws, holding) if draws else (), 1):
            worths[index, column], keeps[index, column] = worth, sum(1 << rank for rank in kept)
    best = worths.argmax(axis=1)
    for column in range(1, columns):
        count, step = _LEVELS[game][draws][column - 1]
        own = worths[:, column]
        level = np.minimum((1 - own / own.max()) // step, count - 1)
        share = 1 - np.where(column < best, _KEEPING_MORE / draws, _KEEPING_FEWER)
        close = (own >= share * worths.max(axis=1)) & (numbers > _NEVER_BROKEN[game])
        levels[:, column] = np.where(close, level, NOT_TRIED)
    by_class, of = np.unique(levels, axis=0, return_inverse=True)
    return Sorting(of.astype(np.int16), keeps, worths, by_class)


def may_stand_pat(game: Game, draws: int) -> Array:
    """By class. A snow is standing pat on the worst level of made hand."""
    made, one_card = sort_holdings(game, draws).levels[:, :2].T
    good_draw = (one_card != NOT_TRIED) & (one_card <= _TOO_GOOD_TO_SNOW)
    return np.asarray((made < made.max()) | ~good_draw | (draws == 1))
