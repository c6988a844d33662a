"""Which screen of a challenge someone should see, and gathering what it says."""

from contextlib import suppress

from bot.challenge.challenges import Challenges
from bot.challenge.views import Progress
from bot.errors import Refusal
from bot.store.challenge import players
from bot.store.challenge.attempts import FULL
from bot.store.challenge.sets import Challenge
from bot.store.league.challenge_standings import DayStandings, of_day
from bot.store.people.experience import Experience
from bot.ui.components import Component, Screen
from bot.ui.screens.challenge import overview, wording
from bot.ui.screens.challenge.hand_result import hand_result_screen, others_screen
from bot.ui.screens.challenge.overview import Scores
from bot.ui.screens.challenge.turn import Extras, Turn, turn_screen
from bot.ui.services.friend_challenges import FriendChallenges
from bot.ui.transport.reply import Reply
from bot.ui.transport.services import DeliveryServices


def turn_of(at: Progress) -> Turn:
    return Turn(at.challenge.id, at.number, at.step)


class ChallengePages:
    def __init__(
        self,
        services: DeliveryServices,
        challenges: Challenges,
        friends: FriendChallenges,
        experience: Experience,
    ) -> None:
        self._db, self._now = services.db, services.scheduler.now
        self._challenges, self._friends, self._experience = challenges, friends, experience

    async def current(self, guild: int, user: int) -> Challenge:
        """Today's, unless midnight has caught them in yesterday's and they can still finish it."""
        await self._challenges.settle_due()
        for latest in await players.latest_days(self._db, guild, user, 1):
            at = None if latest.settled else await self._challenges.progress(latest.id, user)
            if at and not at.is_finished:
                return latest
        return await self._challenges.today(guild)

    async def overview(self, reply: Reply, challenge: Challenge, at: Progress | None) -> Screen:
        """The opening screen or, once they have no more to play, the result."""
        user, is_here = reply.user, reply.guild == challenge.guild
        scores = await self.scores(challenge, user)
        own, has_ended = scores.own, self._now() >= challenge.ends
        if not own and not challenge.day:
            raise Refusal(FULL)
        title = wording.title(challenge, await self._rival(challenge, user))
        if challenge.day and not at and (has_ended or challenge.settled):
            return overview.missed_screen(title, challenge)
        if not (own and (own.is_finished or challenge.settled)):
            more = await self._below_opening(challenge, user)
            begun, is_new = at.number if at else 0, self._experience.needs_lesson(user)
            return overview.opening_screen(title, scores, more, begun=begun, needs_lesson=is_new)
        accuracy = None
        with suppress(Refusal):  # The result is worth having without it.
            accuracy = await self._challenges.accuracy(challenge.id, user)
        if not challenge.day:
            outcome = await self._friends.outcome(challenge.id, user)
            return overview.pair_result_screen(title, challenge, own, accuracy, *outcome)
        more = await self._friends.entry(user)
        return overview.result_screen(
            scores, own, accuracy, more, is_past=has_ended, on_its_server=is_here
        )

    async def hand(self, at: Progress, user: int, extras: Extras) -> Screen:
        """Their turn, or the end of the hand."""
        heading = wording.hand_heading(at, await self._rival(at.challenge, user))
        if at.result:
            compared = await self._challenges.comparison(at.challenge.id, user, at.number)
            is_over = at.challenge.settled or compared.own.standing.is_finished
            return hand_result_screen(heading, at, at.result, compared, is_over=is_over)
        extras = extras._replace(newcomer=self._experience.is_newcomer(user))
        return turn_screen(heading, turn_of(at), at.seat, extras)

    async def others(self, challenge_id: int, user: int, number: int, page: int) -> Screen:
        compared = await self._challenges.comparison(challenge_id, user, number)
        at = await self._challenges.require_progress(challenge_id, user, number)
        heading = wording.hand_heading(at, await self._rival(at.challenge, user))
        return others_screen(heading, at, compared, page)

    async def scores(self, challenge: Challenge, user: int) -> Scores:
        standings, day = await self._challenges.standings(challenge.id), DayStandings([])
        if challenge.day:
            day = await of_day(self._db, challenge.guild, challenge.day, self._now())
        return Scores(challenge, next((e for e in standings if e.user == user), None), day)

    async def _rival(self, challenge: Challenge, user: int) -> str:
        return "" if challenge.day else await self._friends.rival_name(challenge.id, user)

    async def _below_opening(self, challenge: Challenge, user: int) -> list[Component]:
        """Under a server's day: how their last one went, and the way to their friends."""
        if not challenge.day:
            return []
        days = await players.latest_days(self._db, challenge.guild, user, 2)
        earlier = [each for each in days if each.id != challenge.id][:1]
        last_time = [overview.last_time(await self.scores(each, user)) for each in earlier]
        return [*last_time, *await self._friends.entry(user)]
