"""What `old_names` gives where a function or class has since lost an argument."""

from dataclasses import dataclass

from bot.ui.components import Screen
from bot.ui.delivery import destination, payload
from bot.ui.delivery.emojis import CardEmojis


async def pack(
    screen: Screen, emojis: CardEmojis, *, attach: bool, has: str = ""
) -> payload.Payload:
    return await payload.pack(screen, emojis, attach=attach)


@dataclass
class Handle(destination.Handle):
    picture: str = ""


@dataclass
class Place(destination.Destination):
    pictures: str = "keep"

    async def pack(self, screen: Screen, handle: Handle | None = None) -> payload.Payload:
        self.may_attach &= self.pictures != "none"
        return await super().pack(screen)
