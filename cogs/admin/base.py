"""What the parts of `/admin` share."""

import discord
from discord.ext import commands

from bot.client import LowballBot
from bot.errors import Refusal
from bot.store.league.admin_log import Act, Kind
from bot.ui.transport.reply import Reply
from bot.ui.user_text import plain_text

REASON_LENGTH = 100  # A page of the log must fit one message, even with every character escaped.
REASON = f"Kept in /admin log with your name, up to {REASON_LENGTH} characters"


class AdminPart(commands.Cog):
    bot: LowballBot

    def _act(self, reply: Reply, kind: Kind, player: discord.abc.User | None, typed: str) -> Act:
        if player and player.bot:
            raise Refusal("Bots don't play.")
        if not 1 <= len(reason := plain_text(typed)) <= REASON_LENGTH:
            raise Refusal(f"Give a reason, of at most {REASON_LENGTH} characters.")
        user, name = (player.id, player.display_name) if player else (0, "")
        now = self.bot.scheduler.now()
        return Act(user, reply.user, 0, reason, now, kind, user_name=name, admin_name=reply.name)
