"""Reaching a person by DM."""

import discord

from bot.store import profiles
from bot.store.database import Database, StoreError


class People:
    def __init__(self, client: discord.Client, db: Database) -> None:
        self._client = client
        self._db = db

    async def dm_channel(self, user: int) -> int:
        try:
            if known := await profiles.dm_channel(self._db, user):
                return known
            channel = await self._client.create_dm(discord.Object(user))
            await profiles.keep_dm_channel(self._db, user, channel.id)
        except StoreError:
            channel = await self._client.create_dm(discord.Object(user))
        return channel.id
