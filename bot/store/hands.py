"""Finished hands."""

from typing import NamedTuple

from pydantic import TypeAdapter

from bot.errors import Refusal
from bot.history.record import HandRecord, Participant, PlayedHand
from bot.store import standings, statistics
from bot.store.database import Database, Transaction

PAGE = 8
EXPORT_LIMIT = 1_000

_RECORD = TypeAdapter(HandRecord)
NEWEST = 2**62
_NO_HANDS = "You have no finished hands on this server yet."


class Page(NamedTuple):
    hands: list[PlayedHand]  # Newest first.
    has_newer: bool
    has_older: bool


async def add(db: Transaction, guild: int, hand: PlayedHand) -> None:
    """Keep a hand and count it, once. It comes a second time if its winner chooses to show."""
    record = _RECORD.dump_json(hand.record).decode()
    added = await db.execute_fetchall(
        "INSERT INTO hands (guild_id, number, table_id, seats, practice, started, record,"
        " tournament) VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id",
        (
            *(guild, hand.number, hand.table, hand.seats, hand.practice, hand.started),
            *(record, hand.tournament),
        ),
    )
    if not added:
        await db.execute(
            "UPDATE hands SET record = ? WHERE guild_id = ? AND number = ? AND table_id = ?",
            (record, guild, hand.number, hand.table),
        )
        await statistics.note_shown(db, guild, hand)
        return
    await db.executemany(
        "INSERT INTO hand_players VALUES (?, ?, ?, ?, ?, ?)",
        [
            (guild, hand.number, position, player.id, player.name, hand.record.net(position))
            for position, player in enumerate(hand.players)
        ],
    )
    await standings.count(db, guild, hand)
    await statistics.add_hand(db, guild, hand)


async def last_number(db: Database, guild: int) -> int:
    [(number,)] = await db.read("SELECT max(number) FROM hands WHERE guild_id = ?", guild)
    return int(number or 0)


async def one(db: Database, guild: int, viewer: int, number: int | None) -> PlayedHand:
    """The hand of that number, or else the viewer's last."""
    numbers = [number] if number else await _numbers(db, guild, viewer, NEWEST, 1)
    if found := await _read(db, guild, viewer, numbers):
        return found[0]
    raise Refusal(f"This server has no finished hand {number:,}." if number else _NO_HANDS)


async def page(
    db: Database, guild: int, viewer: int, past: int = NEWEST, *, newer: bool = False
) -> Page:
    """The viewer's hands next to the number `past`. Nothing is counted, so size costs nothing."""
    if newer:
        ahead = await _numbers(db, guild, viewer, past, PAGE, newer=True)
        past = max(ahead, default=past) + 1
    numbers = await _numbers(db, guild, viewer, past, PAGE + 1)
    later = await _numbers(db, guild, viewer, past - 1, 1, newer=True)
    hands = await _read(db, guild, viewer, numbers[:PAGE])
    return Page(hands[::-1], bool(later), len(numbers) > PAGE)


async def for_export(db: Database, guild: int, viewer: int, newest: int) -> list[PlayedHand]:
    numbers = await _numbers(db, guild, viewer, newest + 1, EXPORT_LIMIT)
    if not numbers:
        raise Refusal(_NO_HANDS)
    hands = []
    for start in range(0, len(numbers), 25):  # In parts, so that tables get their turn between.
        hands += await _read(db, guild, viewer, numbers[::-1][start : start + 25])
    return hands


async def _numbers(
    db: Database, guild: int, user: int, past: int, limit: int, *, newer: bool = False
) -> list[int]:
    side = "> ? ORDER BY number" if newer else "< ? ORDER BY number DESC"
    rows = await db.read(
        "SELECT number FROM hand_players INDEXED BY hands_of_player"
        f" WHERE user_id = ? AND guild_id = ? AND number {side} LIMIT ?",
        *(user, guild, past, limit),
    )
    return [number for (number,) in rows]


async def _read(db: Database, guild: int, viewer: int, numbers: list[int]) -> list[PlayedHand]:
    """Oldest first. This is the only way out for a stored hand, so it hides unshown cards."""
    which = f"WHERE guild_id = ? AND number IN ({', '.join('?' * len(numbers))}) ORDER BY number"
    columns = "number, table_id, seats, practice, started, record, tournament"
    rows = await db.read(f"SELECT {columns} FROM hands {which}", guild, *numbers)
    players: dict[int, tuple[Participant, ...]] = {}
    for number, user, name in await db.read(
        f"SELECT number, user_id, name FROM hand_players {which}, position", guild, *numbers
    ):
        players[number] = (*players.get(number, ()), Participant(user, name))
    return [
        PlayedHand(
            *(number, table, seats, bool(free), at, players[number]),
            _RECORD.validate_json(record),
            tournament,
        ).seen_by(viewer)
        for number, table, seats, free, at, record, tournament in rows
    ]
