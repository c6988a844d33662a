"""Making challenges and playing them. Each click deals the hand again from its stored moves."""

import asyncio
from collections.abc import Callable, Hashable
from functools import partial
from itertools import count
from secrets import token_hex
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from bot.cards import high_to_low
from bot.challenge import days, dealing, deals, views
from bot.challenge.views import Accuracy, Comparison, Progress
from bot.dealer import Action
from bot.errors import Refusal
from bot.history.record import HandRecord
from bot.runtime.heavy_jobs import HeavyJobs
from bot.store.challenge import attempts, duels, results, sets
from bot.store.challenge.attempts import ENDED, FULL, Attempt, Moves
from bot.store.challenge.results import Standing
from bot.store.challenge.sets import HANDS, Challenge, Deal
from bot.store.database.connection import Database, Transaction
from bot.store.league.bans import Bans
from bot.teaching.asking import asking_expert
from bot.teaching.grades import review

T = TypeVar("T")

NOT_BEGUN = "You haven't begun that challenge."
NOT_FINISHED = "Finish that hand first."
ONE_CODE = (
    "You have played hands of another code that is still unused."
    " You can play these once a friend has used either."
)


class _Played(NamedTuple):
    moves: Moves
    record: HandRecord | None
    answers: dict[str, Action]  # The expert's new ones, by line.


