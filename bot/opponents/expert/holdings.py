"""Five cards as the expert sees them: their ranks, and whether four of them draw to a flush."""

from collections.abc import Iterable
from itertools import combinations

from bot.cards import Cards, high_to_low, rank_hand, rank_of, suit_of

Ranks = tuple[int, ...]  # From low to high. The deuce is 0.

# A holding is a `rank_hand` number, or one of five more for each set of five different ranks.
FIRST_FLUSH_DRAW = 7463
RANK_SETS = {ranks: place for place, ranks in enumerate(combinations(range(13), 5))}
HOLDINGS = FIRST_FLUSH_DRAW + 5 * len(RANK_SETS)


def ranks_of(cards: Iterable[int]) -> Ranks:
    return tuple(sorted([rank_of(card) - 2 for card in cards]))


def holding_of(cards: Cards) -> int:
    """In a paired hand the odd suit belongs to the pair, so no flush draw need be kept."""
    suits = [suit_of(card) for card in sorted(cards)]
    if len(set(suits)) == 2 and (ranks := ranks_of(cards)) in RANK_SETS:
        for place, suit in enumerate(suits):
            if suits.count(suit) == 1:
                return FIRST_FLUSH_DRAW + 5 * RANK_SETS[ranks] + place
    return rank_hand(cards)


def cards_with(cards: Cards, wanted: int) -> Cards:
    """One card for each rank whose bit is set. Of a pair, the commoner suit goes: flushes lose."""
    useful = [card for card in cards if wanted >> (rank_of(card) - 2) & 1]
    suits = [suit_of(card) for card in useful]
    useful.sort(key=lambda card: -suits.count(suit_of(card)))
    return high_to_low({rank_of(card): card for card in useful}.values())
