"""The chance of ending on a given low, by dynamic programming over the sets of ranks held.

One draw is exact. Later draws are close: a low card that is drawn and thrown again still counts
as an out, and a hand of mixed suits is taken to stay mixed when it is broken.
"""

from functools import cache
from math import comb
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.cards import DECK, RANKS, Cards
from bot.errors import Refusal

Array = NDArray[Any]
TARGETS = "789TJ"
_CHOOSE = np.array([[comb(n, k) for k in range(6)] for n in range(53)], dtype=float)


class Chances(NamedTuple):
    make: dict[str, float]  # By target: the chance of that or better, when playing for it.
    exact: bool


def make_chances(keep: Cards, dead: Cards, draws: int, targets: str = TARGETS) -> Chances:
    """`dead` includes the cards thrown. Five cards kept stand pat to the end."""
    deck = [card for card in DECK if card not in keep and card not in dead]
    if len(keep) < 5 and len(deck) < 5 * draws:
        raise Refusal("Too many cards are dead: the deck could run out.")
    make = {target: _chance(keep, deck, draws, RANKS.index(target) + 1) for target in targets}
    return Chances(make, draws <= 1 or len(keep) == 5)


class _Sets(NamedTuple):
    masks: Array  # Each set of up to five ranks, a bit for each rank.
    has: Array  # By set and rank.
    small: Array  # Every pair of a subset
    large: Array  # and its superset,
    signs: Array  # with -1 where they differ by an odd number of ranks.
    by_draw: list[tuple[Array, Array, Array]]  # The pairs, and that number, by cards drawn.
    lesser: Array  # By rank and set: the set without that rank.


@cache
def _sets(ranks: int) -> _Sets:
    masks = np.array([mask for mask in range(1 << ranks) if mask.bit_count() <= 5])
    has = masks[:, None] >> np.arange(ranks) & 1
    small, large = np.nonzero(masks[:, None] & masks == masks[:, None])
    size = has.sum(axis=1)
    added = size[large] - size[small]
    draws = [5 - size[small] == count for count in range(6)]
    by_draw = [(small[these], large[these], added[these]) for these in draws]
    lesser = np.searchsorted(masks, masks & ~(1 << np.arange(ranks)[:, None]))
    return _Sets(masks, has, small, large, 1.0 - 2 * (added & 1), by_draw, lesser)


def _chance(keep: Cards, deck: list[int], draws: int, ranks: int) -> float:
    masks, has, small, large, signs, by_draw, lesser = _sets(ranks)
    size = has.sum(axis=1)
    live = np.isin(np.arange(4 * ranks), deck).reshape(ranks, 4)
    useful = int(live.sum())
    outside = (1 - has) @ live.sum(axis=1)
    gone = ~live & ~np.isin(np.arange(4 * ranks), keep).reshape(ranks, 4)
    possible = (has @ gone == 0).T
    # Row 0 of a table of chances is for mixed suits, and the other rows for each single suit.
    made = np.zeros((5, len(masks)))
    made[0] = (size == 5) & ~np.isin(masks, [31 << low for low in range(ranks)])

    def gather(rows: Array, weights: Array) -> Array:
        return np.bincount(rows, weights, len(masks))

    @cache
    def holding(left: int, cards: int) -> Array:
        """Before choosing what to throw."""
        if not left:
            return made
        kept = made + sum(drawing(left, cards, count) for count in range(1, 6))
        # One card undoes any straight or flush. Throwing more would mostly game the model, in
        # which they come back as outs.
        best: Array = np.maximum(kept, kept.take(lesser, axis=1).max(axis=1))
        return best

    @cache
    def prospects(left: int, cards: int) -> tuple[Array, Array]:
        """The chances in mixed suits, and what holding one suit changes."""
        then = holding(left, cards)
        # Inclusion and exclusion turn "no new rank outside this set" into "exactly this set".
        return gather(small, signs * then[0].take(large)), (then[1:] - then[0]) * possible

    def drawing(left: int, cards: int, count: int) -> Array:
        """For the sets that draw `count` cards."""
        signed, flushing = prospects(left - 1, cards - count if left > 1 else 0)
        ways = _CHOOSE[np.maximum(cards - outside, 0), count] * signed
        rows, ends, added = by_draw[count]
        blanks = _CHOOSE[max(cards - useful, 0)].take(count - added)
        table = np.empty_like(made)
        table[:] = gather(rows, ways.take(ends))
        table[1:] += [gather(rows, blanks * loss.take(ends)) for loss in flushing]
        table[:, 0] += (table[1:, 0] - table[0, 0]).sum()  # No cards yet: any suit may flush.
        table[1:, 0] = table[0, 0]
        result: Array = table / _CHOOSE[cards, count]
        return result

    def locate(cards: Cards) -> tuple[int, int]:
        suits = {card & 3 for card in cards}
        mask = sum({1 << (card >> 2) for card in cards})
        return suits.pop() + 1 if len(suits) == 1 else 0, int(np.searchsorted(masks, mask))

    low = tuple(card for card in keep if card >> 2 < ranks)
    count = 5 - len(keep)
    if not count or not draws:
        return float(made[locate(low)])
    row, start = locate(low)
    signed, flushing = prospects(draws - 1, len(deck) - count)
    ends = large[(small == start)]
    total = (_CHOOSE[len(deck) - outside[ends], count] * signed[ends]).sum()
    ends = ends[size[ends] - size[start] <= count]
    blanks = _CHOOSE[len(deck) - useful, count - size[ends] + size[start]]
    for suit in [row] if row else [] if low else [1, 2, 3, 4]:
        total += (blanks * flushing[suit - 1, ends]).sum()
    return min(1.0, max(0.0, round(float(total / _CHOOSE[len(deck), count]), 12)))
