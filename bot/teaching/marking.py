"""Grading the few hands on one page of a history, without keeping the page waiting."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from bot.errors import Refusal
from bot.history.record import PlayedHand
from bot.runtime.heavy_jobs import HeavyJobs
from bot.store.database.connection import Database
from bot.store.games.venue import Venue
from bot.store.teaching import hand_marks, reviews
from bot.store.teaching.hand_marks import Mark
from bot.teaching.asking import asking_expert
from bot.teaching.grading import summary

AT_A_GLANCE, WHEN_ASKED = 0.8, 20.0  # Seconds for which a page may wait.


async def marks_of(
    db: Database,
    jobs: HeavyJobs,
    venue: Venue,
    user: int,
    played: Sequence[PlayedHand],
    seconds: float,
) -> dict[int, Mark]:
    """The time covers a queue, the expert's loading, and a hand that is slow by itself."""
    numbers, found = [hand.number for hand in played], []
    marks = await hand_marks.of_hands(db, venue, user, numbers)
    if new := [hand for hand in played if hand.number not in marks]:
        with suppress(Refusal, TimeoutError):
            async with asyncio.timeout(seconds), asking_expert(jobs, user) as in_thread:
                for hand in new:
                    found.append(await in_thread(partial(summary, hand, user)))
    if not found:
        return marks
    with suppress(Refusal):  # The hands can be listed while the database can't be written.
        await reviews.add(db, venue, user, found)
    return await hand_marks.of_hands(db, venue, user, numbers)
