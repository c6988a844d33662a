"""The bot on Discord, from logging in to a clean stop."""

import asyncio
import gc
import logging

from bot.cli.connecting import explained, require_no_endpoint
from bot.cli.health import DATABASE_FAILING, OFFLINE, REPORT_EVERY, WELL, clear_report, report
from bot.client import LowballBot, create_bot
from bot.config import Settings
from bot.opponents.preload import start_loading_expert
from bot.runtime.signals import stop_signal
from bot.store.database.backup import remove_drafts
from bot.store.database.connection import StoreError
from bot.store.database.file_access import sole_use
from bot.store.database.health import try_writing
from bot.ui.permissions import invite_link

log = logging.getLogger("lowball")


async def serve(settings: Settings, token: str) -> None:
    with sole_use(settings.database):
        clear_report(settings.database)  # A crash leaves the last report behind.
        remove_drafts(settings.database)
        try:
            await _deal_until_stopped(settings, token)
        finally:
            clear_report(settings.database)


async def _deal_until_stopped(settings: Settings, token: str) -> None:
    stop = stop_signal()
    shorten_collector_pauses()
    async with create_bot(settings) as bot:
        dealing = asyncio.create_task(_connect(bot, token))
        reporting = asyncio.create_task(_report_health(bot))
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait([dealing, stopping], return_when=asyncio.FIRST_COMPLETED)
        reporting.cancel()
        if dealing.done():
            dealing.result()
        log.info("Stopping. Hands in play carry on at the next start.")
        dealing.cancel()
        await asyncio.wait([dealing, reporting])


async def _report_health(bot: LowballBot) -> None:
    """This runs on the tables' event loop and database, so if they are stuck, reports stop."""
    down: set[int] = set()

    async def shard_down(shard: int) -> None:
        down.add(shard)

    async def shard_up(shard: int) -> None:
        down.discard(shard)

    bot.add_listener(shard_down, "on_shard_disconnect")
    bot.add_listener(shard_up, "on_shard_ready")
    bot.add_listener(shard_up, "on_shard_resumed")
    while True:
        connected = bot.is_ready() and not down
        report(bot.db.path, await _database_health(bot) if connected else OFFLINE)
        await asyncio.sleep(REPORT_EVERY)


async def _database_health(bot: LowballBot) -> str:
    try:
        await try_writing(bot.db)
    except StoreError:
        return DATABASE_FAILING
    return WELL


async def _connect(bot: LowballBot, token: str) -> None:
    await bot.db.open()  # Before logging in, so that a bad path is reported even offline.
    with explained("start the bot"):
        await bot.login(token)
        # Before connecting, or the clocks would run out on players who cannot act.
        require_no_endpoint(bot)
        start_loading_expert()  # Only now, or a start that fails would wait for it to end.
        log.info("Invite link: %s", invite_link(bot))
        await bot.connect()


def shorten_collector_pauses() -> None:
    """For a process that is all bot. A full collection stalls every table, so make them rare."""
    gc.freeze()
    gc.set_threshold(10_000, 5, 100)
