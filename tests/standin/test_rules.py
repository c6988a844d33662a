"""Each of the stand-in's rules, broken on purpose."""

import asyncio
from io import BytesIO

import aiohttp
import discord as library
import orjson
import pytest

from tests.standin import DM, TOKEN, Discord, Guest, Loopback, run
from tests.standin.limits import Bucket, Refused
from tests.standin.models import EPHEMERAL, V2
from tests.standin.payloads import DESCRIPTION
from tests.standin.server import Request
from tests.standin.session import connect, log_in

HELLO, POST = {"content": "hello"}, "channels/11/messages"
PRIVATE = HELLO | {"flags": EPHEMERAL}


def v2(*components):
    return {"flags": V2, "components": components}


def text(words="hello"):
    return {"type": 10, "content": words}


def row(*ids, label="Go", style=1):
    buttons = [{"type": 2, "style": style, "label": label, "custom_id": each} for each in ids]
    return {"type": 1, "components": buttons}


PICTURE = v2({"type": 12, "items": [{"media": {"url": "attachment://hand.png"}}]})


class Caller:
    """Makes requests by hand, as a bot with no manners would."""

    def __init__(self):
        self.discord = Discord()
        self.guest = Guest(self.discord, 1, 11, 101)
        self.discord.gateway = lambda event, data: None

    def __call__(self, method, path, body=None, files=None, token=TOKEN):
        request = Request(method, path, body and orjson.dumps(body), files or {}, f"Bot {token}")
        status, self.headers, answer = self.discord.handle(request)
        self.body = orjson.loads(answer or "{}")
        return request.code or status

    def interaction(self, message=None):
        """The paths of its answer and of its webhook."""
        self.guest.click(message, "go") if message else self.guest.slash("daily")
        token = next(reversed(self.discord.interactions))
        return f"interactions/1/{token}/callback", f"webhooks/42/{token}"

    def answered(self, message=None):
        callback, hook = self.interaction(message)
        assert self("POST", callback, {"type": 4, "data": PRIVATE}) == 200
        return hook

    def post(self):
        assert self("POST", POST, HELLO) == 200
        return self.discord.messages(11)[-1]


def by_hand(test):
    async def main():
        await test(Caller())

    def on_virtual_time():
        run(main())

    return on_virtual_time


@by_hand
async def test_fifty_in_any_second_and_tokens_are_exempt(call):
    for _ in range(50):
        assert call("GET", "users/@me") == 200
        await asyncio.sleep(0.019)
    assert (call("POST", POST, HELLO), call.body["global"]) == (429, True)
    assert call("POST", call.answered(), PRIVATE) == 200
    await asyncio.sleep(0.06)
    assert [call("POST", POST, HELLO) for _ in range(2)] == [200, 429]
    with pytest.raises(AssertionError, match="over 50 a second"):
        call.discord.check()


@by_hand
async def test_each_route_of_each_channel_has_its_bucket(call):
    message, *_ = [call.post() for _ in range(5)]
    assert call.headers["X-RateLimit-Remaining"] == "0"
    assert (call("POST", POST, HELLO), call.body["retry_after"]) == (429, 5)
    assert call.headers["Via"]
    assert call("PATCH", f"{POST}/{message.id}", HELLO) == 200
    assert call("POST", f"channels/{call.discord.channel(12).id}/messages", HELLO) == 200
    await asyncio.sleep(5)
    call.post()
    await asyncio.sleep(3600)
    assert [call("PATCH", f"{POST}/{message.id}", HELLO) for _ in range(4)] == [200] * 3 + [30046]


@by_hand
async def test_a_token_has_a_bucket_and_expires(call):
    original = f"{call.answered()}/messages/@original"
    assert [call("PATCH", original, HELLO) for _ in range(6)] == [200] * 5 + [429]
    await asyncio.sleep(899)
    assert call("PATCH", original, HELLO) == 200
    await asyncio.sleep(1.5)
    assert call("PATCH", original, HELLO) == 50027


