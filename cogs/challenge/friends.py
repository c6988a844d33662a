"""`/challenge`."""

from discord.ext import commands

from bot.client import LowballBot


class Friends(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Friends(bot))
