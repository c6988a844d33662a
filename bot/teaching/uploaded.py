"""Choosing, from a file of hands, the ones that can be graded, and whose."""

from collections import Counter
from typing import NamedTuple

from bot.errors import Refusal
from bot.history.files import FileHand, nothing_read, read_file
from bot.history.positions import decisions_in
from bot.history.record import UNKNOWN, HandRecord
from bot.store.games.uploads import NewHand

MOST_HANDS = 1_000
MOST_EVENTS = 200  # In a hand. Only a made-up one has more, and it would take minutes.
FAULTY, TOO_LONG = "that couldn't be replayed", "too long to grade"  # Each follows a count.
REPEATED = "already in the file"
NAMELESS = "Hero"
NO_CARDS = (
    "That file has no decision by a player whose five cards it gives, so use a history that was"
    " saved by someone who played in it."
)


class BadFile(Refusal):
    """Its message may quote the file."""


class Upload(NamedTuple):
    hands: list[NewHand]
    skipped: dict[str, int]
    fault: str  # The first hand that couldn't be replayed, and why.
    owner: str | None  # The one player whose cards it gives from the deal, if there is just one.


def read_upload(data: bytes) -> Upload:
    try:
        found = list(read_file(data, MOST_HANDS))
    except Refusal as refusal:
        raise BadFile(str(refusal)) from None
    hands, skipped, owners = [], Counter[str](), set()
    seen: set[object] = set()
    for place, hand in enumerate(found, 1):
        if hand.replayed is None:
            skipped[hand.skipped or FAULTY] += 1
        elif len((record := hand.replayed.record).log) > MOST_EVENTS:
            skipped[TOO_LONG] += 1
        elif (same := (hand.label, hand.names, record.dealt, record.log)) in seen:
            skipped[REPEATED] += 1
        else:
            seen.add(same)
            dealt = [seat for seat, cards in enumerate(record.dealt) if UNKNOWN not in cards]
            names, in_cents = _names(hand, dealt), hand.replayed.unit > 1
            owners |= {names[seat] for seat in dealt}
            label, seats = _label(hand, place), _gradable(record)
            hands.append(NewHand(label, in_cents, hand.tournament, names, record, seats))
    faults = (f"Hand {_label(h, n)}: {h.error}" for n, h in enumerate(found, 1) if h.error)
    fault = next(faults, "")
    if not hands and fault:
        raise BadFile(f"No hand in that file could be replayed. {fault}")
    if not any(hand.seats for hand in hands):
        raise BadFile(NO_CARDS if hands or TOO_LONG in skipped else nothing_read(found))
    return Upload(hands, dict(skipped), fault, owners.pop() if len(owners) == 1 else None)


def _label(hand: FileHand, place: int) -> str:
    """Only digits, so that it is safe to show. A PHH table may be called anything."""
    is_number = hand.label.isascii() and hand.label.isdigit() and len(hand.label) <= 20
    return hand.label if is_number else str(place)


def _names(hand: FileHand, dealt: list[int]) -> tuple[str, ...]:
    """PHH may name nobody. Then the one whose cards are known is the same person in any seat."""
    if len(dealt) == 1 and all(name == f"p{seat}" for seat, name in enumerate(hand.names, 1)):
        return tuple(NAMELESS if seat in dealt else name for seat, name in enumerate(hand.names))
    return hand.names


def _gradable(record: HandRecord) -> tuple[int, ...]:
    named = [*enumerate(record.dealt), *record.result.shown]
    named += [(swap.player, swap.thrown + swap.drawn) for swap in record.swaps]
    seen = {seat for seat, cards in named if set(cards) - {UNKNOWN}}
    return tuple(seat for seat in sorted(seen) if decisions_in(record, seat))
