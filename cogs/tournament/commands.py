"""`/tournament`, and the pages of its results."""

from functools import partial
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.client import LowballBot
from bot.dealer import Format
from bot.opponents import Level
from bot.store.games import past_tournaments
from bot.tournaments import progress
from bot.tournaments.director import Director
from bot.tournaments.rules.start_time import Start
from bot.tournaments.rules.terms import (
    CLOCK,
    LARGEST_FIELD,
    LATEST_LEVEL,
    Speed,
    Terms,
    tournament_terms,
)
from bot.ui import buttons
from bot.ui.permissions import (
    hosts_for_points,
    may_open_threads,
    moderates,
    require_allowed,
    require_channel,
    require_host,
    require_mentionable,
)
from bot.ui.screens.questions import outcome_screen
from bot.ui.screens.tournament.card import status_screen
from bot.ui.screens.tournament.hosting import which_to_cancel
from bot.ui.screens.tournament.results import past_list_screen, results_screen
from bot.ui.services.tournament_hosting import TournamentHosting
from bot.ui.transport.reply import Reply
from bot.ui.user_text import plain_text


class TournamentCommands(commands.Cog):
    tournament = app_commands.Group(name="tournament", description="Tournaments, past and to come")

    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        self._hosting = TournamentHosting(
            bot.services, bot.tournaments, bot.heavy_jobs, bot.questions
        )
        bot.route(buttons.PAST_TOURNAMENTS_PAGE)(self.show_past)
        bot.route(buttons.PAST_TOURNAMENT_SELECT)(self.open_results)
        bot.route(buttons.RESULTS_PAGE)(self.show_results)

    @tournament.command(description="Announce a tournament, for up to 100 players")
    @app_commands.describe(
        game="Mixed plays Triple Draw and Single Draw by turns, a level each",
        buy_in="Wallet chips that each player puts in the prize pool (500)",
        stack="Tournament chips that each player starts with (10,000)",
        speed="Minutes a level: hyper 3, turbo 5, normal 10, slow 20 (normal)",
        start="Such as Thursday 8pm, tomorrow 20:00 or in 2h (when you press Start)",
        clock=f"Seconds per turn ({CLOCK})",
        computers="Add this many, to make it practice, with nothing charged or paid (none)",
        level="How well the computers play (solid)",
        name="What it is called",
        role="A role to ping when it is announced, and ten minutes before it starts",
        repeat="Announce it again each week, for the same day and hour (never)",
        late_levels="People can still enter until this many levels are over (0)",
        re_entry="Whether those who are out can enter again meanwhile (yes)",
    )
    async def create(
        self,
        interaction: discord.Interaction,
        game: Format,
        buy_in: str | None = None,
        stack: str | None = None,
        speed: Speed = "normal",
        start: str | None = None,
        clock: Range[int, 10, 600] = CLOCK,
        computers: Range[int, 0, LARGEST_FIELD - 1] = 0,
        level: Level = "solid",
        name: str = "",
        role: discord.Role | None = None,
        repeat: Literal["never", "weekly"] | None = None,
        late_levels: Range[int, 0, LATEST_LEVEL] = 0,
        re_entry: bool = True,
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
                name=plain_text(name),
                role=role.id if role else 0,
                late_levels=late_levels,
                re_entry=re_entry,
            )
            if role:
                require_mentionable(interaction, role)
            if start is None:
                await self._announce(terms, repeat, None, reply)
            else:
                await self._hosting.with_start(reply, start, partial(self._announce, terms, repeat))

    async def _announce(
        self, terms: Terms, repeat: str | None, start: Start | None, reply: Reply
    ) -> None:
        weekly = self.bot.tournaments.check_plan(terms, repeat, start)
        tournaments, manages = self.bot.tournaments, moderates(reply.interaction)
        ranked = await hosts_for_points(self.bot.db, reply.interaction)
        async with tournaments.quota.new_tournament(reply.guild, reply.user, terms, exempt=manages):
            director = await tournaments.create(
                reply.guild,
                reply.channel,
                reply.user,
                manages,
                terms,
                start,
                weekly=weekly,
                ranked=ranked,
            )
        presenter = self.bot.presenters.announce(director)
        with presenter.card.clicked():  # A command's answer is to be the card.
            presenter.refresh()
            if terms.computers:
                await tournaments.register(director, reply.user, reply.name)
            if reply.interaction.message:
                await reply.update(outcome_screen("The tournament is announced."))
            else:
                await presenter.card.answer(reply, new=True)
        if opener := self.bot.presenters.openers.get(
            director.address.id
        ):  # It may be over already.
            opener.heard_from(reply)

    @tournament.command(description="The level, stacks and prizes")
    async def status(self, interaction: discord.Interaction) -> None:
        async with self.bot.replying(interaction) as reply:
            director = self.bot.tournaments.at_least_one_in(reply.channel)[0]
            await reply.show(status_screen(director.address, director.state, reply.user, 1))

    @tournament.command(name="list", description="Those to come. Hosts can change or skip theirs")
    async def list_(self, interaction: discord.Interaction) -> None:
        async with self.bot.replying(interaction) as reply:
            await self._hosting.show_list(reply, 1)

    @tournament.command(description="Past tournaments, with their places, prizes and points")
    @app_commands.describe(number="One tournament's number, as the list gives it")
    async def results(
        self, interaction: discord.Interaction, number: Range[int, 1] | None = None
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            if number:
                await self.show_results(reply, number, 1)
            else:
                await self.show_past(reply, 1)

    async def show_past(self, reply: Reply, page: int) -> None:
        pages = -(
            -await past_tournaments.count(self.bot.db, reply.guild) // past_tournaments.LISTED
        )
        page = max(1, min(page, pages))
        listed = await past_tournaments.page(self.bot.db, reply.guild, page)
        await reply.show_privately(past_list_screen(listed, page, pages))

    async def show_results(self, reply: Reply, number: int, page: int) -> None:
        past = await past_tournaments.one(self.bot.db, reply.guild, number)
        await reply.show_privately(results_screen(past, page))

    async def open_results(self, reply: Reply) -> None:
        await self.show_results(reply, reply.chosen, 1)

    @tournament.command(description="Stop the clocks, and deal no more hands for now")
    async def pause(self, interaction: discord.Interaction) -> None:
        async with self.bot.replying(interaction) as reply:
            await self._running(reply).apply(progress.pause, reply.user)
            await reply.say("Paused. `/tournament resume` carries on.")

    @tournament.command(description="Carry on after a pause")
    async def resume(self, interaction: discord.Interaction) -> None:
        async with self.bot.replying(interaction) as reply:
            await self._running(reply).apply(progress.resume)
            await reply.say("The tournament is playing again.")

    @tournament.command(description="Call the tournament off, and refund every buy-in")
    async def cancel(self, interaction: discord.Interaction) -> None:
        async with self.bot.replying(interaction) as reply:
            here = self.bot.tournaments.at_least_one_in(reply.channel)
            own = [d for d in here if moderates(interaction) or d.state.host == reply.user]
            if own[1:]:
                await reply.show_privately(which_to_cancel([(d.address, d.state) for d in own]))
            else:
                await self._hosting.ask_to_cancel(reply, (own or here)[0].address.id)

    def _running(self, reply: Reply) -> Director:
        director = self.bot.tournaments.running_in(reply.channel)
        require_host(reply.interaction, director.state.host, "tournament")
        return director


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(TournamentCommands(bot))
