"""Grading a file in the background, a hand at a time, and showing how far that has got.

Each hand's grades are stored as they come. So after a restart, or once the interaction's token
has expired, the screen's button carries on from there with a token of its own.
"""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.errors import Refusal
from bot.history.phh_read import check_size
from bot.history.record import PlayedHand
from bot.opponents.preload import expert_loaded
from bot.runtime.heavy_jobs import HeavyJobs
from bot.runtime.scheduler import Scheduler
from bot.store.database.connection import Database
from bot.store.games import uploads
from bot.store.games.uploads import Error, Subject
from bot.teaching import grading
from bot.teaching.uploaded import BadFile, read_upload
from bot.ui.components import SLATE, Screen, box, text
from bot.ui.screens.teaching.file_report import move_told, report_screen, whose_screen
from bot.ui.transport.failures import SEND_ERRORS
from bot.ui.transport.reply import Reply
from bot.ui.user_text import plain_text, safe_text

log = logging.getLogger(__name__)

REDRAW_EVERY = 3.0  # Seconds.
LAST_REDRAW = 13 * 60  # A token lasts fifteen minutes, and a hand may take one.
BETWEEN_HANDS = 0.01

STILL_GOING = "Still grading. Press **Refresh** to see how far it has got."
PAUSED = "The grading was interrupted, and nothing is lost. Press **Continue** in a moment."
NOT_FETCHED = "Discord didn't hand over that file, so please send it again."


@dataclass
class _Job:
    reply: Reply
    subject: Subject
    left: list[int]  # The numbers of the hands that have no grades yet.
    began: float
    drawn: float
    can_draw: bool = True
    drawing: asyncio.Lock = field(default_factory=asyncio.Lock)


class FileReviews:
    def __init__(self, db: Database, heavy_jobs: HeavyJobs, scheduler: Scheduler) -> None:
        self._db, self._heavy_jobs, self._scheduler = db, heavy_jobs, scheduler
        self._jobs: dict[int, _Job] = {}  # One for each person: the one they last asked for.

    async def take(self, reply: Reply, file: discord.Attachment) -> None:
        check_size(file.size)
        try:
            data = await file.read()
        except SEND_ERRORS:
            raise Refusal(NOT_FETCHED) from None
        try:
            async with self._heavy_jobs.admit(reply.user) as in_thread:
                hands, skipped, fault, owner = await in_thread(partial(read_upload, data))
        except BadFile as refusal:
            raise Refusal(safe_text(plain_text(str(refusal)))) from None
        now = self._scheduler.now()
        players = await uploads.add(self._db, reply.user, now, hands, skipped, fault)
        likely = [each for each in players if each.name == owner] or players
        if len(likely) == 1:
            await self.show(reply, likely[0].key)
        else:
            await reply.show(whose_screen(players))

    async def show(self, reply: Reply, number: int) -> None:
        """The report on that hand's player. Whatever it lacks is graded from now on."""
        # In this order, so that a report that is unfinished always has a hand left to redraw it.
        left = await uploads.ungraded(self._db, number)
        report = await uploads.report(self._db, reply.user, number)
        if earlier := self._jobs.pop(reply.user, None):
            async with earlier.drawing:  # Or its last edit could land on top of this screen.
                pass
        now = self._scheduler.now()
        job = self._jobs[reply.user] = _Job(reply, report.subject, left, began=now, drawn=now)
        try:
            await reply.show_privately(report_screen(report))
        finally:
            self._go_on(job)

    def _go_on(self, job: _Job) -> None:
        if self._jobs.get(job.reply.user) is not job:
            return
        if job.left:
            self._scheduler.later(BETWEEN_HANDS, lambda: self._scheduler.spawn(self._step(job)))
        else:
            del self._jobs[job.reply.user]

    async def _step(self, job: _Job) -> None:
        try:
            await self._grade(job.reply.user, job.left.pop(0))
            if not job.left or self._scheduler.now() >= job.drawn + REDRAW_EVERY:
                await self._draw(job)
        except Refusal:  # The bot is stopping, its disk is failing, or the file was deleted.
            job.left.clear()
            with suppress(Refusal):
                await self._draw(job, paused=True)
        finally:
            self._go_on(job)

    async def _grade(self, user: int, number: int) -> None:
        hand = await uploads.hand(self._db, user, number)
        await expert_loaded()
        grades = await self._heavy_jobs.in_background(partial(_grades, hand, user))
        await uploads.add_grades(self._db, number, *grades or (0, []))

    async def _draw(self, job: _Job, *, paused: bool = False) -> None:
        async with job.drawing:
            if not job.can_draw or self._jobs.get(job.reply.user) is not job:
                return
            job.drawn = self._scheduler.now()
            job.can_draw = job.drawn < job.began + LAST_REDRAW
            note = PAUSED if paused else "" if job.can_draw else STILL_GOING
            try:
                report = await uploads.report(self._db, job.reply.user, job.subject.key)
                screen = report_screen(report, note, paused=paused)
            except uploads.Gone as refusal:
                screen = Screen([box(SLATE, text(str(refusal)))])
            try:
                await job.reply.update(screen)
            except (discord.NotFound, discord.Forbidden):  # They have dismissed the message.
                job.can_draw = False
            except SEND_ERRORS:
                log.warning("The progress of a file's review did not reach Discord")


def _grades(hand: PlayedHand, user: int) -> tuple[int, list[Error]]:
    """How many decisions were good, and the others. A hand that trips the expert has neither."""
    try:
        graded = grading.grade(hand, user)
    except Exception:
        log.exception("A hand from a file could not be graded")
        return 0, []
    errors = [
        Error(hand.number, each.step, v.loss, str(v.grade), v.is_rough, move_told(each))
        for each, v in graded
        if v.is_error
    ]
    return sum(verdict.grade == "good" for _, verdict in graded), errors
