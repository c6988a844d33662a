"""A screen made ready for discord.py: its cards written out, and its picture drawn or replaced."""

import asyncio
from copy import copy
from functools import cache
from io import BytesIO
from typing import Any, NamedTuple

import discord

from bot.ui.components import Component, Screen
from bot.ui.delivery.emojis import CardEmojis

TEXT_LIMIT = 4000


class _View(discord.ui.LayoutView):
    """Carries plain components through discord.py, which stores nothing for a stopped view."""

    _components: list[Component]

    @classmethod
    def of(cls, components: list[Component]) -> "_View":
        view = copy(_finished_view())  # Several times as quick as building one.
        view._components = components
        return view

    def has_components_v2(self) -> bool:
        return True

    def to_components(self) -> list[Component]:
        return self._components


@cache
def _finished_view() -> _View:
    view = _View(timeout=None)
    view.stop()
    return view


class Parcel(NamedTuple):
    fields: dict[str, Any]
    file: str = ""  # The name of the one that the message will have.
    data: bytes | None = None  # None if it has that file already.

    def to_send(self) -> dict[str, Any]:
        return self.fields | {"files": self._files()} if self.data else self.fields

    def to_edit(self) -> dict[str, Any]:
        kept = self.file and not self.data
        return self.fields if kept else self.fields | {"attachments": self._files()}

    def _files(self) -> list[discord.File]:
        return [discord.File(BytesIO(self.data), self.file)] if self.data else []


async def pack(screen: Screen, emojis: CardEmojis, *, attach: bool, has: str = "") -> Parcel:
    """For a message that `has` the picture of that name. Edits parse mentions anew, like sends."""
    mentions = discord.AllowedMentions.none()
    if screen.ping:
        # Plain content, which a phone can show in its notification.
        mentions.users = [discord.Object(user) for user in screen.ping]
        return Parcel({"content": screen.components[0]["content"], "allowed_mentions": mentions})
    fields = {
        "view": _View.of(written(screen, emojis, attach=attach)),
        "allowed_mentions": mentions,
    }
    picture = screen.picture
    if picture is None or not attach:
        return Parcel(fields)
    png = None if picture.name == has else await asyncio.to_thread(picture.draw)
    return Parcel(fields, picture.name, png)


def written(screen: Screen, emojis: CardEmojis, *, attach: bool) -> list[Component]:
    """An emoji takes 30 characters, so a screen that they would overfill gets letters."""
    length = 0

    def write(part: Component, letters: bool) -> Component:
        nonlocal length
        if "instead" in part:
            return (
                {"type": 12, "items": part["items"]} if attach else write(part["instead"], letters)
            )
        if "content" in part:
            content = emojis.write(part["content"], letters=letters)
            length += len(content)
            return {"type": 10, "content": content}
        if part["type"] == 17:
            return part | {"components": [write(inner, letters) for inner in part["components"]]}
        return part

    components = [write(part, False) for part in screen.components]
    return components if length <= TEXT_LIMIT else [write(part, True) for part in screen.components]
