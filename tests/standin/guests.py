"""People on the stand-in. They press only buttons that their screens show."""

import asyncio
import time
from collections import defaultdict
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tests.standin.api import ANSWER_WITHIN
from tests.standin.models import (
    ADMINS,
    BOT,
    DM,
    EVERY_PERMISSION,
    FORUMS,
    Channel,
    Interaction,
    Message,
    Role,
    member_json,
)
from tests.standin.payloads import UPLOAD_LIMIT, flattened


def buttons(message):
    """The ids of those that can be pressed."""
    parts = flattened(message.components) if message else ()
    pressable = (part for part in parts if part["type"] == 2 and not part.get("disabled"))
    return [part["custom_id"] for part in pressable if "custom_id" in part]


def verbs(message):
    """A message's buttons by what they do. Of several that do the same, the first."""
    return {custom_id.split(":")[1]: custom_id for custom_id in reversed(buttons(message))}


class Pace:
    """People leave over half a second after each decision, though not after marking a card."""

    SECONDS = 0.55
    MARKS = ("lb:throw:", "lb:keep:", "lb:puzzle-card:", "lb:lesson-card:", "lb:challenge-card:")

    def __init__(self):
        self._ready = defaultdict(float)

    def pause(self, user, custom_id, now):
        """Seconds to wait before this tap."""
        at = max(now, self._ready[user])
        self._ready[user] = at if custom_id.startswith(self.MARKS) else at + self.SECONDS
        return at - now

    def hurry(self, user, now):
        """They tap without waiting."""
        self._ready[user] = max(self._ready[user], now + self.SECONDS)


_PACES = WeakKeyDictionary()  # By stand-in, since one person can be several `Guest`s.


class Answer(NamedTuple):
    seconds: float  # Real ones.
    body: dict | None  # None if three seconds passed without one.
    message: Message | None  # The one that it posted or redrew.

    @property
    def redrew(self):
        return bool(self.body) and self.body["type"] == 7

    @property
    def text(self):
        return self.message.text if self.message else ""


