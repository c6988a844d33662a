"""Making each day's puzzle, and posting it where admins have asked."""

import asyncio
import logging
from random import Random
from typing import Any

import discord
from discord.ext import commands

from bot.client import LowballBot
from bot.errors import Refusal
from bot.store import puzzles
from bot.teaching.positions import Puzzle
from bot.teaching.puzzles import make_puzzle
from bot.ui.delivery.failures import (
    SEND_ERRORS,
    UNKNOWN_CHANNEL,
    code_of,
    describe_error,
    is_barred,
)
from bot.ui.delivery.pacer import Sender
from bot.ui.delivery.payload import pack
from bot.ui.delivery.reply import Reply
from bot.ui.permissions import require_channel
from bot.ui.screens.teaching.puzzle import daily_post
from cogs.upkeep import HOUR, Job

log = logging.getLogger(__name__)

DIFFICULTY = 1300


def today(bot: LowballBot) -> int:
    return puzzles.day_of(bot.scheduler.now())


async def daily_puzzle(bot: LowballBot, day: int) -> Puzzle:
    return await puzzles.daily(bot.db, day) or await puzzles.keep_daily(
        bot.db, day, await asyncio.to_thread(make_puzzle, Random(day), day, DIFFICULTY)
    )


async def post_here(bot: LowballBot, reply: Reply) -> None:
    if isinstance(reply.interaction.channel, discord.Thread):
        raise Refusal("The daily puzzle needs a channel, not a thread. Ask again in one.")
    require_channel(reply.interaction)
    day = today(bot)
    screen = daily_post(day, await daily_puzzle(bot, day))
    await puzzles.post_in(bot.db, reply.guild, reply.channel, day)
    await reply.say(
        "The daily puzzle will be posted here. `/admin daily-puzzle post:off` stops it."
    )
    await reply.show(screen, private=False)


async def stop_posting(bot: LowballBot, reply: Reply) -> None:
    await puzzles.stop_posting(bot.db, reply.guild)
    await reply.say("The daily puzzle is no longer posted. `/puzzle daily:True` still gives it.")


class DailyPuzzle(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot, clock = bot, bot.scheduler
        # Just after each hour, so that a post that was missed at midnight still comes.
        first = HOUR + 5 - clock.now() % HOUR
        self._job = Job(clock, "daily puzzle", self._post_all, first=first, every=HOUR)

    async def cog_unload(self) -> None:
        self._job.stop()

    async def _post_all(self) -> None:
        bot, day = self.bot, today(self.bot)
        if due := await puzzles.channels_due(bot.db, day):
            screen = daily_post(day, await daily_puzzle(bot, day))
            payload = await pack(screen, bot.services.emojis, attach=False)
            for guild, channel in due:
                await self._post(guild, channel, day, payload.to_send())

    async def _post(self, guild: int, channel: int, day: int, fields: dict[str, Any]) -> None:
        try:
            with Sender(guild).sending():
                await self.bot.get_partial_messageable(channel, guild_id=guild).send(**fields)
        except SEND_ERRORS as error:
            why = describe_error(error)
            log.warning("The daily puzzle was not posted in channel %d: %s", channel, why)
            if code_of(error) == UNKNOWN_CHANNEL:
                await puzzles.stop_posting(self.bot.db, guild)
            if not is_barred(error):
                return  # It is tried again in an hour.
        await puzzles.mark_posted(self.bot.db, guild, day)


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(DailyPuzzle(bot))
