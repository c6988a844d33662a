"""Checking the books, and each open table and tournament against them: `lowball audit`."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from bot.challenge.auditing import check_challenge
from bot.store.database.audit_queries import OpenTable, OpenTournament, read_books
from bot.tables import table_state
from bot.tournaments import tournament_state


async def audit(database: Path) -> list[str]:
    """A sentence for each mismatch. It reads one snapshot, so the bot may be running."""
    books = await asyncio.to_thread(read_books, database, check_challenge)
    problems = books.problems
    for table in books.tables:
        problems += [f"Table {table.id}: {problem}." for problem in check_table(table)]
    for each in books.tournaments:
        problems += [f"Tournament {each.id}: {problem}." for problem in _check(each, books.tables)]
    return problems


def _check(stored: OpenTournament, tables: list[OpenTable]) -> Iterator[str]:
    try:
        tournament = tournament_state.load(stored.state)
    except ValueError:
        yield "its state cannot be read"
        return
    terms = tournament.terms
    owed = {entry.player: entry.bought * terms.charge for entry in tournament.entries}
    for player in sorted({*owed, *stored.entries}):
        due, booked = owed.get(player, 0), stored.entries.get(player, 0)
        if due != booked:
            yield f"player {player} should have paid {due:,}, but has {booked:,} in the ledger"
    seats = []
    for table in tables:
        with suppress(Exception):  # That table's own check reports it.
            saved = table_state.load(table.state)
            if saved.direction and saved.direction.tournament == stored.id:
                seats += saved.seats
    for player, count in Counter(seat.player for seat in seats).items():
        if count > 1:
            yield f"player {player} has {count} seats"
    stacks = {entry.player: entry.stack for entry in tournament.entries}
    chips = sum((stacks | {seat.player: seat.stack for seat in seats}).values())
    if chips != tournament.buy_ins * terms.stack:
        yield f"it has {chips:,} chips in play, not {tournament.buy_ins * terms.stack:,}"


def check_table(stored: OpenTable) -> Iterator[str]:
    try:
        table = table_state.load(stored.state)
    except Exception as error:
        # Only the type: the message could quote the deck.
        yield f"its state cannot be read ({type(error).__name__})"
        return
    stacks = {seat.player: seat.stack for seat in table.seats} if table.kind.uses_wallets else {}
    for player in sorted({*stacks, *stored.seats}):
        stack, booked = stacks.get(player, 0), stored.seats.get(player, 0)
        if stack != booked:
            yield f"player {player} has a stack of {stack:,}, but {booked:,} in the ledger"
    for field in ("player", "chair"):
        if len({getattr(seat, field) for seat in table.seats}) < len(table.seats):
            yield f"two seats have the same {field}"
    if table.hand:
        yield from _check_hand(table, table.hand, stored.last_stored)


def _check_hand(
    table: table_state.TableState, hand: table_state.OpenHand, last_stored: int
) -> Iterator[str]:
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
