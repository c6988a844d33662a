"""`/balance` and `/daily`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import LowballBot
from bot.ui.screens.account import balance_note, daily_note


class Wallet(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot

    @app_commands.command(description="Your play chips on this server")
    async def balance(self, interaction: discord.Interaction) -> None:
        async with self.bot.replying(interaction) as reply:
            wallet = (reply.guild, reply.user, self.bot.scheduler.now())
            await reply.say(balance_note(await self.bot.wallets.balance(*wallet)))

    @app_commands.command(description="Collect today's free chips")
    async def daily(self, interaction: discord.Interaction) -> None:
        async with self.bot.replying(interaction) as reply:
            wallet = (reply.guild, reply.user, self.bot.scheduler.now())
            daily = await self.bot.wallets.claim_daily(*wallet)
            await reply.say(daily_note(daily, await self.bot.wallets.balance(*wallet)))


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Wallet(bot))
