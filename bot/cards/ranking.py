"""The 7,462 classes of five-card hands, numbered from 1 (7-5-4-3-2) to the royal flush."""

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


@cache
def _tree(sign: int, key: int = 0, cards_left: int = 5) -> Any:
    """Tuples to index by each card's rank in turn, which is quicker than adding up a key."""
    if not cards_left:
        return _NUMBERS.get(sign * key)
    return tuple([_tree(sign, key + 5**rank, cards_left - 1) for rank in range(13)])


_MIXED, _SUITED = _tree(1), _tree(-1)
_tree.cache_clear()
_RANK = [rank_of(card) - 2 for card in DECK]
_SUIT = [suit_of(card) for card in DECK]


def rank_hand(cards: Sequence[Card]) -> int:
    """The place of five different cards in the order of hands. Lower wins."""
    a, b, c, d, e = cards
    tree = _SUITED if _SUIT[a] == _SUIT[b] == _SUIT[c] == _SUIT[d] == _SUIT[e] else _MIXED
    number: int = tree[_RANK[a]][_RANK[b]][_RANK[c]][_RANK[d]][_RANK[e]]
    return number


def kind_of(cards: Sequence[Card]) -> Kind:
    kind: Kind = _KINDS[rank_hand(cards) - 1]
    return kind
