"""The 7,462 classes of five-card hands, numbered from 1 (7-5-4-3-2) to the royal flush."""

from array import array
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from itertools import combinations_with_replacement
from typing import Any

from bot.cards.card import DECK, Card, rank_of, suit_of


class Kind(IntEnum):
    """From best to worst."""

    NO_PAIR = 0
    PAIR = 1
    TWO_PAIR = 2
    TRIPS = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    QUADS = 7
    STRAIGHT_FLUSH = 8


# Keyed by the number of different ranks and the size of the largest group.
_MATCHED = {
    (4, 2): Kind.PAIR,
    (3, 2): Kind.TWO_PAIR,
    (3, 3): Kind.TRIPS,
    (2, 3): Kind.FULL_HOUSE,
    (2, 4): Kind.QUADS,
}


def by_weight(ranks: Sequence[int]) -> list[int]:
    """Ranks in the order they are compared: larger groups first, then higher cards."""
    return sorted(ranks, key=lambda rank: (ranks.count(rank), rank), reverse=True)


def _classes() -> list[tuple[Kind, list[int], int]]:
    """Every class as its kind, its ranks and its look-up key, best first."""
    classes = []
    for ranks in combinations_with_replacement(range(2, 15), 5):
        # No rank occurs five times, so the counts are the digits of a base-5 number.
        key = sum(5 ** (rank - 2) for rank in ranks)
        ordered = by_weight(ranks)
        different = len(set(ranks))
        if different == 5:
            straight = ranks[4] - ranks[0] == 4
            classes.append((Kind.STRAIGHT if straight else Kind.NO_PAIR, ordered, key))
            classes.append((Kind.STRAIGHT_FLUSH if straight else Kind.FLUSH, ordered, -key))
        elif different > 1:
            classes.append((_MATCHED[different, ranks.count(ordered[0])], ordered, key))
    return sorted(classes)


_KINDS, _, _KEYS = zip(*_classes(), strict=True)
_NUMBERS: dict[int, int] = {key: number for number, key in enumerate(_KEYS, 1)}


_KEY = [5 ** (rank_of(card) - 2) for card in DECK]
_SUIT = [suit_of(card) for card in DECK]
_PAIR_KEYS = sorted({one + other for one in _KEY for other in _KEY})


@cache
def _tree(key: int, cards: int) -> Any:
    """Index it by three cards in turn and then by `_LAST_TWO`, which is quicker than adding keys.

    It is small enough to stay in the processor's cache. One that knew suits is not, and is slower.
    """
    if cards == 3:
        return array("H", [_NUMBERS.get(key + pair, 0) for pair in _PAIR_KEYS])
    return tuple([_tree(key + step, cards + 1) for step in _KEY])


_MIXED = _tree(0, 0)
_LAST_TWO = [bytes(_PAIR_KEYS.index(one + other) for other in _KEY) for one in _KEY]


def rank_hand(cards: Sequence[Card]) -> int:
    """The place of five different cards in the order of hands. Lower wins."""
    a, b, c, d, e = cards
    if _SUIT[a] == _SUIT[b] == _SUIT[c] == _SUIT[d] == _SUIT[e]:
        return _NUMBERS[-(_KEY[a] + _KEY[b] + _KEY[c] + _KEY[d] + _KEY[e])]
    number: int = _MIXED[a][b][c][_LAST_TWO[d][e]]
    return number


def kind_of(cards: Sequence[Card]) -> Kind:
    kind: Kind = _KINDS[rank_hand(cards) - 1]
    return kind
