"""`/review`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import LowballBot
from bot.errors import Refusal
from bot.history.record import PlayedHand
from bot.store.challenge import attempts
from bot.store.challenge.reviews import hand_meant
from bot.store.games import hands, uploads
from bot.store.games.venue import CHALLENGES, UPLOADS, Venue
from bot.teaching import grading
from bot.teaching.asking import asking_expert
from bot.teaching.reasons import explain
from bot.ui import buttons
from bot.ui.buttons import files
from bot.ui.components import Component, Screen
from bot.ui.screens.challenge.hand_result import next_to_review
from bot.ui.screens.teaching.file_report import next_error
from bot.ui.screens.teaching.review import in_units, no_decisions_screen, review_screen, way_on
from bot.ui.services.file_reviews import FileReviews
from bot.ui.transport.reply import IgnoredClick, Reply


class Reviews(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        self._asked: set[tuple[int, Venue, int | None, int]] = set()
        bot.route(buttons.OPEN_REVIEW)(self.open)
        bot.route(buttons.REVIEW_STEP)(self.go_to)
        bot.route(buttons.BACK_TO_GAME)(self.back_to_game)
        self._files = FileReviews(bot.db, bot.heavy_jobs, bot.scheduler)
        bot.route(files.GO_ON)(self._files.show)
        bot.route(files.PLAYER_SELECT)(self.choose_player)
        bot.route(files.NEXT_ERROR)(self.go_to_error)

    @app_commands.command(description="Go through your decisions in a hand or a file, with grades")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @app_commands.describe(
        number="The number at the top of the table message (your last hand)",
        file="Up to 1,000 hands of your own, as PokerStars text or PHH",
    )
    async def review(
        self,
        interaction: discord.Interaction,
        number: app_commands.Range[int, 1] | None = None,
        file: discord.Attachment | None = None,
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            if file and number:
                raise Refusal("Give either a hand's `number` or a `file`, not both.")
            if file:  # It could be of the hand that they are in.
                await self.bot.outside_help.refuse_during_a_hand(reply.user)
                await self._files.take(reply, file)
                return
            venue = await hands.place_meant(self.bot.db, reply.venue, reply.user, number)
            await reply.show(await self._screen(reply, venue, number, 0))

    async def open(self, reply: Reply, venue_key: int, number: int, step: int) -> None:
        self.bot.presenters.keep_clicked_panel(reply)
        await reply.show(await self._screen(reply, Venue.from_key(venue_key), number, step))

    async def go_to(self, reply: Reply, venue_key: int, number: int, step: int) -> None:
        await reply.update(await self._screen(reply, Venue.from_key(venue_key), number, step))

    async def choose_player(self, reply: Reply) -> None:
        await self._files.show(reply, reply.chosen)

    async def go_to_error(self, reply: Reply, number: int, step: int) -> None:
        await self.go_to(reply, UPLOADS.key, number, step)

    async def back_to_game(self, reply: Reply, table_id: int) -> None:
        await self.bot.presenters.clicked(table_id, reply).open_panel(reply)

    async def _screen(self, reply: Reply, venue: Venue, number: int | None, step: int) -> Screen:
        request = (reply.user, venue, number, step)
        if reply.interaction.message and request in self._asked:
            raise IgnoredClick  # The review is slow, and the first tap's answer will do.
        db, table = self.bot.db, self.bot.lobby.find(reply.channel)
        onward = way_on(table.view, reply.user) if table else []
        async with asking_expert(self.bot.heavy_jobs, reply.user) as in_thread:
            self._asked.add(request)
            try:
                if venue == UPLOADS and number:
                    errors = (await uploads.report(db, reply.user, number)).errors
                    onward = next_error(errors, number, step)
                if venue == CHALLENGES and number:
                    challenge, hand = hand_meant(number)
                    attempt = await attempts.of(db, challenge, reply.user)
                    onward = next_to_review(challenge, hand, attempt.finished if attempt else 0)
                if number:
                    played = [await hands.for_review(db, venue, reply.user, number)]
                else:
                    played = await hands.latest_for_review(db, venue, reply.user)
                return await in_thread(lambda: _review(venue, played, reply.user, step, onward))
            finally:
                self._asked.remove(request)


def _review(
    venue: Venue, played: list[PlayedHand], user: int, step: int, onward: list[Component]
) -> Screen:
    """The last of those hands in which they had a decision."""
    for hand in reversed(played):
        if graded := grading.grade(hand, user):
            break
    else:
        return no_decisions_screen(played, onward)
    if step == buttons.FIRST_ERROR:
        step = next((each.decision.step for each in graded if each.verdict.is_error), 0)
    place = min(sum(each.decision.step < step for each in graded), len(graded) - 1)
    decision, verdict = graded[place]
    reason = in_units(explain(decision.view, verdict), cents=hand.in_cents)
    return review_screen(venue, hand, graded, place, reason, onward)


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Reviews(bot))
