"""Clicks at one person's table, with and without a tournament of 99 experts on the same bot."""

import time
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.harness import LoadHarness, load_harness
from benchmarks.lateness import percentile
from bot.opponents.preload import expert_loaded
from bot.tournaments import results
from bot.tournaments.director import Director
from tests.standin import Guest
from tests.standin.guests import Pace

QUIET, BUSY = 10, 60  # Seconds. There is a quiet spell before the tournament, and one after it.
BETWEEN_CLICKS = (0.02, 0.08)
EXPERTS, SERVER, CHANNEL = 99, 9, 99


async def play_to_a_draw(harness: LoadHarness, guest: Guest) -> None:
    """Alone against a computer there is no clock, so the turn lasts."""
    await harness.next_hand()
    while (view := harness.view()).actor != view.find(guest.id) or not view.hand.legal.drawing:
        await harness.move(folds=0)
        await harness.next_hand()
    await harness.wait(1)


async def mark_cards(harness: LoadHarness, guest: Guest, seconds: float) -> list[float]:
    """Each is a commit and a redrawn panel, like a move, but is never taken for a double tap."""
    waits, rng, end = [], Random(0), time.perf_counter() + seconds
    while (due := time.perf_counter() + rng.uniform(*BETWEEN_CLICKS)) < end:
        await harness.wait(due - time.perf_counter())
        panel = guest.screen("panel")
        card = next(each.id for each in panel.buttons if each.id.startswith(Pace.MARKS))
        # Timed from when it was due, so that a busy loop cannot hide its own delay.
        waits.append((await guest.click(panel, card, due)).seconds)
    return waits


async def start_tournament(harness: LoadHarness) -> Director:
    host = harness.guest(server=SERVER, channel=CHANNEL)
    await host.slash("tournament create", game="single-draw", computers=EXPERTS, level="expert")
    await harness.until(lambda: any(each.buttons for each in harness.messages(CHANNEL)))
    await host.press("Start")
    [director] = harness.bot.tournaments.directors.values()
    await harness.until(lambda: director.tables and all(t.view.turn.hand for t in director.tables))
    return director


def count_moves(director: Director) -> set[tuple[int, int, int]]:
    """Gives a set that gains each turn as a table reaches it."""
    turns = set()
    for table in director.tables:
        table.watchers.append(lambda t=table: turns.add((t.address.id, *t.view.turn)))
    return turns


async def measure(path: Path) -> dict[str, Any]:
    await expert_loaded()
    async with load_harness(path) as harness:
        guest = harness.guest(habit="panel")
        await guest.slash("play", game="triple-draw", level="expert")
        await play_to_a_draw(harness, guest)
        await mark_cards(harness, guest, 3)  # While the emojis are uploaded.
        quiet = await mark_cards(harness, guest, QUIET)
        director = await start_tournament(harness)
        turns, cpu = count_moves(director), time.process_time()
        busy = await mark_cards(harness, guest, BUSY)
        moves, cpu = len(turns), time.process_time() - cpu
        await director.apply(results.cancel, "It has been measured.")
        await harness.wait(2)
        quiet += await mark_cards(harness, guest, QUIET)
    figures = {"moves_per_second": round(moves / BUSY, 1), "cpu_share": round(cpu / BUSY, 2)}
    for rank in (50, 99):
        without, beside = percentile(quiet, rank), percentile(busy, rank)
        figures[f"quiet_p{rank}_ms"] = round(1000 * without, 1)
        figures[f"p{rank}_ms"] = round(1000 * beside, 1)
        figures[f"p{rank}_vs_quiet"] = round(beside / without, 2)
    return {"beside_99_experts": figures}
