"""A challenge and its deals, which are stored once made so that an upgrade can't change them."""

import hmac
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from bot.cards import Cards
from bot.dealer import Action, Rules
from bot.errors import Refusal
from bot.store.database.connection import Database, Transaction
from bot.store.database.shapes import Codec

HANDS = 8
GONE = "That challenge is no longer here."

RULES, _MOVE = Codec(Rules), Codec(Action)
COLUMNS = "challenges.id, guild_id, day, opens, ends, closes, settled"


class Challenge(NamedTuple):
    id: int
    guild: int  # 0 for a pair that has no server.
    day: date | None  # None for a pair.
    opens: float
    ends: float
    closes: float  # Those who have begun may play on until then.
    settled: bool = False  # It is over, and its scores are final.

    @classmethod
    def from_row(cls, row: Sequence[Any]) -> "Challenge":
        key, guild, day, opens, ends, closes, settled = row
        return cls(key, guild, day and date.fromordinal(day), opens, ends, closes, bool(settled))


class Deal(NamedTuple):
    rules: Rules
    stack: int
    position: int  # The player's: 0 is the big blind, and 1 the button.
    deck: Cards  # Five cards for each seat, and then five for each seat at each draw.
    seed: int  # For the expert's choice among the moves that it mixes.


async def seed_for(db: Database, label: str) -> bytes:
    [(secret,)] = await db.read("SELECT key FROM challenge_secret")
    return hmac.digest(secret, label.encode(), "sha256")


async def add(db: Transaction, new: Challenge, deals: Sequence[Deal]) -> Challenge:
    """Gives it with its id."""
    [(key,)] = await db.execute_fetchall(
        "INSERT INTO challenges (guild_id, day, opens, ends, closes) VALUES (?, ?, ?, ?, ?)"
        " RETURNING id",
        (new.guild, new.day and new.day.toordinal(), new.opens, new.ends, new.closes),
    )
    await db.executemany(
        "INSERT INTO challenge_deals VALUES (?, ?, ?, ?, ?, ?, ?)",
        [
            (key, number, RULES.dump(rules), stack, position, bytes(deck), seed)
            for number, (rules, stack, position, deck, seed) in enumerate(deals, 1)
        ],
    )
    return new._replace(id=key)


async def one(db: Database, challenge: int) -> Challenge:
    rows = await db.read(f"SELECT {COLUMNS} FROM challenges WHERE id = ?", challenge)
    if not rows:
        raise Refusal(GONE)
    return Challenge.from_row(rows[0])


async def latest_days(db: Database, guild: int, limit: int = 1) -> list[Challenge]:
    """The newest first. A day is made only when someone asks for it."""
    rows = await db.read(
        f"SELECT {COLUMNS} FROM challenges WHERE guild_id = ? AND day NOT NULL"
        " ORDER BY day DESC LIMIT ?",
        *(guild, limit),
    )
    return [Challenge.from_row(row) for row in rows]


async def of_day(db: Database, guild: int, day: date) -> Challenge | None:
    sql = f"SELECT {COLUMNS} FROM challenges WHERE guild_id = ? AND day = ?"
    return next(map(Challenge.from_row, await db.read(sql, guild, day.toordinal())), None)


async def deal(db: Database, challenge: int, number: int) -> Deal:
    [(rules, stack, position, deck, seed)] = await db.read(
        "SELECT rules, stack, position, deck, seed FROM challenge_deals"
        " WHERE challenge_id = ? AND number = ?",
        *(challenge, number),
    )
    return Deal(RULES.load(rules), stack, position, tuple(deck), seed)


async def answer(db: Database, challenge: int, number: int, line: str) -> Action | None:
    """What the expert did when it last met this line of play."""
    rows = await db.read(
        "SELECT move FROM challenge_answers WHERE challenge_id = ? AND number = ? AND line = ?",
        *(challenge, number, line),
    )
    return _MOVE.load(rows[0][0]) if rows else None


async def add_answers(
    db: Transaction, challenge: int, number: int, answers: dict[str, Action]
) -> None:
    await db.executemany(
        "INSERT OR IGNORE INTO challenge_answers VALUES (?, ?, ?, ?)",
        [(challenge, number, line, _MOVE.dump(move)) for line, move in answers.items()],
    )
