"""What the model leaves out and a real player knows: its suits, and every card that it has seen."""

from itertools import combinations

import numpy as np
from numba import njit

from bot.cards import Cards, rank_hand, rank_of
from trainer.best_response.hands import HANDS, SET_OF_MASK, catches, hands

_SHARES = 1 / np.arange(1, 5)


def _unseen_ranks(seen: Cards) -> np.ndarray:
    """By rank: how many cards may be in the deck or with the rival."""
    left = [4] * 13
    for card in seen:
        left[card >> 2] -= 1
    return np.array(left, np.float32)


def unblocked(range_: np.ndarray, seen: Cards, strength: np.ndarray) -> np.ndarray:
    """The rival's range by strength, given that it holds none of the cards that we have seen."""
    if not seen:
        return np.bincount(strength, range_)
    found = _unblocked(range_, _unseen_ranks(seen), hands().cards, strength, int(strength[-1]) + 1)
    return np.asarray(found / max(float(found.sum()), 1e-20))


def dealt_beside(classes: np.ndarray, size: int) -> np.ndarray:
    """By class and our hand: the chance that a rival is dealt that class from the other cards."""
    dealt, cards = hands().dealt, hands().cards
    unseen = (4 - (cards[:, :, None] >> 2 == np.arange(13)).sum(axis=1)).astype(np.float32)
    found = np.array([_unblocked(dealt, ranks, cards, classes, size) for ranks in unseen])
    return np.asarray(found.T / found.sum(axis=1))


def best_keep(held: Cards, seen: Cards, after: np.ndarray) -> Cards:
    """The cards to keep of a hand, given the values after the draw by count of cards and hand."""
    unseen, tables = _unseen_ranks(seen), catches()
    best, most = held, float(after[0, rank_hand(held)])
    for kept in _keeps(held):
        mask = sum({1 << (card >> 2) for card in kept})
        if mask.bit_count() < len(kept):
            continue
        flush_ranks = 0
        if len({card & 3 for card in kept}) == 1:
            flush_ranks = 0x1FFF - sum([1 << (c >> 2) for c in seen if c & 3 == kept[0] & 3])
        count = 5 - len(kept)
        values = after[min(count, len(after) - 1)]
        value = _draw_value(SET_OF_MASK[mask], count, unseen, flush_ranks, values, *tables)
        if value > most:
            best, most = kept, value
    return best


def _keeps(held: Cards) -> list[Cards]:
    """Long draws take time to work out, so they keep the lowest cards, and any below a six."""
    lowest = sorted({card >> 2: card for card in held}.values())
    keeps: list[Cards] = [*combinations(held, 4), *combinations(held, 3)]
    keeps += combinations(lowest[:3], 2)
    low = sum([rank_of(card) < 6 for card in lowest])
    return keeps + [tuple(lowest[:size]) for size in (1, 0) if size >= low]


@njit(cache=True, fastmath=True)
def _unblocked(
    range_: np.ndarray, unseen: np.ndarray, cards: np.ndarray, groups: np.ndarray, size: int
) -> np.ndarray:
    left = np.empty(52, np.float32)  # For a rank's first card, its second and so on.
    for card in range(52):
        left[card] = max(unseen[card >> 2] - (card & 3), 0) / (4 - (card & 3))
    found = np.zeros(size, np.float32)
    for hand in range(HANDS):
        weight = range_[hand]
        if weight > 0:
            for place in range(5):
                weight *= left[cards[hand, place]]
            found[groups[hand]] += weight
    return found


@njit(cache=True, fastmath=True)
def _draw_value(
    keep: int,
    count: int,
    unseen: np.ndarray,
    flush_ranks: int,
    after: np.ndarray,
    starts: np.ndarray,
    caught: np.ndarray,
    results: np.ndarray,
) -> float:
    """`flush_ranks` has a bit for each unseen card of the suit that all the kept cards share."""
    total, all_ways = 0.0, 0.0
    for entry in range(starts[keep], starts[keep + 1]):
        ways, suited = 1.0, 1
        for place in range(count):
            rank, repeats = caught[entry, place] >> 2, caught[entry, place] & 3
            ways *= max(unseen[rank] - repeats, 0) * _SHARES[repeats]
            suited &= (flush_ranks >> rank) & (repeats == 0)
        all_ways += ways
        total += (ways - suited) * after[results[entry, 0]]
        if suited:
            total += after[results[entry, 1]]
    return total / all_ways
