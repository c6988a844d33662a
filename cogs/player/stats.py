"""`/stats`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import LowballBot
from bot.errors import Refusal
from bot.store.league import standings, statistics
from bot.store.league.statistics import Scope
from bot.store.teaching.reviews import Review
from bot.teaching.grading import grade_new_hands, own_reviews
from bot.ui import buttons
from bot.ui.buttons import drills
from bot.ui.components import Screen
from bot.ui.screens.league.statistics import Subject, figures_screen, stats_screen
from bot.ui.screens.teaching.leaks import leaks_screen
from bot.ui.transport.reply import Reply


class Stats(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        bot.route(buttons.STATS_KIND_SELECT)(self.choose_kind)
        bot.route(buttons.STATS_GAME_SELECT)(self.pick_game)
        bot.route(buttons.STATS_PAGE)(self.turn_page)
        bot.route(drills.LEAKS)(self.leaks)
        bot.route(drills.OWN_STATS)(self.own_stats)

    @app_commands.command(description="A player's winnings as a graph, and how they play")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @app_commands.describe(player="Whose statistics (yours)")
    async def stats(
        self, interaction: discord.Interaction, player: discord.Member | discord.User | None = None
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            player = player or interaction.user
            if player.bot:
                raise Refusal("Bots and computer players have no statistics. Choose a person.")
            if not reply.guild and player.id != reply.user:
                raise Refusal("A DM has only your own statistics. Ask on a server for theirs.")
            left = bool(reply.guild) and not isinstance(player, discord.Member)
            await reply.show(
                await self._screen(reply, Subject(player.id, player.display_name, left))
            )

    async def choose_kind(self, reply: Reply, user: int, left: bool, game: str) -> None:
        await self._redraw(reply, user, left, Scope(buttons.FLAGS.value_of(reply.chosen), game))

    async def pick_game(self, reply: Reply, user: int, left: bool, practice: bool) -> None:
        game = buttons.STATS_GAMES.value_of(reply.chosen)
        await self._redraw(reply, user, left, Scope(practice, game))

    async def turn_page(
        self, reply: Reply, user: int, left: bool, practice: bool, game: str, more: bool
    ) -> None:
        await self._redraw(reply, user, left, Scope(practice, game), more=more)

    async def leaks(self, reply: Reply, practice: bool, game: str, page: int) -> None:
        """Always those of whoever pressed it."""
        scope = Scope(practice, game)
        graded = await self._reviews(reply, scope)
        await reply.show_privately(leaks_screen(reply.venue, scope, graded, page))

    async def own_stats(self, reply: Reply, practice: bool, game: str) -> None:
        await self._redraw(reply, reply.user, False, Scope(practice, game))

    async def _reviews(self, reply: Reply, scope: Scope) -> list[Review]:
        return await own_reviews(self.bot.db, self.bot.heavy_jobs, reply.venue, reply.user, scope)

    async def _redraw(
        self, reply: Reply, user: int, left: bool, scope: Scope, *, more: bool = False
    ) -> None:
        # A click tells us nobody's present name but the clicker's.
        own = user == reply.user
        name = reply.name if own else await statistics.last_name(self.bot.db, reply.venue, user)
        await reply.update(await self._screen(reply, Subject(user, name, left), scope, more=more))

    async def _screen(
        self, reply: Reply, subject: Subject, scope: Scope | None = None, *, more: bool = False
    ) -> Screen:
        played = await statistics.hands_played(self.bot.db, reply.venue, subject.user)
        scope = scope or Scope(practice=Scope(practice=False) not in played)
        stats = await statistics.read(self.bot.db, reply.venue, subject.user, scope)
        sums = await standings.all_time(self.bot.db, reply.venue.key, subject.user)
        if stats and more:
            return figures_screen(subject, scope, played, stats, sums, in_dm=not reply.guild)
        own = []
        if stats and subject.user == reply.user:
            await grade_new_hands(self.bot.db, self.bot.heavy_jobs, reply.venue, reply.user)
            own = await self._reviews(reply, scope)
        return stats_screen(subject, scope, played, stats, sums, in_dm=not reply.guild, reviews=own)


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Stats(bot))
