"""An event loop that jumps to its next timer instead of waiting for it.

Work meant for threads runs inline, so the same seed always gives the same run. There is no I/O.
"""

import asyncio
from collections import deque
from functools import partial
from unittest.mock import Mock, patch

TICK = 1e-6  # Each pass takes this long, or a timer set for "almost now" could spin for ever.
HORIZON = 10**9


class VirtualLoop(asyncio.BaseEventLoop):
    def __init__(self):
        super().__init__()
        self._now, self._selector = 0.0, self
        self._jobs, self._idlers = deque(), []
        self.thread_time = lambda: 0  # Seconds that the next commit or picture seems to take.

    def time(self):
        return self._now

    def idle(self):
        """A future of the next moment at which everything is waiting for a timer."""
        self._idlers.append(self.create_future())
        return self._idlers[-1]

    def select(self, timeout):
        if timeout != 0 and self._idlers and not self._jobs:
            if not (idler := self._idlers.pop()).done():
                idler.set_result(None)
        elif timeout is None or self._now > HORIZON:
            raise RuntimeError("Everything is waiting for something that will never happen.")
        else:
            self._now += timeout + TICK

    def _process_events(self, events):
        pass

    def _write_to_self(self):
        pass

    def run_in_executor(self, executor, func, *args):
        future = self.create_future()
        self.work(future, partial(func, *args))
        return future

    def work(self, future, function):
        self._jobs.append((future, function))
        if seconds := self.thread_time():
            self.call_later(seconds, self._do_oldest_job)
        else:
            self.call_soon(self._do_oldest_job)

    def _do_oldest_job(self):
        future, function = self._jobs.popleft()
        try:
            finish, outcome = future.set_result, function()
        except Exception as error:
            finish, outcome = future.set_exception, error
        if not future.done():
            finish(outcome)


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
        patch("aiosqlite.core.Thread", lambda **_: Mock()),
        asyncio.Runner(loop_factory=VirtualLoop) as runner,
    ):
        return runner.run(main)
