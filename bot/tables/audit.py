"""Checking an open table against the books."""

from collections.abc import Iterator

from bot.store.books import OpenTable
from bot.tables import state


def check_table(stored: OpenTable) -> Iterator[str]:
    try:
        table = state.load(stored.state)
    except Exception as error:
        # Only the type: the message could quote the deck.
        yield f"its state cannot be read ({type(error).__name__})"
        return
    stacks = {seat.player: seat.stack for seat in table.seats} if table.for_chips else {}
    for player in sorted({*stacks, *stored.seats}):
        stack, booked = stacks.get(player, 0), stored.seats.get(player, 0)
        if stack != booked:
            yield f"player {player} has a stack of {stack:,}, but {booked:,} in the ledger"
    for field in ("player", "chair"):
        if len({getattr(seat, field) for seat in table.seats}) < len(table.seats):
            yield f"two seats have the same {field}"
    if table.hand:
        yield from _check_hand(table, table.hand, stored.last_stored)


def _check_hand(table: state.TableState, hand: state.OpenHand, last_stored: int) -> Iterator[str]:
    if len(hand.deck) != 52 or len(set(hand.deck)) != 52:
        yield f"hand {hand.number} is not dealt from 52 different cards"
    if hand.result:
        if hand.number != last_stored:
            yield f"hand {hand.number} is over, but was not stored"
        return
    if hand.number <= last_stored:
        yield f"hand {hand.number} is still in play, but was paid"
    for entrant, chips in zip(hand.entrants, hand.lineup.stacks, strict=False):
        seat = table.find(entrant.player)
        if seat is None or seat.stack < chips:
            yield f"player {entrant.player} is playing {chips:,} chips that their seat lacks"
