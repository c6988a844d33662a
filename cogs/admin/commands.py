"""The `/admin` group. A slash command belongs to one cog, so its parts are joined here."""

from typing import ParamSpec

from discord import app_commands
from discord.ext import commands

from bot.client import LowballBot
from bot.ui import buttons
from bot.ui.permissions import require_admin
from bot.ui.router import Handler
from bot.ui.transport.reply import Reply
from cogs.admin.players import PlayerCommands
from cogs.admin.results import ResultCommands
from cogs.admin.server import ServerCommands

P = ParamSpec("P")


def _for_admins(handler: Handler[P]) -> Handler[P]:
    async def checked(reply: Reply, /, *args: P.args, **kwargs: P.kwargs) -> None:
        require_admin(reply.interaction)
        await handler(reply, *args, **kwargs)

    return checked


@app_commands.default_permissions(manage_guild=True)
class Admin(
    ResultCommands,
    PlayerCommands,
    ServerCommands,
    commands.GroupCog,
    group_name="admin",
    group_description="Run this server's league",
):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        bot.route(buttons.CHANNELS_SELECT)(_for_admins(self.allow_channels))
        bot.route(buttons.EVERY_CHANNEL)(_for_admins(self.allow_channels))
        bot.route(buttons.GRANTS_PAGE)(_for_admins(self.turn_log))
        bot.route(buttons.LOSSES_SELECT)(_for_admins(self.show_losses))
        bot.route(buttons.END_SEASON)(_for_admins(self.confirm_season_end))
        bot.route(buttons.KEEP_SEASON)(_for_admins(self.keep_season))


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Admin(bot))
