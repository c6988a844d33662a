"""What the stand-in remembers, and how Discord writes each thing as JSON."""

from dataclasses import dataclass, field
from typing import NamedTuple

import orjson

from tests.standin.payloads import flattened

TOKEN, BOT = "the.right.token", 42
DM = 10**12  # A user's DM channel is this plus their id.
EPHEMERAL, V2 = 1 << 6, 1 << 15
EVERY_PERMISSION = (1 << 51) - 1
LONG_AGO = "2026-01-01T00:00:00+00:00"


def user_json(user, name=None):
    name = name or ("Lowball" if user == BOT else f"Guest {user}")
    plain = {"discriminator": "0", "avatar": None}
    return {"id": str(user), "username": name, "bot": user == BOT, **plain}


def member_json(user, name=None):
    return {"user": user_json(user, name), "roles": [], "flags": 0, "joined_at": LONG_AGO}


class Button(NamedTuple):
    label: str
    id: str
    disabled: bool

    @property
    def verb(self):
        return self.id.split(":")[1]


@dataclass(slots=True, eq=False, repr=False)
class Message:
    id: int
    channel: int
    flags: int
    posted: float
    viewer: int = 0  # Of an ephemeral one.
    author: int = BOT
    reply_to: int = 0
    replies: tuple = ()
    pings: tuple = ()  # The users whom it notified.
    files: tuple = ()  # Their names.
    content: str = ""
    raw: bytes = b"[]"  # Its components, which take far more memory as dicts.
    changed: float = 0
    deleted: bool = False

    @property
    def components(self):
        return orjson.loads(self.raw)

    @property
    def text(self):
        parts = flattened(self.components, in_order=True)
        return self.content + "\n".join(part["content"] for part in parts if "content" in part)

    @property
    def buttons(self):
        """Selects too, labelled by their placeholders."""
        return [
            Button(
                part.get("label") or part.get("placeholder", ""),
                part["custom_id"],
                part.get("disabled", False),
            )
            for part in flattened(self.components)
            if "custom_id" in part
        ]

    def __repr__(self):
        return f"<{self.text!r} {[button.label for button in self.buttons]}>"

    def json(self):
        return _MESSAGE | {
            "id": str(self.id),
            "channel_id": str(self.channel),
            "flags": self.flags,
            "content": self.content,
            "components": orjson.Fragment(self.raw),
            "author": user_json(self.author),
        }


_MESSAGE = {
    **{"type": 0, "timestamp": LONG_AGO, "edited_timestamp": None, "tts": False, "pinned": False},
    **{"attachments": [], "embeds": [], "mentions": [], "mention_roles": []},
    "mention_everyone": False,
}


@dataclass(slots=True, eq=False)
class Server:
    id: int
    permissions: int  # The bot's.
    channels: dict = field(default_factory=dict)
    kicked: set = field(default_factory=set)

    @property
    def name(self):
        return f"Server {self.id}"

    def json(self):
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(self.permissions)}
        roles = [everyone | {"position": 0, "color": 0, "colors": {"primary_color": 0}}]
        return {"id": str(self.id), "name": self.name, "owner_id": "1", "roles": roles}

    def gateway_json(self):
        places = self.channels.values()
        return self.json() | {
            "channels": [each.json() for each in places if not each.parent],
            "threads": [each.json() for each in places if each.parent and not each.archived],
            "members": [member_json(BOT)],
            "member_count": 1000,
        }


@dataclass(slots=True, eq=False)
class Channel:
    id: int
    server: Server | None = None  # A DM has none.
    parent: "Channel | None" = None  # A thread has one.
    name: str = "poker"
    denied: int = 0  # Permissions that the bot lacks here.
    archived: bool = False
    shown: dict = field(default_factory=dict)  # By viewer, or 0 for all: messages, oldest first.
    forgotten: int = 0  # The newest message that was dropped to save memory.
    followups: object = None  # Their limit.
    buckets: dict = field(default_factory=dict)

    @property
    def permissions(self):
        if self.server is None:
            return EVERY_PERMISSION
        return self.server.permissions & ~(self.parent or self).denied

    def json(self):
        if self.server is None:
            return {"id": str(self.id), "type": 1, "recipients": [user_json(self.id - DM)]}
        server = str(self.server.id)
        known = {"id": str(self.id), "guild_id": server, "name": self.name}
        if self.parent is None:
            denial = {"id": server, "type": 0, "allow": "0", "deny": str(self.denied)}
            overwrites = [denial] if self.denied else []
            return known | {"type": 0, "position": 0, "permission_overwrites": overwrites}
        state = {"archived": self.archived, "locked": False, "archive_timestamp": LONG_AGO}
        return known | {
            **{"type": 11, "parent_id": str(self.parent.id), "owner_id": str(BOT)},
            **{"message_count": 0, "member_count": 1},
            "thread_metadata": state | {"auto_archive_duration": 1440},
        }


@dataclass(slots=True, eq=False)
class Interaction:
    kind: int
    channel: Channel
    user: int
    created: float
    clicked: int  # The message, or 0.
    tell: object  # Called with the answer and its message, and then dropped.
    answer: int = 0  # Its type.
    original: int = 0
    followups: tuple = ()
    bucket: object = None
    disturbed: bool = False  # A fault was injected, which excuses what follows from it.
