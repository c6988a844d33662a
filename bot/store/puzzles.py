"""The puzzles that each person is set, their ratings and streaks, and the daily puzzle."""

from typing import Any, Literal, NamedTuple

from bot.dealer import Action
from bot.errors import Refusal
from bot.store.database import Database
from bot.store.shapes import Codec
from bot.store.wallets import DAY
from bot.teaching.positions import Position, Puzzle

Kind = Literal["rated", "daily", "blunder"]

FIRST_RATING = 1000
_POSITION, _ACTION = Codec(Position), Codec(Action)
_COLUMNS = "id, kind, day, position, theme, difficulty, answer, solved, change"


class Attempt(NamedTuple):
    id: int
    kind: Kind
    day: int
    puzzle: Puzzle
    answer: Action | None
    solved: bool
    change: int  # To the rating.


class Puzzler(NamedTuple):
    rating: int = FIRST_RATING
    rated: int = 0
    streak: int = 0
    last_day: int = 0

    def streak_on(self, day: int) -> int:
        """It ends once a whole day has been missed."""
        return self.streak if self.last_day >= day - 1 else 0

    def after(self, attempt: Attempt, solved: bool) -> "Puzzler":
        """An Elo rating, which moves twice as fast for the first ten answers."""
        if attempt.kind == "daily":
            streak = self.streak_on(attempt.day) + 1 if solved else 0
            return self._replace(streak=streak, last_day=attempt.day)
        if attempt.kind == "blunder":
            return self
        expected = 1 / (1 + 10 ** ((attempt.puzzle.difficulty - self.rating) / 400))
        change = round((64 if self.rated < 10 else 32) * (solved - expected))
        return self._replace(rating=self.rating + change, rated=self.rated + 1)


def day_of(moment: float) -> int:
    return int(moment // DAY)


def _puzzle(position: str, theme: str, difficulty: int) -> Puzzle:
    return Puzzle(_POSITION.load(position), theme, difficulty)


def _attempt(row: Any) -> Attempt:
    number, kind, day, position, theme, difficulty, answer, solved, change = row
    puzzle, given = _puzzle(position, theme, difficulty), answer and _ACTION.load(answer)
    return Attempt(number, kind, day, puzzle, given, bool(solved), change)


async def puzzler(db: Database, user: int) -> Puzzler:
    rows = await db.read(
        "SELECT rating, rated, streak, last_day FROM puzzlers WHERE user_id = ?", user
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
    """Other than a daily one."""
    return await _newest(db, user, "kind != 'daily'")


async def daily_attempt(db: Database, user: int, day: int) -> Attempt | None:
    return await _newest(db, user, "kind = 'daily' AND day = ?", day)


async def set_for(db: Database, user: int, kind: Kind, day: int, puzzle: Puzzle) -> Attempt:
    """An earlier one of its kind that is still unanswered goes, so answers come in order."""
    async with db.transaction() as transaction:
        await transaction.execute(
            "INSERT OR IGNORE INTO puzzlers (user_id, rating) VALUES (?, ?)", (user, FIRST_RATING)
        )
        await transaction.execute(
            "DELETE FROM puzzles WHERE user_id = ? AND kind = ? AND answer IS NULL", (user, kind)
        )
        [row] = await transaction.execute_fetchall(
            "INSERT INTO puzzles (user_id, kind, day, position, theme, difficulty)"
            f" VALUES (?, ?, ?, ?, ?, ?) RETURNING {_COLUMNS}",
            (user, kind, day, _POSITION.dump(puzzle.position), puzzle.theme, puzzle.difficulty),
        )
    return _attempt(row)


async def answer(db: Database, user: int, asked: Attempt, action: Action, solved: bool) -> None:
    """Only the first answer counts."""
    async with db.transaction() as transaction:
        for row in await transaction.execute_fetchall(
            "SELECT rating, rated, streak, last_day FROM puzzlers JOIN puzzles USING (user_id)"
            " WHERE id = ? AND answer IS NULL",
            (asked.id,),
        ):
            before = Puzzler(*row)
            now = before.after(asked, solved)
            await transaction.execute(
                "UPDATE puzzles SET answer = ?, solved = ?, change = ? WHERE id = ?",
                (_ACTION.dump(action), solved, now.rating - before.rating, asked.id),
            )
            await transaction.execute(
                "UPDATE puzzlers SET (rating, rated, streak, last_day) = (?, ?, ?, ?)"
                " WHERE user_id = ?",
                (*now, user),
            )


async def list_on(db: Database, guild: int, user: int, name: str) -> None:
    """Put them on that server's leaderboard."""
    await db.write(
        "INSERT OR REPLACE INTO puzzle_names SELECT ?, user_id, ? FROM puzzlers WHERE user_id = ?",
        *(guild, name, user),
    )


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


async def post_in(db: Database, guild: int, channel: int, posted_day: int) -> None:
    sql = "INSERT OR REPLACE INTO puzzle_channels VALUES (?, ?, ?)"
    await db.write(sql, guild, channel, posted_day)


async def stop_posting(db: Database, guild: int) -> None:
    await db.write("DELETE FROM puzzle_channels WHERE guild_id = ?", guild)


async def channels_due(db: Database, day: int) -> list[tuple[int, int]]:
    """Each is a server and its channel."""
    sql = "SELECT guild_id, channel_id FROM puzzle_channels WHERE posted_day < ?"
    return list(await db.read(sql, day))


async def mark_posted(db: Database, guild: int, day: int) -> None:
    await db.write("UPDATE puzzle_channels SET posted_day = ? WHERE guild_id = ?", day, guild)
