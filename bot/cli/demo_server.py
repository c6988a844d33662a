"""The real bot on simcord's preview page, with a throwaway database."""

import asyncio
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

import discord
import simcord
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview

from bot.cards import parse_cards
from bot.cli.terminal import stop_signal
from bot.client import create_bot
from bot.config import Settings
from bot.errors import Refusal
from bot.ui.pictures import card_emoji

TOPIC = "Type / for commands; /table close frees the channel. Switch player under “Viewing as”."
CLOCK = 3600  # A visitor may read for a while before acting.
# simcord holds a click's answer until every timer due within this many seconds has run.
SETTLE_TIMEOUT = 1.0
COMPUTER_PAUSE = 1.6


@asynccontextmanager
async def demo_page(port: int = 0, seed: int | None = None) -> AsyncIterator[Preview]:
    with TemporaryDirectory(prefix="lowball-demo-") as folder:
        # Built without reading the environment, so the host's own settings play no part.
        settings = Settings.model_construct(
            database=Path(folder, "demo.db"), computer_pause=COMPUTER_PAUSE, backups=0
        )
        bot = create_bot(settings, rng=None if seed is None else Random(seed))
        async with simcord.run(bot, check_errors=False) as env:
            if bot.user:
                await bot.user.edit(username="Lowball")
            # simcord keeps no emoji's image, so its page is handed them.
            assets = {
                f"{CDN_BASE}/emojis/{emoji.id}.png": (
                    f"{emoji.name}.png",
                    card_emoji(parse_cards(emoji.name[-2:])[0]),
                )
                for emoji in await bot.fetch_application_emojis()
            }
            guild = env.create_guild("Lowball demo")
            # The page shows one channel, so a tournament must not spread into threads.
            no_threads = discord.PermissionOverwrite(create_public_threads=False)
            channel = guild.create_text_channel(
                "poker", topic=TOPIC, overwrites={guild.default_role: no_threads}
            )
            powers = discord.Permissions(manage_channels=True, manage_guild=True)
            hosts = guild.create_role("Hosts", permissions=powers)
            players = [
                guild.add_member(env.create_user(name), roles=[hosts]) for name in ("Alex", "Sam")
            ]
            await players[0].slash(channel, "play", clock=CLOCK)
            env.settle_timeout = SETTLE_TIMEOUT
            page = env.preview(
                channel, viewers=players, layout="channel", port=port or None, assets=assets
            )
            async with page as preview:
                following = asyncio.create_task(_follow(env, preview))
                try:
                    yield preview
                finally:
                    following.cancel()
                    await asyncio.wait([following])
                    env.settle_timeout = 10


async def _follow(env: simcord.Env, preview: Preview) -> None:
    """Show what timers have changed. A refresh voids a click under way, so only do it then."""
    shown, publish = len(env.http_requests), preview._publish

    # A click redraws the page by itself, and simcord has no public way to learn of that.
    def noting(page: Any, *, reason: Any = "action") -> None:
        nonlocal shown
        shown = len(env.http_requests)
        if reason in ("action", "refresh"):
            # A picture that loads late can unpin the page from the bottom, so aim at the newest.
            page.target_id = preview._initial_target(page.viewer, page.channel_id)
        publish(page, reason=reason)

    preview._publish = noting  # type: ignore[method-assign]
    while True:
        await asyncio.sleep(0.1)
        if len(env.http_requests) != shown:
            with suppress(simcord.SetupError, TimeoutError):  # The page is busy with a click.
                await preview.refresh()


async def serve(port: int, browser: bool, seed: int | None) -> None:
    stop = stop_signal()
    try:
        async with demo_page(port, seed) as preview:
            print(f"The demo is at {preview.url}\nPress Ctrl+C to stop it.", flush=True)
            if browser:
                Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
            ends = [asyncio.create_task(stop.wait()), asyncio.create_task(preview.wait_closed())]
            await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
    except (OSError, simcord.SetupError) as error:
        raise Refusal(f"The demo cannot start: {error}") from None
