"""One bot to a database. Two would each deal the same tables from their own memory."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from bot.errors import Refusal
from bot.store.snapshot import unusable


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """Lock an empty file beside the database. The system lets go however the process ends."""
    with ExitStack() as held:
        try:
            database.parent.mkdir(parents=True, exist_ok=True)
            if database.is_dir():
                raise sqlite3.DatabaseError("it is a folder")
            side = Path(f"{database.resolve()}.lock")
            if not side.exists():
                side.touch(0o600)
            lock = held.enter_context(closing(sqlite3.connect(side, timeout=0.5)))
            lock.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE;")
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise Refusal(
                    f"Another Lowball is already running on {database}:"
                    " stop it, or give this one its own LOWBALL_DATABASE."
                ) from None
            raise unusable(database, error) from None
        yield
