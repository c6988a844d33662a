"""What players call a hand."""

from collections.abc import Sequence

from bot.cards.card import RANKS, Card, rank_of
from bot.cards.ranking import Kind, by_weight, kind_of, rank_hand

_RANK_WORDS = "deuces threes fours fives sixes sevens eights nines tens jacks queens kings aces"
PLURALS = dict(enumerate(_RANK_WORDS.split(), start=2))
WORST_EIGHT = 18  # Players know the sevens and eights by number.
_CAVEATS = {
    Kind.PAIR: "a pair, which loses even to ace-high",
    Kind.TWO_PAIR: "two pair, which loses even to one pair",
    Kind.TRIPS: "three of a kind, which loses even to two pair",
    Kind.STRAIGHT: "a straight, which counts against you",
    Kind.FLUSH: "a flush, which counts against you",
    Kind.FULL_HOUSE: "a full house, which counts against you",
    Kind.QUADS: "four of a kind, which counts against you",
    Kind.STRAIGHT_FLUSH: "a straight flush, the worst kind of hand",
}


def rank_label(rank: int) -> str:
    """A rank as it is printed on a card."""
    return "10" if rank == 10 else RANKS[rank - 2]


def rank_labels(cards: Sequence[Card], separator: str = "-") -> str:
    """Without their suits, such as `10-7-4`."""
    return separator.join(rank_label(rank_of(card)) for card in cards)


def describe(cards: Sequence[Card]) -> str:
    """Such as `8-6 low, number 8` or `pair of deuces`."""
    name, number = short_name(cards), rank_hand(cards)
    return f"{name}, number {number}" if number <= WORST_EIGHT else name


def name_with_article(cards: Sequence[Card]) -> str:
    """As it follows "You have": `a pair of deuces`, but `three kings`."""
    name = describe(cards)
    return f"a {name}" if kind_of(cards) in (Kind.PAIR, Kind.FULL_HOUSE) else name


def short_name(cards: Sequence[Card]) -> str:
    """Such as `8-6 low` or `pair of deuces`."""
    ranks = by_weight([rank_of(card) for card in cards])
    first, second = PLURALS[ranks[0]], PLURALS[ranks[3]]
    top = rank_label(ranks[0])
    return {
        Kind.NO_PAIR: f"{top}-{rank_label(ranks[1])} low",
        Kind.PAIR: f"pair of {first}",
        Kind.TWO_PAIR: f"two pair, {first} and {second}",
        Kind.TRIPS: f"three {first}",
        Kind.STRAIGHT: f"{top}-high straight",
        Kind.FLUSH: f"{top}-high flush",
        Kind.FULL_HOUSE: f"full house, {first} over {second}",
        Kind.QUADS: f"four {first}",
        Kind.STRAIGHT_FLUSH: f"{top}-high straight flush",
    }[kind_of(cards)]


def caveat(cards: Sequence[Card]) -> str:
    """Why five cards are worse than they look. Empty if they hide nothing."""
    if (kind := kind_of(cards)) is not Kind.NO_PAIR:
        return _CAVEATS[kind]
    return "ace-high: aces are never low" if rank_of(max(cards)) == 14 else ""
