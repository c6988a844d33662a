"""What discord.py and Python do by default that is too slow for a thousand tables."""

import gc
import time
from collections.abc import Callable
from typing import Any

from discord.http import HTTPClient

SWEEP_EVERY = 60  # Seconds.


def sweep_rate_limits_rarely(http: HTTPClient) -> None:
    """discord.py scans every channel's rate limit whenever it meets a new channel."""
    sweep, due = http._try_clear_expired_ratelimits, 0.0

    def rarely() -> None:
        nonlocal due
        if (now := time.monotonic()) >= due:
            due = now + SWEEP_EVERY
            sweep()

    http._try_clear_expired_ratelimits = rarely  # type: ignore[method-assign]


def skip_clicked_components(parsers: dict[str, Callable[[Any], None]]) -> None:
    """A click brings its whole message. We never read that, and parsing it slows the answer."""
    parse = parsers["INTERACTION_CREATE"]

    def lightly(payload: Any) -> None:
        if "message" in payload:
            payload = payload | {"message": payload["message"] | {"components": []}}
        parse(payload)

    parsers["INTERACTION_CREATE"] = lightly


def shorten_collector_pauses() -> None:
    """For a process that is all bot. A full collection stalls every table, so make them rare."""
    gc.freeze()
    gc.set_threshold(10_000, 5, 100)
