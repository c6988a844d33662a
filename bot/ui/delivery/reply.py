"""The answer to one interaction. Discord allows three seconds, so a slow one is deferred."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import aiohttp
import discord

from bot.errors import Refusal
from bot.tables.timing import Scheduler
from bot.ui.components import Screen, message_fields

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5
INVALID_PAYLOAD = 50035  # Our bug, where other errors are Discord's or the network's.
SEND_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


class Reply:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        self.user = interaction.user.id
        self.name = interaction.user.display_name
        self.guild = interaction.guild_id or 0
        self.channel = interaction.channel_id or 0
        # `is_done` turns true only after the request, so answers must take turns.
        self._answering = asyncio.Lock()
        self._thinking = False

    @property
    def answered(self) -> bool:
        return self._answering.locked() or self.interaction.response.is_done()

    @property
    def typed(self) -> str:
        """What was entered in a box with one field."""
        data: Any = self.interaction.data
        return str(data["components"][0]["component"]["value"])

    @property
    def chosen(self) -> int:
        """What was picked in a select."""
        data: Any = self.interaction.data
        return int(data["values"][0])

    async def defer(self) -> None:
        async with self._answering:
            if not self.interaction.response.is_done():
                with suppress(*SEND_ERRORS):
                    await self.interaction.response.defer(ephemeral=True)
                    self._thinking = self.interaction.message is None

    async def say(self, words: str, *files: discord.File) -> None:
        """Tell only this person."""
        mentions = discord.AllowedMentions.none()
        await self._send({"content": words, "allowed_mentions": mentions}, list(files), True)

    async def show(self, screen: Screen, *, private: bool = True) -> int:
        """Answer with a new message, and give its id."""
        return await self._send(message_fields(screen), [], private)

    async def _send(self, fields: dict[str, Any], files: list[discord.File], private: bool) -> int:
        interaction = self.interaction
        async with self._answering:
            if not interaction.response.is_done():
                answer = await interaction.response.send_message(
                    **fields, files=files or discord.utils.MISSING, ephemeral=private
                )
                return answer.message_id or 0
            if self._thinking:
                self._thinking = False
                if private:
                    edited = await interaction.edit_original_response(**fields, attachments=files)
                    return edited.id
                # The deferral fixed the answer as private, so the public part follows it.
                await interaction.edit_original_response(content="Done.")
            message = await interaction.followup.send(
                **fields, files=files or discord.utils.MISSING, ephemeral=private, wait=True
            )
            return int(message.id)

    async def update(self, screen: Screen) -> None:
        """Redraw the message that was clicked."""
        async with self._answering:
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(**message_fields(screen))
            else:
                await self.interaction.response.edit_message(**message_fields(screen))

    async def ask(self, modal: discord.ui.Modal) -> None:
        async with self._answering:
            await self.interaction.response.send_modal(modal)


@asynccontextmanager
async def replying(
    interaction: discord.Interaction[Any], scheduler: Scheduler
) -> AsyncIterator[Reply]:
    """Whatever happens inside, the person gets an answer: a refusal's reason, privately."""
    reply = Reply(interaction)
    timer = scheduler.later(DEFER_AFTER, lambda: scheduler.spawn(reply.defer()))
    try:
        try:
            yield reply
        except Refusal as refusal:
            await reply.say(str(refusal))
        if not reply.answered:
            await reply.defer()
    except Exception as error:
        if isinstance(error, SEND_ERRORS) and getattr(error, "code", 0) != INVALID_PAYLOAD:
            log.warning("An answer did not reach Discord: %s", describe_error(error))
            return
        with suppress(*SEND_ERRORS):
            await reply.say("Something went wrong. It is in the bot's log for its host.")
        raise
    finally:
        timer.cancel()


def describe_error(error: Exception) -> str:
    """For the log. A network error's own text can quote a URL with a token in it."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
