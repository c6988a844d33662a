"""Granting and taking chips, and reading that back."""

import discord

from bot.amounts import MAX_CHIPS, parse_amount
from bot.client import LowballBot
from bot.errors import Refusal
from bot.store import grants
from bot.store.grants import Grant
from bot.ui.delivery.reply import Reply
from bot.ui.screens.league.admin import grant_note, grants_screen
from bot.ui.user_text import plain_text

REASON_LENGTH = 100  # A page of the log must fit one message, even with every character escaped.


async def move(
    bot: LowballBot,
    reply: Reply,
    sign: int,
    player: discord.User | discord.Member,
    amount: str,
    reason: str,
) -> None:
    if player.bot:
        raise Refusal("Bots have no wallets.")
    if sign > 0 and not isinstance(player, discord.Member):
        raise Refusal("They aren't a member of this server.")
    if not 1 <= (chips := parse_amount(amount)) <= MAX_CHIPS:
        raise Refusal(f"The amount must be from 1 to {MAX_CHIPS:,}.")
    if not 1 <= len(reason := plain_text(reason)) <= REASON_LENGTH:
        raise Refusal(f"Give a reason, of at most {REASON_LENGTH} characters.")
    grant = Grant(player.id, reply.user, sign * chips, reason, bot.scheduler.now())
    wallet = await grants.make(bot.db, bot.wallets, reply.guild, reply.interaction.id, grant)
    await bot.lobby.cashier.wallet_changed(reply.guild, player.id)
    await reply.say(grant_note(grant, wallet))


async def log(bot: LowballBot, reply: Reply, user: int) -> None:
    await reply.show(grants_screen(await grants.page(bot.db, reply.guild, user), user))


async def turn_page(bot: LowballBot, reply: Reply, user: int, start: int) -> None:
    await reply.update(grants_screen(await grants.page(bot.db, reply.guild, user, start), user))
