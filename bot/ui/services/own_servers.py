"""Which servers someone is on, for a DM. Discord tells a bot only when asked about one of them."""

import asyncio

import discord

from bot.errors import Refusal
from bot.store.challenge import players
from bot.store.database.connection import Database
from bot.ui.transport.discord_internals import fetch_member
from bot.ui.transport.failures import SEND_ERRORS, UNKNOWN_MEMBER, code_of

MOST_ASKED = 10  # Each takes a request.
NO_ANSWER = "Discord didn't say which servers you are on. Try again, or play on the server."


async def servers_of(client: discord.Client, db: Database, user: int) -> dict[int, str]:
    """Their names, by id. It asks about those where they have played, or all if there are few."""
    known = map(client.get_guild, await players.servers(db, user))
    others = client.guilds if len(client.guilds) <= MOST_ASKED else []
    asked = [*dict.fromkeys([*filter(None, known), *others])][:MOST_ASKED]
    answers = await asyncio.gather(*(_ask(client, guild.id, user) for guild in asked))
    if None in answers and True not in answers:
        raise Refusal(NO_ANSWER)
    return {guild.id: guild.name for guild, is_on in zip(asked, answers, strict=True) if is_on}


async def require_member(client: discord.Client, guild: int, user: int) -> None:
    if not (answer := bool(client.get_guild(guild)) and await _ask(client, guild, user)):
        gone = "That challenge is for a server that you and I no longer share."
        raise Refusal(NO_ANSWER if answer is None else gone)


async def _ask(client: discord.Client, guild: int, user: int) -> bool | None:
    """None if Discord can't say."""
    try:
        await fetch_member(client, guild, user)
    except SEND_ERRORS as error:
        return False if code_of(error) == UNKNOWN_MEMBER else None
    return True
