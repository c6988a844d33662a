"""What the gateway tells us: when players can't reach the bot, and when it loses a channel."""

import discord
from discord.ext import commands

from bot.client import LowballBot


class Gateway(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.outages = bot.outages
        self.presenters = bot.presenters
        bot.add_listener(bot.outages.resume, "on_ready")
        bot.add_listener(bot.outages.shard_up, "on_shard_ready")
        bot.add_listener(bot.outages.shard_up, "on_shard_resumed")

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.outages.shard_down(shard)

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.outages.server_down(guild.id)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    async def server_up(self, guild: discord.Guild) -> None:
        await self.outages.server_up(guild.id)
        self.presenters.events.refresh(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.outages.server_lost(guild.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.presenters.message_deleted(event.channel_id, event.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message in event.message_ids:
            self.presenters.message_deleted(event.channel_id, message)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.outages.abandon(channel.id)
        await self.outages.check_channels(channel.guild.id)  # Its threads went with it.

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.outages.abandon(event.thread_id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self.outages.abandon(event.thread_id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def permissions_changed(self, changed: discord.Role, *_: object) -> None:
        await self.outages.check_channels(changed.guild.id)
        self.presenters.events.refresh(changed.guild.id)

    @commands.Cog.listener()
    async def on_guild_role_delete(self, role: discord.Role) -> None:
        # discord.py goes on applying a deleted role's overwrites, so Discord is asked.
        await self.outages.check_channels(role.guild.id, use_cache=False)


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Gateway(bot))
