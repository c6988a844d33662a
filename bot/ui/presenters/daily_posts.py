"""The daily post, with the challenge and the puzzle: posting it, and keeping its standings true."""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from datetime import date
from functools import partial

from bot.challenge import days
from bot.errors import Refusal
from bot.store.challenge import sets
from bot.store.chips.wallets import day_number
from bot.store.league import daily_posts
from bot.store.league.daily_posts import Post
from bot.teaching.puzzle_choice import PuzzleChoice
from bot.ui.components import Screen
from bot.ui.screens.league.daily_post import moved_screen
from bot.ui.services.daily_post import day_screen, digest, today
from bot.ui.transport import failures
from bot.ui.transport.destination import Handle
from bot.ui.transport.pacer import Sender
from bot.ui.transport.services import DeliveryServices

log = logging.getLogger(__name__)

# Seconds. A channel's old messages share three edits in six seconds, and a table may need those.
FIRST_EDIT, BETWEEN_EDITS = 3, 30
HOUR, JUST_AFTER = 3_600, 5


class DailyPosts:
    """A post is drawn from the database alone, so whatever is missed, the next look mends.

    It is no `LiveMessage`, which would post again what a moderator has deleted, and go on trying
    to post after the day had ended.
    """

    def __init__(self, services: DeliveryServices, choice: PuzzleChoice) -> None:
        self._services, self._choice = services, choice
        self._db, self._scheduler = services.db, services.scheduler
        self._posting = asyncio.Lock()
        self._editing: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._waiting: set[int] = set()  # Servers whose posts are about to be looked at.
        self._looked: dict[int, float] = {}
        self._midnights: set[float] = set()  # Those that have a timer, which servers share.

    async def catch_up(self) -> None:
        """Post for each server whose day has begun, and bring all other posts up to date."""
        try:
            async with self._posting:
                for guild, channel, posted in await daily_posts.channels(self._db):
                    if day_number(day := await today(self._choice, guild)) > posted:
                        await self._post(guild, channel, day)
                    await self._wake_at_midnight(guild)
        finally:
            for guild in await daily_posts.servers(self._db):
                await self._update(guild)

    def wake(self) -> None:
        async def catch_up() -> None:
            with suppress(Refusal):  # The next hour tries again, and logs a failure.
                await self.catch_up()

        self._scheduler.spawn(catch_up())

    async def _wake_at_midnight(self, guild: int) -> None:
        """For a zone such as India's, whose day begins between two of the hourly looks."""
        now = self._scheduler.now()
        ends = (await days.current(self._db, guild, now)).ends
        if ends % HOUR and ends - now < HOUR and ends not in self._midnights:
            self._midnights = {ends, *(each for each in self._midnights if each > now)}
            self._scheduler.later(ends - now + JUST_AFTER, self.wake)

    async def _post(self, guild: int, channel: int, day: date) -> None:
        screen = await day_screen(self._choice, guild, day)
        destination = self._services.channel_destination(guild, channel)
        try:
            with Sender(guild).sending():
                # The same on a second try, so Discord drops it if the first only seemed to fail.
                sent = await destination.post(screen, f"{channel:x}-{day.toordinal():x}")
        except failures.SEND_ERRORS as error:
            why = failures.describe_error(error)
            log.warning("The daily post did not reach channel %d: %s", channel, why)
            if failures.code_of(error) == failures.UNKNOWN_CHANNEL:
                await daily_posts.stop_posting(self._db, guild)
            if not failures.is_barred(error):
                return  # It is still due next time.
        else:
            assert sent
            post = Post(guild, sent.id, channel, day, digest(screen))
            await daily_posts.keep(self._db, post)
        await daily_posts.mark_posted(self._db, guild, day)

    def changed(self, guild: int) -> None:
        """However often this is called, the server's posts are edited twice a minute at most."""
        if guild not in self._waiting:
            self._waiting.add(guild)
            rest = self._looked.get(guild, 0) + BETWEEN_EDITS - self._scheduler.now()
            wait = min(max(FIRST_EDIT, rest), BETWEEN_EDITS)
            self._scheduler.later(wait, partial(self._look, guild))

    def _look(self, guild: int) -> None:
        self._waiting.discard(guild)
        self._looked[guild] = self._scheduler.now()
        self._scheduler.spawn(self._update(guild))

    async def _update(self, guild: int) -> None:
        async with self._editing[guild]:
            with suppress(Refusal):  # The database or the expert is busy. The next hour mends it.
                posts = await daily_posts.kept(self._db, guild)
                newest = {post.day: post for post in posts}
                for post in posts:
                    await self._update_one(post, newest[post.day])
                if posts:  # Drawing one is what settles a day that has closed.
                    await self._look_once_settled(guild)

    async def _look_once_settled(self, guild: int) -> None:
        """A day's standings are final a few minutes after its end."""
        now = self._scheduler.now()
        for day in await sets.latest_days(self._db, guild, 2):
            if day.ends <= now and not day.settled:
                self._scheduler.later(day.closes - now, partial(self.changed, guild))

    async def _update_one(self, post: Post, newest: Post) -> None:
        """A post is followed for a day after its own, since a strike can change who won."""
        db = self._db
        if post == newest:
            screen = await day_screen(self._choice, post.guild, post.day)
        else:
            screen = moved_screen(newest)
        done = post != newest or (await today(self._choice, post.guild) - post.day).days > 1
        if (wanted := digest(screen)) != post.shown:
            try:
                done |= not await self._edit(post, screen)
            except failures.SEND_ERRORS as error:
                why = failures.describe_error(error)
                log.warning("The daily post in channel %d was not edited: %s", post.channel, why)
                done |= failures.code_of(error) == failures.UNKNOWN_CHANNEL
                if not (failures.is_barred(error) or failures.is_refusal(error)):
                    return self.changed(post.guild)
            else:
                await daily_posts.keep(db, post._replace(shown=wanted))
        if done:
            await daily_posts.drop(db, post)
        return None

    async def _edit(self, post: Post, screen: Screen) -> bool:
        """False if it has been deleted."""
        destination = self._services.channel_destination(post.guild, post.channel)
        with Sender(post.guild).sending():
            return await destination.edit(
                Handle(post.message), screen, partial(self._update, post.guild)
            )
