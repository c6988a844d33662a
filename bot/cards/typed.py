"""Cards as people type them: `75432`, `7-5-4-3-2`, `10h 9♠ 8 :clubs: 4 2`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from itertools import product
from typing import NamedTuple

from bot.cards.card import RANKS, SUIT_NAMES, SUITS, Card, Cards, count_suits, rank_of, suit_of
from bot.cards.naming import rank_label
from bot.errors import Refusal

MAX_LENGTH = 200
EXAMPLE = "Type cards like `75432` or `10h 9s 7d 4c 2c`."

_SYMBOLS = str.maketrans("♣♧♦♢♥♡❤♠♤", "ccddhhhss", "\ufe0e\ufe0f\u20e3\u200b")
_SUIT_WORD = re.compile(r":?(club|diamond|heart|spade)s?:?")
_GAP = r"[\s,;./`()\[\]\-\u2010-\u2015\u2212]"
_CARD = re.compile(r"(10|[2-9tjqka])\s*([cdhs]?)")
_READABLE = re.compile(f"(?:{_CARD.pattern}|{_GAP})*")


class Typed(NamedTuple):
    cards: Cards  # In the order typed.
    assumed: Cards  # Those of them that were typed without a suit.


def read_cards(text: str, least: int = 5, most: int = 5, in_use: Collection[Card] = ()) -> Typed:
    """From `least` to `most` cards, five at most. Missing suits never make a flush."""
    if len(text) > MAX_LENGTH:
        raise Refusal(f"That is too long to be a hand. {EXAMPLE}")
    found = _CARD.findall(_tidy(text))
    if not least <= len(found) <= most:
        needed = most if least == most else f"{least} to {most}" if least else f"at most {most}"
        noun = "card" if len(found) == 1 else "cards"
        raise Refusal(f"That is {len(found)} {noun}, and I need {needed}. {EXAMPLE}")
    ranks = [RANKS.index("T" if rank == "10" else rank.upper()) for rank, _ in found]
    options = [
        [4 * rank + SUITS.index(each) for each in suit or SUITS]
        for rank, (_, suit) in zip(ranks, found, strict=True)
    ]
    _check_named([cards[0] for cards in options if len(cards) == 1], in_use)
    _check_supply(ranks, in_use)
    free = [[card for card in cards if card not in in_use] for cards in options]
    cards = max((way for way in product(*free) if len(set(way)) == len(way)), key=count_suits)
    assumed = tuple(card for card, (_, suit) in zip(cards, found, strict=True) if not suit)
    if assumed and len(cards) == 5 and count_suits(cards) == 1:
        raise Refusal("The suits that are left make a flush. Type them if that is what you mean.")
    return Typed(cards, assumed)


def _tidy(text: str) -> str:
    """Lower case, with a letter for each suit. Refuses whatever is not cards and gaps."""
    text = unicodedata.normalize("NFKC", text).lower().translate(_SYMBOLS)
    text = _SUIT_WORD.sub(lambda word: word[1][0], text)
    understood = _READABLE.match(text)
    stop = understood.end() if understood else 0
    if stop == len(text):
        return text
    char = text[stop]
    words = [word[0] for word in re.finditer("[a-z]{3,}", text) if stop in range(*word.span())]
    if words:
        cause = f"“{words[0][:20]}” is not a card."
    elif char in SUITS:
        cause = f"A suit ({SUIT_NAMES[SUITS.index(char)]}) has no rank before it."
    elif char in "01":
        cause = f"There is no {char} in the deck: an ace is A, and a ten is 10 or T."
    else:
        shown = f"“{char}”" if char.isprintable() else "An invisible character"
        cause = f"{shown} is not a rank (2 to 10, J, Q, K, A) or a suit (c, d, h, s)."
    raise Refusal(f"{cause} {EXAMPLE}")


def _check_named(named: list[Card], in_use: Collection[Card]) -> None:
    for card in named:
        name = f"The {rank_label(rank_of(card))} of {SUIT_NAMES[suit_of(card)]}"
        if named.count(card) > 1:
            raise Refusal(f"{name} is there more than once, and the deck has only one.")
        if card in in_use:
            raise Refusal(f"{name} is already in use, and the deck has only one.")


def _check_supply(ranks: list[int], in_use: Collection[Card]) -> None:
    for rank, count in Counter(ranks).items():
        needed = count + sum(4 * rank + suit in in_use for suit in range(4))
        if needed > 4:
            label = rank_label(rank + 2)
            raise Refusal(f"That takes {needed} cards of rank {label}, and the deck has only four.")
