"""The ways to reach a message. Calls through an interaction's token are outside Discord's global
limit of 50 a second, so a live token is always tried before the bot's own."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal, cast

import discord

from bot.ui.components import Screen
from bot.ui.delivery.emojis import CardEmojis
from bot.ui.delivery.failures import INVALID_PAYLOAD
from bot.ui.delivery.parcel import Parcel, pack

TOKEN_LIFE = 14.5 * 60  # Discord's 15 minutes, less a margin.

_DEAD_TOKEN = {10015, 50027, 40094}
_NO_FILES = {50013, 40005, 400001}
_MESSAGE_GONE = {10008, 50083}  # An archived thread refuses edits, but a new message reopens it.


class _Original:
    """A token's name for the message that was clicked. discord.py would escape a plain string."""

    def __str__(self) -> str:
        return "@original"


ORIGINAL = cast(int, _Original())


class _Webhook(discord.Webhook):
    """Only a message's id is ever wanted back, and parsing the rest is a fifth of an edit."""

    __slots__ = ()

    def _create_message(self, data: Any, *, thread: Any) -> Any:
        return discord.Object(data["id"])


@dataclass(slots=True)
class Token:
    """Only the webhook is kept: a whole interaction holds its message, member and channel too."""

    webhook: discord.Webhook
    expires: float

    @classmethod
    def of(cls, interaction: discord.Interaction[Any], now: float) -> "Token":
        application, client = interaction.application_id, interaction.client
        webhook = _Webhook.partial(application, interaction.token, client=client)
        webhook.type = discord.WebhookType.application
        return cls(webhook, now + TOKEN_LIFE)

    def rejected_by(self, error: discord.HTTPException) -> bool:
        if error.code in _DEAD_TOKEN or error.status == 401:
            self.expires = 0
        return not self.expires


@dataclass(slots=True)
class Handle:
    """A posted message, with the token that can edit it and that token's name for it."""

    id: int
    token: Token | None = None
    ref: int = ORIGINAL
    picture: str = ""  # The name of the one that it is known to have.


@dataclass
class Place:
    """Where a run of messages goes. Without a channel they are ephemeral, and need a token."""

    now: Callable[[], float]
    emojis: CardEmojis
    channel: Callable[[], Awaitable[discord.PartialMessageable]] | None = None
    token: Token | None = None
    may_attach: bool = True
    pictures: Literal["keep", "resend", "none"] = "keep"

    async def pack(self, screen: Screen, handle: Handle | None = None) -> Parcel:
        has = handle.picture if handle and self.pictures == "keep" else ""
        attach = self.may_attach and self.pictures != "none"
        if handle and screen.picture and has != screen.picture.name:
            handle.picture = ""  # Unknown, until the request has gone through.
        return await pack(screen, self.emojis, attach=attach, has=has)

    def blames_picture(self, error: Exception, screen: Screen | None) -> bool:
        """If a picture may be why Discord refused, ask less of it from now on."""
        code = getattr(error, "code", 0)
        if not (screen and screen.picture and self.may_attach and self.pictures != "none"):
            return False
        if code == INVALID_PAYLOAD and self.pictures == "keep":
            self.pictures = "resend"
        elif code == INVALID_PAYLOAD or code in _NO_FILES:
            self.pictures = "none"
        else:
            return False
        return True

    def live(self, token: Token | None) -> Token | None:
        return token if token and token.expires > self.now() else None

    def renew(self, token: Token) -> None:
        """Post through this token, unless the present one will outlast a hand."""
        if self.token is None or self.token.expires < self.now() + TOKEN_LIFE / 2:
            self.token = token

    async def post(self, screen: Screen, nonce: str) -> Handle | None:
        if self.channel is None and not self.live(self.token):
            return None
        parcel = await self.pack(screen)
        if token := self.live(self.token):
            try:
                sent = await token.webhook.send(
                    **parcel.to_send(), ephemeral=self.channel is None, wait=True
                )
                return Handle(sent.id, token, sent.id, parcel.file)
            except discord.HTTPException as error:
                if not token.rejected_by(error):
                    raise
        if self.channel is None:
            return None
        channel = await self.channel()
        return Handle((await channel.send(**parcel.to_send(), nonce=nonce)).id, picture=parcel.file)

    async def edit(self, handle: Handle, screen: Screen) -> bool:
        """False if the message is gone, or out of reach for good."""
        parcel = await self.pack(screen, handle)
        reached = await self._reach(
            handle,
            lambda webhook: webhook.edit_message(handle.ref, **parcel.to_edit()),
            lambda message: message.edit(**parcel.to_edit()),
        )
        handle.picture = parcel.file
        return reached

    async def delete(self, handle: Handle) -> bool:
        return await self._reach(
            handle, lambda hook: hook.delete_message(handle.ref), lambda message: message.delete()
        )

    async def _reach(
        self,
        handle: Handle,
        by_token: Callable[[discord.Webhook], Awaitable[object]],
        by_channel: Callable[[discord.PartialMessage], Awaitable[object]],
    ) -> bool:
        try:
            if token := self.live(handle.token):
                try:
                    await by_token(token.webhook)
                    return True
                except discord.HTTPException as error:
                    if not token.rejected_by(error):
                        raise
            if self.channel is None:
                return False
            await by_channel((await self.channel()).get_partial_message(handle.id))
        except discord.HTTPException as error:
            if error.code not in _MESSAGE_GONE:
                raise
            return False
        return True
