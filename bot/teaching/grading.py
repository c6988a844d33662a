"""Grading a person's answers to puzzles, and their hands once they ask how they have played."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from bot.dealer import Action, IllegalAction
from bot.errors import Refusal
from bot.history.positions import decisions_in
from bot.history.record import PlayedHand
from bot.runtime.heavy_jobs import HeavyJobs
from bot.store.database.connection import Database
from bot.store.games import hands
from bot.store.games.venue import Venue
from bot.store.league.statistics import Scope
from bot.store.teaching import puzzles, reviews
from bot.store.teaching.puzzles import Attempt
from bot.store.teaching.reviews import Error, Review
from bot.tables.views import TableView
from bot.teaching.asking import asking_expert
from bot.teaching.grades import Graded, Verdict, judge, review
from bot.teaching.leaks import place_of
from bot.teaching.puzzles import solves
from bot.teaching.reasons import explain

READ_AT_ONCE = 25  # Hands.
GRADING_TIME = 3.0  # Seconds for which an answer may wait while hands are graded.


class Sitting(NamedTuple):
    reviews: list[Review]
    is_whole: bool = True  # Or there was time for only its last hands.


def grade(hand: PlayedHand, user: int) -> list[Graded]:
    try:
        return review(hand.record, hand.position_of(user) or 0)
    except IllegalAction:
        raise Refusal(f"Hand {hand.number:,} can't be dealt again by today's rules.") from None


def summary(hand: PlayedHand, user: int) -> Review:
    graded = []
    with suppress(Refusal):
        graded = [each for each in grade(hand, user) if each.verdict.grade]
    errors = [
        Error(
            hand.number,
            each.step,
            v.habit,
            v.loss,
            comes_back=v.grade == "blunder" and not v.is_rough,
            place=place_of(each.view, v.habit),
        )
        for each, v in graded
        if v.is_error
    ]
    good = len(graded) - len(errors)
    return Review(hand.number, hand.record.rules.game, len(graded), good, errors)


async def grade_new_hands(
    db: Database, jobs: HeavyJobs, venue: Venue, user: int, seconds: float = GRADING_TIME
) -> PlayedHand | None:
    """The newest first, until the time is up. Gives the newest that is left for another time.

    If the bot is busy with something else of theirs, what was graded before will do.
    """
    with suppress(Refusal):
        if numbers := await reviews.ungraded(db, venue, user):
            now = asyncio.get_running_loop().time
            end = now() + seconds
            async with asking_expert(jobs, user) as in_thread:
                for start in range(0, len(numbers), READ_AT_ONCE):
                    lot = numbers[start : start + READ_AT_ONCE]
                    left, found = await hands.numbered(db, venue, user, lot), []
                    while left and now() < end:  # One a job, so that a hint can come between.
                        found.append(await in_thread(partial(summary, left.pop(), user)))
                    await reviews.add(db, venue, user, found)
                    if left:
                        return left[-1]
    return None


async def own_reviews(
    db: Database, jobs: HeavyJobs, venue: Venue, user: int, scope: Scope
) -> list[Review]:
    """What has been graded so far. An error that was stored without its place is given it."""
    found = await reviews.in_scope(db, venue, user, scope)
    unplaced = [error for each in found for error in each.errors if error.place is None]
    if not unplaced:
        return found
    with suppress(Refusal):
        async with jobs.admit(user, quick=True) as in_thread:
            played = await hands.numbered(db, venue, user, list({e.number for e in unplaced}))
            placed = await in_thread(partial(_placed, played, user, unplaced))
        await reviews.set_places(db, venue, user, placed)
    return await reviews.in_scope(db, venue, user, scope)


def _placed(played: list[PlayedHand], user: int, errors: list[Error]) -> list[Error]:
    views = {}
    for hand in played:
        with suppress(IllegalAction):
            for each in decisions_in(hand.record, hand.position_of(user) or 0):
                views[hand.number, each.step] = each.view
    return [
        error._replace(place=place_of(view, error.habit))
        for error in errors
        if (view := views.get((error.number, error.step)))
    ]


async def grade_sitting(db: Database, jobs: HeavyJobs, view: TableView, user: int) -> Sitting:
    """`view` is from before they left. They have left all the same if this cannot be read."""
    player, (table, venue, _) = view.find(user), view.address
    with suppress(Refusal):
        if player and view.turn.hand > player.sat_after:
            left = await grade_new_hands(db, jobs, venue, user)
            graded = await reviews.of_sitting(db, venue, user, table, player.sat_after)
            cut_short = left and left.table == table and left.number > player.sat_after
            return Sitting(graded, is_whole=not cut_short)
    return Sitting([])


async def grade_answer(
    db: Database, jobs: HeavyJobs, user: int, attempt: Attempt, answer: Action
) -> None:
    view = attempt.puzzle.position.view()
    async with asking_expert(jobs, user) as in_thread:
        solved = solves(await in_thread(lambda: judge(view, answer)))
    await puzzles.answer(db, user, attempt, answer, solved)


def explain_answer(attempt: Attempt, answer: Action) -> tuple[Verdict, str]:
    view = attempt.puzzle.position.view()
    verdict = judge(view, answer)
    explained = verdict._replace(played=verdict.best) if attempt.solved else verdict
    return verdict, explain(view, explained)
