"""`/play`, computer opponents, and the coach's hint."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import LowballBot
from bot.dealer import Betting, Game, spec_of
from bot.errors import Refusal
from bot.opponents import Level
from bot.opponents.hint import advise
from bot.opponents.preload import prepare
from bot.tables import computer_seats
from bot.tables.options import table_options
from bot.tables.turns import Turn
from bot.ui import buttons
from bot.ui.delivery.reply import Reply
from bot.ui.permissions import require_allowed, require_channel
from bot.ui.screens.table.practice import hint_text, level_screen
from cogs.table import BETTING_HELP, CLOCK_HELP, GAME_HELP, clock_presets, open_table


class Practice(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        bot.route(buttons.ADD_COMPUTER)(self.add_computer)
        bot.route(buttons.COMPUTER_LEVEL)(self.choose_level)
        bot.route(buttons.REMOVE_COMPUTER)(self.dismiss)
        bot.route(buttons.HINT)(self.hint)

    @app_commands.command(description="Practise against the computer, with free chips")
    @app_commands.describe(
        game=GAME_HELP,
        level="easy is forgiving, solid plays by the book, and expert is the strongest (solid)",
        opponents="How many computers (1)",
        betting=BETTING_HELP,
        clock=CLOCK_HELP,
    )
    @app_commands.autocomplete(clock=clock_presets)
    async def play(
        self,
        interaction: discord.Interaction,
        game: Game = "triple-draw",
        level: Level = "solid",
        opponents: app_commands.Range[int, 1, 6] = 1,
        betting: Betting | None = None,
        clock: int | None = None,
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            await require_allowed(self.bot.db, interaction)
            require_channel(interaction)
            spec = spec_of(game)
            if opponents >= spec.seats:
                raise Refusal(f"{spec.name} takes at most {spec.seats - 1} computers.")
            seats = max(6, opponents + 1)
            options = table_options(game, betting=betting, seats=seats, clock=clock, practice=True)
            await asyncio.to_thread(prepare, level)
            table = await open_table(self.bot, reply, options)
            presenter = self.bot.present(table)
            with presenter.table_message.clicked():  # The answer is to be the first table message.
                await self.bot.lobby.cashier.join(table, reply.user, reply.name)
                await table.apply(computer_seats.start, opponents, level)
                await presenter.repost(reply)

    async def add_computer(self, reply: Reply, table_id: int) -> None:
        presenter = self.bot.presenter(table_id, reply)
        async with presenter.answering(reply, choosing=False):
            computer = await presenter.table.apply(computer_seats.add_computer, reply.user)
        await reply.show(level_screen(table_id, presenter.table.view.find(computer)))

    async def choose_level(self, reply: Reply, table_id: int, computer: int, level: Level) -> None:
        table = self.bot.presenter(table_id, reply).table
        await asyncio.to_thread(prepare, level)
        await table.apply(computer_seats.set_level, reply.user, computer, level)
        await reply.update(level_screen(table_id, table.view.find(computer)))

    async def dismiss(self, reply: Reply, table_id: int, computer: int) -> None:
        table = self.bot.presenter(table_id, reply).table
        await table.apply(computer_seats.dismiss, reply.user, computer)
        await reply.update(level_screen(table_id, None))

    async def hint(self, reply: Reply, table_id: int, hand: int, step: int) -> None:
        presenter = self.bot.presenter(table_id, reply)
        table, turn = presenter.table, Turn(hand, step)
        async with presenter.answering(reply):
            table.check_turn(reply.user, turn)
            own = table.panel(table.view.actor).seat if table.view.actor else None
            if own is None or not table.view.options.hints:
                raise Refusal("Hints are off at this table.")
            words = hint_text(await asyncio.to_thread(advise, own), own)
            presenter.panels(reply.user).hint = turn, words
        presenter.heard_from(reply)


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Practice(bot))
