"""`/settings`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import LowballBot
from bot.store import profiles
from bot.store.profiles import Preferences
from bot.ui.delivery.reply import Reply
from bot.ui.screens.account import settings_screen


class PlayerSettings(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        bot.routes["prefer"] = self.switch

    @app_commands.command(description="Your choices: DMs, pings, confirmations and top-up")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def settings(self, interaction: discord.Interaction) -> None:
        async with self.bot.replying(interaction) as reply:
            await reply.show(settings_screen(await profiles.preferences(self.bot.db, reply.user)))

    async def switch(self, reply: Reply, index: int, on: int) -> None:
        chosen = await self.bot.lobby.prefer(reply.user, {Preferences._fields[index]: bool(on)})
        await self.bot.tournaments.prefer(reply.user, chosen)
        await reply.update(settings_screen(chosen))


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(PlayerSettings(bot))
