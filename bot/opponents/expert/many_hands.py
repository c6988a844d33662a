"""Sorting and drawing to many hands at once, as arrays with a row of five cards for each."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np

from bot.cards import DECK, Cards, rank_hand
from bot.opponents.expert.holdings import FIRST_FLUSH_DRAW, HOLDINGS, RANK_SETS, Ranks
from bot.opponents.expert.tables import Array

# Any five of these, with at most four alike, have a sum of their own.
_ADDENDS = np.array([0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415])
# The place of the one card that is not of the others' suit, or else one of these.
MIXED, FLUSH = -1, 5
_CHOOSE = np.array([[comb(left, taken) for taken in range(6)] for left in range(5)])


class Holding(NamedTuple):
    ranks: Ranks
    odd: int = MIXED

    @property
    def cards(self) -> Cards:
        """An example."""
        if self.odd == MIXED:
            return tuple(4 * rank + place % 4 for place, rank in enumerate(self.ranks))
        return tuple(4 * rank + (place == self.odd) for place, rank in enumerate(self.ranks))


def every_holding() -> Iterator[Holding]:
    for ranks in combinations_with_replacement(range(13), 5):
        if len(set(ranks)) == 5:
            yield from (Holding(ranks, odd) for odd in range(MIXED, FLUSH + 1))
        elif len(set(ranks)) > 1:
            yield Holding(ranks)


@cache
def _holding_table() -> Array:
    """By the sum for the ranks, and the place of the odd suit."""
    table = np.zeros((5 * _ADDENDS[-1], 7), np.int16)
    every = [ranks for ranks in combinations_with_replacement(range(13), 5) if ranks[0] < ranks[4]]
    table[_ADDENDS[every].sum(axis=1)] = [[rank_hand(Holding(ranks).cards)] for ranks in every]
    unpaired = _ADDENDS[list(RANK_SETS)].sum(axis=1)
    table[unpaired, FLUSH] = [rank_hand(Holding(ranks, FLUSH).cards) for ranks in RANK_SETS]
    table[unpaired, :FLUSH] = np.arange(FIRST_FLUSH_DRAW, HOLDINGS).reshape(-1, 5)
    return table


def holdings_of(cards: Array) -> Array:
    """`holding_of` for each row of five cards."""
    cards = np.sort(cards, axis=1)
    suits = cards & 3
    alike = (suits[:, :, None] == suits[:, None, :]).sum(axis=2, dtype=np.int8)
    most = alike.max(axis=1)
    odd = np.select([most == 5, most == 4], [5, alike.argmin(axis=1)], MIXED)
    return np.asarray(_holding_table()[_ADDENDS[cards >> 2].sum(axis=1), odd])


def after_drawing(cards: Array, wanted: Array, fresh: Array) -> Array:
    """Of a pair, the second card stays only if the first would draw to a flush."""
    bits = 1 << (cards >> 2).astype(np.int32)
    useful = (bits & wanted[:, None]) > 0
    suits = cards & 3
    alike = ((suits[:, :, None] == suits[:, None, :]) & useful[:, None, :]).sum(2, dtype=np.int8)
    order = alike * 8 + np.arange(5, dtype=np.int8)
    beaten = (bits[:, :, None] == bits[:, None, :]) & (order[:, None, :] < order[:, :, None])
    return np.where(useful & ~beaten.any(axis=2), cards, fresh)


def drawn_to(kept: Cards, dead: Cards) -> tuple[Array, Array]:
    """Every holding that a draw can make, and the chance of each."""
    deck, count = np.setdiff1d(DECK, kept + dead), 5 - len(kept)
    if count <= 2:
        fresh = deck[_combinations(len(deck), count)]
        ways = np.ones(len(fresh))
    else:  # By ranks alone, which is far quicker. So few of these are flushes that none is.
        ranks, of_each = _rank_draws(count)
        ways = _CHOOSE[np.bincount(deck >> 2, minlength=13), of_each].prod(axis=1)
        fresh, ways = 4 * ranks[ways > 0] + np.arange(count) % 4, ways[ways > 0]
    held = np.broadcast_to(np.array(kept, int), (len(fresh), len(kept)))
    return holdings_of(np.hstack([held, fresh]).astype(np.int8)), ways / ways.sum()


@cache
def _combinations(size: int, count: int) -> Array:
    return np.array(list(combinations(range(size), count)), int)


@cache
def _rank_draws(count: int) -> tuple[Array, Array]:
    """The ranks that this many cards can have, and how many of each rank that is."""
    ranks = np.array(list(combinations_with_replacement(range(13), count)))
    return ranks, (ranks[:, :, None] == np.arange(13)).sum(axis=1)


@cache
def hand_numbers() -> Array:
    """By holding: its `rank_hand` number."""
    unpaired = [rank_hand(Holding(ranks).cards) for ranks in RANK_SETS]
    return np.concatenate([[1], np.arange(1, FIRST_FLUSH_DRAW), np.repeat(unpaired, 5)])
