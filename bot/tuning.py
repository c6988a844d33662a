"""Python's garbage collector, set for a process that runs hundreds of tables."""

import gc


def shorten_collector_pauses() -> None:
    """For a process that is all bot. A full collection stalls every table, so make them rare."""
    gc.freeze()
    gc.set_threshold(10_000, 5, 100)
