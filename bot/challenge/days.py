"""Which day's challenge a server is on."""

from datetime import timedelta

from bot.store.challenge import sets
from bot.store.challenge.sets import Challenge
from bot.store.database.connection import Database
from bot.store.league import time_zones
from bot.store.league.periods import day_of, end_of

GRACE = 15 * 60  # Seconds after midnight in which someone who has begun can finish.


async def current(db: Database, guild: int, now: float) -> Challenge:
    """Its id is 0 if its deals are yet to be made.

    A day keeps the end that it was made with, and no date comes twice. So a new time zone makes
    the next day longer or shorter, and never gives anyone a second attempt.
    """
    zone = await time_zones.current(db, guild)
    day = day_of(now, zone)
    for latest in await sets.latest_days(db, guild):
        if now < latest.ends:
            return latest
        day = max(day, (latest.day or day) + timedelta(days=1))
    ends = end_of(day, zone)
    return Challenge(0, guild, day, now, ends, ends + GRACE)
