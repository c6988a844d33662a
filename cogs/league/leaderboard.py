"""`/leaderboard`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import LowballBot
from bot.dealer import Game
from bot.errors import Refusal
from bot.store.league.challenge_standings import challenge_leaderboard
from bot.store.league.leaderboards import (
    GAMES,
    Measure,
    PuzzleMeasure,
    Query,
    leaderboard,
    puzzle_leaderboard,
)
from bot.store.league.periods import THIS_WEEK, month_of
from bot.ui import buttons
from bot.ui.buttons import challenge_ranks
from bot.ui.components import Screen
from bot.ui.ids import NO_LONGER_WORKS
from bot.ui.screens.league.challenge_ranks import challenge_leaderboard_screen
from bot.ui.screens.league.leaderboard import PERIODS, leaderboard_screen, puzzle_leaderboard_screen
from bot.ui.transport.reply import Reply


def _check_period(key: int) -> None:
    if key < 0 and key not in PERIODS and not month_of(key):
        raise Refusal(NO_LONGER_WORKS)


class Leaderboards(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        bot.route(buttons.RANKS_PAGE)(self.show_page)
        bot.route(buttons.RANKS_PERIOD_SELECT)(self.choose_period)
        bot.route(buttons.RANKS_GAME_SELECT)(self.choose_game)
        bot.route(buttons.RANKS_MEASURE_SELECT)(self.choose_measure)
        bot.route(buttons.PUZZLE_RANKS_PAGE)(self.turn_puzzlers)
        bot.route(buttons.SEASON_RANKS)(self.open_season)
        bot.route(challenge_ranks.OPEN)(self.open_challenge)
        bot.route(challenge_ranks.PAGE)(self.turn_challenge)
        bot.route(challenge_ranks.PERIOD_SELECT)(self.choose_challenge_period)

    @app_commands.command(description="Who is winning on this server, by period, game and measure")
    @app_commands.describe(page="Where to start (1)")
    async def leaderboard(
        self, interaction: discord.Interaction, page: app_commands.Range[int, 1] = 1
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            await reply.show(await self._screen(reply, Query(page=page)))

    async def show_page(
        self, reply: Reply, period: int, game: Game | None, measure: Measure, page: int
    ) -> None:
        _check_period(period)
        query = Query(period=period, game=GAMES.index(game), measure=measure, page=page)
        await reply.update(await self._screen(reply, query))

    async def choose_period(
        self, reply: Reply, period: int, game: Game | None, measure: Measure, page: int
    ) -> None:
        await self.show_page(reply, reply.chosen, game, measure, 1)

    async def choose_game(
        self, reply: Reply, period: int, game: Game | None, measure: Measure, page: int
    ) -> None:
        await self.show_page(reply, period, buttons.RANKED_GAMES.value_of(reply.chosen), measure, 1)

    async def choose_measure(
        self, reply: Reply, period: int, game: Game | None, measure: Measure, page: int
    ) -> None:
        if reply.chosen == challenge_ranks.MEASURE:
            await self.turn_challenge(reply, period, 1)
        elif reply.chosen in buttons.PUZZLE_MEASURES.code_of.values():
            chosen = buttons.PUZZLE_MEASURES.value_of(reply.chosen)
            await self._show_puzzlers(reply, Query(period, GAMES.index(game), chosen))
        else:
            await self.show_page(reply, period, game, buttons.MEASURES.value_of(reply.chosen), 1)

    async def turn_puzzlers(self, reply: Reply, measure: PuzzleMeasure, page: int) -> None:
        await self._show_puzzlers(reply, Query(measure=measure, page=page))

    async def _show_puzzlers(self, reply: Reply, query: Query) -> None:
        now = self.bot.scheduler.now()
        board = await puzzle_leaderboard(self.bot.db, reply.guild, reply.user, query, now)
        await reply.update(puzzle_leaderboard_screen(board))

    async def open_challenge(self, reply: Reply, period: int = THIS_WEEK) -> None:
        await reply.show(await self._challenge_screen(reply, period, 1))

    async def turn_challenge(self, reply: Reply, period: int, page: int) -> None:
        await reply.update(await self._challenge_screen(reply, period, page))

    async def choose_challenge_period(self, reply: Reply) -> None:
        await self.turn_challenge(reply, reply.chosen, 1)

    async def _challenge_screen(self, reply: Reply, period: int, page: int) -> Screen:
        _check_period(period)
        db, now = self.bot.db, self.bot.scheduler.now()
        board = await challenge_leaderboard(db, reply.guild, reply.user, period, page, now)
        return challenge_leaderboard_screen(board)

    async def open_season(self, reply: Reply, season: int) -> None:
        await reply.show(await self._screen(reply, Query(period=season)))

    async def _screen(self, reply: Reply, query: Query) -> Screen:
        now = self.bot.scheduler.now()
        board = await leaderboard(self.bot.db, reply.guild, reply.user, query, now)
        return leaderboard_screen(board)


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Leaderboards(bot))
