"""Jobs that run by the clock and belong to no table."""

import asyncio
import logging
from datetime import UTC, datetime
from math import ceil

from discord.ext import commands

from bot.challenge.duels import INVITED_KEPT
from bot.client import LowballBot
from bot.runtime.periodic import PeriodicJob
from bot.store.challenge import duels
from bot.store.challenge.sets import Challenge
from bot.store.database.backup import back_up_daily
from bot.store.games import uploads
from bot.store.teaching import spots
from bot.teaching.puzzle_choice import PuzzleChoice
from bot.ui.presenters.daily_posts import DailyPosts
from bot.ui.presenters.podiums import Podiums

log = logging.getLogger(__name__)

HOUR, DAY = 3_600, 86_400
FIRST_BACKUP = 600  # Seconds after a start, by when its tables have been redrawn.
FIRST_CLEAN_UP = 60  # Or a bot that is restarted often would never get to it.


class Upkeep(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot, clock = bot, bot.scheduler
        self._podiums = Podiums(bot.services)
        choice = PuzzleChoice(bot.db, bot.heavy_jobs, clock, bot.rng)
        self._posts = DailyPosts(bot.services, choice)
        bot.challenges.watchers.append(self._hand_finished)
        # Just after each hour, for most zones' midnight, and for posts that were missed.
        next_hour = HOUR + 5 - clock.now() % HOUR
        self._jobs = [
            PeriodicJob(clock, "daily post", self._posts.catch_up, first=next_hour, every=HOUR),
            # Whatever reads a challenge settles it first. This keeps that from having much to do.
            PeriodicJob(clock, "scoring", bot.challenges.settle_due, first=HOUR, every=HOUR),
            PeriodicJob(clock, "podium", self.post_podiums, first=HOUR, every=HOUR),
            PeriodicJob(clock, "clean-up", self._clean_up, first=FIRST_CLEAN_UP, every=HOUR),
            PeriodicJob(clock, "hourly report", self._report, first=HOUR, every=HOUR),
            PeriodicJob(clock, "daily database tuning", bot.db.optimize, first=DAY, every=DAY),
        ]
        if bot.settings.backups:
            # The files say whether one is due, so neither a restart nor a failure skips a day.
            self._jobs += [
                PeriodicJob(clock, "daily backup", self._back_up, first=FIRST_BACKUP, every=HOUR)
            ]

    async def cog_unload(self) -> None:
        self.bot.challenges.watchers.remove(self._hand_finished)
        for job in self._jobs:
            job.stop()

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_season_ended")
    async def post_podiums(self) -> None:
        await self._podiums.post_those_due()

    def _hand_finished(self, challenge: Challenge) -> None:
        if challenge.day:
            self._posts.changed(challenge.guild)

    @commands.Cog.listener("on_standings_changed")
    async def update_daily_post(self, guild: int) -> None:
        self._posts.changed(guild)

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_person_forgotten")
    async def update_daily_posts(self) -> None:
        self._posts.wake()

    async def _clean_up(self) -> None:
        """Deletes what the privacy page says is kept only for a time."""
        db, now = self.bot.db, self.bot.scheduler.now()
        await spots.expire(db, now)
        await uploads.delete_old(db, now)
        await duels.forget_invited(db, now - INVITED_KEPT)

    async def _back_up(self) -> None:
        today = datetime.fromtimestamp(self.bot.scheduler.now(), UTC).date()
        database, keep = self.bot.db.path, self.bot.settings.backups
        if copy := await asyncio.to_thread(back_up_daily, database, today, keep):
            log.info("Saved the daily backup as %s.", copy)

    async def _report(self) -> None:
        traffic = self.bot.traffic.take()
        log.info(
            "Open tables: %d. Tournaments: %d. In the last hour, answers: %s;"
            " calls under Discord's limit: %d; told to slow down (429): %d.",
            len(self.bot.lobby.tables),
            len(self.bot.tournaments.directors),
            _answers(traffic.answer_times),
            traffic.limited_calls,
            traffic.rate_limited,
        )


def _answers(seconds: list[float]) -> str:
    if not seconds:
        return "0"
    times = sorted(seconds)
    half, most, slowest = (1000 * times[ceil(len(times) * p / 100) - 1] for p in (50, 99, 100))
    spread = f"half within {half:.0f} ms, 99% within {most:.0f} ms, slowest {slowest:.0f} ms"
    return f"{len(times)} ({spread})"


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Upkeep(bot))
