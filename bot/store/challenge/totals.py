"""Running totals of a server's settled days. In each week, a person's best five days count."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from bot.store.database.connection import Database, Transaction
from bot.store.league.periods import Period
from bot.store.league.standings import ELIGIBLE

BEST_DAYS = 5

Key = tuple[str, int, int]  # A period's span and number, and a person.


class Total(NamedTuple):
    user: int
    name: str
    days: int  # All that they played, whether they count or not.
    points: int  # In hundredths: a day's score of 62.5% adds 6,250.


class DayScore(NamedTuple):
    user: int
    day: int  # The date's ordinal.
    season: int
    score: int


def add_up(scores: Iterable[DayScore]) -> dict[Key, tuple[int, int]]:
    """The days and points in each period. Where one ends in midweek, each part is a week."""
    weeks: dict[tuple[Key, int], list[int]] = defaultdict(list)
    for user, ordinal, season, score in scores:
        day = date.fromordinal(ordinal)
        monday, first = ordinal - day.weekday(), day.replace(day=1).toordinal()
        for span, number in ("week", monday), ("month", first), ("season", season), ("all", 0):
            weeks[(span, number, user), monday].append(score)
    found: dict[Key, tuple[int, int]] = {}
    for (key, _), week in weeks.items():
        days, points = found.get(key, (0, 0))
        found[key] = days + len(week), points + sum(sorted(week)[-BEST_DAYS:])
    return found


async def count(db: Transaction, guild: int, day: date) -> None:
    """Add a day that has just been settled. Only its own week is read."""
    today = day.toordinal()
    rows = await db.execute_fetchall(
        "SELECT user_id, day, season, score FROM challenges c"
        " CROSS JOIN challenge_attempts ON challenge_id = c.id"
        " WHERE guild_id = ? AND day BETWEEN ?2 AND ?2 + 6 AND settled AND user_id NOT NULL",
        (guild, today - day.weekday()),
    )
    week = [DayScore(*row) for row in rows]
    before = add_up(each for each in week if each.day != today)
    await db.executemany(
        "INSERT INTO challenge_totals VALUES (?, ?, ?, ?, 1, ?)"
        " ON CONFLICT DO UPDATE SET days = days + 1, points = points + excluded.points",
        [
            (guild, *key, points - earlier[1])
            for key, (days, points) in add_up(week).items()
            if days > (earlier := before.get(key, (0, 0)))[0]
        ],
    )


async def of_period(db: Database, guild: int, period: Period, now: float) -> list[Total]:
    """Of those who may be ranked, the best first. Call `results.settle_due` before it."""
    rows = await db.read(
        "SELECT user_id, (SELECT name FROM challenge_attempts a CROSS JOIN challenges c"
        "  ON c.id = challenge_id WHERE a.user_id = t.user_id AND c.guild_id = t.guild_id"
        "  ORDER BY challenge_id DESC LIMIT 1), days, points FROM challenge_totals t"
        f" WHERE guild_id = ? AND span = ? AND period = ? AND {ELIGIBLE}"
        " ORDER BY points DESC, user_id",
        *(guild, period.span, period.number, now),
    )
    return [Total(*row) for row in rows]


async def first_month(db: Database, guild: int) -> date | None:
    """The first day of the earliest month that has a result."""
    [(first,)] = await db.read(
        "SELECT min(period) FROM challenge_totals WHERE guild_id = ? AND span = 'month'", guild
    )
    return date.fromordinal(first) if first else None
