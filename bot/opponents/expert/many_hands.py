"""Sorting and drawing to many hands at once, as arrays with a row of five cards for each."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from bot.cards import Cards, rank_hand
from bot.opponents.expert.holdings import FIRST_FLUSH_DRAW, HOLDINGS, RANK_SETS, Ranks
from bot.opponents.expert.tables import Array

# Any five of these, with at most four alike, have a sum of their own.
_ADDENDS = np.array([0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415])
# The place of the one card that is not of the others' suit, or else one of these.
MIXED, FLUSH = -1, 5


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


@cache
def hand_numbers() -> Array:
    """By holding: its `rank_hand` number."""
    unpaired = [rank_hand(Holding(ranks).cards) for ranks in RANK_SETS]
    return np.concatenate([[1], np.arange(1, FIRST_FLUSH_DRAW), np.repeat(unpaired, 5)])
