"""A card is a number from 0 to 51: four times its rank, plus its suit."""

from collections.abc import Iterable

from bot.errors import Refusal

Card = int
Cards = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
DECK: Cards = tuple(range(52))

_SPELLINGS = [rank + suit for rank in RANKS for suit in SUITS]
_BY_SPELLING = {spelling.lower(): card for card, spelling in enumerate(_SPELLINGS)}


def rank_of(card: Card) -> int:
    """The pip value: 2 for a deuce, up to 14 for an ace."""
    return (card >> 2) + 2


def suit_of(card: Card) -> int:
    """An index into `SUITS`."""
    return card & 3


def count_suits(cards: Iterable[Card]) -> int:
    return len({suit_of(card) for card in cards})


def high_to_low(cards: Iterable[Card]) -> Cards:
    """The order in which lowball hands are read."""
    return tuple(sorted(cards, reverse=True))


def spell(cards: Iterable[Card], separator: str = "") -> str:
    """Write cards as hand histories do: `7c5d`."""
    return separator.join(_SPELLINGS[card] for card in cards)


def parse_cards(text: str) -> Cards:
    """Read what `spell` writes, with or without spaces, in any letter case."""
    packed = "".join(text.split())
    words = [packed[start : start + 2] for start in range(0, len(packed), 2)]
    for word in words:
        if word.lower() not in _BY_SPELLING:
            raise Refusal(f"{word!r} is not a card. Write a rank and a suit, such as 7c or Th.")
    return tuple(_BY_SPELLING[word.lower()] for word in words)
