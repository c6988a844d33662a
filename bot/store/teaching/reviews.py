"""The grades of each person's hands, kept so that accuracy needs no hand to be graded twice."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store.database.connection import Database
from bot.store.games.venue import Venue
from bot.store.league.statistics import ALL_GAMES, Scope

LATEST = 500  # Only so many of a person's hands in one place are graded at once, or counted.


class Place(NamedTuple):
    """Where in a hand an error was made."""

    phase: int  # The first betting is 0, the first draw 1, the betting after it 2, and so on.
    seat: str
    theme: str


class Error(NamedTuple):
    number: int  # The hand's.
    step: int
    habit: str
    loss: float  # In big blinds.
    comes_back: bool = False  # As a puzzle.
    place: Place | None = None


class Review(NamedTuple):
    number: int
    game: str
    graded: int
    good: int
    errors: Sequence[Error] = ()


async def ungraded(db: Database, venue: Venue, user: int) -> list[int]:
    rows = await db.read(
        "SELECT number FROM (SELECT number FROM hand_players INDEXED BY hands_of_player"
        "  WHERE user_id = ?1 AND guild_id = ?2 ORDER BY number DESC LIMIT ?3) p WHERE NOT EXISTS"
        " (SELECT 1 FROM reviews WHERE user_id = ?1 AND guild_id = ?2 AND number = p.number)",
        *(user, venue, LATEST),
    )
    return [number for (number,) in rows]


async def add(db: Database, venue: Venue, user: int, reviews: Sequence[Review]) -> None:
    """Nothing is kept for someone who was forgotten while their hands were being graded."""
    async with db.transaction() as transaction:
        await transaction.executemany(
            "INSERT OR IGNORE INTO reviews SELECT user_id, guild_id, number, ?, ?, ?"
            " FROM hand_players WHERE user_id = ? AND guild_id = ? AND number = ?",
            [(each.game, each.graded, each.good, user, venue, each.number) for each in reviews],
        )
        await transaction.executemany(
            "INSERT OR IGNORE INTO review_errors SELECT user_id, guild_id, number,"
            " ?, ?, ?, ?, ?, ?, ? FROM reviews WHERE user_id = ? AND guild_id = ? AND number = ?",
            [
                (*error[1:-1], *(error.place or [None] * 3), user, venue, error.number)
                for each in reviews
                for error in each.errors
            ],
        )


async def set_places(db: Database, venue: Venue, user: int, errors: Sequence[Error]) -> None:
    async with db.transaction() as transaction:
        await transaction.executemany(
            "UPDATE review_errors SET (phase, seat, theme) = (?, ?, ?)"
            " WHERE user_id = ? AND guild_id = ? AND number = ? AND step = ?",
            [(*each.place, user, venue, each.number, each.step) for each in errors if each.place],
        )


async def of_sitting(db: Database, venue: Venue, user: int, table: int, after: int) -> list[Review]:
    """`after` is 0 at a new table, so the search is also kept to their latest hands."""
    too_old = await db.read(
        "SELECT number FROM reviews WHERE user_id = ? AND guild_id = ?"
        " ORDER BY number DESC LIMIT 1 OFFSET ?",
        *(user, venue, LATEST),
    )
    after = max(after, too_old[0][0]) if too_old else after
    return await _latest(db, venue, user, "table_id = ? AND number > ?", table, after)


async def in_scope(db: Database, venue: Venue, user: int, scope: Scope) -> list[Review]:
    counted = "NOT tournament AND practice = ? AND ? IN (game, ?)"
    return await _latest(db, venue, user, counted, scope.practice, scope.game, ALL_GAMES)


async def _latest(
    db: Database, venue: Venue, user: int, which: str, *values: object
) -> list[Review]:
    """Oldest first."""
    rows = await db.read(
        "SELECT number, game, graded, good FROM reviews CROSS JOIN hands USING (guild_id, number)"
        f" WHERE user_id = ? AND guild_id = ? AND {which} ORDER BY reviews.number DESC LIMIT ?",
        *(user, venue, *values, LATEST),
    )
    errors: dict[int, list[Error]] = {}
    for number, step, habit, loss, phase, seat, theme in await db.read(
        "SELECT number, step, habit, loss, phase, seat, theme FROM review_errors"
        " WHERE user_id = ? AND guild_id = ? AND number >= ?",
        *(user, venue, rows[-1][0] if rows else None),
    ):
        place = Place(phase, seat, theme) if seat else None
        errors.setdefault(number, []).append(Error(number, step, habit, loss, place=place))
    return [Review(*row)._replace(errors=errors.get(row[0], ())) for row in reversed(rows)]


async def take_blunder(db: Database, user: int, before: float) -> tuple[Venue, int, int] | None:
    """The venue, hand and step of the latest that is due to come back. Each is given once."""
    rows = await db.write(
        "UPDATE review_errors SET comes_back = 0 WHERE (user_id, guild_id, number, step) IN ("
        "  SELECT user_id, guild_id, number, step FROM review_errors INDEXED BY blunders_due"
        "  CROSS JOIN hands USING (guild_id, number)"
        "  WHERE user_id = ? AND comes_back AND started <= ? ORDER BY started DESC LIMIT 1"
        ") RETURNING guild_id, number, step",
        *(user, before),
    )
    return next(((Venue.from_key(key), number, step) for key, number, step in rows), None)
