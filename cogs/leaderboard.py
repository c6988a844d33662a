"""`/leaderboard`."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import LowballBot
from bot.store.leaderboards import Query, leaderboard
from bot.ui.components import Screen
from bot.ui.delivery.reply import Reply
from bot.ui.screens.league.leaderboard import leaderboard_screen


class Leaderboards(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        bot.routes |= {"ranks": self.turn_page, "season": self.open_season}
        for field in ("period", "game", "measure"):
            bot.routes[f"ranks-{field}"] = partial(self.choose, field)

    @app_commands.command(description="Who is winning on this server, by period, game and measure")
    @app_commands.describe(page="Where to start (1)")
    async def leaderboard(
        self, interaction: discord.Interaction, page: app_commands.Range[int, 1] = 1
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            await reply.show(await self._screen(reply, Query(page=page)))

    async def turn_page(self, reply: Reply, *query: int) -> None:
        await reply.update(await self._screen(reply, Query(*query)))

    async def choose(self, field: str, reply: Reply, *query: int) -> None:
        chosen = Query(*query)._replace(page=1, **{field: reply.chosen})
        await reply.update(await self._screen(reply, chosen))

    async def open_season(self, reply: Reply, season: int) -> None:
        await reply.show(await self._screen(reply, Query(period=season)))

    async def _screen(self, reply: Reply, query: Query) -> Screen:
        now = self.bot.scheduler.now()
        board = await leaderboard(self.bot.db, reply.guild, reply.user, query, now)
        return leaderboard_screen(board)


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Leaderboards(bot))
