"""`lowball health`. The bot listens on no port, so it reports in a file beside its database."""

import logging
import time
from contextlib import suppress
from pathlib import Path

from bot.cli.terminal import say
from bot.errors import Refusal

log = logging.getLogger("lowball")

REPORT_EVERY = 10.0  # Seconds.
STALE_AFTER = 35.0

WELL, OFFLINE, DATABASE_FAILING = "well", "offline", "database-failing"
_FAULTS = {
    OFFLINE: "The bot is running, but is not connected to Discord.",
    DATABASE_FAILING: "The bot cannot use its database: look for a full disk, and read the log.",
}


def health() -> None:
    """Exit with 0 if the running bot is well, and with 1 if not. Docker uses this."""
    from bot.config import load_settings

    database = load_settings().database
    file = _file_of(database)
    try:
        age, state = time.time() - file.stat().st_mtime, file.read_text("utf-8", "replace")
    except FileNotFoundError:
        raise Refusal(f"No bot is running on {database}.") from None
    except OSError as error:
        raise Refusal(f"{file} cannot be read: {error.strerror}.") from None
    if abs(age) > STALE_AFTER:  # It is negative if the clock has been set back since.
        raise Refusal("The bot has stopped reporting: it is dead or stuck, or its disk is full.")
    if state != WELL:
        raise Refusal(_FAULTS.get(state, state))
    say("The bot is connected to Discord, and its database works.")


def report(database: Path, state: str) -> None:
    file = _file_of(database)
    draft = Path(f"{file}-new")  # So that a check never reads half a report.
    try:
        draft.write_text(state, "utf-8")
        draft.replace(file)
    except OSError as error:
        log.warning("The health report %s cannot be written: %s.", file, error.strerror)


def clear_report(database: Path) -> None:
    with suppress(OSError):
        _file_of(database).unlink()


def _file_of(database: Path) -> Path:
    return Path(f"{database.resolve()}-health")
