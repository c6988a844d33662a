"""`/leaderboard`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import LowballBot
from bot.store import standings
from bot.ui.components import Screen
from bot.ui.delivery.reply import Reply
from bot.ui.screens.leaderboard import leaderboard_screen


class Leaderboards(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        bot.routes["ranks"] = self.turn_page

    @app_commands.command(description="Who has won the most at this server's tables")
    @app_commands.describe(page="Where to start (1)")
    async def leaderboard(
        self, interaction: discord.Interaction, page: app_commands.Range[int, 1] = 1
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            await reply.show(await self._page(reply, page))

    async def turn_page(self, reply: Reply, page: int) -> None:
        await reply.update(await self._page(reply, page))

    async def _page(self, reply: Reply, page: int) -> Screen:
        board = await standings.leaderboard(self.bot.db, reply.guild, reply.user, page)
        return leaderboard_screen(board)


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Leaderboards(bot))