@by_hand
async def test_thirty_follow_ups_a_minute(call):
    assert [call("POST", call.answered(), PRIVATE) for _ in range(31)] == [200] * 30 + [429]
    await asyncio.sleep(60)
    assert call("POST", call.answered(), HELLO) == 200
    assert call.discord.public_followups == 1


@by_hand
async def test_dms_open_slowly(call):
    opened = [call("POST", "users/@me/channels", {"recipient_id": n}) for n in range(1, 22)]
    assert opened == [200] * 20 + [40003]
    assert call("POST", f"channels/{DM + 21}/messages", HELLO) == 10003
    assert call.discord.invalid.total() == 2


@by_hand
async def test_one_answer_within_three_seconds(call):
    callback, hook = call.interaction()
    assert call("POST", hook, PRIVATE) == 10015
    assert [call("POST", callback, {"type": kind}) for kind in (6, 5, 5)] == [50035, 200, 40060]
    callback, _ = call.interaction()
    await asyncio.sleep(3.1)
    assert call("POST", callback, {"type": 5}) == 10062
    assert call.discord.unanswered == 1


@by_hand
async def test_a_message_is_reached_only_by_its_owner(call):
    public, hook = call.post(), call.answered()
    assert call("PATCH", f"{hook}/messages/{public.id}", HELLO) == 10008
    assert call("PATCH", f"{POST}/{call.guest.private[0].id}", HELLO) == 10008
    assert call("DELETE", f"{POST}/{call.guest.chat().id}") == 50005
    assert [call("DELETE", f"{POST}/{public.id}") for _ in range(2)] == [204, 10008]
    assert call("GET", "users/@me", token="wrong") == 401
    assert call.discord.invalid.total() == 5


@by_hand
async def test_a_picture_is_uploaded_every_time(call):
    assert call("POST", POST, PICTURE) == 50035
    assert call("POST", POST, PICTURE, {"hand.png": 9}) == 200
    path = f"{POST}/{call.body['id']}"
    assert [call("PATCH", path, PICTURE, files) for files in ({}, {"hand.png": 9})] == [50035, 200]


@by_hand
async def test_limits_hold_for_a_shape_that_has_passed_before(call):
    for fits, too_much in [
        (v2(text("x" * 2000), text("x" * 2000)), v2(text("x" * 2000), text("x" * 2001))),
        (v2(*[text()] * 40), v2(*[text()] * 41)),
        (v2(row(*"abcde")), v2(row(*"abcdef"))),
        (v2(row("a", "b")), v2(row("a", "a"))),
        (v2(row("a" * 100)), v2(row("a" * 101))),
        (v2(row("a", label="x" * 80)), v2(row("a", label="x" * 81))),
        ({"content": "x" * 2000}, {"content": "x" * 2001}),
        (v2(text()), v2(text()) | HELLO),
    ]:
        await asyncio.sleep(5)
        assert [call("POST", POST, body) for body in (fits, too_much)] == [200, 50035]


@pytest.mark.skipif(not DESCRIPTION.exists(), reason="../shared/discord-api is absent")
@by_hand
async def test_bodies_are_held_to_the_openapi_description(call):
    bodies = v2(row("a")), v2(row("a", style=9)), HELLO | {"tts": "yes"}, v2(row("a", style="1"))
    assert [call("POST", POST, body) for body in bodies] == [200, 50035, 50035, 50035]


@by_hand
async def test_a_nonce_drops_a_repeat(call):
    for _ in range(2):
        call("POST", POST, HELLO | {"nonce": "once", "enforce_nonce": True})
    assert len(call.discord.messages(11)) == 1


@by_hand
async def test_replies_to_what_the_bot_deleted_are_counted(call):
    clicked = call.post()
    hook = call.answered(clicked)
    call("POST", hook, PRIVATE)
    answer, follow_up = call.guest.private
    assert (answer.reply_to, follow_up.reply_to) == (clicked.id, answer.id)
    call("DELETE", f"{POST}/{clicked.id}")
    assert [*call.discord.orphans.values()] == [answer]
    call("DELETE", f"{hook}/messages/@original")
    assert [*call.discord.orphans.values()] == [follow_up]
    with pytest.raises(AssertionError, match="replies to a deleted message"):
        call.discord.check()


