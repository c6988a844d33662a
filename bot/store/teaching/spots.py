"""The positions that each person has reached in `/solve`."""

from bot.errors import Refusal
from bot.history.positions import Position
from bot.store.database.connection import Database
from bot.store.database.shapes import SHAPES, Codec, Shape

DAYS_KEPT = 7
MOST_EACH = 500  # Each tap makes one.
GONE = (
    f"That spot has gone: I keep your last {MOST_EACH} steps for {DAYS_KEPT} days."
    " `/solve` starts another."
)

# A puzzle is never in cents, and its stored text must stay the same, so only a spot has this key.
_SHAPE = Shape(f"{SHAPES['Position'].stored} in_cents")
_POSITION = Codec(Position, SHAPES | {"Position": _SHAPE})
_NEWEST = "FROM spots WHERE user_id = ?1 ORDER BY seen_at DESC, id DESC"


async def keep(db: Database, user: int, spot: Position, now: float) -> int:
    """Gives its number, which is the same as before if they have been there already."""
    values = (user, _POSITION.dump(spot), now)
    async with db.transaction() as transaction:
        [(number,)] = await transaction.execute_fetchall(
            "UPDATE spots SET seen_at = ?3 WHERE user_id = ?1 AND position = ?2 RETURNING id",
            values,
        ) or await transaction.execute_fetchall(
            "INSERT INTO spots (user_id, position, seen_at) VALUES (?, ?, ?) RETURNING id", values
        )
        await transaction.execute(
            f"DELETE FROM spots WHERE id IN (SELECT id {_NEWEST} LIMIT -1 OFFSET ?2)",
            (user, MOST_EACH),
        )
    return int(number)


async def numbered(db: Database, user: int, number: int) -> Position:
    sql = "SELECT position FROM spots WHERE user_id = ? AND id = ?"
    for (position,) in await db.read(sql, user, number):
        return _POSITION.load(position)
    raise Refusal(GONE)


async def latest(db: Database, user: int) -> Position | None:
    rows = await db.read(f"SELECT position {_NEWEST} LIMIT 1", user)
    return _POSITION.load(rows[0][0]) if rows else None


async def expire(db: Database, now: float) -> None:
    await db.write("DELETE FROM spots WHERE seen_at <= ?", now - DAYS_KEPT * 86_400)
