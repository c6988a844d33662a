"""The puzzles that each person is set, their ratings and streaks, and the daily puzzle."""

from datetime import tzinfo
from typing import Any, Literal, NamedTuple
from zoneinfo import ZoneInfo

from bot.dealer import Action, Game
from bot.errors import Refusal
from bot.history.positions import Position, Puzzle
from bot.store.chips.wallets import day_number
from bot.store.database.connection import Database
from bot.store.database.shapes import Codec
from bot.store.league import periods, time_zones
from bot.store.people import returning_players

Kind = Literal["rated", "daily", "blunder", "drill"]

FIRST_RATING = 1000
_POSITION, _ACTION = Codec(Position), Codec(Action)
_COLUMNS = (
    "id, kind, day, position, theme, difficulty, answer, solved, change, chosen_theme, chosen_game"
)

# The last day on which a row of `puzzlers` can carry its streak on.
LAST_CHANCE = "last_day + 1 + (excused_day = last_day + 1)"
_ANSWERED = "user_id = puzzlers.user_id AND kind = 'daily' AND solved IS NOT NULL"
# The `streak` and `last_day` of a row of `puzzlers`. They are counted afresh, since someone who
# plays on servers in two time zones can answer two days out of order.
STREAK = f"""
    SELECT count(*), (SELECT coalesce(max(day), 0) FROM puzzles WHERE {_ANSWERED})
    FROM puzzles INDEXED BY one_attempt_a_day WHERE {_ANSWERED} AND day >= (
        SELECT day + NOT solved FROM puzzles later WHERE {_ANSWERED} AND NOT (
            solved AND EXISTS (
                SELECT 1 FROM puzzles WHERE {_ANSWERED}
                AND day IN (later.day - 1, later.day - 1 - (excused_day = later.day - 1))))
        ORDER BY day DESC LIMIT 1)"""


class Day(NamedTuple):
    """One date has the same puzzle everywhere, but each server reaches it by its own clock."""

    number: int  # Since 1970.
    ends: float


class Drill(NamedTuple):
    """The puzzles that a person asked for. None is any."""

    theme: str | None = None
    game: Game | None = None


ANY = Drill()


class Attempt(NamedTuple):
    id: int
    kind: Kind
    day: int
    puzzle: Puzzle
    answer: Action | None
    solved: bool
    change: int  # To the rating.
    drill: Drill = ANY


class Puzzler(NamedTuple):
    rating: int = FIRST_RATING
    rated: int = 0
    streak: int = 0
    last_day: int = 0
    last_chance: int = 0

    def streak_on(self, day: int) -> int:
        """It ends once a whole day has been missed."""
        return self.streak if day <= self.last_chance else 0


def _rating_change(rating: int, rated: int, difficulty: int, solved: bool) -> int:
    """An Elo rating, which moves twice as fast for the first ten answers."""
    expected = 1 / (1 + 10 ** ((difficulty - rating) / 400))
    return round((64 if rated < 10 else 32) * (solved - expected))


def day_at(moment: float, zone: tzinfo) -> Day:
    date = periods.day_of(moment, zone)
    return Day(day_number(date), periods.end_of(date, zone))


async def today(db: Database, guild: int, user: int, now: float) -> Day:
    """A DM has no time zone, so it follows a server on which the person does puzzles."""
    if guild:
        return day_at(now, await time_zones.current(db, guild))
    rows = await db.read(
        "SELECT zone FROM puzzle_names JOIN time_zones USING (guild_id)"
        " WHERE user_id = ? ORDER BY id DESC LIMIT 1",
        user,
    )
    return day_at(now, ZoneInfo(rows[0][0] if rows else "UTC"))


def _puzzle(position: str, theme: str, difficulty: int) -> Puzzle:
    return Puzzle(_POSITION.load(position), theme, difficulty)


def _attempt(row: Any) -> Attempt:
    number, kind, day, position, theme, difficulty, answer, solved, change, *chosen = row
    puzzle, given = _puzzle(position, theme, difficulty), answer and _ACTION.load(answer)
    return Attempt(number, kind, day, puzzle, given, bool(solved), change, Drill(*chosen))


async def puzzler(db: Database, user: int) -> Puzzler:
    rows = await db.read(
        f"SELECT rating, rated, streak, last_day, {LAST_CHANCE} FROM puzzlers WHERE user_id = ?",
        user,
    )
    return Puzzler(*rows[0]) if rows else Puzzler()


