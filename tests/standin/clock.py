"""An event loop that jumps to its next timer instead of waiting for it.

Work meant for threads runs inline, so the same seed always gives the same run. There is no I/O.
"""

import asyncio
from unittest.mock import Mock, patch

TICK = 1e-6  # Each pass takes this long, or a timer set for "almost now" could spin for ever.
HORIZON = 10**9


class VirtualLoop(asyncio.BaseEventLoop):
    def __init__(self):
        super().__init__()
        self._now, self._selector = 0.0, self
        self.thread_time = lambda: 0  # Seconds that the next commit or picture seems to take.

    def time(self):
        return self._now

    def select(self, timeout):
        if timeout is None or self._now > HORIZON:
            raise RuntimeError("Everything is waiting for something that will never happen.")
        self._now += timeout + TICK

    def _process_events(self, events):
        pass

    def _write_to_self(self):
        pass

    def run_in_executor(self, executor, func, *args):
        future = self.create_future()
        self.work(future, func, *args)
        return future

    def work(self, future, func, *args):
        try:
            outcome = future.set_result, func(*args)
        except Exception as error:
            outcome = future.set_exception, error
        if seconds := self.thread_time():
            self.call_later(seconds, _finish, future, *outcome)
        else:
            self.call_soon(_finish, future, *outcome)


def _finish(future, setter, value):
    if not future.done():
        setter(value)


class _Inline:
    """In place of the queue to aiosqlite's thread."""

    def put_nowait(self, job):
        future, function = job
        if future:
            future.get_loop().work(future, function)


def run(main):
    """Like `asyncio.run`, on virtual time."""
    with (
        patch("aiosqlite.core.SimpleQueue", _Inline),
        patch("aiosqlite.core.Thread", Mock()),
        asyncio.Runner(loop_factory=VirtualLoop) as runner,
    ):
        return runner.run(main)
