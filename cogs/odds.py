"""`/odds`. Only the person who asks sees the answer."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import LowballBot
from bot.odds.question import answer
from bot.ui.components import FELT, Screen, box, text
from bot.ui.words import cards_text


class Odds(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot

    @app_commands.command(description="The chances of making each low, or of beating a hand")
    @app_commands.describe(
        hand="Up to five cards, such as 7432K",
        draws="Draws to come, 1 to 3",
        keep="Ask about keeping just these cards",
        dead="Cards that cannot be drawn",
        versus="A rival hand, or a draw if under five cards",
    )
    async def odds(
        self,
        interaction: discord.Interaction,
        hand: str,
        draws: int = 1,
        keep: str | None = None,
        dead: str = "",
        versus: str = "",
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            ways, against, note = await asyncio.to_thread(answer, hand, draws, keep, dead, versus)
            parts = [
                text(
                    f"Keep {cards_text(way) if way else 'nothing'}",
                    " · ".join(f"**{low}** {chance:.1%}" for low, chance in each.make.items()),
                )
                for way, each in ways.items()
            ]
            if against:
                parts.append(text(f"Your hand wins **{against[0]:.1%}**, ties {against[1]:.1%}."))
            await reply.show(Screen([box(FELT, *parts, text(f"-# {note}"))]))


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Odds(bot))
