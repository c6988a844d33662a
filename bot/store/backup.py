"""A consistent copy of the database, made while the bot runs or not."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.errors import Refusal
from bot.store.snapshot import existing


def back_up(database: Path, to: Path, *, replace: bool = False) -> None:
    """The copy gets its name only once it is whole and on the disk."""
    with existing(database) as source:
        try:
            if not replace and os.path.lexists(to):
                raise FileExistsError
            with TemporaryDirectory(prefix=".lowball-", dir=to.parent) as folder:
                draft = Path(folder, "copy")
                draft.touch(0o600)
                source.execute("VACUUM INTO ?", (str(draft.resolve()),))
                _verify(draft)
                if not replace:
                    to.touch(0o600, exist_ok=False)
                draft.replace(to)
        except FileExistsError:
            raise Refusal(f"{to} exists already: choose another name.") from None
        except (OSError, sqlite3.Error) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise Refusal(f"The backup {to} cannot be written: {reason}.") from None


def _verify(copy: Path) -> None:
    with closing(sqlite3.connect(copy)) as connection:
        if connection.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("the copy is damaged")
    with copy.open("rb+") as file:
        os.fsync(file.fileno())
