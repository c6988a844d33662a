"""Checking the books, and each open table and tournament against them."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from bot.director import state
from bot.store.books import OpenTable, OpenTournament, read_books
from bot.tables import state as table_state
from bot.tables.audit import check_table


async def audit(database: Path) -> list[str]:
    """A sentence for each mismatch. It reads one snapshot, so the bot may be running."""
    books = await asyncio.to_thread(read_books, database)
    problems = books.problems
    for table in books.tables:
        problems += [f"Table {table.id}: {problem}." for problem in check_table(table)]
    for each in books.tournaments:
        problems += [f"Tournament {each.id}: {problem}." for problem in _check(each, books.tables)]
    return problems


def _check(stored: OpenTournament, tables: list[OpenTable]) -> Iterator[str]:
    try:
        tournament = state.load(stored.state)
    except ValueError:
        yield "its state cannot be read"
        return
    terms = tournament.terms
    owed = {entry.player: terms.charge for entry in tournament.entries}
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
    if chips != len(stacks) * terms.stack:
        yield f"it has {chips:,} chips in play, not {len(stacks) * terms.stack:,}"
