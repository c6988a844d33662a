"""Discord's REST API in a few dicts, for runs too long or too fast for simcord.

It stands where discord.py's aiohttp session would, so everything above the socket is real. It
keeps only the newest table message and panels, so that its own memory stays flat.
"""

from collections import Counter
from contextlib import asynccontextmanager
from itertools import count
from typing import NamedTuple

import orjson

from tests.standin.world import user_json

USER = user_json(42)
APPLICATION = {
    **{"id": "42", "name": "Lowball", "description": "", "icon": None, "owner": USER},
    **{"bot_public": False, "bot_require_code_grant": False, "verify_key": "", "flags": 0},
}
EPHEMERAL, V2 = 1 << 6, 1 << 15
DM = 10**12  # A user's DM channel is this plus their id.
TOKEN_LIFE = 900
ABOVE = -1  # For a viewer: the public message before the newest, as two posts can cross.


class Message(NamedTuple):
    id: int
    channel: int
    flags: int
    components: bytes

    def payload(self):
        return {
            **{"id": str(self.id), "channel_id": str(self.channel), "flags": self.flags},
            **{
                "components": orjson.loads(self.components),
                "author": USER,
                "type": 0,
                "content": "",
            },
            **{"timestamp": "2026-01-01T00:00:00+00:00", "edited_timestamp": None, "tts": False},
            **{"attachments": [], "embeds": [], "mentions": [], "mention_roles": []},
            **{"pinned": False, "mention_everyone": False},
        }


class Response:
    reason = ""

    def __init__(self, status, body):
        self.status, self._body = status, body
        self.headers = {"content-type": "application/json"}

    async def text(self, encoding):
        return orjson.dumps(self._body).decode()


class Wire:
    def __init__(self, now):
        self.now = now
        self.screens = {}  # By channel and, if it is ephemeral, its viewer.
        self.calls = Counter()  # "limited" ones count against the global 50 a second.
        self.waiting = {}  # By interaction: what to call with its answer.
        self.fault = lambda method, path: None  # May raise, or give a status and an error code.
        self.emojis = []
        self.plain = lambda channel, content: None  # Hears each message that is not V2.
        self.ids = count(1000)

    @asynccontextmanager
    async def request(self, method, url, data=None, **_):
        if not isinstance(data, str | None):  # A form, with the JSON as its first field.
            data = data._fields[0][2]
        yield Response(*self.handle(method, url.partition("/v10/")[2], orjson.loads(data or "{}")))

    async def close(self):
        pass

    def newest(self, channel):
        """The components of the last two public messages. A delayed post can land below a table."""
        found = filter(None, (self.screens.get((channel, viewer)) for viewer in (0, ABOVE)))
        return [message.components for message in found]

    def token(self, channel, user, clicked):
        return f"{channel}.{user}.{clicked}.{self.now():.0f}"

    def handle(self, method, path, body):
        self.calls["free" if path.startswith(("webhooks", "interactions")) else "limited"] += 1
        if failure := self.fault(method, path):
            return failure[0], {"code": failure[1], "message": "A fault"}
        match path.split("/"):
            case ["interactions", number, token, "callback"]:
                return 200, self._answer(int(number), token, body)
            case ["webhooks", _, token, *rest]:
                channel, user, clicked, issued = map(int, token.split("."))
                if self.now() > issued + TOKEN_LIFE:
                    return 401, {"code": 50027, "message": "Invalid Webhook Token"}
                target = rest and (clicked if rest[1] == "@original" else int(rest[1]))
                return 200, self._write(method, channel, user, target, body)
            case ["channels", channel, "messages", *rest]:
                return 200, self._write(method, int(channel), 0, rest and int(rest[0]), body)
            case ["channels", _, "threads"]:
                return 200, {"id": str(next(self.ids))}
            case ["users", "@me", "channels"]:
                user = int(body["recipient_id"])
                return 200, {"id": str(DM + user), "type": 1, "recipients": [USER | {"id": user}]}
            case ["users", "@me"]:
                return 200, USER
            case ["oauth2", *_]:
                return 200, APPLICATION
            case ["applications", _, "emojis"] if method == "POST":
                self.emojis.append({"id": str(10**18 + next(self.ids)), "name": body["name"]})
                return 200, self.emojis[-1]
            case ["applications", _, "emojis"]:
                return 200, {"items": self.emojis}
            case ["applications", _, "commands"]:
                return 200, []
        raise AssertionError(f"No such route here: {method} {path}")

    def _answer(self, number, token, body):
        channel, user, clicked, _ = map(int, token.split("."))
        if told := self.waiting.pop(number, None):
            told(body)
        answer = {"interaction": {"id": str(number), "type": 3}}
        if body["type"] in (4, 7):
            new = body["type"] == 4
            message = self._write("POST" if new else "PATCH", channel, user, clicked, body["data"])
            answer["interaction"]["response_message_id"] = message["id"]
            answer["resource"] = {"type": body["type"], "message": message}
        return answer

    def _write(self, method, channel, user, target, body):
        # Copied, since orjson's own buffer is several times the size.
        components = memoryview(orjson.dumps(body.get("components") or [])).tobytes()
        if method == "POST":
            message = Message(next(self.ids), channel, body.get("flags") or 0, components)
            if not message.flags & (V2 | EPHEMERAL):
                self.plain(channel, body["content"])
            if message.flags & V2:
                viewer = user if message.flags & EPHEMERAL else 0
                if not viewer and channel < DM and (last := self.screens.get((channel, 0))):
                    self.screens[channel, ABOVE] = last
                self.screens[channel, viewer] = message
            return message.payload()
        for place in ((channel, 0), (channel, user), (channel, ABOVE)):
            if (message := self.screens.get(place)) and message.id == target:
                if method == "DELETE":
                    del self.screens[place]
                    if not place[1] and (above := self.screens.pop((channel, ABOVE), None)):
                        self.screens[place] = above
                else:
                    self.screens[place] = message._replace(components=components)
                break
        return Message(target, channel, V2, components).payload()
