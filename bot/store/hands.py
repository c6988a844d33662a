"""Finished hands."""

from pydantic import TypeAdapter

from bot.history.record import HandRecord, PlayedHand
from bot.store import standings
from bot.store.database import Database, Transaction

_RECORD = TypeAdapter(HandRecord)


async def add(db: Transaction, guild: int, hand: PlayedHand) -> None:
    """Keep a hand and count it, once."""
    added = await db.execute_fetchall(
        "INSERT INTO hands (guild_id, number, table_id, seats, practice, started, record)"
        " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id",
        (
            *(guild, hand.number, hand.table, hand.seats, hand.practice, hand.started),
            _RECORD.dump_json(hand.record).decode(),
        ),
    )
    if not added:
        return
    await db.executemany(
        "INSERT INTO hand_players VALUES (?, ?, ?, ?, ?, ?)",
        [
            (guild, hand.number, position, player.id, player.name, hand.record.net(position))
            for position, player in enumerate(hand.players)
        ],
    )
    await standings.count(db, guild, hand)


async def last_number(db: Database, guild: int) -> int:
    [(number,)] = await db.read("SELECT max(number) FROM hands WHERE guild_id = ?", guild)
    return int(number or 0)
