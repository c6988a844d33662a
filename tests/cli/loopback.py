"""Just enough of Discord's REST API and gateway for a bot to start."""

import asyncio
import json

from aiohttp import web

TOKEN = "the.right.token"
USER = {"id": "42", "username": "Lowball", "discriminator": "0", "avatar": None, "bot": True}
APPLICATION = {
    **{"id": "42", "name": "Lowball", "description": "", "icon": None, "owner": USER},
    **{"bot_public": False, "bot_require_code_grant": False, "verify_key": "", "flags": 0},
}


def answer(body, status=200):
    # discord.py reads JSON only if the content type names no charset.
    return web.Response(
        body=json.dumps(body).encode(), status=status, content_type="application/json"
    )


class Loopback:
    def __init__(self):
        self.commands = self.intents = self.close_code = self.hang_up_with = None
        self.identified = asyncio.Event()
        self.app = web.Application()
        self.app.router.add_get("/users/@me", self._user)
        self.app.router.add_get("/oauth2/applications/@me", self._application)
        self.app.router.add_put("/applications/42/commands", self._sync)
        self.app.router.add_get("/socket", self._gateway)

    async def _user(self, request):
        if request.headers["Authorization"] == f"Bot {TOKEN}":
            return answer(USER)
        return answer({"message": "401: Unauthorized", "code": 0}, 401)

    async def _application(self, request):
        return answer(APPLICATION)

    async def _sync(self, request):
        self.commands = {command["name"] for command in await request.json()}
        return answer([])

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        async for message in socket:
            payload = message.json()
            if payload["op"] != 2:
                continue
            if self.hang_up_with:
                await socket.close(code=self.hang_up_with)
                break
            self.intents = payload["d"]["intents"]
            ready = {
                **{"user": USER, "application": APPLICATION, "guilds": [], "shard": [0, 1]},
                **{"session_id": "1", "resume_gateway_url": f"ws://{request.host}/socket"},
            }
            await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
            self.identified.set()
        self.close_code = socket.close_code
        return socket
