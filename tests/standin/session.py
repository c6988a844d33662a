"""The stand-in within the bot's own process, in place of aiohttp's session and the gateway."""

import asyncio
from contextlib import asynccontextmanager
from io import SEEK_END
from unittest.mock import patch

import aiohttp
import orjson

from tests.standin.limits import DROP, HANG
from tests.standin.models import TOKEN
from tests.standin.server import Request


class Response:
    reason = ""

    def __init__(self, status, headers, body):
        self.status, self.headers, self._body = status, headers, body

    async def text(self, encoding="utf-8"):
        return self._body.decode(encoding)

    async def read(self):
        return self._body


class Session:
    def __init__(self, discord, timeout=None):
        self.discord, self.closed, self._timeout = discord, False, timeout

    @asynccontextmanager
    async def request(self, method, url, *, data=None, headers=None, params=None, **options):
        if self.closed:
            raise RuntimeError("Session is closed")
        files = {}
        if isinstance(data, aiohttp.FormData):
            (_, _, data), *uploads = data._fields
            files = {about["filename"]: file.seek(0, SEEK_END) for about, _, file in uploads}
        path, token = str(url).partition("/v10/")[2], (headers or {}).get("Authorization")
        if self.discord.latency:
            await asyncio.sleep(self.discord.delay())
        response = Response(
            *await self.discord.deliver(Request(method, path, data, files, token, params))
        )
        await asyncio.sleep(self.discord.delay())
        if response.status == HANG:
            timeout = options.get("timeout") or self._timeout or aiohttp.client.DEFAULT_TIMEOUT
            await asyncio.sleep(timeout.total)
            raise TimeoutError
        if response.status == DROP:
            raise aiohttp.ServerDisconnectedError
        yield response

    @asynccontextmanager
    async def get(self, url, **_):
        """An attachment can be fetched once, so those that are left were never fetched."""
        data = self.discord.attachments.pop(url, None)
        yield Response(404 if data is None else 200, {}, data)

    async def close(self):
        self.closed = True


async def log_in(client, discord):
    def session(timeout=None, **_):
        return Session(discord, timeout)

    with patch("aiohttp.ClientSession", session):
        await client.login(TOKEN)


async def connect(client, discord):
    """Log in, and hear the gateway until the client is ready."""
    await log_in(client, discord)
    state = client._connection
    state.shard_count, state.shard_ids, state.guild_ready_timeout = 1, [0], 0.01
    loop = asyncio.get_running_loop()

    def hear(event, text):
        if not client.is_closed():
            state.parsers[event](orjson.loads(text))

    discord.gateway = lambda event, data: loop.call_soon(hear, event, orjson.dumps(data))
    for event in discord.greeting():
        discord.emit(*event)
    await client.wait_until_ready()
