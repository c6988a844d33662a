"""`/ranges`. Only the person who asks sees the chart, and nothing is stored."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import LowballBot
from bot.dealer import Betting, Game
from bot.teaching.asking import asking_expert
from bot.teaching.charts.situation import MOST_ANTE, STACKS, SeatName, Situation, situation_asked
from bot.teaching.charts.solving import chart_of
from bot.ui.buttons import VARIANTS
from bot.ui.buttons.ranges import CHART, CHOOSE, SPOTS, TABLE, Field
from bot.ui.command_options import BETTING_HELP, GAME_HELP
from bot.ui.screens.teaching.range_chart import chart_screen, table_screen
from bot.ui.transport.reply import Reply


class Ranges(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        bot.route(CHART)(self.show_chart)
        bot.route(TABLE)(self.change_table)
        bot.route(CHOOSE)(self.choose)

    @app_commands.command(description="A chart of the hands that the expert plays from each seat")
    @app_commands.describe(
        game=GAME_HELP,
        seat="Your seat (the button, or the big blind if you face a raise)",
        facing="The seat that has raised (none: you are first in)",
        seats="Players at the table (6)",
        stack="Everyone's stack, in big blinds (100)",
        ante="A big-blind ante, in big blinds, such as 1.5 (none)",
        betting=BETTING_HELP,
    )
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def ranges(
        self,
        interaction: discord.Interaction,
        game: Game = "triple-draw",
        seat: SeatName | None = None,
        facing: SeatName | None = None,
        seats: app_commands.Range[int, 2, 7] = 6,
        stack: app_commands.Range[int, STACKS[0], STACKS[1]] = 100,
        ante: app_commands.Range[float, 0, MOST_ANTE] = 0,
        betting: Betting | None = None,
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            await self.bot.outside_help.refuse_during_a_hand(reply.user)
            await self._draw(
                reply, situation_asked(game, betting, seats, stack, ante, seat, facing)
            )

    async def show_chart(self, reply: Reply, *fields: Any, **_: Any) -> None:
        await self._draw(reply, await self._clicked(reply, fields))

    async def change_table(self, reply: Reply, *fields: Any, **_: Any) -> None:
        await reply.update(table_screen(await self._clicked(reply, fields)))

    async def choose(self, reply: Reply, field: Field, *fields: Any, **_: Any) -> None:
        before = await self._clicked(reply, fields)
        if field == "spot":
            seat, opener = SPOTS.value_of(reply.chosen)
            await self._draw(reply, before._replace(seat=seat, opener=opener).nearest())
            return
        change: dict[str, Any] = {field: reply.chosen}
        if field == "game":
            change["game"], change["betting"] = VARIANTS.value_of(reply.chosen)
        await reply.update(table_screen(before._replace(**change).nearest().checked()))

    async def _clicked(self, reply: Reply, fields: tuple[Any, ...]) -> Situation:
        await self.bot.outside_help.refuse_during_a_hand(reply.user)
        return Situation(*fields).checked().nearest()

    async def _draw(self, reply: Reply, situation: Situation) -> None:
        async with asking_expert(self.bot.heavy_jobs, reply.user) as in_thread:
            chart = await in_thread(lambda: chart_of(situation))
        await reply.show_privately(chart_screen(chart))


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Ranges(bot))
