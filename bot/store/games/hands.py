"""Finished hands."""

import asyncio
import logging
from collections.abc import Callable
from typing import NamedTuple

from bot.errors import Refusal
from bot.history.record import HandRecord, Participant, PlayedHand
from bot.store.challenge import reviews as challenge_reviews
from bot.store.database.connection import Database, Transaction, text_of
from bot.store.database.shapes import Codec
from bot.store.games import uploads
from bot.store.games.venue import CHALLENGES, UPLOADS, Venue
from bot.store.league import standings, statistics

log = logging.getLogger(__name__)

PAGE = 6  # More would not fit a phone.
EXPORT_LIMIT = 1_000
LOOK_BACK = 25  # Hands that `/review` looks through for a decision.

_PART = 25  # Hands read at once, so that tables get their turn during an export.
_RECORD = Codec(HandRecord)
NEWEST = 2**62

Seen = Callable[[PlayedHand, int], PlayedHand]  # Hides what that viewer may not see.


class Page(NamedTuple):
    hands: list[PlayedHand]  # Newest first.
    has_newer: bool
    has_older: bool


async def add(db: Transaction, venue: Venue, hand: PlayedHand) -> None:
    """Keep a hand and count it, once. It comes a second time if its winner chooses to show."""
    record = _RECORD.dump(hand.record)
    added = await db.execute_fetchall(
        "INSERT INTO hands (guild_id, number, table_id, seats, practice, started, record,"
        " tournament, buy_in, level, table_number) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT DO NOTHING RETURNING id",
        (
            *(venue, hand.number, hand.table, hand.seats, hand.practice, hand.started),
            *(record, hand.tournament, hand.buy_in, hand.level, hand.table_number),
        ),
    )
    if not added:
        await db.execute(
            "UPDATE hands SET record = ? WHERE guild_id = ? AND number = ? AND table_id = ?",
            (record, venue, hand.number, hand.table),
        )
        await statistics.note_shown(db, venue, hand)
        return
    await db.executemany(
        "INSERT INTO hand_players (guild_id, number, position, user_id, name, net)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        [
            (venue, hand.number, position, player.id, player.name, hand.record.net(position))
            for position, player in enumerate(hand.players)
        ],
    )
    await standings.count(db, venue.key, hand)
    await statistics.add_hand(db, venue, hand)


async def last_number(db: Database, venue: Venue) -> int:
    [(number,)] = await db.read("SELECT max(number) FROM hands WHERE guild_id = ?", venue)
    return int(number or 0)


async def one(
    db: Database, venue: Venue, viewer: int, number: int | None, seen: Seen = PlayedHand.seen_by
) -> PlayedHand:
    """The hand of that number, or else the viewer's last."""
    if not number:
        return (await _latest(db, venue, viewer, NEWEST, 1, seen))[0]
    if found := await _read(db, venue, viewer, [number], seen):
        return found[0]
    if await db.read("SELECT 1 FROM hands WHERE guild_id = ? AND number = ?", venue, number):
        raise Refusal(f"The record of hand {number:,} is damaged, so it can't be shown.")
    raise Refusal(f"This {'DM' if venue.in_dm else 'server'} has no finished hand {number:,}.")


async def for_review(db: Database, venue: Venue, viewer: int, number: int | None) -> PlayedHand:
    """Like `one`, but only the viewer's own hand, with any computers' cards turned over."""
    if venue == UPLOADS:
        return await uploads.hand(db, viewer, number or 0)
    if venue == CHALLENGES:
        return await challenge_reviews.hand(db, viewer, number or 0)
    hand = await one(db, venue, viewer, number, PlayedHand.reviewed_by)
    if hand.position_of(viewer) is None:
        raise Refusal(f"You weren't in hand {hand.number:,}, and can review only your own.")
    return hand


async def latest_for_review(db: Database, venue: Venue, viewer: int) -> list[PlayedHand]:
    """The viewer's latest hands as `for_review` gives them, oldest first."""
    return await _latest(db, venue, viewer, NEWEST, LOOK_BACK, PlayedHand.reviewed_by)


