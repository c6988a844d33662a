"""Each person's one attempt at a challenge, and the expert's: the moves of every hand begun."""

from typing import NamedTuple

from bot.dealer import Action
from bot.errors import Refusal
from bot.history.record import COMPUTER, HandRecord
from bot.store.challenge.sets import GONE, Challenge
from bot.store.chips.wallets import digest_of
from bot.store.database.connection import Database, Transaction
from bot.store.database.shapes import Codec
from bot.store.people import returning_players

EXPERT = f"Expert{COMPUTER}"
PAIR = 2
ENDED = "That challenge has ended."
FULL = "That challenge is between two other people."
SEEN = "You began this challenge before you used /forget-me, so you can't play it again."

Moves = tuple[Action, ...]
MOVES, RECORD = Codec(Moves), Codec(HandRecord)


class Attempt(NamedTuple):
    id: int
    name: str
    begun: int  # Hands.
    finished: int


class Line(NamedTuple):
    """How one attempt has played a hand."""

    attempt: int
    moves: Moves
    net: int | None


async def of(db: Database, challenge: int, user: int) -> Attempt | None:
    rows = await db.read(
        "SELECT id, name, count(number), count(net) FROM challenge_attempts"
        " LEFT JOIN challenge_hands ON attempt_id = id"
        " WHERE challenge_id = ? AND user_id = ? GROUP BY id",
        *(challenge, user),
    )
    return Attempt(*rows[0]) if rows else None


async def check_open(db: Transaction, challenge: int) -> None:
    rows = await db.execute_fetchall("SELECT settled FROM challenges WHERE id = ?", (challenge,))
    if [*rows] != [(0,)]:
        raise Refusal(ENDED if rows else GONE)


async def enter(db: Transaction, challenge: Challenge, user: int, name: str, now: float) -> int:
    """Gives their attempt's id, also if they are in already. A pair has room for two."""
    await check_open(db, challenge.id)
    for (attempt,) in await db.execute_fetchall(
        "SELECT id FROM challenge_attempts WHERE challenge_id = ? AND user_id = ?",
        (challenge.id, user),
    ):
        return int(attempt)
    if now >= challenge.ends:
        raise Refusal(ENDED)
    if await db.execute_fetchall(
        "SELECT 1 FROM challenge_tombstones WHERE challenge_id = ? AND digest = ?",
        (challenge.id, await digest_of(db, challenge.id, user)),
    ):
        raise Refusal(SEEN)
    if challenge.day:
        await returning_players.recognise(db, challenge.guild, user, now)
    elif await db.execute_fetchall(
        "SELECT 1 FROM challenge_attempts WHERE challenge_id = ? AND NOT is_expert"
        " LIMIT 1 OFFSET ?",
        (challenge.id, PAIR - 1),
    ):
        raise Refusal(FULL)
    [(attempt,)] = await db.execute_fetchall(
        "INSERT INTO challenge_attempts (challenge_id, user_id, name) VALUES (?, ?, ?)"
        " RETURNING id",
        (challenge.id, user, name),
    )
    return int(attempt)


async def enter_expert(db: Transaction, challenge: int) -> int:
    rows = await db.execute_fetchall(
        "SELECT id FROM challenge_attempts WHERE challenge_id = ? AND is_expert", (challenge,)
    )
    [(attempt,)] = rows or await db.execute_fetchall(
        "INSERT INTO challenge_attempts (challenge_id, name, is_expert) VALUES (?, ?, true)"
        " RETURNING id",
        (challenge, EXPERT),
    )
    return int(attempt)


async def expert_has_played(db: Database, challenge: int, number: int) -> bool:
    rows = await db.read(
        "SELECT 1 FROM challenge_attempts JOIN challenge_hands ON attempt_id = id"
        " WHERE challenge_id = ? AND user_id IS NULL AND is_expert AND number = ?",
        *(challenge, number),
    )
    return bool(rows)


async def check_owner(db: Transaction, attempt: int, user: int) -> None:
    """They may have been forgotten while the expert was thinking."""
    sql = "SELECT 1 FROM challenge_attempts WHERE id = ? AND user_id = ?"
    if not await db.execute_fetchall(sql, (attempt, user)):
        raise Refusal(SEEN)


async def save(
    db: Transaction,
    attempt: int,
    number: int,
    moves: Moves,
    record: HandRecord | None,
    position: int,
) -> None:
    """A hand that is over stays as it is."""
    net, stored = (record.net(position), RECORD.dump(record)) if record else (None, None)
    await db.execute(
        "INSERT INTO challenge_hands (attempt_id, number, moves, net, record)"
        " VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET moves = ?3, net = ?4, record = ?5"
        " WHERE net IS NULL",
        (attempt, number, MOVES.dump(moves), net, stored),
    )


async def moves_of(db: Database, attempt: int, number: int) -> Moves:
    sql = "SELECT moves FROM challenge_hands WHERE attempt_id = ? AND number = ?"
    [(moves,)] = await db.read(sql, attempt, number)
    return MOVES.load(moves)


async def lines(db: Database, challenge: int, number: int) -> list[Line]:
    rows = await db.read(
        "SELECT id, moves, net FROM challenge_attempts CROSS JOIN challenge_hands"
        " ON attempt_id = id WHERE challenge_id = ? AND number = ? ORDER BY id",
        *(challenge, number),
    )
    return [Line(attempt, MOVES.load(moves), net) for attempt, moves, net in rows]


async def in_a_hand_on(db: Database, user: int, now: float) -> list[int]:
    """The server of each challenge in which they have a hand to finish, or 0 if it has none."""
    rows = await db.read(
        "SELECT guild_id FROM challenge_attempts a CROSS JOIN challenges c ON c.id = challenge_id"
        " CROSS JOIN challenge_hands ON attempt_id = a.id"
        " WHERE user_id = ? AND challenge_id >= (SELECT min(id) FROM challenges"
        "  INDEXED BY challenges_to_settle WHERE NOT settled)"
        " AND NOT settled AND closes > ? AND net IS NULL",
        *(user, now),
    )
    return [guild for (guild,) in rows]


async def ungraded(db: Database, attempt: int) -> list[tuple[int, HandRecord]]:
    rows = await db.read(
        "SELECT number, record FROM challenge_hands"
        " WHERE attempt_id = ? AND record NOT NULL AND graded IS NULL",
        attempt,
    )
    return [(number, RECORD.load(record)) for number, record in rows]


async def set_grades(db: Database, attempt: int, number: int, graded: int, good: int) -> None:
    sql = "UPDATE challenge_hands SET graded = ?, good = ? WHERE attempt_id = ? AND number = ?"
    await db.write(sql, graded, good, attempt, number)


async def grades(db: Database, attempt: int) -> list[tuple[int, int, int]]:
    """For each graded hand: its number, its graded decisions, and the good ones."""
    sql = "SELECT number, graded, good FROM challenge_hands WHERE attempt_id = ? AND graded >= 0"
    return list(await db.read(f"{sql} ORDER BY number", attempt))