@by_hand
async def test_what_was_injected_is_not_the_bots_fault(call):
    discord, message = call.discord, call.post()
    discord.fail(403, 50013, method="POST", path="^channels", times=1)
    assert [call("POST", POST, HELLO) for _ in range(2)] == [50013, 200]
    discord.delete_message(message)
    assert call("PATCH", f"{POST}/{message.id}", HELLO) == 10008
    discord.kick(101)
    assert [call("GET", f"guilds/1/members/{user}") for user in (101, 102)] == [10007, 200]
    discord.delete_channel(11)
    assert call("GET", "channels/11") == 10003
    discord.check()


@by_hand
async def test_asking_again_during_a_long_wait_is(call):
    call.discord.rate_limit(64.57)
    assert [call("POST", POST, HELLO) for _ in range(2)] == [429, 429]
    assert call.body["retry_after"] == 64.57
    call.discord.check()
    await asyncio.sleep(64)
    assert call("GET", "users/@me") == 429
    assert call.discord.invalid.total() == 1
    await asyncio.sleep(1)
    call.post()


@by_hand
async def test_what_it_remembers_stops_growing(call):
    sizes = []
    for _ in range(2):
        for _ in range(300):
            call.answered(call.post())
            await asyncio.sleep(10)
        kept = call.discord.interactions, call.discord.messages(11), call.guest.private
        sizes.append([len(each) for each in kept])
    assert sizes[0] == sizes[1]


@by_hand
async def test_the_library_sleeps_hangs_and_hears_on_virtual_time(call):
    discord = call.discord
    async with library.AutoShardedClient(intents=library.Intents.default()) as client:
        await connect(client, discord)
        channel = client.get_channel(11)
        for _ in range(11):
            await channel.send("hello")
        assert 10 < discord.now() < 11
        discord.rate_limit(64.57)
        await channel.send("hello")
        assert 74 < discord.now() < 76
        discord.hang(times=1)
        with pytest.raises(TimeoutError):
            await channel.send("hello")
        discord.disconnect(after=True, times=1)
        with pytest.raises(aiohttp.ServerDisconnectedError):
            await channel.send("It arrived")
        assert discord.messages(11)[-1].text == "It arrived"
        call.guest.chat()
        await client.wait_for("message", check=lambda heard: heard.author.id == 101, timeout=1)
        thread = await channel.create_thread(name="Two", type=library.ChannelType.public_thread)
        assert client.get_channel(thread.id)
        discord.check()
        with pytest.raises(library.Forbidden):
            await thread.delete()


@pytest.mark.parametrize("over_http", [False, True])
async def test_both_ways_in_carry_uploads_and_refusals(over_http, monkeypatch):
    discord = Discord()
    discord.channel(11)
    async with Loopback(discord) as remote, library.Client(intents=library.Intents()) as client:
        if over_http:
            monkeypatch.setattr(library.http.Route, "BASE", f"http://{remote.address}")
        await (client.login(TOKEN) if over_http else log_in(client, discord))
        [server] = [each async for each in client.fetch_guilds()]
        [channel] = await (await client.fetch_guild(server.id)).fetch_channels()
        view = library.ui.LayoutView()
        view.add_item(library.ui.MediaGallery(library.MediaGalleryItem("attachment://hand.png")))
        message = await channel.send(view=view, file=library.File(BytesIO(b"png"), "hand.png"))
        assert discord.messages(11)[0].files == ("hand.png",)
        with pytest.raises(library.HTTPException, match="50035"):
            await message.edit(view=view)
        await message.delete()
        assert not discord.messages(11)


@pytest.mark.parametrize("restarts", [False, True])
def test_a_limit_that_was_partly_used_before_a_restart_is_no_fault_of_the_next_bot(restarts):
    bucket = Bucket("edits", 5, 5)
    for _ in range(5):
        bucket.take(10, 0, {})
    with pytest.raises(Refused) as refusal:
        bucket.take(12, 0, {}, restarted=11 if restarts else 9)
    assert (refusal.value.status, refusal.value.injected) == (429, restarts)
