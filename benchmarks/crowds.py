"""Many six-player tables, each acting about every five seconds."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import psutil

from benchmarks.cardroom import HABITS, Cardroom, Game, cardroom
from benchmarks.lateness import Lateness, percentile
from tests.standin import Discord

# Seconds. Tables open over about the length of a hand, so that they are at all points of one.
OPENING, WARM_UP, MEASURED = 120, 60, 120
DOWN, LONGEST_RESTART = 10, 600


async def play(game: Game) -> None:
    while True:
        await game.turn()


@asynccontextmanager
async def playing() -> AsyncIterator[Callable[[Game], None]]:
    """Gives a function that sets a game going until the end of the block."""
    async with asyncio.TaskGroup() as group:
        tasks = []
        yield lambda game: tasks.append(group.create_task(play(game)))
        for task in tasks:
            task.cancel()


async def fill(room: Cardroom, tables: int, opened: Callable[[Game], None]) -> None:
    async def open_one(number: int) -> None:
        await room.wait(OPENING * number / tables)
        opened(await room.open([*HABITS.values()][number % len(HABITS)]))

    await asyncio.gather(*map(open_one, range(tables)))
    await room.wait(WARM_UP)


async def crowd(path: Path, tables: int) -> dict[str, float]:
    async with cardroom(path) as room, playing() as start:
        discord, lateness = room.discord, Lateness(room)

        def opened(game: Game) -> None:
            lateness.follow(game)
            start(game)

        await fill(room, tables, opened)
        for record in (room.waits, discord.calls):
            record.clear()
        lateness.reset()
        actions, cpu = sum(game.actions for game in room.games), time.process_time()
        await room.wait(MEASURED)
        actions = sum(game.actions for game in room.games) - actions
        return {
            "p50_ms": round(1000 * percentile(room.waits, 50), 1),
            "p99_ms": round(1000 * percentile(room.waits, 99), 1),
            "rss_mb": round(psutil.Process().memory_info().rss / 1e6),
            "actions_per_second": round(actions / MEASURED),
            "clicks_per_second": round(len(room.waits) / MEASURED),
            "cpu_share": round((time.process_time() - cpu) / MEASURED, 2),
            "limited_calls_per_second": round(discord.calls["limited"] / MEASURED, 1),
            "limited_calls_per_action": round(discord.calls["limited"] / actions, 3),
            "calls_per_action": round(discord.calls.total() / actions, 2),
            "invalid_requests": discord.invalid.total(),
            **lateness.figures(),
        }


async def usual(path: Path) -> dict[str, Any]:
    return await crowd(path, 300)


async def thousand(path: Path) -> dict[str, Any]:
    return await crowd(path, 1000)


async def hundred(path: Path) -> dict[str, Any]:
    return {"at_100_tables": await crowd(path, 100)}


async def restart(path: Path, tables: int = 400) -> dict[str, Any]:
    """On virtual time, until a turn's length after every table has seen a move."""
    async with Cardroom(path, Discord(latency=0.02, keep=12, echo_edits=False)) as room:
        discord, timed_out, waiting = room.discord, set(), set()
        async with playing() as start:
            await fill(room, tables, start)
        await room.stop()
        await room.wait(DOWN)
        room.started, refused, invalid = (
            discord.now(),
            discord.statuses[429],
            discord.invalid.total(),
        )
        await room.start()

        def follow(game: Game) -> None:
            table, before = game.table, game.table.view

            def changed() -> None:
                view = table.view
                missed = {player.id: player.misses for player in before.players}
                timed_out.update(p.id for p in view.players if p.misses > missed.get(p.id, 0))
                if view.turn != before.turn:
                    waiting.discard(game)

            waiting.add(game)
            table.watchers.append(changed)

        async with playing() as start:
            for game in room.games:
                follow(game)
                start(game)
            while waiting and discord.now() < room.started + LONGEST_RESTART:
                await room.wait(1)
            seconds = discord.now() - room.started
            await room.wait(room.games[0].table.view.options.clock)
        return {
            "restart_429s": discord.statuses[429] - refused,
            "restart_invalid_requests": discord.invalid.total() - invalid,
            "restart_timeouts": len(timed_out),
            "restart_seconds": None if waiting else round(seconds),
        }
