"""Cards, their spelling and the Deuce-to-Seven ranking."""

from bot.cards.card import DECK
from bot.cards.card import RANKS
from bot.cards.card import SUITS
from bot.cards.card import Card
from bot.cards.card import Cards
from bot.cards.card import high_to_low
from bot.cards.card import parse_cards
from bot.cards.card import rank_of
from bot.cards.card import spell
from bot.cards.card import suit_of
from bot.cards.naming import WORST_EIGHT
from bot.cards.naming import caveat
from bot.cards.naming import describe
from bot.cards.naming import rank_label
from bot.cards.ranking import Kind
from bot.cards.ranking import kind_of
from bot.cards.ranking import rank_hand
from bot.cards.typed import Typed
from bot.cards.typed import read_cards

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
    "parse_cards",
    "rank_hand",
    "rank_label",
    "rank_of",
    "read_cards",
    "spell",
    "suit_of",
]
