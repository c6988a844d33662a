"""Slow work that one person asks for, such as an export, kept from slowing anyone else."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Protocol, TypeVar

from bot.errors import Refusal
from bot.runtime.stoppable import run_stoppable

log = logging.getLogger(__name__)

T = TypeVar("T")

LONGEST_WAIT = 600.0  # Seconds in all. Discord takes no answer after fifteen minutes.
LONGEST_RUN = 60.0
QUICK_RUN = 0.5  # After this, a quick job counts as a long one.
GIVE_WAY = 2.0  # The longest that a piece of background work waits for other jobs.
THREADS = 8  # Three are enough, but a job that hangs in a system call keeps its thread.

BUSY = "What you last asked for is still being worked out. Ask again when it has arrived."
TOO_SLOW = "That took too long, so the bot gave up. Try again later."
RESTARTING = "The bot is restarting. Try again in a moment."


class InThread(Protocol):
    def __call__(self, work: Callable[[], T], /) -> Awaitable[T]: ...


class HeavyJobs:
    """Runs one long job and one quick one at a time, as each takes the GIL from the tables.

    A person has one job, running or waiting, so both queues go round the people in turn.
    """

    def __init__(self) -> None:
        # Not the default pool, in which cards are drawn.
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="heavy-job")
        self._long, self._quick = asyncio.Lock(), asyncio.Lock()
        self._deadlines: dict[int, asyncio.Timeout] = {}  # By the person who asked.
        self._background = asyncio.Lock()
        self._piece: asyncio.Timeout | None = None  # The deadline of the background's work.
        self._idle = asyncio.Event()
        self._closed = False

    @asynccontextmanager
    async def admit(self, user: int, *, quick: bool = False) -> AsyncIterator[InThread]:
        """Wait for this person's turn, and give a function that runs work in a thread.

        Read and compute inside the block, and answer after it, so that a slow Discord holds up
        no queue. A `quick` job never waits behind a long one, unless it proves to be long itself.
        The work must only compute, because it may be stopped anywhere, and may be run again.
        """
        self._check_open()
        if user in self._deadlines:
            raise Refusal(BUSY)
        deadline = self._deadlines[user] = asyncio.timeout(LONGEST_WAIT)
        self._idle.clear()
        try:
            async with deadline:
                if quick:
                    yield partial(self._run_quick, deadline)
                else:
                    async with self._long_turn(deadline):
                        yield self._run
        except TimeoutError:
            self._check_open()
            log.warning("An export or another heavy job took too long, and was given up")
            raise Refusal(TOO_SLOW) from None
        finally:
            del self._deadlines[user]
            if not self._deadlines:
                self._idle.set()

    async def in_background(self, work: Callable[[], T]) -> T | None:
        """Run one piece of a job that takes minutes. Gives None if the piece takes too long.

        It is in neither queue and isn't its person's one job, so nobody waits behind it. Pieces
        run one at a time, and each first gives way to the jobs that people are waiting for.
        """
        async with self._background:
            if self._deadlines:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._idle.wait(), GIVE_WAY)
            try:
                async with asyncio.timeout(LONGEST_RUN) as self._piece:
                    return await self._run(work)
            except TimeoutError:
                self._check_open()
                log.warning("A piece of background work took too long, and was given up")
                return None
            finally:
                self._piece = None

    def _check_open(self) -> None:
        if self._closed:
            raise Refusal(RESTARTING) from None

    @asynccontextmanager
    async def _long_turn(self, deadline: asyncio.Timeout) -> AsyncIterator[None]:
        async with self._long:
            self._check_open()
            limit = asyncio.get_running_loop().time() + LONGEST_RUN
            deadline.reschedule(min(limit, deadline.when() or limit))
            yield

    async def _run(self, work: Callable[[], T]) -> T:
        self._check_open()
        return await run_stoppable(self._threads, work)

    async def _run_quick(self, deadline: asyncio.Timeout, work: Callable[[], T]) -> T:
        async with self._quick:
            running = asyncio.create_task(self._run(work))
            try:
                await asyncio.wait([running], timeout=QUICK_RUN)
            except asyncio.CancelledError:
                running.cancel()
                raise
        if running.done():
            return running.result()
        must_queue = self._long.locked()
        try:
            if must_queue:
                running.cancel()
            async with self._long_turn(deadline):
                return await (self._run(work) if must_queue else running)
        finally:
            running.cancel()

    def close(self) -> None:
        """Stop every job, and tell its owner that the bot is restarting."""
        self._closed = True
        for deadline in (*self._deadlines.values(), self._piece):
            if deadline and not deadline.expired():
                deadline.reschedule(0)
        self._threads.shutdown(wait=False)