async def _newest(db: Database, user: int, which: str, *values: object) -> Attempt | None:
    rows = await db.read(
        f"SELECT {_COLUMNS} FROM puzzles WHERE user_id = ? AND {which} ORDER BY id DESC LIMIT 1",
        *(user, *values),
    )
    return _attempt(rows[0]) if rows else None


async def attempt(db: Database, user: int, number: int) -> Attempt:
    if found := await _newest(db, user, "id = ?", number):
        return found
    raise Refusal("That puzzle has gone. `/puzzle` gives you another.")


async def latest(db: Database, user: int) -> Attempt | None:
    """Of those that the bot chose for them alone."""
    return await _newest(db, user, "kind IN ('rated', 'blunder')")


async def latest_drill(db: Database, user: int) -> Attempt | None:
    return await _newest(db, user, "kind = 'drill'")


async def drop(db: Database, number: int) -> None:
    await db.write("DELETE FROM puzzles WHERE id = ? AND answer IS NULL", number)


async def daily_attempt(db: Database, user: int, day: int) -> Attempt | None:
    return await _newest(db, user, "kind = 'daily' AND day = ?", day)


async def set_for(
    db: Database, user: int, kind: Kind, day: int, puzzle: Puzzle, drill: Drill = ANY
) -> Attempt:
    """An earlier one of its kind that is still unanswered goes, so none is saved for later."""
    position = _POSITION.dump(puzzle.position)
    async with db.transaction() as transaction:
        await transaction.execute(
            "INSERT OR IGNORE INTO puzzlers (user_id, rating) VALUES (?, ?)", (user, FIRST_RATING)
        )
        await transaction.execute(
            "DELETE FROM puzzles WHERE user_id = ? AND kind = ? AND answer IS NULL", (user, kind)
        )
        [row] = await transaction.execute_fetchall(
            "INSERT INTO puzzles"
            " (user_id, kind, day, position, theme, difficulty, chosen_theme, chosen_game)"
            f" VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING {_COLUMNS}",
            (user, kind, day, position, puzzle.theme, puzzle.difficulty, *drill),
        )
    return _attempt(row)


async def answer(db: Database, user: int, asked: Attempt, action: Action, solved: bool) -> None:
    """Only the first answer counts."""
    async with db.transaction() as transaction:
        for rating, rated in await transaction.execute_fetchall(
            "SELECT rating, rated FROM puzzlers JOIN puzzles USING (user_id)"
            " WHERE id = ? AND answer IS NULL",
            (asked.id,),
        ):
            counts = asked.kind == "rated"
            change = _rating_change(rating, rated, asked.puzzle.difficulty, solved) if counts else 0
            await transaction.execute(
                "UPDATE puzzles SET answer = ?, solved = ?, change = ? WHERE id = ?",
                (_ACTION.dump(action), solved, change, asked.id),
            )
            await transaction.execute(
                f"UPDATE puzzlers SET rating = ?, rated = ?, (streak, last_day) = ({STREAK})"
                " WHERE user_id = ?",
                (rating + change, rated + counts, user),
            )


async def list_on(db: Database, guild: int, user: int, name: str, now: float) -> None:
    """Put them on that server's leaderboard."""
    async with db.transaction() as transaction:
        if await transaction.execute_fetchall(
            "REPLACE INTO puzzle_names SELECT ?, user_id, ? FROM puzzlers WHERE user_id = ?"
            " RETURNING 1",
            (guild, name, user),
        ):
            await returning_players.recognise(transaction, guild, user, now)


async def mark_shared(db: Database, number: int) -> bool:
    """False if it had been shared already."""
    sql = "UPDATE puzzles SET shared = 1 WHERE id = ? AND NOT shared RETURNING id"
    return bool(await db.write(sql, number))


async def daily(db: Database, day: int) -> Puzzle | None:
    sql = "SELECT position, theme, difficulty FROM daily_puzzles WHERE day = ?"
    return next((_puzzle(*row) for row in await db.read(sql, day)), None)


async def keep_daily(db: Database, day: int, puzzle: Puzzle) -> Puzzle:
    """Gives the day's puzzle, which is another if one was kept first."""
    [row] = await db.write(
        "INSERT INTO daily_puzzles VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET day = day"
        " RETURNING position, theme, difficulty",
        *(day, _POSITION.dump(puzzle.position), puzzle.theme, puzzle.difficulty),
    )
    return _puzzle(*row)