class Challenges:
    def __init__(
        self, db: Database, jobs: HeavyJobs, bans: Bans, clock: Callable[[], float]
    ) -> None:
        self._db, self._jobs, self._bans, self._clock = db, jobs, bans, clock
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._tickets = count(-1, -1)
        # Each is called once someone has finished a hand. It must not wait or fail.
        self.watchers: list[Callable[[Challenge], None]] = []

    async def today(self, guild: int) -> Challenge:
        """The first to ask for it has it made."""
        async with self._lock("server", guild):
            await self.settle_due()
            day = await days.current(self._db, guild, self._clock())
            if day.id:
                return day
            made = await self._deals_for(f"server {guild} {day.day}")
            async with self._db.transaction() as transaction:
                return await sets.add(transaction, day, made)

    async def fresh_deals(self) -> list[Deal]:
        """For a pair. Only those whom `attempts.enter` has put in its challenge can play them."""
        return await self._deals_for(f"pair {token_hex()}")

    async def get(self, challenge_id: int) -> Challenge:
        await self.settle_due()
        return await sets.one(self._db, challenge_id)

    async def settle_due(self) -> None:
        await results.settle_due(self._db, self._clock())

    async def standings(self, challenge_id: int) -> list[Standing]:
        await self.settle_due()
        return await results.standings(self._db, challenge_id)

    async def progress(self, challenge_id: int, user: int, number: int = 0) -> Progress | None:
        """At their latest hand, or an earlier one of that number. None if they have begun none."""
        challenge = await self.get(challenge_id)
        attempt = await attempts.of(self._db, challenge_id, user)
        if not attempt or not attempt.begun:
            return None
        number = number if 0 < number < attempt.begun else attempt.begun
        deal = await sets.deal(self._db, challenge_id, number)
        moves = await attempts.moves_of(self._db, attempt.id, number)
        return views.progress(challenge, attempt.name, number, deal, moves)

    async def require_progress(self, challenge_id: int, user: int, number: int = 0) -> Progress:
        if found := await self.progress(challenge_id, user, number):
            return found
        raise Refusal(NOT_BEGUN)

    async def prepare(self, challenge_id: int, number: int) -> None:
        """Have the expert play that hand now, so that `begin` needn't wait for it."""
        challenge = await self.get(challenge_id)
        if not challenge.settled and number <= HANDS:
            deal = await sets.deal(self._db, challenge_id, number)
            await self._have_expert_play(challenge, number, deal)

    async def begin(self, challenge_id: int, user: int, name: str, number: int) -> Progress:
        """Deal that hand if it is their next. Otherwise nothing changes."""
        async with self._lock("person", user):
            challenge = await self._playable(challenge_id, user)
            attempt = await attempts.of(self._db, challenge_id, user)
            if not attempt and not challenge.day:
                raise Refusal(FULL)
            # Or they could play several sets, and hand over only the code of the best.
            if await duels.is_second_code(self._db, challenge_id):
                raise Refusal(ONE_CODE)
            begun, finished = (attempt.begun, attempt.finished) if attempt else (0, 0)
            if begun == finished == number - 1 < HANDS:
                deal = await sets.deal(self._db, challenge_id, number)
                await self._have_expert_play(challenge, number, deal)
                played = await self._play_on(challenge, number, deal, ())
                async with self._db.transaction() as transaction:
                    if attempt:
                        await attempts.check_owner(transaction, attempt.id, user)
                    key = await attempts.enter(transaction, challenge, user, name, self._clock())
                    await _save(transaction, challenge, key, number, deal, played)
                self._tell(challenge, played)
            return await self.require_progress(challenge_id, user)

    async def move(
        self, challenge_id: int, user: int, number: int, step: int, move: Action
    ) -> Progress:
        """Play it and the expert's answers, if that is still their turn. Or nothing changes."""
        async with self._lock("person", user):
            challenge = await self._playable(challenge_id, user)
            attempt = await self._attempt(challenge_id, user)
            if attempt.finished < attempt.begun == number:
                moves = await attempts.moves_of(self._db, attempt.id, number)
                if len(moves) == step:
                    deal = await sets.deal(self._db, challenge_id, number)
                    played = await self._play_on(challenge, number, deal, (*moves, _tidy(move)))
                    async with self._db.transaction() as transaction:
                        await attempts.check_owner(transaction, attempt.id, user)
                        await _save(transaction, challenge, attempt.id, number, deal, played)
                    self._tell(challenge, played)
            return await self.require_progress(challenge_id, user)

    async def comparison(self, challenge_id: int, user: int, number: int) -> Comparison:
        """What the others made of a hand that this person has finished."""
        challenge = await self.get(challenge_id)
        attempt = await self._attempt(challenge_id, user)
        if not 0 < number <= attempt.finished:
            raise Refusal(NOT_FINISHED)
        lines = await attempts.lines(self._db, challenge_id, number)
        lines = [line for line in lines if challenge.settled or line.net is not None]
        deal = await sets.deal(self._db, challenge_id, number)
        standings = await results.standings(self._db, challenge_id)
        return views.comparison(attempt.id, number, deal, lines, standings)

    async def accuracy(self, challenge_id: int, user: int) -> Accuracy:
        """Of the hands that they have finished. Each is graded once, which can take a solve."""
        async with self._lock("grades", user):
            attempt = await self._attempt(challenge_id, user)
            for number, record in await attempts.ungraded(self._db, attempt.id):
                deal = await sets.deal(self._db, challenge_id, number)
                graded = await self._ask(partial(review, record, deal.position))
                grades = [each.verdict.grade for each in graded if each.verdict.grade]
                good = grades.count("good")
                await attempts.set_grades(self._db, attempt.id, number, len(grades), good)
            hands = await attempts.grades(self._db, attempt.id)
        return Accuracy(
            graded=sum(graded for _, graded, _ in hands),
            good=sum(good for _, _, good in hands),
            with_errors=tuple(number for number, graded, good in hands if good < graded),
        )

    def _lock(self, *key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    async def _ask(self, work: Callable[[], T]) -> T:
        """Under a number that is nobody's, since the person may have a job of their own running."""
        async with asking_expert(self._jobs, next(self._tickets)) as in_thread:
            return await in_thread(work)

    async def _deals_for(self, label: str) -> list[Deal]:
        return await self._ask(partial(deals.make, await sets.seed_for(self._db, label)))

    async def _playable(self, challenge_id: int, user: int) -> Challenge:
        challenge = await self.get(challenge_id)
        self._bans.check(challenge.guild, user)
        if challenge.settled:
            raise Refusal(ENDED)
        return challenge

    async def _attempt(self, challenge_id: int, user: int) -> Attempt:
        if attempt := await attempts.of(self._db, challenge_id, user):
            return attempt
        raise Refusal(NOT_BEGUN)

    async def _have_expert_play(self, challenge: Challenge, number: int, deal: Deal) -> None:
        """In the player's seat, before anyone else does."""
        async with self._lock("deal", challenge.id, number):
            if not await attempts.expert_has_played(self._db, challenge.id, number):
                played = await self._play_on(challenge, number, deal, (), both_seats=True)
                async with self._db.transaction() as transaction:
                    attempt = await attempts.enter_expert(transaction, challenge.id)
                    await _save(transaction, challenge, attempt, number, deal, played)

    async def _play_on(
        self, challenge: Challenge, number: int, deal: Deal, moves: Moves, both_seats: bool = False
    ) -> _Played:
        """Until it is the player's turn. Answers are kept, as an upgrade may change the expert."""
        hand, answers = dealing.replay(deal, moves), {}
        while hand.legal and (both_seats or hand.legal.player != deal.position):
            line = dealing.line_of(hand)
            if not (move := await sets.answer(self._db, challenge.id, number, line)):
                move = answers[line] = _tidy(await self._ask(partial(dealing.choose, deal, hand)))
            hand, moves = dealing.act(deal, hand, move), (*moves, move)
        return _Played(moves, dealing.record_of(hand), answers)

    def _tell(self, challenge: Challenge, played: _Played) -> None:
        if played.record:
            for watcher in self.watchers:
                watcher(challenge)


def _tidy(move: Action) -> Action:
    """So that the same discards are the same move, in whatever order they were marked."""
    return move._replace(cards=high_to_low(move.cards))


async def _save(
    db: Transaction, challenge: Challenge, attempt: int, number: int, deal: Deal, played: _Played
) -> None:
    await attempts.check_open(db, challenge.id)
    await sets.add_answers(db, challenge.id, number, played.answers)
    await attempts.save(db, attempt, number, played.moves, played.record, deal.position)
    if not challenge.day:
        await results.settle_if_both_finished(db, challenge)
