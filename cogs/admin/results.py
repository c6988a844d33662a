"""`/admin` for the league's results: losses, strikes, seasons and the export."""

from contextlib import suppress
from datetime import datetime

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.dealer import Game
from bot.errors import Refusal
from bot.store.chips.wallets import DAY
from bot.store.database.connection import SeparateReader
from bot.store.league import losses, seasons, strikes
from bot.store.league.admin_log import Kind
from bot.store.league.losses import Search
from bot.store.league.periods import THIS_SEASON, month_key, month_of
from bot.ui.permissions import require_admin, require_attach, require_channel
from bot.ui.screens.league import admin as screens
from bot.ui.screens.league.leaderboard import PERIODS
from bot.ui.screens.league.losses import ID_LIMIT, losses_screen, pairs_screen
from bot.ui.services.exports import Exports
from bot.ui.transport.reply import Reply
from cogs.admin.base import REASON, AdminPart

_STRIKE_HELP = {
    "reason": REASON,
    "player": "All of this player's results, in every period",
    "hand": "The number of one cash hand",
}


def _parse_month(typed: str) -> int:
    for pattern in ("%Y-%m", "%B %Y", "%b %Y"):
        with suppress(ValueError):
            key = month_key(datetime.strptime(" ".join(typed.split()), pattern))
            if month_of(key):
                return key
    raise Refusal("That is not a month. Type one such as `2027-01` or `January 2027`.")


class ResultCommands(AdminPart):
    @app_commands.command(description="Who has lost the most to whom, and in which hands")
    @app_commands.describe(
        player="Only this player's wins and losses (everyone's)",
        days="How far back to look (30)",
        tournaments="Look at tournament hands, in place of cash hands (no)",
    )
    async def losses(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        days: Range[int, 1, 3_650] = 30,
        tournaments: bool = False,
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            require_admin(interaction)
            async with self.bot.heavy_jobs.admit(reply.user):
                reader, search = SeparateReader(self.bot.db.path), self._search(days, tournaments)
                pairs = await losses.pairs(reader, reply.guild, search, player.id if player else 0)
            only = losses.Player(player.id, player.display_name) if player else None
            await reply.show(pairs_screen(pairs, days, tournaments, only))

    async def show_losses(self, reply: Reply, days: int, in_tournaments: bool) -> None:
        loser, winner = divmod(reply.chosen, ID_LIMIT)
        async with self.bot.heavy_jobs.admit(reply.user):
            reader, search = SeparateReader(self.bot.db.path), self._search(days, in_tournaments)
            lost = await losses.between(reader, reply.guild, search, loser, winner)
        payer, payee = [await losses.player(self.bot.db, reply.guild, u) for u in (loser, winner)]
        await reply.show(losses_screen(payer, payee, lost, days, in_tournaments))

    def _search(self, days: int, in_tournaments: bool) -> Search:
        return Search(self.bot.scheduler.now() - days * DAY, in_tournaments)

    @app_commands.command(description="Take a hand's or a player's results out of the standings")
    @app_commands.describe(**_STRIKE_HELP)
    async def strike(
        self,
        interaction: discord.Interaction,
        reason: str,
        player: discord.User | None = None,
        hand: Range[int, 1] | None = None,
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            require_admin(interaction)
            await self._strike(reply, "strike", player, hand, reason)

    @app_commands.command(description="Put results that were struck back in the standings")
    @app_commands.describe(**_STRIKE_HELP)
    async def restore(
        self,
        interaction: discord.Interaction,
        reason: str,
        player: discord.User | None = None,
        hand: Range[int, 1] | None = None,
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            require_admin(interaction)
            await self._strike(reply, "restore", player, hand, reason)

    async def _strike(
        self, reply: Reply, kind: Kind, player: discord.User | None, hand: int | None, reason: str
    ) -> None:
        """Or restore, by `kind`."""
        if bool(player) == bool(hand):
            raise Refusal("Name either a `player` or a `hand`.")
        act = self._act(reply, kind, player, reason)._replace(number=hand or 0)
        change = strikes.change_hand if hand else strikes.change_player
        await change(self.bot.db, reply.guild, reply.interaction.id, act)
        self.bot.dispatch("standings_changed", reply.guild)
        await reply.say(screens.strike_note(act))

    @app_commands.command(
        name="end-season", description="Post this season's podium, and start the next"
    )
    async def end_season(self, interaction: discord.Interaction) -> None:
        async with self.bot.replying(interaction) as reply:
            require_admin(interaction)
            require_channel(interaction)
            ended = await seasons.ends(self.bot.db, reply.guild)
            await reply.show(screens.season_question(len(ended) + 1))

    async def confirm_season_end(self, reply: Reply, season: int) -> None:
        require_channel(reply.interaction)
        await self.bot.challenges.settle_due()  # A day that is over belongs to this season.
        await seasons.end(self.bot.db, reply.guild, season, self.bot.scheduler.now(), reply.channel)
        self.bot.dispatch("season_ended")
        await reply.update(screens.season_outcome(season))

    async def keep_season(self, reply: Reply) -> None:
        await reply.update(screens.season_outcome(None))

    @app_commands.command(
        description="The standings and tournament results as CSV, for a spreadsheet"
    )
    @app_commands.describe(
        period="Which results (this season)",
        season="A season's number, in place of a period",
        game="Only one game (both)",
        month="Any month, such as 2027-01, in place of a period",
    )
    @app_commands.choices(period=[Choice(name=name, value=key) for key, name in PERIODS.items()])
    async def export(
        self,
        interaction: discord.Interaction,
        period: int | None = None,
        season: Range[int, 1] | None = None,
        game: Game | None = None,
        month: str | None = None,
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            require_admin(interaction)
            if sum(each is not None for each in (period, season, month)) > 1:
                raise Refusal("Choose a period, a season's number or a month, but only one.")
            require_attach(reply.may_attach)
            key = _parse_month(month) if month else season or period or THIS_SEASON
            exports = Exports(self.bot.db, self.bot.heavy_jobs)
            await exports.send_standings(reply, key, game, self.bot.scheduler.now())
