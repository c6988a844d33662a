"""The questions and lists through which a host picks, changes or cancels a tournament."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial

import discord

from bot.errors import Refusal
from bot.runtime.heavy_jobs import HeavyJobs
from bot.store.league import time_zones
from bot.tournaments import calendar
from bot.tournaments.director import Director
from bot.tournaments.rules.start_time import Start, read_start
from bot.tournaments.rules.terms import revised
from bot.tournaments.tournaments import Tournaments
from bot.ui.permissions import moderates, require_host
from bot.ui.questions import Answer, Questions
from bot.ui.screens.tournament.hosting import (
    cancel_question,
    changes_box,
    label_of,
    list_screen,
    listed_screen,
    start_label,
    typed_terms,
)
from bot.ui.transport.reply import Reply
from bot.ui.transport.services import DeliveryServices
from bot.ui.user_text import plain_text


def answer_for_each(
    directors: Sequence[Director], then: Callable[[Director, Reply], Awaitable[None]]
) -> dict[str, Answer]:
    """They are numbered, since two tournaments can have one name."""
    return {
        f"{number}. {label_of(each.state)}": partial(then, each)
        for number, each in enumerate(directors[:10], 1)
    }


@dataclass(frozen=True)
class TournamentHosting:
    services: DeliveryServices
    tournaments: Tournaments
    jobs: HeavyJobs
    questions: Questions

    async def with_start(
        self, reply: Reply, typed: str, then: Callable[[Start, Reply], Awaitable[None]]
    ) -> None:
        """Go on with the start that was typed, after asking if it could mean something else."""
        zone = await time_zones.chosen(self.services.db, reply.guild)
        async with self.jobs.admit(reply.user, quick=True) as in_thread:
            starts, doubt = await in_thread(
                partial(read_start, typed, self.services.scheduler.now(), zone)
            )
        if not doubt:
            await then(starts[0], reply)
            return
        answers = {start_label(each): partial(then, each) for each in starts}
        yours = " or ".join(f"<t:{round(each.moment)}:F>" for each in starts)
        await self.questions.ask(reply, f"{doubt}\n**Do you mean {yours}?**", answers)

    async def show_list(self, reply: Reply, page: int) -> None:
        listed = [d for d in self.tournaments.on_server(reply.guild) if self._can_see(reply, d)]
        await reply.show_privately(
            list_screen([(each.address, each.state) for each in listed], page)
        )

    def _can_see(self, reply: Reply, director: Director) -> bool:
        channel = self.services.client.get_channel(director.address.channel)
        member = reply.interaction.user
        if director.address.channel == reply.channel or director.state.host == reply.user:
            return True
        if isinstance(channel, discord.Thread):
            channel = None if channel.is_private() else channel.parent
        if isinstance(channel, discord.abc.GuildChannel) and isinstance(member, discord.Member):
            return channel.permissions_for(member).view_channel
        return moderates(reply.interaction)

    def hosted(self, reply: Reply, number: int) -> Director:
        director = self.tournaments.get(reply.guild, number)
        if director.state.over:
            raise Refusal("That tournament is over.")
        require_host(reply.interaction, director.state.host, "tournament")
        return director

    async def ask_to_cancel(self, reply: Reply, number: int) -> None:
        director = self.hosted(reply, number)
        calendar.check_may_cancel(director.state, moderates(reply.interaction))
        await reply.show_privately(cancel_question(director.address, director.state))

    async def show_one(self, reply: Reply, director: Director) -> None:
        hosts = director.state.host == reply.user or moderates(reply.interaction)
        screen = listed_screen(director.address, director.state, hosts=hosts)
        await reply.show_privately(screen)

    async def ask_changes(self, reply: Reply, number: int) -> None:
        filled = typed_terms(self.hosted(reply, number).state)
        question = self.questions.expect(reply, partial(self._change, number, filled))
        await reply.ask(changes_box(number, question, filled))

    async def _change(self, number: int, filled: dict[str, str], reply: Reply) -> None:
        """A field left as it was filled is no change, whatever another admin has done to it."""
        director = self.hosted(reply, number)
        typed = {field: words for field, words in reply.fields.items() if words != filled[field]}
        if "name" in typed:
            typed["name"] = plain_text(typed["name"])
        revised(director.state.terms, typed)  # A bad number is refused before any question.

        async def apply(start: Start | None, answer: Reply) -> None:
            await self.hosted(answer, number).apply(calendar.revise, typed, start)
            await self.show_one(answer, director)

        async def ask_for_how_long(start: Start, answer: Reply) -> None:
            if director.state.series is None or start.weekly:
                return await apply(start, answer)
            ways = {
                "This week only": partial(apply, start),
                f"Every {start.local:%A at %H:%M}": partial(apply, start._replace(weekly=True)),
            }
            words = f"Move it to <t:{round(start.moment)}:F>, for how long?"
            return await self.questions.ask(answer, words, ways)

        if typed.get("start"):
            await self.with_start(reply, typed["start"], ask_for_how_long)
        else:
            await apply(None, reply)
