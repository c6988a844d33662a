"""Reaching a person by DM."""

from dataclasses import replace

import discord

from bot.store import profiles
from bot.store.database import Database, StoreError


class People:
    def __init__(self, client: discord.Client, db: Database) -> None:
        self._client = client
        self._db = db

    async def dm_channel(self, user: int) -> int:
        try:
            profile = await profiles.load(self._db, user)
            if profile.dm_channel:
                return profile.dm_channel
            channel = await self._client.create_dm(discord.Object(user))
            await profiles.save(self._db, user, replace(profile, dm_channel=channel.id))
        except StoreError:
            channel = await self._client.create_dm(discord.Object(user))
        return channel.id
