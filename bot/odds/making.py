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


@cache
def _sets(ranks: int) -> tuple[Array, Array, Array]:
    """Each set of up to five ranks as a bit mask, and every pair of a subset and its superset."""
    masks = np.array([mask for mask in range(1 << ranks) if mask.bit_count() <= 5])
    small, large = np.nonzero(masks[:, None] & masks == masks[:, None])
    return masks, small, large


def _chance(keep: Cards, deck: list[int], draws: int, ranks: int) -> float:
    masks, small, large = _sets(ranks)
    has = masks[:, None] >> np.arange(ranks) & 1
    size = has.sum(axis=1)
    added, drawn = size[large] - size[small], 5 - size[small]
    # One card undoes any straight or flush. Throwing more would mostly game the model, in which
    # they come back as outs.
    breaks = added <= 1
    live = np.isin(np.arange(4 * ranks), deck).reshape(ranks, 4)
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
        best = np.zeros_like(made)
        for row in range(5):
            np.maximum.at(best[row], large[breaks], kept[row, small[breaks]])
        return best

    @cache
    def drawing(left: int, cards: int, count: int) -> Array:
        """For the sets that draw `count` cards."""
        then = holding(left - 1, cards - count)
        # Inclusion and exclusion turn "no new rank outside this set" into "exactly this set".
        signed = gather(small, (1 - 2 * (added & 1)) * then[0, large])
        ways = _CHOOSE[np.maximum(cards - outside, 0), count] * signed
        rows, ends = small[drawn == count], large[drawn == count]
        blanks = _CHOOSE[max(cards - int(live.sum()), 0), count - added[drawn == count]]
        flushing = (then[1:] - then[0]) * possible
        table = np.tile(gather(rows, ways[ends]), (5, 1))
        table[1:] += [gather(rows, blanks * loss[ends]) for loss in flushing]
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
    then = holding(draws - 1, len(deck) - count)
    signed = gather(small, (1 - 2 * (added & 1)) * then[0, large])
    ends = large[(small == start)]
    total = (_CHOOSE[len(deck) - outside[ends], count] * signed[ends]).sum()
    ends = ends[size[ends] - size[start] <= count]
    blanks = _CHOOSE[len(deck) - int(live.sum()), count - size[ends] + size[start]]
    for suit in [row] if row else [] if low else [1, 2, 3, 4]:
        total += (blanks * possible[suit - 1, ends] * (then[suit, ends] - then[0, ends])).sum()
    return min(1.0, max(0.0, round(float(total / _CHOOSE[len(deck), count]), 12)))
