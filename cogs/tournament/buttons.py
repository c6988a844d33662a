"""The buttons on a tournament's card and status pages, and on the list of tournaments."""

from collections.abc import Callable

from discord.ext import commands

from bot.client import LowballBot
from bot.store.games.venue import Address
from bot.tables.prices import Price
from bot.tournaments import calendar, registration
from bot.tournaments.director import Director
from bot.tournaments.tournament_state import Tournament
from bot.ui import buttons
from bot.ui.components import Screen
from bot.ui.permissions import moderates, require_host
from bot.ui.questions import asking_the_price
from bot.ui.router import bind
from bot.ui.screens.questions import outcome_screen
from bot.ui.screens.tournament.card import (
    early_start_question,
    register_price_screen,
    registered,
    status_screen,
    withdraw_price_screen,
    withdrawn,
)
from bot.ui.screens.tournament.hosting import (
    end_question,
    skip_question,
)
from bot.ui.screens.tournament.levels import schedule_screen
from bot.ui.services.tournament_hosting import TournamentHosting
from bot.ui.transport.reply import Reply


class TournamentButtons(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        self._hosting = TournamentHosting(
            bot.services, bot.tournaments, bot.heavy_jobs, bot.questions
        )
        bot.route(buttons.REGISTER)(self.register)
        bot.route(buttons.WITHDRAW)(self.withdraw)
        bot.route(buttons.START)(bind(self.start, False))
        bot.route(buttons.START_EARLY)(bind(self.start, True))
        bot.route(buttons.STANDINGS)(self.standings)
        bot.route(buttons.SCHEDULE)(self.levels)
        bot.route(buttons.ANSWER)(bot.questions.answer)
        bot.route(buttons.NEVER_MIND)(self.never_mind)
        bot.route(buttons.TOURNAMENTS_PAGE)(self._hosting.show_list)
        bot.route(buttons.TOURNAMENT_SELECT)(self.open)
        bot.route(buttons.ASK_CHANGES)(self._hosting.ask_changes)
        bot.route(buttons.CHANGES_MODAL)(self.take_changes)
        bot.route(buttons.ASK_TO_CANCEL)(self._hosting.ask_to_cancel)
        bot.route(buttons.CANCEL_TOURNAMENT)(self.cancel)
        bot.route(buttons.ASK_TO_SKIP)(bind(self.ask, skip_question))
        bot.route(buttons.ASK_TO_END_SERIES)(bind(self.ask, end_question))
        bot.route(buttons.SKIP_WEEK)(self.skip_week)
        bot.route(buttons.END_SERIES)(self.end_series)

    async def register(self, reply: Reply, number: int, chips: int = 0, terms: int = 0) -> None:
        """The note is the answer, and the card follows: a channel allows too few follow-ups."""
        director, shown = self.bot.tournaments.get(reply.guild, number), Price(chips, terms)
        async with asking_the_price(
            reply, lambda now: register_price_screen(number, director.state, now)
        ):
            await self.bot.tournaments.register(director, reply.user, reply.name, shown)
            self.bot.scheduler.spawn(self.bot.services.prepare_dm(reply.user, reply.guild))
            await reply.say(
                registered(director.state.terms, late=director.state.phase == "playing")
            )
            self._heard_from(reply, director)

    async def withdraw(self, reply: Reply, number: int, chips: int = 0, terms: int = 0) -> None:
        director = self.bot.tournaments.get(reply.guild, number)
        async with asking_the_price(
            reply, lambda now: withdraw_price_screen(number, director.state, now)
        ):
            await director.apply(registration.withdraw, reply.user, Price(chips, terms))
            await reply.say(withdrawn(director.state.terms))

    async def start(self, sure: bool, reply: Reply, number: int) -> None:
        director = self.bot.tournaments.get(reply.guild, number)
        state = director.state
        require_host(reply.interaction, state.host, "tournament")
        if state.scheduled and state.phase == "registering" and not sure:
            await reply.show(early_start_question(director.address, state))
            return
        card, source = self.bot.presenters.tournaments[number].card, reply.interaction.message
        if card.handle and source and source.id == card.handle.id:
            with card.clicked():
                await director.apply(registration.start)
                await card.answer(reply)
        else:
            await director.apply(registration.start)
            await reply.show_privately(
                status_screen(director.address, director.state, reply.user, 1)
            )
        self._heard_from(reply, director)

    async def standings(self, reply: Reply, number: int, page: int) -> None:
        director = self.bot.tournaments.get(reply.guild, number)
        await reply.show_privately(
            status_screen(director.address, director.state, reply.user, page)
        )

    async def levels(self, reply: Reply, number: int, page: int) -> None:
        director = self.bot.tournaments.get(reply.guild, number)
        await reply.show_privately(schedule_screen(director.address, director.state, page))

    def _heard_from(self, reply: Reply, director: Director) -> None:
        if opener := self.bot.presenters.openers.get(director.address.id):
            opener.heard_from(reply)
        if self.bot.lobby.find(reply.channel) in director.tables:
            self.bot.presenters.in_channel(reply.channel).heard_from(reply)

    async def never_mind(self, reply: Reply) -> None:
        await reply.update(outcome_screen())

    async def open(self, reply: Reply) -> None:
        await self._hosting.show_one(reply, self.bot.tournaments.get(reply.guild, reply.chosen))

    async def take_changes(self, reply: Reply, number: int, _: int) -> None:
        """The box's second number is its question's."""
        await self.bot.questions.answer(reply, _, 0)

    async def ask(
        self, question: Callable[[Address, Tournament], Screen], reply: Reply, number: int
    ) -> None:
        director = self._hosting.hosted(reply, number)
        await reply.update(question(director.address, director.state))

    async def cancel(self, reply: Reply, number: int) -> None:
        director = self._hosting.hosted(reply, number)
        await director.apply(calendar.cancel, reply.user, moderates(reply.interaction))
        await reply.update(outcome_screen("The tournament is cancelled."))

    async def skip_week(self, reply: Reply, number: int) -> None:
        director = self._hosting.hosted(reply, number)
        await director.apply(calendar.skip_week, reply.user, moderates(reply.interaction))
        await reply.update(outcome_screen("This week is skipped, and the next one is announced."))

    async def end_series(self, reply: Reply, number: int) -> None:
        await self._hosting.hosted(reply, number).apply(calendar.end_series)
        await reply.update(
            outcome_screen("It no longer repeats. This one goes ahead, as the last.")
        )


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(TournamentButtons(bot))
