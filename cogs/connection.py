"""What the gateway tells us: when players can't reach the bot, and when it loses a channel."""

import discord
from discord.ext import commands

from bot.client import LowballBot
from bot.tables.lobby import OFFLINE
from bot.ui import permissions


class Connection(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        self._down: set[int] = set()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        # Every table waits, since all DM clicks come through one shard.
        self._down.add(shard)
        for table in self.bot.lobby.tables.values():
            table.hold(OFFLINE)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def shard_up(self, shard: int) -> None:
        self._down.discard(shard)
        if self.bot.is_ready():
            await self.on_ready()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._down:
            for table in self.bot.lobby.tables.values():
                table.release(OFFLINE)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if self.bot.lobby.find(event.channel_id):
            self.bot.presenter_in(event.channel_id).message_deleted(event.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if self.bot.lobby.find(event.channel_id):
            for message in event.message_ids:
                self.bot.presenter_in(event.channel_id).message_deleted(message)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._abandon(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._abandon(event.thread_id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._abandon(event.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for table in self.bot.lobby.in_guild(guild.id):
            await self._abandon(table.address.channel)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_guild_role_delete")
    @commands.Cog.listener("on_member_update")
    async def permissions_changed(self, changed: discord.Role, *_: object) -> None:
        await self.check_channels(changed.guild)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    async def check_channels(self, guild: discord.Guild) -> None:
        """A channel that isn't cached is left to the next request, which Discord will refuse."""
        for table in self.bot.lobby.in_guild(guild.id):
            channel = guild.get_channel_or_thread(table.address.channel)
            if channel is None or guild.me is None:
                continue
            thread = isinstance(channel, discord.Thread)
            locked = isinstance(channel, discord.Thread) and channel.locked
            if locked or permissions.missing(channel.permissions_for(guild.me), thread=thread):
                await self._abandon(channel.id)

    async def _abandon(self, channel: int) -> None:
        if self.bot.lobby.find(channel):
            await self.bot.presenter_in(channel).abandon()


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Connection(bot))
