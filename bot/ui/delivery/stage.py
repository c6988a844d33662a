"""What every table's delivery shares."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.errors import Refusal
from bot.store import tables as stored
from bot.store.database import Database, StoreError
from bot.tables.alarm import RETRY
from bot.tables.timing import Scheduler
from bot.ui.delivery.emojis import CardEmojis
from bot.ui.delivery.people import People
from bot.ui.delivery.routes import Place


@dataclass(frozen=True)
class Stage:
    client: discord.Client
    db: Database
    scheduler: Scheduler
    people: People
    emojis: CardEmojis

    def place(self, channel: Callable[[], Awaitable[discord.PartialMessageable]] | None) -> Place:
        return Place(self.scheduler.now, self.emojis, channel)

    def place_in(self, guild: int, channel: int) -> Place:
        async def messageable() -> discord.PartialMessageable:
            return self.client.get_partial_messageable(channel, guild_id=guild)

        return self.place(messageable)

    async def insist(self, change: Callable[[], Awaitable[object]]) -> None:
        """Make a change that nobody is waiting for, trying again while the database fails."""
        with suppress(Refusal):
            try:
                await change()
            except StoreError:
                self.scheduler.later(RETRY, lambda: self.scheduler.spawn(self.insist(change)))

    def remember(self, table: int, player: int, posted: stored.Posted) -> None:
        """Save a message's id, so that a restart edits it instead of posting another."""

        async def save() -> None:
            with suppress(StoreError):
                await stored.remember_message(self.db, table, player, posted)

        self.scheduler.spawn(save())
