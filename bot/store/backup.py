"""A consistent copy of the database, made while the bot runs or not."""

import os
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.errors import Refusal
from bot.store.file_access import existing

_DRAFT = ".lowball-"


def back_up(database: Path, to: Path, *, replace: bool = False) -> None:
    """The copy gets its name only once it is whole and on the disk."""
    with existing(database) as source:
        try:
            if not replace and os.path.lexists(to):
                raise FileExistsError
            with TemporaryDirectory(prefix=_DRAFT, dir=to.parent) as folder:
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


def back_up_daily(database: Path, today: date, keep: int) -> Path | None:
    """Make today's copy unless it is there, and only then delete all but the last `keep`.

    These copies have a folder and a form of name to themselves, so no other is ever deleted.
    """
    folder = database.with_name(f"{database.stem}-automatic-backups")
    copy = folder / f"{database.stem}-{today}.db"
    daily = re.compile(re.escape(database.stem) + r"-\d{4}-\d\d-\d\d\.db")
    try:
        if due := not copy.exists():
            folder.mkdir(0o700, exist_ok=True)
            for draft in folder.glob(f"{_DRAFT}*/"):  # Left by a bot that was killed while copying.
                shutil.rmtree(draft)
            back_up(database, copy, replace=True)
        others = [file for file in folder.iterdir() if daily.fullmatch(file.name) and file != copy]
        for old in sorted(others, reverse=True)[keep - 1 :]:
            old.unlink()
    except OSError as error:
        raise Refusal(f"The folder {folder} cannot be used: {error.strerror}.") from None
    return copy if due else None


def _verify(copy: Path) -> None:
    with closing(sqlite3.connect(copy)) as connection:
        if connection.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("the copy is damaged")
    with copy.open("rb+") as file:
        os.fsync(file.fileno())
