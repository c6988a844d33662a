"""Discord's rate limits, and the faults that a test can inject."""

import math
import re
from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

HANG, DROP, DROP_AFTER = "hang", "disconnect", "disconnect after the work is done"


class Refused(Exception):
    def __init__(self, status, code, why="", *, injected=False):
        self.status, self.code, self.why, self.injected = status, code, why, injected
        self.body, self.headers = {"code": code, "message": why or "Refused"}, {}


def too_fast(wait, why, *, everywhere=False, code=0, injected=False):
    refusal, wait = Refused(429, code, why, injected=injected), math.ceil(wait * 1000 - 1e-6) / 1000
    refusal.body |= {"retry_after": wait, "global": everywhere}
    refusal.headers = {"retry-after": str(math.ceil(wait))}
    refusal.headers["x-ratelimit-scope"] = "global" if everywhere else "user"
    if everywhere:
        refusal.headers["x-ratelimit-global"] = "true"
    return refusal


class Window:
    """At most `most` in any `seconds`."""

    def __init__(self, most, seconds):
        self._times, self._seconds = deque(maxlen=most), seconds

    def wait(self, now):
        """How long until there is room. If there is now, it is taken."""
        times = self._times
        if len(times) == times.maxlen and now < times[0] + self._seconds:
            return times[0] + self._seconds - now
        times.append(now)
        return 0


@dataclass(slots=True)
class Bucket:
    """A route's limit, which refills all at once and is announced in headers."""

    name: str
    most: int
    seconds: float
    used: int = 0
    ends: float = -1

    def take(self, now, epoch, headers, restarted=-math.inf):
        """A bot can't know how much of the limit was used before it `restarted`."""
        if now >= self.ends:
            self.used, self.ends = 0, now + self.seconds
        self.used += 1
        headers["x-ratelimit-bucket"] = self.name
        headers["x-ratelimit-limit"] = str(self.most)
        headers["x-ratelimit-remaining"] = str(max(0, self.most - self.used))
        headers["x-ratelimit-reset"] = f"{epoch + self.ends:.3f}"
        headers["x-ratelimit-reset-after"] = f"{self.ends - now + 0.0005:.3f}"
        if self.used > self.most:
            why, began = f"over {self.most} in {self.seconds} s", self.ends - self.seconds
            raise too_fast(self.ends - now, why, injected=began < restarted)


@dataclass
class Fault:
    """A rule for `Discord.inject`: requests that match get the outcome."""

    outcome: object  # A status and an error code, HANG, DROP or DROP_AFTER.
    method: str | None = None
    path: str = ""
    times: float = math.inf
    hits: int = 0
    uploads: bool = False  # Only requests with a file.

    def matches(self, request):
        if self.uploads and not request.files:
            return False
        return self.method in (None, request.method) and re.search(self.path, request.path)

    def __call__(self, request):
        if self.hits < self.times and self.matches(request):
            self.hits += 1
            return self.outcome
        return None

    def lift(self):
        self.times = 0


class Delay(NamedTuple):
    """The outcome of a slow request: seconds until it takes effect, and then until its response."""

    before: float = 0
    after: float = 0


@dataclass
class Penalty(Fault):
    """429s for `outcome` seconds from the first request that matches.

    Once the bot has been told to wait, asking again is its own fault.
    """

    everywhere: bool = False
    in_flight: float = 0  # Seconds in which a request may have crossed the first refusal.
    ends: float | None = None
    told: dict = field(default_factory=dict)

    def __call__(self, request):
        if not (self.times and self.matches(request)) or (self.everywhere and not request.limited):
            return None
        if self.ends is None:
            self.ends = request.at + self.outcome
        if request.at >= self.ends:
            return None
        self.hits += 1
        told = self.told.setdefault(None if self.everywhere else request.bucket, request.at)
        excused = request.at <= told + self.in_flight
        why = "injected" if excused else "sent while told to wait"
        return too_fast(self.ends - request.at, why, everywhere=self.everywhere, injected=excused)
