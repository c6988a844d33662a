"""One hand named, or two compared."""

from functools import partial

from bot.cards import (
    Cards,
    Kind,
    Typed,
    caveat,
    high_to_low,
    kind_of,
    rank_hand,
    rank_label,
    rank_labels,
    rank_of,
    short_name,
    spell,
)
from bot.cards.card import count_suits
from bot.cards.ranking import by_weight
from bot.ui.card_text import cards_text
from bot.ui.components import FELT, Component, Picture, Screen, box, frame, text
from bot.ui.pictures import comparison_picture

CLASSES = 7462
ASSUMED = "-# I filled in the missing suits, without making a flush."
SUITED = "-# “s” means suited: all of one suit. For a spade, type ♠, or give every card its suit."
_KINDS = {
    Kind.NO_PAIR: "a hand with no pair",
    Kind.PAIR: "one pair",
    Kind.TWO_PAIR: "two pair",
    Kind.TRIPS: "three of a kind",
    Kind.STRAIGHT: "a straight",
    Kind.FLUSH: "a flush",
    Kind.FULL_HOUSE: "a full house",
    Kind.QUADS: "four of a kind",
    Kind.STRAIGHT_FLUSH: "a straight flush",
}


def _sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def _called(cards: Cards) -> str:
    """The ranks, and a flush, which they don't show."""
    if count_suits(cards) > 1:
        return rank_labels(cards)
    kind = "straight flush" if kind_of(cards) is Kind.STRAIGHT_FLUSH else "flush"
    return f"{'an' if rank_of(cards[0]) in (8, 14) else 'a'} {rank_labels(cards)} {kind}"


def _suits_note(*hands: Typed) -> str:
    suits = {count_suits(hand.cards) for hand in hands if hand.assumed}
    return SUITED if 1 in suits else ASSUMED if suits else ""


def _name(cards: Cards) -> str:
    """Without the number that sevens and eights carry: these screens give every hand's."""
    return _sentence(short_name(cards))


def _place(cards: Cards) -> str:
    return f"number {rank_hand(cards):,} of {CLASSES:,}"


def why_it_wins(better: Cards, worse: Cards) -> str:
    if kind_of(better) != kind_of(worse):
        winner, loser = _KINDS[kind_of(better)], _KINDS[kind_of(worse)]
        if kind_of(worse) in (Kind.STRAIGHT, Kind.FLUSH, Kind.STRAIGHT_FLUSH):
            return _sentence(f"{loser} counts against you, and loses to {winner}.")
        return _sentence(f"{winner} always beats {loser}.")
    ours, theirs = (by_weight([rank_of(card) for card in hand]) for hand in (better, worse))
    at = next(index for index in range(5) if ours[index] != theirs[index])
    lower = f"{rank_label(ours[at])} is lower than {rank_label(theirs[at])}"
    aces = " Aces are never low." if theirs[at] == 14 else ""
    if at:
        tied = "-".join(map(rank_label, ours[:at]))
        return f"Both have {tied}, so the next card decides: {lower}.{aces}"
    first = "The highest card decides" if len(set(ours)) == 5 else "The matched cards decide"
    return f"{first}: {lower}.{aces}"


def _lines(cards: Cards) -> str:
    return f"{cards_text(cards)}\n**{_name(cards)}**, {_place(cards)}"


def compared(better: Cards, worse: Cards) -> tuple[list[Component], Picture]:
    """The verdict, its picture and its reason, for two hands that don't tie."""
    better, worse = high_to_low(better), high_to_low(worse)
    draw = partial(comparison_picture, better, worse, _name(better), _name(worse))
    picture = Picture(f"{spell(better)}-{spell(worse)}.png", draw)
    verdict = _sentence(f"{_called(better)} beats {_called(worse)}")
    alt = f"{verdict}. {_name(better)} wins. {_name(worse)} loses."
    instead = text(*(f"{cards_text(hand)} {_name(hand)}" for hand in (better, worse)))
    reason = text(why_it_wins(better, worse))
    return [text(f"### {verdict}"), frame(picture, alt, instead), reason], picture


def rank_screen(hand: Typed) -> Screen:
    cards = high_to_low(hand.cards)
    place = "Number 1 is 7-5-4-3-2, the best hand."
    lines = text(
        f"### {_name(cards)}",
        cards_text(cards),
        caveat(cards) and _sentence(f"{caveat(cards)}."),
        f"**{_sentence(_place(cards))}.** "
        + ("Nothing beats it." if rank_hand(cards) == 1 else place),
        _suits_note(hand),
    )
    return Screen([box(FELT, lines)])


def versus_screen(one: Typed, other: Typed) -> Screen:
    better, worse = sorted((high_to_low(one.cards), high_to_low(other.cards)), key=rank_hand)
    assumed = _suits_note(one, other)
    if rank_hand(better) == rank_hand(worse):
        reason = "The ranks are the same, and suits never break a tie. They share the pot."
        tie = text("### A tie", _lines(better), _lines(worse), reason, assumed)
        return Screen([box(FELT, tie)])
    parts, picture = compared(better, worse)
    places = f"-# Number {rank_hand(better):,} beats {_place(worse)}."
    return Screen([box(FELT, *parts, text(places, assumed))], picture)
