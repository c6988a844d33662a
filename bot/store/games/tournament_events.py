"""Which tournaments have, or may have, an event on their server's calendar."""

from typing import NamedTuple

from bot.store.database.connection import Database

KEPT = 60 * 86_400  # Seconds. No event ends as far ahead as this.


class EventRecord(NamedTuple):
    event: int  # Its id, or 0 while it is being made.
    ends: float  # If it is missing before this, someone else removed it.
    dismissed: bool = False  # Someone deleted or ended it, so it is not made again.


async def on_server(db: Database, guild: int) -> dict[int, EventRecord]:
    """By tournament."""
    rows = await db.read(
        "SELECT tournament_id, event_id, ends, dismissed FROM tournament_events WHERE guild_id = ?",
        guild,
    )
    return {row[0]: EventRecord(row[1], row[2], bool(row[3])) for row in rows}


async def save(db: Database, guild: int, tournament: int, record: EventRecord) -> None:
    await db.write(
        "INSERT OR REPLACE INTO tournament_events (guild_id, tournament_id, event_id, ends,"
        " dismissed) VALUES (?, ?, ?, ?, ?)",
        guild,
        tournament,
        *record,
    )


async def drop(db: Database, guild: int, tournament: int) -> None:
    await db.write(
        "DELETE FROM tournament_events WHERE guild_id = ? AND tournament_id = ?", guild, tournament
    )


async def drop_ended(db: Database, now: float) -> None:
    """Those that the bot was not allowed to take down, and that Discord has since ended."""
    await db.write(
        "DELETE FROM tournament_events"
        " WHERE ends < ? AND tournament_id NOT IN (SELECT id FROM tournaments)",
        now - KEPT,
    )
