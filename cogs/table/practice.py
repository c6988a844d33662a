"""`/play`, and the buttons of a practice game."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import LowballBot
from bot.dealer import Betting, Game
from bot.opponents import Level
from bot.tables.options import USUAL_BLIND, USUAL_STACK
from bot.ui import buttons
from bot.ui.command_options import BETTING_HELP, GAME_HELP, clock_presets
from bot.ui.services.practice import practice_game
from bot.ui.transport.reply import Reply


class Practice(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        bot.route(buttons.ADD_COMPUTER)(bot.practice.add_computer)
        bot.route(buttons.COMPUTER_LEVEL)(bot.practice.choose_level)
        bot.route(buttons.REMOVE_COMPUTER)(bot.practice.dismiss)
        bot.route(buttons.PLAY_AGAIN)(self.play_again)
        bot.route(buttons.HINT)(bot.practice.hint)

    @app_commands.command(description="Practise against the computer, with free chips")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @app_commands.describe(
        game=GAME_HELP,
        level="easy is forgiving, solid plays by the book, and expert is the strongest (solid)",
        opponents="How many computers (1)",
        betting=BETTING_HELP,
        clock="Time per turn: pick a preset, or type seconds (none while you play alone)",
        stack="Everyone's stack and each rebuy, in big blinds (100)",
        ante="In big blinds, such as 1 or 1.5. The big blind pays it for the whole table (none)",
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
        stack: int = USUAL_STACK,
        ante: float = 0.0,
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            asked = practice_game(game, betting, level, opponents, clock, stack, ante)
            await self.bot.practice.start(reply, asked, any_game=not list(interaction.namespace))

    async def play_again(
        self,
        reply: Reply,
        game: Game,
        betting: Betting,
        level: Level,
        opponents: int,
        clock: int,
        stack: int = USUAL_STACK,
        ante: int = 0,
    ) -> None:
        asked = practice_game(
            game, betting, level, opponents, clock or None, stack, ante / USUAL_BLIND
        )
        await self.bot.practice.play_again(reply, asked)


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Practice(bot))
