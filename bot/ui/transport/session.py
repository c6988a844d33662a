"""What lies between discord.py and the network: the pacer, and a time limit on each attempt.

The limit is here, and never around a call to discord.py, because a call that is cancelled while
it sleeps out a global 429 leaves the library refusing all later ones.
"""

import asyncio
import re
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from math import inf
from typing import Any, NamedTuple, TypeVar

import aiohttp
import discord
import orjson

from bot.ui.transport.pacer import Pacer, Windows

T = TypeVar("T")

REQUEST_TIMEOUT = 20
UPLOAD_PATIENCE = 1.5  # Seconds on the wire, after which a picture is too slow.
UPLOAD_TIMEOUT = 120  # For one that was overtaken, since we must know when it has landed.
_MESSAGES = re.compile(r"/(?P<channels>channels)/\d+/messages|/(?P<webhooks>webhooks)/\d+/[^/?]+")
SHORT_WAIT = 2.0  # Seconds of a 429 that are worth sitting out on an interaction's token.


@dataclass
class Traffic:
    answer_times: list[float] = field(default_factory=list)  # Seconds, one per interaction.
    limited_calls: int = 0  # Made with the bot's own token.
    rate_limited: int = 0  # Answered with 429.

    def take(self) -> "Traffic":
        """What has been counted since the last time."""
        taken = Traffic(self.answer_times, self.limited_calls, self.rate_limited)
        self.answer_times, self.limited_calls, self.rate_limited = [], 0, 0
        return taken


class SlowUpload(TimeoutError):
    """It is still on its way."""


@dataclass
class Upload:
    """A picture being sent. It is timed here, so that waiting for a rate limit doesn't count."""

    troubled: bool = False
    is_edit: bool = False
    overtaken: asyncio.Task[object] | None = None

    @contextmanager
    def sending(self) -> Iterator[None]:
        earlier = _upload.set(self)
        try:
            yield
        finally:
            _upload.reset(earlier)

    async def watch(self, attempt: Coroutine[Any, Any, T], *, repeatable: bool) -> T:
        """If it is slow, and sending it twice is harmless, leave it to go on alone."""
        task = asyncio.create_task(attempt)
        patience = min(UPLOAD_PATIENCE, answer_by.get(inf) - asyncio.get_running_loop().time())
        try:
            await asyncio.wait([task], timeout=patience)
        except asyncio.CancelledError:
            task.cancel()
            raise
        self.troubled |= not task.done()
        if repeatable and not task.done():
            self.overtaken = task
            raise SlowUpload
        return await task


# As with the pacer, discord.py has no way to pass these down.
_upload: ContextVar[Upload] = ContextVar("upload")
answer_by: ContextVar[float] = ContextVar("answer_by")  # When words must take a picture's place.


class _Place(NamedTuple):
    """Where a request was counted."""

    windows: Windows
    key: tuple[str, str]


class PacedSession:
    def __init__(self, session: aiohttp.ClientSession, pacer: Pacer, traffic: Traffic) -> None:
        self._session = session
        self._pacer = pacer
        self._traffic = traffic
        # discord.py follows each route's limit by its headers, but loses count when a response
        # is lost or several requests leave the pacer together. These are the usual limits.
        self._windows = {"channels": Windows(5, 5.3), "webhooks": Windows(5, 2.3)}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._session, name)

    @asynccontextmanager
    async def request(
        self, method: str, url: str, **options: Any
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        limited = "Authorization" in options["headers"]
        place = await self._wait_for_turn(method, url, limited)
        self._traffic.limited_calls += limited
        if self._session.closed:  # An answer can outlive the bot.
            raise aiohttp.ClientConnectionError("The bot has stopped")
        upload = _upload.get(None) if isinstance(options.get("data"), aiohttp.FormData) else None
        if upload:
            # Discord takes one answer to an interaction, and only a follow-up lacks a nonce.
            repeatable = not (method == "POST" and "/webhooks/" in url)
            upload.is_edit = method == "PATCH"
            seconds = UPLOAD_TIMEOUT if repeatable else REQUEST_TIMEOUT
            attempt = self._attempt(method, url, options, seconds)
            try:
                response, body = await upload.watch(attempt, repeatable=repeatable)
            finally:
                if place and upload.overtaken:
                    place.windows.hold(place.key, upload.overtaken)
        else:
            response, body = await self._attempt(method, url, options, REQUEST_TIMEOUT)
        makes_event = method == "POST" and url.endswith("/scheduled-events")  # It has no nonce.
        # discord.py would sleep and retry, but for a token, picture or event we have another way.
        if response.status == 429:
            self._traffic.rate_limited += 1
            wait, is_global = _limit(response, body)
            if limited and is_global:
                self._pacer.pause(wait)
            elif not limited and wait > SHORT_WAIT:
                raise discord.RateLimited(wait)
        elif response.status >= 500 and (upload or "/webhooks/" in url or makes_event):
            raise discord.DiscordServerError(response, "")
        yield response

    async def _attempt(
        self, method: str, url: str, options: dict[str, Any], seconds: float
    ) -> tuple[aiohttp.ClientResponse, str]:
        async with (
            asyncio.timeout(seconds),
            self._session.request(method, url, **options) as response,
        ):
            return response, await response.text(encoding="utf-8")  # Kept for discord.py to read.

    async def _wait_for_turn(self, method: str, url: str, limited: bool) -> _Place | None:
        route = _MESSAGES.search(url)
        while True:
            if limited:
                await self._pacer.wait()
            if route is None:
                return None
            windows = self._windows[route["channels"] or route["webhooks"]]
            key = route[0], method if limited else ""
            if not (wait := windows.take(key)):
                return _Place(windows, key)
            await asyncio.sleep(wait)


def _limit(response: aiohttp.ClientResponse, body: str) -> tuple[float, bool]:
    """A 429's wait, and whether it is for all requests, as one from Cloudflare is."""
    if response.headers.get("Via") and body.startswith("{"):
        told = orjson.loads(body)
        return float(told["retry_after"]), bool(told.get("global"))
    return float(response.headers.get("Retry-After", 0)), True
