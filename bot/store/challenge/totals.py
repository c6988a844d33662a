"""Running totals of a server's settled days, so that no leaderboard reads its whole history."""

from datetime import date
from typing import NamedTuple

from bot.store.database.connection import Database, Transaction
from bot.store.league import periods, seasons
from bot.store.league.periods import Period
from bot.store.league.standings import ELIGIBLE

# In place of a person's id. It plays whenever anyone does, so its days are all that a period had.
EXPERT = 0


class Total(NamedTuple):
    user: int
    name: str
    days: int
    points: int  # In hundredths: a day's score of 62.5% adds 6,250.


async def count(db: Transaction, guild: int, day: date) -> None:
    """Add a day that has just been settled."""
    scores = list(
        await db.execute_fetchall(
            f"SELECT iif(is_expert, {EXPERT}, user_id), score FROM challenges c"
            " CROSS JOIN challenge_attempts ON challenge_id = c.id WHERE guild_id = ? AND day = ?",
            (guild, day.toordinal()),
        )
    )
    if all(user == EXPERT for user, _ in scores):
        return
    await db.executemany(
        "INSERT INTO challenge_totals VALUES (?, ?, ?, ?, 1, ?)"
        " ON CONFLICT DO UPDATE SET days = days + 1, points = points + excluded.points",
        [
            (guild, period.span, period.number, user, score)
            for period in periods.holding_day(day, await seasons.current(db, guild))
            for user, score in scores
            if user is not None
        ],
    )


async def of_period(db: Database, guild: int, period: Period, now: float) -> list[Total]:
    """Of the expert and those who may be ranked. Call `results.settle_due` before it."""
    rows = await db.read(
        "SELECT user_id, (SELECT name FROM challenge_attempts a CROSS JOIN challenges c"
        "  ON c.id = challenge_id WHERE a.user_id = t.user_id AND c.guild_id = t.guild_id"
        "  ORDER BY challenge_id DESC LIMIT 1), days, points FROM challenge_totals t"
        f" WHERE guild_id = ? AND span = ? AND period = ? AND {ELIGIBLE}",
        *(guild, period.span, period.number, now),
    )
    return [Total(*row) for row in rows]
