"""Time and background work, passed in so that a simulation can own both."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from contextvars import copy_context
from typing import Any, Protocol, TypeVar
from weakref import WeakMethod

log = logging.getLogger(__name__)

T = TypeVar("T")

CHECK_EVERY = 60.0  # Seconds between looks at the clock when nothing else happens.
LEAP = 2.0  # Seconds by which the wall clock must part from the event loop's to have leapt.
OVERDUE = 10.0  # Seconds by which a timer must be late to show that the process was asleep.


class Timer(Protocol):
    def cancel(self) -> None: ...


class Scheduler:
    """Timers on the event loop. From the first of them, it watches for leaps in `now`.

    A simulation that overrides `later` keeps its own time, and so never sees a leap.
    """

    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        self.tasks: set[asyncio.Task[Any]] = set()
        self._stopped = False
        self._listeners: list[WeakMethod[Callable[[float], None]]] = []
        self._next_check: asyncio.TimerHandle | None = None
        self._loop_time: Callable[[], float] = time.monotonic
        self._wall = self._steady = 0.0  # The two clocks, when they were last compared.
        self._check_due = 0.0  # On the steady one.

    def later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        loop = asyncio.get_running_loop()
        if self._next_check is None and not self._stopped:
            # Always in one context: under simcord, the loop's time depends on who is asking.
            context = copy_context()
            self._loop_time = lambda: context.run(loop.time)
            self._wall, self._steady = self.now(), self._loop_time()
            self._keep_checking()
        return loop.call_later(seconds, self._fire, self._loop_time() + seconds, callback)

    def _fire(self, due: float, callback: Callable[[], object]) -> None:
        self._compare_clocks(due)
        callback()

    def _keep_checking(self) -> None:
        self._check_due = self._loop_time() + CHECK_EVERY
        self._next_check = asyncio.get_running_loop().call_later(
            CHECK_EVERY, self._fire, self._check_due, self._keep_checking
        )

    def on_leap(self, method: Callable[[float], None]) -> None:
        """Call this with the time that the clock leapt from, for as long as its object lives."""
        self._listeners = [*(each for each in self._listeners if each()), WeakMethod(method)]

    def check_clock(self) -> float:
        """The time, once the listeners have heard of any leap up to it."""
        return self._compare_clocks(self._check_due)

    def _compare_clocks(self, timer_due: float) -> float:
        wall = self.now()
        if self._next_check is None:
            return wall
        steady = self._loop_time()
        # The loop's clock stands still during sleep on Linux and macOS. On Windows it runs on,
        # and the only sign is a late timer: then all the time since the last look is written off.
        slept = steady - max(timer_due, self._steady) > OVERDUE
        expected = self._wall if slept else self._wall + steady - self._steady
        self._wall, self._steady = wall, steady
        if abs(wall - expected) > LEAP:
            log.warning(
                "The clock moved by %+.0f seconds, as after sleep. No game's clock counts them",
                wall - expected,
            )
            for listener in self._listeners:
                if method := listener():
                    method(expected)
        return wall

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T] | None:
        if self._stopped and asyncio.current_task() not in self.tasks:
            work.close()
            return None
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    async def wait_for(self, task: asyncio.Task[object], seconds: float) -> None:
        """Until it ends, or for that long by this scheduler's time. The task runs on."""
        over = asyncio.Event()
        task.add_done_callback(lambda _: over.set())
        timer = self.later(seconds, over.set)
        try:
            await over.wait()
        finally:
            timer.cancel()

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self.tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)

    async def stop(self, grace: float) -> None:
        """Start nothing new, and give what is under way a moment to finish."""
        self._stopped = True
        if self._next_check:
            self._next_check.cancel()
            self._next_check = None
        with suppress(TimeoutError):
            async with asyncio.timeout(grace):
                while self.tasks:  # One may start another, such as saving the id of its post.
                    await asyncio.wait(self.tasks)
        unfinished, self.tasks = self.tasks, set()
        for task in unfinished:
            task.cancel()
        await asyncio.gather(*unfinished, return_exceptions=True)
