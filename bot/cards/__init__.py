"""Cards, their spelling and the Deuce-to-Seven ranking."""

from bot.cards.card import (
    DECK,
    RANKS,
    SUITS,
    Card,
    Cards,
    high_to_low,
    parse_cards,
    rank_of,
    spell,
    suit_of,
)
from bot.cards.naming import (
    WORST_EIGHT,
    caveat,
    describe,
    name_with_article,
    rank_label,
    rank_labels,
    short_name,
)
from bot.cards.ranking import Kind, kind_of, rank_hand
from bot.cards.typed import Typed, read_cards

__all__ = [
    "DECK",
    "RANKS",
    "SUITS",
    "WORST_EIGHT",
    "Card",
    "Cards",
    "Kind",
    "Typed",
    "caveat",
    "describe",
    "high_to_low",
    "kind_of",
    "name_with_article",
    "parse_cards",
    "rank_hand",
    "rank_label",
    "rank_labels",
    "rank_of",
    "read_cards",
    "short_name",
    "spell",
    "suit_of",
]
