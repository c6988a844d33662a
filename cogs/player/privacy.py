"""`/forget-me`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import LowballBot
from bot.privacy import Forgetting
from bot.ui import buttons
from bot.ui.screens.account import forget_outcome, forget_question, too_late_to_cancel
from bot.ui.transport.reply import Reply


class Privacy(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        # By person, the click that confirmed. Discord's ids rise with time.
        self._confirmed: dict[int, int] = {}
        self._forgetting = Forgetting(bot.db, bot.lobby, bot.tournaments)
        bot.route(buttons.FORGET_ME)(self.confirm)
        bot.route(buttons.CANCEL_FORGET_ME)(self.cancel)

    @app_commands.command(name="forget-me", description="Delete your chips and data everywhere")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def forget_me(self, interaction: discord.Interaction) -> None:
        async with self.bot.replying(interaction) as reply:
            self._forgetting.check(reply.user)
            await reply.show(forget_question())

    async def confirm(self, reply: Reply) -> None:
        await self._forgetting.forget(reply.user, self.bot.scheduler.now)
        self._confirmed[reply.user] = reply.interaction.id
        self.bot.dispatch("person_forgotten")
        await reply.update(forget_outcome(forgotten=True))

    async def cancel(self, reply: Reply) -> None:
        question = reply.interaction.message
        too_late = question is not None and question.id < self._confirmed.get(reply.user, 0)
        await reply.update(too_late_to_cancel() if too_late else forget_outcome(forgotten=False))


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Privacy(bot))
