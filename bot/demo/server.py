"""The page's files, and a WebSocket for each open page, on loopback only."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import simcord
from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from bot.demo.commands import Commands
from bot.demo.messages import Json
from bot.demo.simcord_internals import FONTS, font_file
from bot.demo.simulation import Simulation
from bot.demo.visitor import ACTION, FAILED, Shared, Visitor
from bot.errors import Refusal

HOST = "127.0.0.1"
STATIC = Path(__file__).with_name("static")
# Named here because Windows takes types from its registry, which may call a script plain text.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
LOOK_EVERY = 0.03  # Seconds between looks for a change.
LARGEST_REQUEST = 28 * 2**20  # It holds a file of the 20 MB that the page allows, in base64.
KEEP = {"Cache-Control": "private, max-age=86400"}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


@web.middleware
async def own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Another site could reach this port through the browser, by its address or by its own name."""
    origin = request.headers.get("Origin")
    if request.host.partition(":")[0] not in (HOST, "localhost"):
        raise web.HTTPForbidden(text=f"The demo answers only at {HOST} and localhost.")
    if origin is not None and origin != f"http://{request.host}":
        raise web.HTTPForbidden(text="The demo answers only its own page.")
    return await handler(request)


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)


class Site:
    def __init__(self, shared: Shared, emojis: dict[str, bytes]) -> None:
        self._shared, self._simulation, self._emojis = shared, shared.simulation, emojis
        self._static = {path.name: path for path in STATIC.iterdir() if path.suffix in TYPES}
        self._sockets: set[web.WebSocketResponse] = set()

    def application(self) -> web.Application:
        app = web.Application(middlewares=[own_page_only])
        app.router.add_get("/socket", self.socket)
        app.router.add_get("/emojis/{id}", self.emoji)
        app.router.add_get("/files/{id}/{name}", self.file)
        app.router.add_get(f"/fonts/{{name:{'|'.join(FONTS)}}}", self.font)
        app.router.add_get("/{name:[^/]*}", self.static)
        app.on_response_prepare.append(add_headers)
        app.on_shutdown.append(self._close_sockets)
        return app

    async def static(self, request: web.Request) -> web.StreamResponse:
        if not (path := self._static.get(request.match_info["name"] or "index.html")):
            raise web.HTTPNotFound
        return web.FileResponse(path, headers={"Content-Type": TYPES[path.suffix]})

    async def font(self, request: web.Request) -> web.StreamResponse:
        if not (path := font_file(request.match_info["name"])):
            raise web.HTTPNotFound
        return web.FileResponse(path, headers=KEEP)

    async def emoji(self, request: web.Request) -> web.StreamResponse:
        if not (picture := self._emojis.get(request.match_info["id"])):
            raise web.HTTPNotFound
        return web.Response(body=picture, content_type="image/png", headers=KEEP)

    async def file(self, request: web.Request) -> web.StreamResponse:
        if not (file := self._shared.files.get(request.path)):
            raise web.HTTPNotFound
        kind = "image/png" if file.filename.endswith(".png") else "application/octet-stream"
        return web.Response(body=await file.read(), content_type=kind, headers=KEEP)

    async def socket(self, request: web.Request) -> web.StreamResponse:
        """Each request gets one answer, in order, after the messages that it changed."""
        people = self._simulation.people
        person = people.get(request.query.get("as", "").title()) or next(iter(people.values()))
        socket = web.WebSocketResponse(max_msg_size=LARGEST_REQUEST, compress=False)
        await socket.prepare(request)
        self._sockets.add(socket)
        visitor, shown = Visitor(self._shared, person), -1

        async def show_changes() -> None:
            nonlocal shown
            if shown != self._simulation.revision:
                shown = self._simulation.revision
                await socket.send_json({"places": visitor.places()})

        async def follow() -> None:
            with suppress(ConnectionError):
                while True:
                    await asyncio.sleep(LOOK_EVERY)
                    await show_changes()

        names = {str(each.id): name for name, each in people.items()}
        roles = {str(each.id): name for name, each in self._shared.simulation.roles.items()}
        hello = {
            "me": person.name,
            "people": names,
            "roles": roles,
            "commands": self._shared.commands.json(),
        }
        following = asyncio.create_task(follow())
        try:
            with suppress(ConnectionError):
                await socket.send_json({"hello": hello})
                async for received in socket:
                    if received.type is WSMsgType.TEXT:
                        answer = await _answer(visitor, received.data)
                        await show_changes()
                        await socket.send_json({"answer": answer})
        finally:
            following.cancel()
            self._sockets.discard(socket)
        return socket

    async def _close_sockets(self, _: web.Application) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))


async def _answer(visitor: Visitor, request: str) -> Json:
    try:
        return await visitor.act(ACTION.validate_json(request))
    except ValidationError as error:
        return {"error": f"{error.errors()[0]['msg']}."}
    except (Refusal, simcord.SetupError, simcord.BackendError) as error:
        return {"error": str(error)}
    except TimeoutError:
        return {"error": FAILED}


@asynccontextmanager
async def listen(simulation: Simulation, port: int) -> AsyncIterator[str]:
    """Gives the page's address."""
    bot = simulation.bot
    commands = Commands(await bot.tree.fetch_commands(), simulation)
    shared = Shared(simulation, commands)
    emojis = {str(emoji): picture for emoji, picture in (await simulation.emoji_pictures()).items()}
    runner = web.AppRunner(Site(shared, emojis).application(), shutdown_timeout=2)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, port).start()
        yield f"http://{HOST}:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()
