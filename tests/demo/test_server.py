"""The demo's server, without a browser."""

import subprocess
import sys

import aiohttp
import pytest
from yarl import URL

from bot.demo.server import STATIC

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def url():
    """In a new Python, as a visitor starts it. The other tests fork theirs."""
    command = [sys.executable, "-m", "bot", "demo", "--no-browser", "--seed", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield URL(server.stdout.readline().split()[-1])
        finally:
            server.terminate()
    assert server.returncode == 0


@pytest.fixture
async def client(url):
    async with aiohttp.ClientSession(url) as session:
        yield session


class Page:
    def __init__(self, socket):
        self.socket = socket

    async def read(self, key):
        while key not in (received := await self.socket.receive_json(timeout=30)):
            self.places = received.get("places")
        return received[key]

    async def open(self):
        self.places = await self.read("places")
        return self

    @property
    def messages(self):
        return self.places[0]["messages"]

    async def ask(self, **request):
        await self.socket.send_json({"place": self.places[0]["id"]} | request)
        return await self.read("answer")


async def test_it_answers_only_its_own_page_on_loopback(url, client):
    assert url.host == "127.0.0.1"
    page = await client.get("/")
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert (await client.get("/", headers={"Host": f"localhost:{url.port}"})).status == 200
    assert (await client.get("/", headers={"Host": f"other.test:{url.port}"})).status == 403
    for origin in ("http://other.test", "null", str(url.with_port(1).origin())):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await client.ws_connect("/socket", origin=origin)


async def test_it_serves_the_pages_files_and_no_others(client):
    for path in STATIC.iterdir():
        assert await (await client.get(f"/{path.name}")).read() == path.read_bytes()
    for path in ("/fonts/text", "/fonts/emoji", "/fonts/symbols"):
        assert (await client.get(path)).status == 200
    for path in ("/server.py", "/..%2Fserver.py", "/emojis/1", "/files/1/a.png", "/fonts/other"):
        assert (await client.get(URL(path, encoded=True))).status == 404


async def test_a_bad_request_is_told_why_and_changes_nothing(client):
    sam = await Page(await client.ws_connect("/socket?as=Sam")).open()
    before = [message["id"] for message in sam.messages]
    for request, reason in [
        ({"do": "dance"}, "dance"),
        ({"do": "say", "text": "x" * 2001}, "at most 2000"),
        ({"do": "say", "text": "hello", "place": 1}, "That channel has gone."),
        ({"do": "run", "command": "dance", "options": {}}, "There is no /dance."),
        ({"do": "run", "command": "play", "options": {"pace": "1"}}, "no option called pace"),
        ({"do": "run", "command": "play", "options": {"level": "x"}}, "easy, solid, expert"),
        ({"do": "run", "command": "play", "options": {"opponents": "99"}}, "opponents"),
        ({"do": "submit", "values": {}}, "This interaction failed."),
        ({"do": "press", "message": 1, "id": "x"}, "This interaction failed."),
    ]:
        assert reason in (await sam.ask(**request))["error"]
    assert [message["id"] for message in sam.messages] == before


async def test_a_tap_on_a_button_that_has_gone_gets_the_bots_own_answer(client):
    alex = await Page(await client.ws_connect("/socket")).open()
    table = alex.messages[0]["id"]
    assert "error" not in await alex.ask(do="press", message=table, id="gone")
    assert "no longer works" in alex.messages[-1]["content"]
