"""Which puzzle a person gets: the day's, a blunder of their own, a rated one or a drill.

Nobody can pick the puzzles that move their rating. Those that they choose are drills, which aren't
rated, and a rated one that they skip is the next rated one that they get.
"""

from dataclasses import dataclass
from random import Random

from bot.history.positions import Position, Puzzle, decisions_in
from bot.history.record import PlayedHand
from bot.runtime.heavy_jobs import HeavyJobs
from bot.runtime.scheduler import Scheduler
from bot.store.chips.wallets import DAY
from bot.store.database.connection import Database
from bot.store.games import hands
from bot.store.teaching import puzzles, reviews
from bot.store.teaching.puzzles import ANY, Attempt, Day, Drill
from bot.teaching.asking import asking_expert
from bot.teaching.grading import grade_new_hands
from bot.teaching.puzzles import make_puzzle
from bot.teaching.themes import check_choice

DAILY_DIFFICULTY = 1300
BLUNDER_WAIT = 3 * DAY
LOOK_FOR_BLUNDERS = 0.5  # Seconds of grading before a puzzle.


@dataclass(frozen=True)
class PuzzleChoice:
    db: Database
    jobs: HeavyJobs
    scheduler: Scheduler
    rng: Random

    async def today(self, guild: int, user: int) -> Day:
        return await puzzles.today(self.db, guild, user, self.scheduler.now())

    async def of_the_day(self, day: int, asker: int) -> Puzzle:
        """It is made when it is first asked for."""
        if kept := await puzzles.daily(self.db, day):
            return kept
        async with asking_expert(self.jobs, asker) as in_thread:
            if kept := await puzzles.daily(self.db, day):  # Made by someone ahead in the queue.
                return kept
            made = await in_thread(lambda: make_puzzle(Random(day), day, DAILY_DIFFICULTY))
            return await puzzles.keep_daily(self.db, day, made)

    async def daily(self, guild: int, user: int) -> Attempt:
        day = (await self.today(guild, user)).number
        return await puzzles.daily_attempt(self.db, user, day) or await puzzles.set_for(
            self.db, user, "daily", day, await self.of_the_day(day, user)
        )

    async def next(self, guild: int, user: int) -> Attempt:
        """One that is unanswered comes again. At most every other one is a blunder."""
        db, day = self.db, (await self.today(guild, user)).number
        last = await puzzles.latest(db, user)
        if last and last.answer is None:
            return last
        if not (last and last.kind == "blunder") and (puzzle := await self._blunder(user)):
            return await puzzles.set_for(db, user, "blunder", day, puzzle)
        number = (await puzzles.puzzler(db, user)).rated
        return await puzzles.set_for(db, user, "rated", day, await self._make(user, number, ANY))

    async def drill(self, guild: int, user: int, drill: Drill) -> Attempt:
        check_choice(*drill)
        last = await puzzles.latest_drill(self.db, user)
        if last and last.answer is None and last.drill == drill:
            return last
        return await self._new_drill(guild, user, drill)

    async def skip(self, guild: int, user: int, attempt: Attempt) -> Attempt:
        """The daily puzzle can't be skipped, nor one that has been answered."""
        if attempt.answer or attempt.kind == "daily":
            return attempt
        if attempt.kind == "blunder":
            await puzzles.drop(self.db, attempt.id)
            return await self.next(guild, user)
        return await self._new_drill(guild, user, attempt.drill)

    async def _new_drill(self, guild: int, user: int, drill: Drill) -> Attempt:
        puzzle = await self._make(user, self.rng.getrandbits(16), drill)
        day = (await self.today(guild, user)).number
        return await puzzles.set_for(self.db, user, "drill", day, puzzle, drill)

    async def _make(self, user: int, number: int, drill: Drill) -> Puzzle:
        rating, seed = (await puzzles.puzzler(self.db, user)).rating, self.rng.getrandbits(64)
        async with asking_expert(self.jobs, user) as in_thread:
            return await in_thread(lambda: make_puzzle(Random(seed), number, rating, *drill))

    async def _blunder(self, user: int) -> Puzzle | None:
        db = self.db
        venues = await hands.places_played(db, user)
        for venue in venues:
            await grade_new_hands(db, self.jobs, venue, user, LOOK_FOR_BLUNDERS / len(venues))
        async with asking_expert(self.jobs, user) as in_thread:
            due = await reviews.take_blunder(db, user, self.scheduler.now() - BLUNDER_WAIT)
            if due is None:
                return None
            venue, number, step = due
            hand = await hands.one(db, venue, user, number)
            return await in_thread(lambda: _puzzle_at(hand, user, step))


def _puzzle_at(hand: PlayedHand, user: int, step: int) -> Puzzle | None:
    turns = decisions_in(hand.record, hand.position_of(user) or 0)
    return next((Puzzle(Position.of(t.view), "", 0) for t in turns if t.step == step), None)
