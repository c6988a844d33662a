"""Jobs that run by the clock and belong to no table."""

from discord.ext import commands

from bot.client import LowballBot

DAY = 86_400


class Upkeep(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        bot.scheduler.later(DAY, self._daily)

    def _daily(self) -> None:
        self.bot.scheduler.later(DAY, self._daily)
        self.bot.scheduler.spawn(self.bot.db.optimize())


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Upkeep(bot))
