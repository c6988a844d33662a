"""One table, on a clock that skips the waiting: a click's cost, the calls made, and memory."""

import gc
import time
from pathlib import Path
from statistics import median
from typing import Any

import aiosqlite
import discord
import psutil

from benchmarks.cardroom import HABITS, Cardroom, Game, cardroom
from tests.tables.room import FakeClock

THINKING = 5  # Seconds per action.


async def step(room: Cardroom, clock: FakeClock, game: Game, folds: float = 0.15) -> float | None:
    turn = game.table.view.turn
    seconds = await game.press(folds=folds)
    await room.settle()
    if seconds is None:
        await game.rebuy()
    if seconds is None or game.table.view.turn != turn:
        await clock.advance(THINKING)
        await room.settle()
    return seconds


async def click(path: Path) -> dict[str, Any]:
    """Each click is followed by one floor, so that both meet the same disk."""
    clock, clicks, floors = FakeClock(0.0), [], []
    bare = aiosqlite.connect(path.with_name("floor.db"), isolation_level=None)
    async with cardroom(path, clock) as room, bare:
        await bare.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "CREATE TABLE counter (n); INSERT INTO counter VALUES (0);"
        )
        game = await room.open(HABITS["mixed"])
        while len(clicks) < 3000:
            if seconds := await step(room, clock, game):
                clicks.append(seconds)
                start = time.perf_counter()
                await bare.execute("UPDATE counter SET n = n + 1")
                discord.ui.View().add_item(discord.ui.Button(label="Check")).to_components()
                floors.append(time.perf_counter() - start)
    return {
        "click_ms": round(1000 * median(clicks), 3),
        "floor_ms": round(1000 * median(floors), 3),
        "click_vs_floor": round(median(clicks) / median(floors), 2),
    }


async def calls(path: Path) -> dict[str, Any]:
    """60 hands take about three hours, so tokens expire as they would in an evening."""
    by_habit, every_call = {}, {}
    for name, habits in HABITS.items():
        clock = FakeClock(0.0)
        async with cardroom(path.with_name(f"{name}.db"), clock) as room:
            room.wire.calls.clear()
            game = await room.open(habits)
            while game.table.view.turn.hand <= 60:
                await step(room, clock, game)
            by_habit[name] = round(room.wire.calls["limited"] / game.actions, 3)
            every_call[name] = round(room.wire.calls.total() / game.actions, 1)
    return {
        "limited_calls_per_action": max(by_habit.values()),
        "limited_calls_by_habit": by_habit,
        "all_calls_by_habit": every_call,
    }


async def soak(path: Path) -> dict[str, Any]:
    """Short hands, since what could pile up is made per hand: messages, panels and records."""
    clock, sizes = FakeClock(0.0), {}
    async with cardroom(path, clock) as room:
        game = await room.open(["board", "dm"])
        for hands in range(5_000, 50_001, 5_000):
            while game.table.view.turn.hand < hands:
                await step(room, clock, game, folds=0.9)
            gc.collect()
            sizes[hands] = round(psutil.Process().memory_info().rss / 1e6, 1)
    return {"rss_mb_by_hands": sizes}
