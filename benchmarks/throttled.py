"""discord.py's own HTTP client, against a loopback server that allows 5 edits in 5 seconds."""

import asyncio
import json
import time
from pathlib import Path
from typing import Any

import discord
from aiohttp import web
from aiohttp.test_utils import TestServer
from bot.ui.delivery.parcel import written

from benchmarks.cardroom import HABITS, Cardroom
from bot.client import create_bot
from bot.config import Settings
from bot.ui.ids import make_id
from bot.ui.screens.table import table_screen
from tests.evenings.wire import Wire
from tests.standin import TOKEN

EDITS, WINDOW = 5, 5.0
CLICKS, BETWEEN_CLICKS = 100, 0.2


def answer(body: object, status: int) -> web.Response:
    text = json.dumps(body).encode()
    return web.Response(body=text, status=status, content_type="application/json")


class Throttle:
    """Stricter than Discord is thought to be: edits through a token count too."""

    def __init__(self, wire: Wire) -> None:
        self.wire = wire
        self.windows: dict[str, tuple[float, int]] = {}
        self.refused = 0

    async def serve(self, request: web.Request) -> web.Response:
        path, headers = request.match_info["path"], {"Via": "1.1 google"}
        if request.method == "PATCH":
            channel = path.split("/")[2 if path.startswith("webhooks") else 1].split(".")[0]
            now = time.monotonic()
            ends, used = self.windows.get(channel, (0, 0))
            ends, used = (ends, used + 1) if now < ends else (now + WINDOW, 1)
            self.windows[channel] = ends, used
            headers |= {
                "X-RateLimit-Bucket": "edits",
                "X-RateLimit-Limit": str(EDITS),
                "X-RateLimit-Remaining": str(max(0, EDITS - used)),
                "X-RateLimit-Reset-After": f"{ends - now:.3f}",
            }
            if used > EDITS:
                self.refused += 1
                response = answer({"retry_after": ends - now, "global": False}, 429)
                response.headers.update(headers)
                return response
        if request.content_type.startswith("multipart"):
            text = str((await request.post()).get("payload_json", ""))
        else:
            text = await request.text()
        status, body = self.wire.handle(request.method, path, json.loads(text or "{}"))
        response = answer(body, status)
        response.headers.update(headers)
        return response


async def measure(path: Path) -> dict[str, Any]:
    wire = Wire(time.time)
    throttle, app = Throttle(wire), web.Application()
    app.router.add_route("*", "/{path:.*}", throttle.serve)
    settings = Settings.model_construct(database=path, hand_pause=1)
    async with TestServer(app, host="127.0.0.1") as server, create_bot(settings) as bot:
        discord.http.Route.BASE = str(server.make_url("")).rstrip("/")
        await bot.login(TOKEN)
        room, waits = Cardroom(bot, wire), list[float]()
        game = await room.open(HABITS["mixed"])
        while len(waits) < CLICKS or not game.table.view.actor:
            await asyncio.sleep(BETWEEN_CLICKS)
            if (view := game.table.view).actor and view.hand and (legal := view.hand.legal):
                # Far quicker than the limit lets screens follow, so press without looking.
                guest = game.guests[view.actor.id]
                verb = "pat" if legal.drawing else "call" if legal.to_call else "check"
                message = guest.screen(guest.habit) or guest.screen("board")
                press = guest.click(bot, message, make_id(verb, view.address.id, *view.turn))
                waits.append((await press).seconds)
        last_click = time.perf_counter()
        while bot.presenter_in(game.table.address.channel).board.is_behind:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        lag = time.perf_counter() - last_click
        await room.settle()
        shown = json.loads(wire.screens[game.table.address.channel, 0].components)
        right = written(table_screen(game.table.view), bot.stage.emojis, attach=True)
        return {
            "throttled_slowest_answer_ms": round(1000 * max(waits), 1),
            "throttled_429s": throttle.refused,
            "throttled_table_lag_s": round(lag, 1),
            "throttled_last_picture_right": shown == right,
        }
