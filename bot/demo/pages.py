"""The demo: the real bot on a simulated Discord, shown on our own page or on simcord's."""

import asyncio
import time
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from threading import Thread
from typing import Any

import simcord
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview

from bot.demo.server import listen
from bot.demo.simcord_internals import move_clock
from bot.demo.simulation import SLOWEST_STEP, RealTimers, simulate
from bot.errors import Refusal
from bot.opponents.preload import start_loading_expert
from bot.runtime.signals import stop_signal

# These are for simcord's page.
TOPIC = "Type / for commands; /table close frees the channel. Switch player under “Viewing as”."
CLOCK = 3600  # A visitor may read for a while before acting.
# simcord holds a click's answer until every timer due within this many seconds has run.
SETTLE_TIMEOUT = 1.0
COMPUTER_PAUSE = 1.6
TICK = 0.02


@asynccontextmanager
async def own_page(port: int = 0, seed: int | None = None) -> AsyncIterator[str]:
    """Our page, with a practice hand dealt. Gives its address."""
    async with simulate(seed, RealTimers(), "", threads=True) as simulation:
        simulation.env.settle_timeout = SLOWEST_STEP
        async with simulation.step():
            dealt = await simulation.people["Alex"].slash(simulation.channel, "play")
        simulation.note_answer(dealt, "play")
        clock = asyncio.create_task(simulation.keep_time())
        try:
            async with listen(simulation, port) as url:
                yield url
        finally:
            clock.cancel()
            await asyncio.wait([clock])


@asynccontextmanager
async def demo_page(port: int = 0, seed: int | None = None) -> AsyncIterator[Preview]:
    """simcord's page. It shows one channel, so nothing may spread into threads."""
    async with simulate(
        seed, None, TOPIC, threads=False, computer_pause=COMPUTER_PAUSE
    ) as simulation:
        env, channel, players = simulation.env, simulation.channel, [*simulation.people.values()]
        assets = {
            f"{CDN_BASE}/emojis/{emoji}.png": (f"{emoji}.png", picture)
            for emoji, picture in (await simulation.emoji_pictures()).items()
        }
        await players[0].slash(channel, "play", clock=CLOCK)
        env.settle_timeout = SETTLE_TIMEOUT
        page = env.preview(
            channel, viewers=players, layout="channel", port=port or None, assets=assets
        )
        async with page as preview:
            tasks = [asyncio.create_task(each) for each in (_follow(env, preview), _keep_time(env))]
            try:
                yield preview
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)
                env.settle_timeout = 10


async def _keep_time(env: simcord.Env) -> None:
    """Left alone, simcord's clock stops between timers, and every tap would be a double tap."""
    ahead = env.now().timestamp() - time.monotonic()
    while True:
        move_clock(env, time.monotonic() + ahead)
        await asyncio.sleep(TICK)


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


async def serve(port: int, browser: bool, seed: int | None, inspect: bool = False) -> None:
    stop = stop_signal()
    try:
        async with AsyncExitStack() as stack:
            if inspect:
                preview = await stack.enter_async_context(demo_page(port, seed))
                url = preview.url
                closed = asyncio.create_task(preview.wait_closed())
                closed.add_done_callback(lambda _: stop.set())
            else:
                url = await stack.enter_async_context(own_page(port, seed))
            start_loading_expert()
            print(f"The demo is at {url}\nPress Ctrl+C to stop it.", flush=True)
            if browser:
                Thread(target=webbrowser.open, args=[url], daemon=True).start()
            await stop.wait()
    except (OSError, simcord.SetupError) as error:
        raise Refusal(f"The demo cannot start: {error}") from None
