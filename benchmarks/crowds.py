"""Many six-player tables in real time, each acting every five seconds."""

import asyncio
import time
from pathlib import Path
from statistics import quantiles
from typing import Any

import psutil

from benchmarks.cardroom import HABITS, Game, cardroom

PERIOD = 5
BETWEEN_TAPS = 0.4  # Marking cards is extra clicks within the one action.
WARM_UP, MEASURED = 10, 30


async def play(game: Game, start: float, waits: list[float]) -> None:
    """A click is timed from when it was due, so a busy loop cannot hide its own delay."""
    for turn in range((WARM_UP + MEASURED) // PERIOD):
        due, actions = start + turn * PERIOD, game.actions
        while game.actions == actions and due < start + (turn + 1) * PERIOD:
            await asyncio.sleep(due - time.perf_counter())
            seconds = await game.press(since=due)
            if seconds is None:
                break
            if turn * PERIOD >= WARM_UP:
                waits.append(seconds)
            due += BETWEEN_TAPS


async def crowd(path: Path, tables: int) -> dict[str, float]:
    async with cardroom(path, hand_pause=1) as room:
        habits = list(HABITS.values())
        for number in range(tables):
            game = await room.open(habits[number % len(habits)])
            game.table.hold("set-up")
        # Tables are at different points of their hands, so deals and showdowns are measured too.
        for game in room.games:
            game.table.release("set-up")
            await room.settle()
        await asyncio.sleep(2)
        for game in room.games:
            for _ in range(game.rng.randrange(40)):
                await game.press()
                await room.settle()
            game.table.hold("set-up")
        for game in room.games:
            game.table.release("set-up")
            await asyncio.sleep(0.002)
        await asyncio.sleep(2)

        waits: list[float] = []
        process, actions = psutil.Process(), sum(game.actions for game in room.games)
        start, cpu = time.perf_counter(), time.process_time()
        await asyncio.gather(
            *(play(g, start + PERIOD * n / tables, waits) for n, g in enumerate(room.games))
        )
        elapsed = time.perf_counter() - start
        actions = sum(game.actions for game in room.games) - actions
        percentiles = quantiles(waits, n=100)
        return {
            "p50_ms": round(1000 * percentiles[49], 1),
            "p99_ms": round(1000 * percentiles[98], 1),
            "rss_mb": round(process.memory_info().rss / 1e6),
            "actions_per_second": round(actions / (WARM_UP + MEASURED)),
            "clicks_per_second": round(len(waits) / MEASURED),
            "cpu_share": round((time.process_time() - cpu) / elapsed, 2),
        }


async def thousand(path: Path) -> dict[str, Any]:
    return await crowd(path, 1000)


async def hundred(path: Path) -> dict[str, Any]:
    return {"at_100_tables": await crowd(path, 100)}