async def places_played(db: Database, user: int, number: int | None = None) -> list[Venue]:
    """Where they have played, or played a hand of that number. The latest comes first.

    It steps from each place to the next, since DISTINCT would read all their hands.
    """
    rows = await db.read(
        "WITH RECURSIVE places (place) AS ("
        "  SELECT min(guild_id) FROM hand_players WHERE user_id = ?1 UNION ALL SELECT"
        "  (SELECT min(guild_id) FROM hand_players WHERE user_id = ?1 AND guild_id > place)"
        "  FROM places WHERE place NOT NULL"
        ") SELECT place FROM places CROSS JOIN hands ON guild_id = place AND number = ("
        "  SELECT max(number) FROM hand_players INDEXED BY hands_of_player"
        "  WHERE user_id = ?1 AND guild_id = place AND number BETWEEN ?2 AND ?3"
        ") ORDER BY started DESC",
        *(user, number or 0, number or NEWEST),
    )
    return [Venue.from_key(key) for (key,) in rows]


async def place_meant(db: Database, asked_in: Venue, user: int, number: int | None = None) -> Venue:
    """Whose hands a command is about. A server's table can be played by DM, so a DM has any."""
    places = await places_played(db, user, number) if asked_in.in_dm else []
    return places[0] if places else asked_in


async def numbered(db: Database, venue: Venue, viewer: int, numbers: list[int]) -> list[PlayedHand]:
    return await _read(db, venue, viewer, numbers, PlayedHand.seen_by)


async def page(
    db: Database, venue: Venue, viewer: int, past: int = NEWEST, *, newer: bool = False
) -> Page:
    """The viewer's hands next to the number `past`. Nothing is counted, so size costs nothing."""
    if newer:
        ahead = await _next_to(db, venue, viewer, past, PAGE, newer=True)
        past = (ahead[-1].number if ahead else past) + 1
    hands = await _next_to(db, venue, viewer, past, PAGE + 1)
    later = await _next_to(db, venue, viewer, past - 1, 1, newer=True)
    return Page(hands[:PAGE], bool(later), len(hands) > PAGE)


async def for_export(db: Database, venue: Venue, viewer: int, newest: int) -> list[PlayedHand]:
    return await _latest(db, venue, viewer, newest + 1, EXPORT_LIMIT)


async def _latest(
    db: Database, venue: Venue, viewer: int, past: int, limit: int, seen: Seen = PlayedHand.seen_by
) -> list[PlayedHand]:
    """Oldest first."""
    if hands := await _next_to(db, venue, viewer, past, limit, seen=seen):
        return hands[::-1]
    here = "in this DM" if venue.in_dm else "on this server"
    raise Refusal(f"You have no finished hands {here} yet.")


async def _next_to(
    db: Database,
    venue: Venue,
    viewer: int,
    past: int,
    limit: int,
    *,
    newer: bool = False,
    seen: Seen = PlayedHand.seen_by,
) -> list[PlayedHand]:
    """The viewer's readable hands on one side of the number `past`, nearest first."""
    side = "> ? ORDER BY number" if newer else "< ? ORDER BY number DESC"
    hands: list[PlayedHand] = []
    while len(hands) < limit:
        rows = await db.read(
            "SELECT number FROM hand_players INDEXED BY hands_of_player"
            f" WHERE user_id = ? AND guild_id = ? AND number {side} LIMIT ?",
            *(viewer, venue, past, min(limit - len(hands), _PART)),
        )
        if not rows:
            break
        part = await _read(db, venue, viewer, [number for (number,) in rows], seen)
        hands += part if newer else reversed(part)
        (past,) = rows[-1]
    return hands


async def _read(
    db: Database, venue: Venue, viewer: int, numbers: list[int], seen: Seen
) -> list[PlayedHand]:
    """Oldest first. This is the only way out for a stored hand, so it hides unshown cards."""
    which = f"WHERE guild_id = ? AND number IN ({', '.join('?' * len(numbers))}) ORDER BY number"
    rows = await db.read(
        "SELECT number, table_id, seats, practice, started, CAST(record AS BLOB),"
        f" tournament, buy_in, level, table_number FROM hands {which}",
        *(venue, *numbers),
    )
    players: dict[int, tuple[Participant, ...]] = {}
    for number, user, name in await db.read(
        f"SELECT number, user_id, name FROM hand_players {which}, position", venue, *numbers
    ):
        players[number] = (*players.get(number, ()), Participant(user, name))
    hands = []
    for number, table, seats, free, at, stored, *event in rows:
        await asyncio.sleep(0)  # A hand of thousands of raises takes milliseconds to load.
        try:
            record = _RECORD.load(text_of(stored))
        except (ValueError, Refusal):  # The message could quote hidden cards.
            log.error("Hand %d of %s is damaged: left out of histories", number, venue)
            continue
        hand = PlayedHand(number, table, seats, bool(free), at, players[number], record, *event)
        hands.append(seen(hand, viewer))
    return hands
