"""What a server's daily post should say now."""

from datetime import date, timedelta
from hashlib import blake2b

import orjson

from bot.challenge import days
from bot.store.league import challenge_standings
from bot.teaching.puzzle_choice import PuzzleChoice
from bot.ui.components import Screen
from bot.ui.screens.league.daily_post import final_screen, open_screen

THE_BOT = 0  # Who asks for a puzzle that is to be posted by the clock.


async def today(choice: PuzzleChoice, guild: int) -> date:
    """The challenge's day, which lags the puzzle's or leads it just after a change of zone."""
    challenge = await days.current(choice.db, guild, choice.scheduler.now())
    assert challenge.day
    return challenge.day


async def day_screen(choice: PuzzleChoice, guild: int, day: date, asker: int = THE_BOT) -> Screen:
    db, now = choice.db, choice.scheduler.now()
    standings = await challenge_standings.of_day(db, guild, day, now)
    if (current := await days.current(db, guild, now)).day != day:
        return final_screen(day, standings)
    yesterday = await challenge_standings.of_day(db, guild, day - timedelta(days=1), now)
    puzzle = await choice.of_the_day((await choice.today(guild, asker)).number, asker)
    return open_screen(current, standings, yesterday, puzzle)


def digest(screen: Screen) -> bytes:
    """Unlike its fingerprint, this is the same in every process."""
    return blake2b(orjson.dumps(screen.components), digest_size=8).digest()
