"""Slow work that one person asks for, such as an export, kept from slowing anyone's play."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Protocol, TypeVar

from bot.errors import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")

LONGEST_WAIT = 600.0  # Seconds in the queue. Discord takes no answer after fifteen minutes.
LONGEST_RUN = 60.0
THREADS = 8  # Two are enough, but a job that hangs keeps its thread.

BUSY = "What you last asked for is still being worked out. Ask again when it has arrived."
TOO_SLOW = "That took too long, so the bot gave up. Try again later."
RESTARTING = "The bot is restarting. Try again in a moment."


class InThread(Protocol):
    def __call__(self, work: Callable[[], T], /) -> Awaitable[T]: ...


class HeavyJobs:
    """Runs one long job and one quick one at a time, as each takes the GIL from the tables."""

    def __init__(self) -> None:
        # Not the default pool, in which cards are drawn.
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="heavy-job")
        self._long, self._quick = asyncio.Lock(), asyncio.Lock()
        self._deadlines: dict[int, asyncio.Timeout] = {}  # By the person who asked.
        self._closed = False

    @asynccontextmanager
    async def admit(self, user: int, *, quick: bool = False) -> AsyncIterator[InThread]:
        """Wait for this person's turn, and give a function that runs work in a thread.

        Read and compute inside the block, and answer after it, so that a slow Discord holds up
        no queue. A `quick` job never waits behind a long one.
        """
        if self._closed:
            raise Refusal(RESTARTING)
        if user in self._deadlines:
            raise Refusal(BUSY)
        deadline = self._deadlines[user] = asyncio.timeout(LONGEST_WAIT)
        try:
            async with deadline, self._quick if quick else self._long:
                if self._closed:
                    raise Refusal(RESTARTING)
                deadline.reschedule(asyncio.get_running_loop().time() + LONGEST_RUN)
                yield self._in_thread
        except TimeoutError:
            if self._closed:
                raise Refusal(RESTARTING) from None
            log.warning("An export or another heavy job took too long, and was given up")
            raise Refusal(TOO_SLOW) from None
        finally:
            del self._deadlines[user]

    def _in_thread(self, work: Callable[[], T]) -> Awaitable[T]:
        if self._closed:
            raise Refusal(RESTARTING)
        return asyncio.get_running_loop().run_in_executor(self._threads, work)

    def close(self) -> None:
        """Tell everyone who is waiting that the bot is restarting."""
        self._closed = True
        for deadline in self._deadlines.values():
            if not deadline.expired():
                deadline.reschedule(0)
        self._threads.shutdown(wait=False)
