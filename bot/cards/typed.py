"""Cards as people type them: `75432`, `7-5-4-3-2`, `75432s`, `10h 9♠ 8 :clubs: 4 2`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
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
_MARKED = re.compile(
    f"(?P<ranks>(?:10|[2-9tjqka]|{_GAP})+)(?P<mark>s|suited|o|off[ -]?suit(?:ed)?){_GAP}*"
)
_VERSUS = re.compile(r"(?:versus|vs|\bv\b)[.:]?", re.IGNORECASE)


class Typed(NamedTuple):
    cards: Cards  # In the order typed.
    assumed: Cards  # Those of them that were typed without a suit.


class Written(NamedTuple):
    """Cards as typed, before the missing suits are chosen."""

    choices: tuple[Cards, ...]  # For each card: itself, or all four of its rank.
    suited: bool = False

    @property
    def named(self) -> Cards:
        return tuple(each[0] for each in self.choices if len(each) == 1)


def read_cards(text: str, least: int = 5, most: int = 5, in_use: Collection[Card] = ()) -> Typed:
    """From `least` to `most` cards, five at most. Missing suits make no flush, unless "suited"."""
    [typed], _ = choose_suits([read_hand(text, least, most)], Written(tuple(zip({*in_use}))))
    return typed


def split_versus(hand: str, versus: str) -> list[str]:
    """One hand or two, wherever "vs" was typed."""
    hands = _VERSUS.split(hand) + (_VERSUS.split(versus) if versus else [])
    if len(hands) > 2:
        raise Refusal("I compare two hands at a time, such as `75432 vs 86432`.")
    return hands


def read_hand(text: str, least: int = 5, most: int = 5) -> Written:
    """After bare ranks, a last `s` means suited and `o` offsuit, as players write them."""
    if len(text) > MAX_LENGTH:
        raise Refusal(f"That is too long to be a hand. {EXAMPLE}")
    marked = _MARKED.fullmatch(unicodedata.normalize("NFKC", text).lower())
    hand = read_list(marked["ranks"] if marked else text)
    if marked and marked["mark"].startswith("s"):
        unpaired = len(set(hand.choices)) == len(hand.choices)
        if marked["mark"] == "suited" and not unpaired:
            raise Refusal("A pair can't be suited: the deck has one of each card.")
        # Where it cannot mean suited, as in `2s` or `77432s`, it is a spade.
        suited = marked["mark"] == "suited" or (unpaired and len(hand.choices) > 1)
        hand = hand._replace(suited=True) if suited else read_list(text)
    if not least <= (count := len(hand.choices)) <= most:
        needed = most if least == most else f"{least} to {most}" if least else f"at most {most}"
        noun = "card" if count == 1 else "cards"
        raise Refusal(f"That is {count} {noun}, and I need {needed}. {EXAMPLE}")
    return hand


def read_list(text: str) -> Written:
    """Any number of cards that are not a hand, so `s` is always a spade."""
    choices = []
    for rank, suit in _CARD.findall(_tidy(text)):
        first = 4 * RANKS.index("T" if rank == "10" else rank.upper())
        choices.append(tuple(first + SUITS.index(each) for each in suit or SUITS))
    return Written(tuple(choices))


def choose_suits(hands: Sequence[Written], others: Written) -> tuple[list[Typed], Cards]:
    """Fill in the missing suits from one deck, so that none clashes with a suit that was typed."""
    named: list[Card] = []
    for each in (others, *hands):
        _check_named(each.named, named)
        named += each.named
    _check_supply([cards[0] for each in (others, *hands) for cards in each.choices])
    chosen = next(_deals(hands, frozenset(named)), None)
    if chosen is None and any(hand.suited for hand in hands):
        raise Refusal("No suit is left for those cards to be suited in.")
    if chosen is None:
        raise Refusal("The suits that are left make a flush. Type them if that is what you mean.")
    taken, rest = {*named, *(card for hand in chosen for card in hand.cards)}, []
    for cards in others.choices:
        rest.append(cards[0] if len(cards) == 1 else min({*cards} - taken))
        taken.add(rest[-1])
    return chosen, tuple(rest)


def _deals(hands: Sequence[Written], taken: frozenset[Card]) -> Iterator[list[Typed]]:
    """Every way to give the hands their suits, the most mixed first."""
    if not hands:
        yield []
        return
    hand = hands[0]
    free = [cards if len(cards) == 1 else sorted({*cards} - taken) for cards in hand.choices]
    ways = [way for way in product(*free) if len(set(way)) == len(way)]
    if hand.suited:
        # Spades first, since other cards take clubs first and would remove the flush's outs.
        ways = [way for way in reversed(ways) if count_suits(way) == 1]
    for way in sorted(ways, key=count_suits, reverse=True):
        assumed = tuple(card for card in way if card not in hand.named)
        if hand.suited or not assumed or len(way) < 5 or count_suits(way) > 1:
            for rest in _deals(hands[1:], taken.union(way)):
                yield [Typed(way, assumed), *rest]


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


def _check_named(named: Cards, in_use: Collection[Card]) -> None:
    for card in named:
        name = f"The {rank_label(rank_of(card))} of {SUIT_NAMES[suit_of(card)]}"
        if named.count(card) > 1:
            raise Refusal(f"{name} is there more than once, and the deck has only one.")
        if card in in_use:
            raise Refusal(f"{name} is already in use, and the deck has only one.")


def _check_supply(cards: list[Card]) -> None:
    for rank, needed in Counter(map(rank_of, cards)).items():
        if needed > 4:
            label = rank_label(rank)
            raise Refusal(f"That takes {needed} cards of rank {label}, and the deck has only four.")
