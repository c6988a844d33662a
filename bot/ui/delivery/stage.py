"""What every table's delivery shares."""

from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.store import tables as stored
from bot.store.database import Database, StoreError
from bot.tables.timing import Scheduler
from bot.ui.delivery.people import People


@dataclass(frozen=True)
class Stage:
    client: discord.Client
    db: Database
    scheduler: Scheduler
    people: People

    def remember(self, table: int, player: int, posted: stored.Posted) -> None:
        """Save a message's id, so that a restart edits it instead of posting another."""

        async def save() -> None:
            with suppress(StoreError):
                await stored.remember_message(self.db, table, player, posted)

        self.scheduler.spawn(save())
