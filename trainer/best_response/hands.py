"""The model's cards: hands by their `rank_hand` number, and what each keep draws to.

Ranks count from 0, the deuce. Suits are left out, so a card here is four times its rank, plus the
number of that rank that came before it.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

import numpy as np

from bot.cards import rank_hand

HANDS = 7463  # Indexed from 1.
COUNTS = range(6)  # How many cards a player may draw.
EIGHT = 6
# Any five of these, with at most four alike, have a sum of their own.
ADDENDS = np.array([0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415])

# Every set of up to five ranks, the smaller first. Those of up to four are the keeps.
SETS = [ranks for size in range(6) for ranks in combinations(range(13), size)]
KEEPS = sum(len(ranks) < 5 for ranks in SETS)
DRAWN = np.array([5 - len(ranks) for ranks in SETS], np.uint8)
SET_OF_MASK = np.zeros(1 << 13, np.uint16)
SET_OF_MASK[[sum(1 << rank for rank in ranks) for ranks in SETS]] = range(len(SETS))


def every_hand() -> Iterator[tuple[int, tuple[int, ...], bool]]:
    """Each hand's number, its ranks, and whether it is a flush."""
    for ranks in combinations_with_replacement(range(13), 5):
        if len(set(ranks)) > 1:
            yield rank_hand([4 * rank + at % 4 for at, rank in enumerate(ranks)]), ranks, False
        if len(set(ranks)) == 5:
            yield rank_hand([4 * rank for rank in ranks]), ranks, True


class Hands(NamedTuple):
    cards: np.ndarray  # By hand.
    rank_set: np.ndarray  # By hand: its place in `SETS`.
    dealt: np.ndarray  # By hand: the chance of being dealt it.
    numbers: np.ndarray  # By whether the hand is a flush, and by the sum of its `ADDENDS`.
    subsets: np.ndarray  # By set: five sets with a rank fewer, some of them repeated.


class Outcomes(NamedTuple):
    """A sparse matrix from each keep to what it becomes."""

    starts: np.ndarray  # By keep: its first entry.
    targets: np.ndarray
    chances: np.ndarray


def _cards(ranks: np.ndarray) -> np.ndarray:
    """Rows of cards from rows of ranks."""
    repeats = np.tril(ranks[:, :, None] == ranks[:, None, :], -1).sum(axis=2)
    cards: np.ndarray = (4 * ranks + repeats).astype(np.uint8)
    return cards


@cache
def hands() -> Hands:
    ranks_of = np.zeros((HANDS, 5), np.uint8)
    ways = np.zeros(HANDS)
    numbers = np.zeros((2, 5 * ADDENDS[-1]), np.uint16)
    for number, ranks, flush in every_hand():
        ranks_of[number] = ranks
        suitings = prod(comb(4, ranks.count(rank)) for rank in set(ranks))
        ways[number] = 4 if flush else suitings - 4 * (len(set(ranks)) == 5)
        numbers[int(flush), ADDENDS[list(ranks)].sum()] = number
    masks = np.bitwise_or.reduce(1 << ranks_of.astype(np.int64), axis=1)
    subsets = np.zeros((len(SETS), 5), np.uint16)
    for place, ranks in enumerate(SETS[1:], 1):
        mask = sum(1 << rank for rank in ranks)
        subsets[place] = SET_OF_MASK[[mask ^ 1 << rank for rank in (5 * ranks)[:5]]]
    dealt = (ways / ways.sum()).astype(np.float32)
    return Hands(_cards(ranks_of), SET_OF_MASK[masks], dealt, numbers, subsets)


class Catches(NamedTuple):
    """Every way to fill every keep, apart from suits."""

    starts: np.ndarray  # By keep: its first entry.
    cards: np.ndarray  # By entry: the cards caught, then zeros.
    results: np.ndarray  # By entry: the hand that they make, and the same as a flush.


@cache
def catches() -> Catches:
    fills = [np.array([*combinations_with_replacement(range(13), n)], np.uint8) for n in COUNTS]
    cards, totals = [], []
    for kept in SETS[:KEEPS]:
        caught = fills[5 - len(kept)]
        total = ADDENDS[caught].sum(axis=1) + ADDENDS[list(kept)].sum()
        whole = np.hstack([caught, np.tile(np.array(kept, np.uint8), (len(caught), 1))])
        possible = whole.min(axis=1) < whole.max(axis=1)
        cards.append(np.pad(_cards(caught[possible]), ((0, 0), (0, len(kept)))))
        totals.append(total[possible])
    starts = np.cumsum([0, *map(len, totals)]).astype(np.uint32)
    return Catches(starts, np.vstack(cards), hands().numbers.T[np.concatenate(totals)].copy())


@cache
def outcomes(thrown_before: int) -> Outcomes:
    """What each keep draws to, for a player who threw this many cards in earlier draws.

    Discards cannot come back. They are taken to be pairs and high cards, as most are, which
    makes a last draw about a tenth better than one from a full deck.
    """
    starts, caught, results = catches()
    held = np.array([[rank in kept for rank in range(13)] for kept in SETS[:KEEPS]])
    highest = np.array([max((EIGHT, *kept)) for kept in SETS[:KEEPS]])
    unwanted = held | (np.arange(13) > highest[:, None])
    share_gone = (thrown_before + DRAWN[:KEEPS]) / ((4 - held) * unwanted).sum(axis=1)
    still_there = 1 - unwanted * np.minimum(share_gone, 0.9)[:, None]

    keep = np.repeat(np.arange(KEEPS), np.diff(starts))
    ways = np.ones(len(keep))
    for place in range(5):
        rank, repeats = np.divmod(caught[:, place], 4)
        cards = (4 - held[keep, rank] - repeats) * still_there[keep, rank]
        ways *= np.where(place < DRAWN[keep], cards / (repeats + 1), 1)
    chances = ways / np.bincount(keep, ways)[keep]
    return Outcomes(starts, results[:, 0].copy(), chances.astype(np.float32))


def strengths(classes: np.ndarray) -> np.ndarray:
    """By hand, its strength after the last draw, from 0 for the best.

    Neighbours share one only where the rival's `classes` play them alike, and only if their
    numbers are within an eighth of each other.
    """
    begins = np.zeros(HANDS, np.bool_)
    begins[2:] = classes[2:HANDS] != classes[1 : HANDS - 1]
    begins[2:25] = True
    begins[np.geomspace(25, HANDS, 49)[:-1].round().astype(int)] = True
    return np.cumsum(begins).astype(np.uint16)
