"""Hands that a person brought in a file, and their grades. They count nowhere, and soon go."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.errors import Refusal
from bot.history.record import HandRecord, Participant, PlayedHand
from bot.store.database.connection import Database
from bot.store.database.shapes import Codec

KEPT_FOR = 23 * 3_600  # Seconds. With a clean-up every hour, that is under a day.
KEPT_FILES = 3  # For each person.

_RECORD = Codec(HandRecord)
_SEATS = "uploaded_seats JOIN uploaded_hands h ON h.id = hand_id"
_THEIRS = "upload_id = ? AND name = ?"


class Gone(Refusal):
    def __init__(self) -> None:
        super().__init__("That file has been deleted. To see it again, send it to `/review`.")


class NewHand(NamedTuple):
    label: str
    in_cents: bool
    tournament: bool
    names: tuple[str, ...]
    record: HandRecord
    seats: tuple[int, ...]  # Those that can be graded.


class Subject(NamedTuple):
    """One player of one file."""

    upload: int
    name: str
    key: int  # The number of their first hand, which stands for them in buttons.
    hands: int


class Error(NamedTuple):
    number: int
    step: int
    loss: float
    grade: str
    rough: bool
    move: str


class Report(NamedTuple):
    subject: Subject
    players: list[Subject]  # Everyone who can be graded, those with the most hands first.
    read: int  # Hands, whoever was in them.
    skipped: dict[str, int]
    fault: str
    done: int  # Of the subject's hands.
    graded: int  # Decisions.
    good: int
    errors: list[Error]  # The costliest first.


async def add(
    db: Database,
    user: int,
    now: float,
    hands: Sequence[NewHand],
    skipped: dict[str, int],
    fault: str,
) -> list[Subject]:
    """Gives the players who can be graded."""
    rows = [(*hand[:3], json.dumps(hand.names), _RECORD.dump(hand.record)) for hand in hands]
    async with db.transaction() as transaction:
        await transaction.execute(
            "DELETE FROM uploads WHERE id IN"
            " (SELECT id FROM uploads WHERE user_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            (user, KEPT_FILES - 1),
        )
        [(upload, first)] = await transaction.execute_fetchall(
            "INSERT INTO uploads (user_id, uploaded, skipped, fault) VALUES (?, ?, ?, ?)"
            " RETURNING id, (SELECT coalesce(max(id), 0) + 1 FROM uploaded_hands)",
            (user, now, json.dumps(skipped), fault),
        )
        await transaction.executemany(
            "INSERT INTO uploaded_hands VALUES (?, ?, ?, ?, ?, ?, ?)",
            [(hand_id, upload, *row) for hand_id, row in enumerate(rows, first)],
        )
        await transaction.executemany(
            "INSERT INTO uploaded_seats (hand_id, position, name) VALUES (?, ?, ?)",
            [
                (hand_id, seat, hand.names[seat])
                for hand_id, hand in enumerate(hands, first)
                for seat in hand.seats
            ],
        )
    return await _players(db, upload)


async def _players(db: Database, upload: int) -> list[Subject]:
    rows = await db.read(
        f"SELECT upload_id, name, min(number), count(*) FROM {_SEATS} WHERE upload_id = ?"
        " GROUP BY name ORDER BY 4 DESC, 3",
        upload,
    )
    return [Subject(*row) for row in rows]


async def hand(db: Database, user: int, number: int) -> PlayedHand:
    """From the seat that this number stands for, with the person who sent it sitting there."""
    rows = await db.read(
        f"SELECT position, uploaded, label, in_cents, tournament, names, record FROM {_SEATS}"
        " JOIN uploads u ON u.id = upload_id WHERE number = ? AND user_id = ?",
        *(number, user),
    )
    if not rows:
        raise Gone
    [(position, uploaded, label, in_cents, tournament, names, record)] = rows
    players = tuple(
        Participant(user if seat == position else None, name)
        for seat, name in enumerate(json.loads(names))
    )
    return PlayedHand(
        number,
        table=0,
        seats=len(players),
        practice=False,
        started=uploaded,
        players=players,
        record=_RECORD.load(record).seen_by(position),
        tournament=tournament,
        label=label,
        in_cents=bool(in_cents),
    )


async def report(db: Database, user: int, number: int) -> Report:
    """On the player whose seat that number is."""
    rows = await db.read(
        "SELECT upload_id, name, skipped, fault,"
        " (SELECT count(*) FROM uploaded_hands WHERE upload_id = u.id)"
        f" FROM {_SEATS} JOIN uploads u ON u.id = upload_id WHERE number = ? AND user_id = ?",
        *(number, user),
    )
    players = await _players(db, rows[0][0]) if rows else []
    if not players:
        raise Gone
    [(upload, name, skipped, fault, read)] = rows
    [(done, graded, good)] = await db.read(
        f"SELECT count(graded), total(graded), total(good) FROM {_SEATS} WHERE {_THEIRS}",
        *(upload, name),
    )
    errors = await db.read(
        f"SELECT number, step, loss, grade, rough, move FROM {_SEATS} JOIN uploaded_errors"
        f" USING (number) WHERE {_THEIRS} ORDER BY loss DESC, number, step",
        *(upload, name),
    )
    subject = next(each for each in players if each.name == name)
    found = [Error(*row) for row in errors]
    return Report(
        subject, players, read, json.loads(skipped), fault, done, int(graded), int(good), found
    )


async def ungraded(db: Database, number: int) -> list[int]:
    """The hands of the player whose seat that number is."""
    rows = await db.read(
        f"SELECT number FROM {_SEATS} WHERE graded IS NULL AND (upload_id, name) ="
        f" (SELECT upload_id, name FROM {_SEATS} WHERE number = ?) ORDER BY number",
        number,
    )
    return [each for (each,) in rows]


async def add_grades(db: Database, number: int, good: int, errors: Sequence[Error]) -> None:
    """Nothing is kept if the file was deleted meanwhile."""
    async with db.transaction() as transaction:
        if await transaction.execute_fetchall(
            "UPDATE uploaded_seats SET graded = ?, good = ? WHERE number = ? AND graded IS NULL"
            " RETURNING number",
            (good + len(errors), good, number),
        ):
            await transaction.executemany(
                "INSERT INTO uploaded_errors VALUES (?, ?, ?, ?, ?, ?)", errors
            )


async def delete_old(db: Database, now: float) -> None:
    await db.write("DELETE FROM uploads WHERE uploaded <= ?", now - KEPT_FOR)
