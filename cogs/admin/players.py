"""`/admin` for one player: chips, bans and removals, and the log of what admins have done."""

from functools import partial

import discord
from discord import app_commands

from bot.admin import moderation
from bot.amounts import MAX_CHIPS, parse_amount
from bot.errors import Refusal
from bot.store.chips import admin_grants
from bot.store.league import admin_log
from bot.store.league.admin_log import Act
from bot.tournaments import removal
from bot.tournaments.director import Director
from bot.ui.permissions import require_admin
from bot.ui.screens.league import admin as screens
from bot.ui.screens.questions import outcome_screen
from bot.ui.services.tournament_hosting import answer_for_each
from bot.ui.transport.reply import Reply
from cogs.admin.base import REASON, AdminPart

_GRANT_HELP = {
    "player": "Whose wallet",
    "amount": "Chips, such as 500 or 1.5k",
    "reason": REASON,
}


async def _remove(act: Act, director: Director, reply: Reply) -> None:
    require_admin(reply.interaction)
    before = director.state
    await director.apply(removal.remove, reply.interaction.id, act)
    await reply.show_privately(outcome_screen(screens.removal_note(act.user, before)))


class PlayerCommands(AdminPart):
    @app_commands.command(description="Add chips to a player's wallet")
    @app_commands.describe(**_GRANT_HELP)
    async def grant(
        self, interaction: discord.Interaction, player: discord.User, amount: str, reason: str
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            require_admin(interaction)
            await self._move_chips(reply, 1, player, amount, reason)

    @app_commands.command(description="Take chips from a player's wallet")
    @app_commands.describe(**_GRANT_HELP)
    async def take(
        self, interaction: discord.Interaction, player: discord.User, amount: str, reason: str
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            require_admin(interaction)
            await self._move_chips(reply, -1, player, amount, reason)

    async def _move_chips(
        self, reply: Reply, sign: int, player: discord.abc.User, amount: str, reason: str
    ) -> None:
        if player.bot:
            raise Refusal("Bots have no wallets.")
        if sign > 0 and not isinstance(player, discord.Member):
            raise Refusal("They aren't a member of this server.")
        if not 1 <= (chips := parse_amount(amount)) <= MAX_CHIPS:
            raise Refusal(f"The amount must be from 1 to {MAX_CHIPS:,}.")
        grant = self._act(reply, "chips", player, reason)._replace(chips=sign * chips)
        bot, guild = self.bot, reply.guild
        wallet = await admin_grants.make(bot.db, bot.wallets, guild, reply.interaction.id, grant)
        await bot.lobby.cashier.wallet_changed(guild, player.id)
        await reply.say(screens.grant_note(grant, wallet))

    @app_commands.command(description="Keep a member out of all games on this server")
    @app_commands.describe(player="Who is to stay out", reason=REASON)
    async def ban(
        self, interaction: discord.Interaction, player: discord.User, reason: str
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            require_admin(interaction)
            bot, act = self.bot, self._act(reply, "ban", player, reason)
            done = await moderation.ban(
                bot.db, bot.lobby, bot.tournaments, reply.guild, interaction.id, act
            )
            await reply.say(screens.ban_note(player.id, done))

    @app_commands.command(description="Let a banned member play again")
    @app_commands.describe(player="Who may come back", reason=REASON)
    async def unban(
        self, interaction: discord.Interaction, player: discord.User, reason: str
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            require_admin(interaction)
            act = self._act(reply, "unban", player, reason)
            if not await self.bot.lobby.bans.change(self.bot.db, reply.guild, interaction.id, act):
                raise Refusal("They aren't banned.")
            await reply.say(f"<@{player.id}> can play here again.")

    @app_commands.command(description="Take one player out of a tournament, which goes on")
    @app_commands.describe(player="Who is to go", reason=REASON)
    async def remove(
        self, interaction: discord.Interaction, player: discord.User, reason: str
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            require_admin(interaction)
            remove = partial(_remove, self._act(reply, "remove", player, reason))
            match self.bot.tournaments.entered_by(reply.guild, player.id):
                case []:
                    raise Refusal(
                        "They aren't in a tournament here. At a cash table, use `/table remove`."
                    )
                case [only]:
                    await remove(only, reply)
                case several:
                    words = f"Remove <@{player.id}> from which?"
                    await self.bot.questions.ask(reply, words, answer_for_each(several, remove))

    @app_commands.command(description="Grants, takes, bans, removals and strikes, and why")
    @app_commands.describe(player="Only this player's (everyone's)")
    async def log(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            require_admin(interaction)
            user = player.id if player else 0
            page = await admin_log.page(self.bot.db, reply.guild, user)
            await reply.show(screens.log_screen(page, user))

    async def turn_log(self, reply: Reply, user: int, start: int) -> None:
        page = await admin_log.page(self.bot.db, reply.guild, user, start)
        await reply.update(screens.log_screen(page, user))
