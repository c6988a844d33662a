"""A look at the database from outside the bot, which may be running."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.errors import Refusal


def unusable(path: Path, error: OSError | sqlite3.Error) -> Refusal:
    reason = error.strerror if isinstance(error, OSError) else error
    return Refusal(f"The database {path} cannot be used: {reason}.")


@contextmanager
def existing(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection to a database that is there already."""
    try:
        if not path.exists():
            raise Refusal(f"There is no database at {path}: check the path or LOWBALL_DATABASE.")
        # Not `ro`: a read-only connection leaves its log files behind.
        address = f"{path.resolve().as_uri()}?mode=rw"
        with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as connection:
            if not version_of(connection):
                raise sqlite3.DatabaseError("it is not a Lowball database")
            yield connection
    except (OSError, sqlite3.Error) as error:
        raise unusable(path, error) from None


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])
