"""`/help`, `/rules` and `/rank`. Only the person who asks sees the answer."""

import re
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.cards import Typed, read_cards
from bot.client import LowballBot
from bot.errors import Refusal
from bot.ui import buttons
from bot.ui.delivery.reply import Reply
from bot.ui.screens.learning.rank import rank_screen, versus_screen
from bot.ui.screens.learning.rules import help_screen, rules_screen

_VERSUS = re.compile(r"(?:versus|vs|\bv\b)[.:]?", re.IGNORECASE)


class Learning(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        bot.route(buttons.RULES_PAGE)(self.turn_page)
        bot.route(buttons.RULES_SELECT)(self.choose_page)

    @app_commands.command(description="What this game is, and every command")
    async def help(self, interaction: discord.Interaction) -> None:
        async with self.bot.replying(interaction) as reply:
            await reply.show(help_screen())

    @app_commands.command(description="How to play Deuce-to-Seven, with examples")
    async def rules(self, interaction: discord.Interaction) -> None:
        async with self.bot.replying(interaction) as reply:
            await reply.show(rules_screen())

    @app_commands.command(description="Name any five cards, or see which of two hands wins")
    @app_commands.describe(
        hand="Five cards, such as 75432 or 10h 9s 7d 4c 2c",
        versus="Another hand to compare it with",
    )
    async def rank(self, interaction: discord.Interaction, hand: str, versus: str = "") -> None:
        async with self.bot.replying(interaction) as reply:
            hands = _VERSUS.split(hand) + (_VERSUS.split(versus) if versus else [])
            if len(hands) > 2:
                raise Refusal("I compare two hands at a time, such as `75432 vs 86432`.")
            if len(hands) == 1:
                await reply.show(rank_screen(read_cards(hand)))
            else:
                await reply.show(versus_screen(*_read_both(*hands)))

    async def turn_page(self, reply: Reply, number: int) -> None:
        await reply.update(rules_screen(number))

    async def choose_page(self, reply: Reply) -> None:
        await reply.update(rules_screen(reply.chosen))


def _read(which: str, typed: str) -> Typed:
    try:
        return read_cards(typed)
    except Refusal as refusal:
        raise Refusal(f"**{which} hand:** {refusal}") from None


def _read_both(first: str, second: str) -> tuple[Typed, Typed]:
    """From one deck if possible. But "what if I had drawn a six?" shares four cards, and may."""
    one, other = _read("First", first), _read("Second", second)
    with suppress(Refusal):
        return one, read_cards(second, in_use=one.cards)
    with suppress(Refusal):
        return read_cards(first, in_use=other.cards), other
    return one, other


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Learning(bot))
