"""`/leaderboard` and `/history` at 100,000 stored hands and at a million, then by players."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks import leaderboard
from benchmarks.harness import HABITS, load_harness
from tests.standin import Guest, run

PLAYERS = 600
_PLAYER = "1000 + 6 * (i - 2) + user_id - 100"
_NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < :hands)"


async def play_one_hand(path: Path) -> None:
    async with load_harness(path) as harness:
        game = await harness.open(HABITS["mixed"])
        game.first_folds = 0.15
        while not game.table.view.result:
            await game.turn()
        await game.guests[100].slash("table close")


async def fill(path: Path, hands: int) -> None:
    """Play one real hand, and store it over and over on one server, among many players."""
    await asyncio.to_thread(run, play_one_hand(path))
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA cache_size = -500000")
        for table, changed in {
            "hands": {"id": "i", "number": "i"},
            "hand_players": {"number": "i", "user_id": f"1000 + (6 * i + position) % {PLAYERS}"},
            "standings": {"user_id": _PLAYER, "net": "net * i"},
            "standing_names": {"user_id": _PLAYER},
        }.items():
            names = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            columns = ", ".join(changed.get(name, name) for name in names)
            db.execute(f"CREATE TEMP TABLE played_{table} AS SELECT * FROM {table}")
            db.execute(
                f"{_NUMBERS} INSERT INTO {table} SELECT {columns} FROM n CROSS JOIN played_{table}",
                {"hands": PLAYERS // 6 + 1 if table.startswith("standing") else hands},
            )


async def measure(path: Path) -> dict[str, Any]:
    small, large = path.with_name("small.db"), path.with_name("large.db")
    await fill(small, 100_000)
    await fill(large, 1_000_000)
    figures: dict[str, Any] = {"million_hands_mb": round(large.stat().st_size / 1e6)}
    async with load_harness(small) as few, load_harness(large) as many:
        for command in ("leaderboard", "history"):
            waits: list[list[float]] = [[], []]
            for user in range(1000, 1000 + PLAYERS):
                for harness, taken in zip((few, many), waits, strict=True):
                    guest = Guest(harness.discord, 1, 1, user, "board")
                    taken.append((await guest.slash(command)).seconds)
            figures[f"{command}_ms"] = [round(1000 * median(taken), 2) for taken in waits]
            figures[f"{command}_growth"] = round(median(waits[1]) / median(waits[0]), 2)
    return figures | await leaderboard.measure(path.parent)
