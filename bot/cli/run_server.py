"""The bot on Discord, from logging in to a clean stop."""

import asyncio
import logging

import aiohttp
import discord

from bot.cli.terminal import stop_signal
from bot.client import LowballBot, create_bot
from bot.config import Settings
from bot.errors import Refusal
from bot.store.lock import sole_use
from bot.tuning import shorten_collector_pauses
from bot.ui.permissions import INVITE

log = logging.getLogger("lowball")

REJECTED = "Discord rejected DISCORD_TOKEN: reset it on the developer portal's Bot page."


async def serve(settings: Settings, token: str) -> None:
    with sole_use(settings.database):
        await _deal_until_stopped(settings, token)


async def _deal_until_stopped(settings: Settings, token: str) -> None:
    stop = stop_signal()
    shorten_collector_pauses()
    async with create_bot(settings) as bot:
        dealing = asyncio.create_task(_connect(bot, token))
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait([dealing, stopping], return_when=asyncio.FIRST_COMPLETED)
        if dealing.done():
            dealing.result()
        log.info("Stopping. Hands in play carry on at the next start.")
        dealing.cancel()
        await asyncio.wait([dealing])


async def _connect(bot: LowballBot, token: str) -> None:
    await bot.db.open()  # Before logging in, so that a bad path is reported even offline.
    try:
        await bot.login(token)
        log.info(
            "Invite link: %s", discord.utils.oauth_url(bot.application_id or 0, permissions=INVITE)
        )
        await bot.connect()
    except discord.LoginFailure:
        raise Refusal(REJECTED) from None
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the connection with code {error.code}."
        shards = "Discord wants more shards: set LOWBALL_SHARDS=0 to let it choose."
        raise Refusal({4004: REJECTED, 4011: shards}.get(error.code, closed)) from None
    except discord.HTTPException as error:
        raise Refusal(f"Discord refused to start the bot (HTTP {error.status}).") from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound):
        raise Refusal("Discord cannot be reached: check the network connection.") from None
