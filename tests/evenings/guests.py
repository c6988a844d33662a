"""People at the other end of the wire. They press only buttons that their screens show."""

import asyncio
import time
from typing import NamedTuple
from unittest.mock import patch

import orjson

from bot.client import create_bot
from tests.evenings.wire import DM

ALL_PERMISSIONS = str((1 << 51) - 1)


async def connect(settings, wire, **options):
    """The real bot, logged in and ready, with `wire` for its network."""
    bot = create_bot(settings, **options)
    with patch("aiohttp.ClientSession", return_value=wire):
        await bot.login("the.right.token")
    bot.dispatch("ready")
    return bot


def buttons(message):
    pending, found = orjson.loads(message.components) if message else [], []
    for part in pending:
        pending += part.get("components", [])
        if part["type"] == 2 and "custom_id" in part and not part.get("disabled"):
            found.append(part["custom_id"])
    return found


def verbs(message):
    """A message's buttons by what they do. Of several that do the same, the first."""
    return {custom_id.split(":")[1]: custom_id for custom_id in reversed(buttons(message))}


class Answer(NamedTuple):
    seconds: float
    body: dict

    @property
    def redrew(self):
        return self.body["type"] == 7


class Guest:
    """Plays from the `board`, the `panel` in the channel, or the `dm`."""

    def __init__(self, wire, guild, channel, user, habit):
        self.wire, self.guild, self.channel, self.id, self.habit = wire, guild, channel, user, habit

    def screen(self, where):
        place = {"board": (self.channel, 0), "panel": (self.channel, self.id)}
        return self.wire.screens.get(place.get(where, (DM + self.id, 0)))

    def slash(self, bot, command, **options):
        name, *sub = command.split()
        kinds = {str: 3, int: 4, bool: 5}
        given = [{"name": k, "type": kinds[type(v)], "value": v} for k, v in options.items()]
        given = [{"name": sub[0], "type": 1, "options": given}] if sub else given
        return self._send(bot, 2, {"id": "1", "name": name, "type": 1, "options": given})

    def click(self, bot, message, custom_id, since=None):
        return self._send(bot, 3, {"custom_id": custom_id, "component_type": 2}, message, since)

    def _send(self, bot, kind, data, message=None, since=None):
        """A future of the answer, timed from `since` or else from its arrival at the bot."""
        number, channel = next(self.wire.ids), message.channel if message else self.channel
        user = {"id": self.id, "username": f"Guest {self.id}", "discriminator": "0", "avatar": None}
        payload = {
            **{"id": number, "type": kind, "data": data, "application_id": "42", "version": 1},
            "token": self.wire.token(channel, self.id, message.id if message else 0),
            **{"attachment_size_limit": 10**7, "app_permissions": ALL_PERMISSIONS},
            **({"message": message.payload()} if message else {}),
        }
        if channel > DM:
            payload |= {"user": user, "channel": {"id": channel, "type": 1, "recipients": [user]}}
        else:
            member = {"user": user, "roles": [], "flags": 0, "permissions": ALL_PERMISSIONS}
            place = {"id": channel, "type": 0, "name": "poker", "position": 0}
            payload |= {"guild_id": self.guild, "member": member, "channel": place}
        text, answer = orjson.dumps(payload), asyncio.get_running_loop().create_future()
        start = since or time.perf_counter()
        self.wire.waiting[number] = lambda body: answer.set_result(
            Answer(time.perf_counter() - start, body)
        )
        bot._connection.parsers["INTERACTION_CREATE"](orjson.loads(text))
        return answer

    def next_press(self, rng, folds=0.15):
        """A message and a button on it that would move this player's turn on, if there is one."""
        message = self.screen(self.habit)
        offered = verbs(message)
        if "pick" in offered and {"draw", "break"} & verbs(self.screen("panel")).keys():
            message = self.screen("panel")
            offered = verbs(message)
        if sure := offered.get("break") or offered.get("give-up"):
            return message, sure
        if "draw" in offered:
            tapping = "throw" in offered and rng.random() < 0.55
            return message, offered["throw" if tapping else "draw"]
        chance = rng.random()
        wishes = ["pick", "check", "call", "raise"]
        if chance < folds and "check" not in offered:
            wishes = ["pick", "fold"]
        elif chance > 0.8:
            wishes.insert(0, "raise")
        verb = next((wish for wish in wishes if wish in offered), None)
        return verb and (message, offered[verb])