class Guest:
    """Plays from the `board`, the `panel` in the channel, or the `dm`.

    Each thing that they send gives a future of its `Answer`, which need not be awaited. They tap
    at a person's `Pace` unless `hurried`.
    """

    def __init__(self, discord, server, channel, user, habit="board", *, admin=True, name=None):
        self.discord, self.channel, self.id, self.habit = discord, channel, user, habit
        self.name, self.permissions = name, EVERY_PERMISSION if admin else 0
        self._place = discord.channel(channel, server)
        assert self._place.kind not in FORUMS, "People type in a forum's posts, not in the forum"
        if home := self._place.server:
            home.held[user] = self._roles(home)

    def _roles(self, server):
        """Those from `Discord.set_roles`, and for an admin the role that makes them one."""
        others = [role for role in server.roles_of(self.id) if role != ADMINS]
        return [*others, ADMINS] if self.permissions == EVERY_PERMISSION else others

    @property
    def dms(self):
        return self.discord.messages(DM + self.id)

    @property
    def private(self):
        """The messages in the channel that only they can see."""
        return self.discord.messages(self.channel, self.id)

    def screen(self, where):
        """The lowest message with buttons on the `board`, among their `panel`s, or by `dm`."""
        if where == "board":
            shown = self.discord.messages(self.channel)
        else:
            shown = self.private if where == "panel" else self.dms
        screens = (each for each in reversed(shown) if not each.content)  # The rest are pings.
        return next((each for each in screens if b'"custom_id"' in each.raw), None)

    def chat(self, words="nice hand"):
        return self.discord.chat(self._place, self.id, words)

    def slash(self, command, **options):
        """An option that names one takes a `Guest`, a `Role` or a `Channel`. A file is bytes."""
        name, *groups = command.split()
        kinds = {str: 3, int: 4, bool: 5, Guest: 6, Channel: 7, Role: 8, float: 10, bytes: 11}
        given, resolved = [], {"members": {}, "users": {}, "channels": {}, "roles": {}}
        for option, value in options.items():
            kind = kinds.get(type(value), 6)
            sent = str(value.id) if kind in (6, 7, 8) else value
            if kind == 6:
                member = resolved["members"][sent] = member_json(value.id, value.name)
                resolved["users"][sent] = member["user"]
            elif kind == 7:
                resolved["channels"][sent] = value.json() | {"permissions": str(self.permissions)}
            elif kind == 8:
                resolved["roles"][sent] = value.json()
            elif kind == 11:
                sent = str(id(value))
                url = f"https://cdn.invalid/{sent}"
                self.discord.attachments[url] = value
                file = {"id": sent, "filename": "hands.txt", "size": len(value), "url": url}
                resolved["attachments"] = {sent: file | {"proxy_url": url}}
            given.append({"name": option, "type": kind, "value": sent})
        for kind, group in enumerate(reversed(groups), 1):
            given = [{"name": group, "type": kind, "options": given}]
        data = {"id": "1", "name": name, "type": 1, "options": given, "resolved": resolved}
        return self._send(2, data)

    def press(self, wanted, message=None, *, values=None, hurried=False):
        """A button by its verb or the start of its label, on the lowest message that has it."""
        visible = [*self.discord.messages(self.channel), *self.private, *self.dms]
        place = self.screen(self.habit)
        visible.sort(key=lambda each: (each is place, each.id), reverse=True)
        for shown in [message] if message else visible:
            for button in shown.buttons:
                if not button.disabled and (
                    button.verb == wanted or button.label.startswith(wanted)
                ):
                    return self.click(shown, button.id, values=values, hurried=hurried)
        raise AssertionError(f"No {wanted!r} on {message or visible[:4]}")

    def click(self, message, custom_id, since=None, *, values=None, hurried=False):
        """`values` are for a select. The answer is timed from `since`, or else from now."""
        data = {"custom_id": custom_id, "component_type": 2}
        if values is not None:
            data |= {"component_type": 3, "values": [*map(str, values)]}
            return self._send(3, data, message, since)
        pace, now = _PACES.setdefault(self.discord, Pace()), self.discord.wall_time()
        if hurried:
            pace.hurry(self.id, now)
        elif pause := pace.pause(self.id, custom_id, now):
            return asyncio.ensure_future(self._click_after(pause, data, message))
        return self._send(3, data, message, since)

    async def _click_after(self, pause, data, message):
        await asyncio.sleep(pause)
        return await self._send(3, data, message)

    def submit(self, answer, typed, message=None):
        """Fill in the box that `answer` opened from a button on `message`.

        `typed` is the text of its one field, or a dict of the fields to change.
        """
        box = answer.body["data"]
        fields = [part for part in flattened(box["components"]) if part["type"] == 4]
        values = {field["custom_id"]: field.get("value") or "" for field in fields}
        if not isinstance(typed, dict):
            [name] = values
            typed = {name: typed}
        filled = [{"type": 4, "custom_id": key, "value": v} for key, v in (values | typed).items()]
        components = [{"type": 18, "component": each} for each in filled]
        return self._send(5, {"custom_id": box["custom_id"], "components": components}, message)

    def _send(self, kind, data, message=None, since=None):
        discord, loop = self.discord, asyncio.get_running_loop()
        channel = discord.channels[message.channel] if message else self._place
        answer = loop.create_future()

        def tell(body, posted):
            timer.cancel()
            interaction.tell = None
            discord.unanswered += not (body or interaction.disturbed)
            if not answer.done():
                seconds = (discord.arrived if body else time.perf_counter()) - start
                answer.set_result(Answer(seconds, body, posted))

        clicked = message.id if message else 0
        interaction = Interaction(kind, channel, self.id, discord.now(), clicked, tell)
        interaction.disturbed = discord.gateway is None
        number, token = discord.begin(interaction)
        timer = loop.call_later(ANSWER_WITHIN + 0.001, tell, None, None)
        payload = {
            **{"id": str(number), "type": kind, "data": data, "token": token, "version": 1},
            **{"application_id": str(BOT), "attachment_size_limit": UPLOAD_LIMIT},
            **{"app_permissions": str(channel.permissions), "channel": channel.json()},
        }
        member = member_json(self.id, self.name)
        if server := channel.server:
            roles = self._roles(server)
            granted = self.permissions | channel.permissions_of(self.id, roles)
            member |= {"roles": [*map(str, roles)], "permissions": str(granted)}
            guild = {"id": str(server.id), "locale": "en-US", "features": []}
            payload |= {"guild_id": guild["id"], "guild": guild, "member": member}
        else:
            payload["user"] = member["user"]
        if message:
            payload["message"] = message.json()
        discord.emit("INTERACTION_CREATE", payload)
        start = since or time.perf_counter()
        return answer

    def next_press(self, rng, folds=0.15):
        """A message and a button on it that would move this player's turn on, if there is one."""
        message = self.screen(self.habit)
        offered = verbs(message)
        if (
            "pick" in offered
            and {"draw-cards", "pat", "break"} & verbs(self.screen("panel")).keys()
        ):
            message = self.screen("panel")
            offered = verbs(message)
        if "next-hand" in offered:
            return message, offered["next-hand"]
        if sure := offered.get("break") or offered.get("give-up"):
            return message, sure
        if done := offered.get("draw-cards") or offered.get("pat"):
            tapping = "throw" in offered and rng.random() < 0.55
            return message, offered["throw"] if tapping else done
        chance = rng.random()
        wishes = ["pick", "check", "call", "raise"]
        if chance < folds and "check" not in offered:
            wishes = ["pick", "fold"]
        elif chance > 0.8 + 0.2 * folds:
            wishes.insert(0, "raise")
        verb = next((wish for wish in wishes if wish in offered), None)
        return verb and (message, offered[verb])
