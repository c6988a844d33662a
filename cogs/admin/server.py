"""`/admin` for the server and its channels: settings, a stuck table and the daily post."""

from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import AppCommandChannel, AppCommandThread, Choice

from bot.admin import moderation
from bot.admin.settings import change_settings
from bot.errors import Refusal
from bot.store.league import daily_posts, server_settings, time_zones
from bot.store.league.daily_posts import Post
from bot.teaching.puzzle_choice import PuzzleChoice
from bot.tournaments.rules.zones import zones_like
from bot.ui.components import Screen
from bot.ui.permissions import allowed_channels, require_admin, require_channel
from bot.ui.screens.league import admin as screens
from bot.ui.services.daily_post import day_screen, digest, today
from bot.ui.transport.reply import Reply
from cogs.admin.base import AdminPart


async def _zone_choices(_: discord.Interaction, typed: str) -> list[Choice[str]]:
    return [Choice(name=zone, value=zone) for zone in zones_like(typed)[:25]]


class ServerCommands(AdminPart):
    @app_commands.command(
        description="Free chips, the time zone, tournament hosts and allowed channels"
    )
    @app_commands.describe(
        bankroll="Chips that a new player starts with, such as 10k, or default",
        daily="Chips from /daily, such as 500, or off, or default",
        timezone="For the server's days, weeks, months and start times. Type a city",
        hosts="Whose tournaments earn points, besides admins'. @everyone allows anyone's",
    )
    @app_commands.autocomplete(timezone=_zone_choices)
    async def settings(
        self,
        interaction: discord.Interaction,
        bankroll: str | None = None,
        daily: str | None = None,
        timezone: str | None = None,
        hosts: discord.Role | None = None,
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            require_admin(interaction)
            bot, gifts = self.bot, {"bankroll": bankroll, "daily": daily}
            await change_settings(bot.db, reply.guild, gifts, timezone, bot.scheduler.now())
            if timezone:
                bot.dispatch("standings_changed", reply.guild)
            if hosts:
                role = server_settings.ANYONE if hosts.is_default() else hosts.id
                await server_settings.set_host_role(bot.db, reply.guild, role)
                for director in bot.tournaments.on_server(reply.guild):
                    if presenter := bot.presenters.tournaments.get(director.address.id):
                        await presenter.check_host()
            await reply.show(await self._settings_screen(reply))

    async def allow_channels(self, reply: Reply) -> None:
        """Allow the channels picked in the select. The button picks none, which allows them all."""
        data: Any = reply.interaction.data
        chosen = map(int, data.get("values", ()))
        await server_settings.set_channels(self.bot.db, reply.guild, chosen)
        await reply.update(await self._settings_screen(reply))

    async def _settings_screen(self, reply: Reply) -> Screen:
        gifts = await self.bot.wallets.gifts(reply.guild)
        channels = await allowed_channels(self.bot.db, reply.interaction)
        zone = await time_zones.chosen(self.bot.db, reply.guild)
        hosts = await server_settings.host_role(self.bot.db, reply.guild)
        return screens.server_screen(gifts, channels, zone, hosts)

    @app_commands.command(
        name="close-table", description="Close a stuck table now, calling off its hand"
    )
    @app_commands.describe(channel="Where the table is (here)")
    async def close_table(
        self,
        interaction: discord.Interaction,
        channel: AppCommandChannel | AppCommandThread | None = None,
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            require_admin(interaction)
            where = channel.id if channel else reply.channel
            closed = await moderation.close_table(self.bot.lobby, reply.guild, where)
            await reply.say(screens.closing_note(closed))

    @app_commands.command(
        name="daily-puzzle", description="Post the daily challenge and puzzle here, every day"
    )
    @app_commands.describe(post="here moves it to this channel, and off stops it (here)")
    async def daily_puzzle(
        self, interaction: discord.Interaction, post: Literal["here", "off"] = "here"
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            require_admin(interaction)
            await (self._post_puzzles if post == "here" else self._stop_puzzles)(reply)

    async def _post_puzzles(self, reply: Reply) -> None:
        if isinstance(reply.interaction.channel, discord.Thread):
            raise Refusal("The daily post needs a channel, not a thread. Ask again in one.")
        require_channel(reply.interaction)
        choice = PuzzleChoice(self.bot.db, self.bot.heavy_jobs, self.bot.scheduler, self.bot.rng)
        db, guild = self.bot.db, reply.guild
        day = await today(choice, guild)
        screen = await day_screen(choice, guild, day, reply.user)
        await daily_posts.post_in(db, guild, reply.channel, day)
        await reply.say(
            "The daily challenge and puzzle will be posted here."
            " `/admin daily-puzzle post:off` stops that."
        )
        sent = await reply.show(screen, private=False)
        await daily_posts.keep(db, Post(guild, sent, reply.channel, day, digest(screen)))
        self.bot.dispatch("standings_changed", guild)

    async def _stop_puzzles(self, reply: Reply) -> None:
        await daily_posts.stop_posting(self.bot.db, reply.guild)
        await reply.say(
            "There will be no more daily posts. `/challenge` and `/puzzle daily:True` still work."
        )
