"""`/tournament`."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import LowballBot
from bot.director import progress, results
from bot.director.director import Director
from bot.errors import Refusal
from bot.opponents import Level
from bot.opponents.preload import prepare
from bot.tournament.start_time import parse_start
from bot.tournament.terms import CLOCK, LARGEST_FIELD, Format, Speed, tournament_terms
from bot.ui.delivery.reply import Reply
from bot.ui.permissions import (
    may_open_threads,
    moderates,
    require_allowed,
    require_channel,
    require_host,
)
from bot.ui.screens.tournament.card import status_screen


class TournamentCommands(commands.Cog):
    tournament = app_commands.Group(name="tournament", description="This channel's tournament")

    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot

    @tournament.command(description="Announce a tournament, for up to 100 players")
    @app_commands.describe(
        game="Mixed plays Triple Draw and Single Draw by turns, a level each",
        buy_in="Wallet chips that each player puts in the prize pool (500)",
        stack="Tournament chips that each player starts with (10,000)",
        speed="Minutes a level: hyper 3, turbo 5, normal 10, slow 20 (normal)",
        start="Such as in 2h, 2027-01-08 20:00 UTC, or a Discord timestamp (when you press Start)",
        clock=f"Seconds per turn ({CLOCK})",
        computers="Add this many, to make it practice, with nothing charged or paid (none)",
        level="How well the computers play (solid)",
    )
    async def create(
        self,
        interaction: discord.Interaction,
        game: Format,
        buy_in: str | None = None,
        stack: str | None = None,
        speed: Speed = "normal",
        start: str | None = None,
        clock: app_commands.Range[int, 10, 600] = CLOCK,
        computers: app_commands.Range[int, 0, LARGEST_FIELD - 1] = 0,
        level: Level = "solid",
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            require_channel(interaction)
            await require_allowed(self.bot.db, interaction)
            terms = tournament_terms(
                game,
                buy_in=buy_in,
                stack=stack,
                speed=speed,
                clock=clock,
                computers=computers,
                level=level,
                threads=may_open_threads(interaction),
            )
            when = None if start is None else parse_start(start, self.bot.scheduler.now())
            if computers:
                await asyncio.to_thread(prepare, level)
            tournaments, manages = self.bot.tournaments, moderates(interaction)
            async with tournaments.quota.new_tournament(
                reply.guild, reply.user, terms, exempt=manages
            ):
                director = await tournaments.create(
                    reply.guild, reply.channel, reply.user, manages, terms, when
                )
            presenter = self.bot.announce(director)
            with presenter.card.clicked():  # The answer is to be the card.
                presenter.refresh()
                if computers:
                    await tournaments.register(director, reply.user, reply.name)
                await presenter.card.answer(reply, new=True)
            if opener := self.bot.table_openers.get(director.address.id):  # It may be over already.
                opener.heard_from(reply)

    @tournament.command(description="The level, stacks and prizes")
    async def status(self, interaction: discord.Interaction) -> None:
        async with self.bot.replying(interaction) as reply:
            director = self._here(reply)
            await reply.show(status_screen(director.address, director.state, reply.user, 1))

    @tournament.command(description="Stop the clocks, and deal no more hands for now")
    async def pause(self, interaction: discord.Interaction) -> None:
        async with self.bot.replying(interaction) as reply:
            await self._hosted(reply).apply(progress.pause)
            await reply.say("Paused. `/tournament resume` carries on.")

    @tournament.command(description="Carry on after a pause")
    async def resume(self, interaction: discord.Interaction) -> None:
        async with self.bot.replying(interaction) as reply:
            await self._hosted(reply).apply(progress.resume)
            await reply.say("The tournament is playing again.")

    @tournament.command(description="Call the tournament off, and refund every buy-in")
    async def cancel(self, interaction: discord.Interaction) -> None:
        async with self.bot.replying(interaction) as reply:
            director = self._hosted(reply)
            own = director.state.find(reply.user)
            if own and own.place and director.state.terms.charge and not moderates(interaction):
                raise Refusal("You're out, so cancelling would undo your loss. Ask an admin to.")
            await director.apply(results.cancel, f"<@{reply.user}> called it off.")
            await reply.say("The tournament is cancelled.")

    def _here(self, reply: Reply) -> Director:
        """The thread of a table that has been broken still belongs to its tournament."""
        channel, tournaments = reply.interaction.channel, self.bot.tournaments
        parent = channel.parent_id if isinstance(channel, discord.Thread) else 0
        if director := tournaments.find(reply.channel) or tournaments.find(parent):
            return director
        raise Refusal("There is no tournament here. Announce one with `/tournament create`.")

    def _hosted(self, reply: Reply) -> Director:
        director = self._here(reply)
        require_host(reply.interaction, director.state.host, "tournament")
        return director


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(TournamentCommands(bot))
