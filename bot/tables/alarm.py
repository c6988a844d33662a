"""Waking a table or a director when something is due, unless nobody could play."""

from collections.abc import Callable, Coroutine
from typing import Any

from bot.errors import Refusal
from bot.tables.timing import Scheduler, Timer

RETRY = 5.0  # Seconds between attempts on a failing database.


class Alarm:
    def __init__(
        self,
        scheduler: Scheduler,
        due: Callable[[], float | None],
        wake: Callable[[], Coroutine[Any, Any, None]],
    ) -> None:
        self.held_since: float | None = None  # The next commit gives back the time since then.
        self.stopped = False
        self._scheduler = scheduler
        self._due = due
        self._wake = wake
        self._holds: set[str] = set()
        self._timer: Timer | None = None

    @property
    def silent(self) -> bool:
        return bool(self._holds) or self.stopped

    def hold(self, reason: str, since: float | None = None) -> None:
        self._holds.add(reason)
        if self.held_since is None:
            self.held_since = self._scheduler.now() if since is None else since
        self.set()

    def release(self, reason: str) -> None:
        if reason in self._holds:
            self._holds.remove(reason)
            self.set(0)

    def stop(self) -> None:
        self.stopped = True
        self.set()

    def check_running(self) -> None:
        if self.stopped:
            raise Refusal("The bot is restarting. Try again in a moment.")

    def committed(self, at: float) -> None:
        self.held_since = at if self._holds else None
        self.set()

    def failed(self, at: float) -> None:
        """With the database failing nobody can act, so the clocks stop."""
        self.held_since = at if self.held_since is None else min(at, self.held_since)
        self.set(RETRY)

    def set(self, delay: float | None = None) -> None:
        if self._timer:
            self._timer.cancel()
        if self.silent:
            return
        if delay is None:
            if (due := self._due()) is None:
                return
            delay = due - self._scheduler.now()
        self._timer = self._scheduler.later(
            max(delay, 0.001), lambda: self._scheduler.spawn(self._wake())
        )
