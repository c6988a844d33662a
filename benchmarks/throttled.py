"""Clicks that come far quicker than a channel's limit on edits lets screens follow."""

import time
from pathlib import Path
from typing import Any

from benchmarks.cardroom import HABITS, cardroom
from bot.ui.ids import make_id
from tests.evenings.checks import showing

CLICKS, BETWEEN_CLICKS, PATIENCE = 100, 0.2, 20


async def measure(path: Path) -> dict[str, Any]:
    async with cardroom(path, hand_pause=1) as room:
        game, waits = await room.open(HABITS["mixed"]), list[float]()
        while len(waits) < CLICKS or not game.table.view.actor:
            await room.wait(BETWEEN_CLICKS)
            if (view := game.table.view).actor and view.hand and (legal := view.hand.legal):
                guest = game.guests[view.actor.id]
                verb = "pat" if legal.drawing else "call" if legal.to_call else "check"
                message = guest.screen(guest.habit) or guest.screen("board")
                press = guest.click(message, make_id(verb, view.address.id, *view.turn))
                waits.append((await press).seconds)
        last_click, lag = time.perf_counter(), 0.0
        while not (right := showing(room, game.table.view)) and lag < PATIENCE:
            await room.wait(0.05)
            lag = time.perf_counter() - last_click
        return {
            "throttled_slowest_answer_ms": round(1000 * max(waits), 1),
            "throttled_429s": room.discord.statuses[429],
            "throttled_table_lag_s": round(lag, 1),
            "throttled_last_picture_right": bool(right),
        }
