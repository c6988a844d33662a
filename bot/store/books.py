"""Reading the books for an audit, all as of one moment."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bot.store.checks import CHECKS
from bot.store.database import text_of
from bot.store.schema import NEWER, migrations
from bot.store.snapshot import existing, version_of


class OpenTable(NamedTuple):
    id: int
    state: str
    seats: dict[int, int]  # Each player's chips, by the ledger.
    last_stored: int  # The number of its last finished hand, or 0.


class OpenTournament(NamedTuple):
    id: int
    state: str
    entries: dict[int, int]  # Each player's buy-in, by the ledger.


class Books(NamedTuple):
    problems: list[str]
    tables: list[OpenTable]
    tournaments: list[OpenTournament]


def read_books(path: Path) -> Books:
    with existing(path) as db:
        db.execute("PRAGMA query_only = ON")
        db.execute("BEGIN")
        version, scripts = version_of(db), migrations()
        if version > len(scripts):
            raise sqlite3.DatabaseError(NEWER)
        if version == len(scripts):
            return _read(db)
        # An older backup is left as it is: the checks run on a temporary copy, migrated.
        with closing(sqlite3.connect("", isolation_level=None)) as copy:
            db.backup(copy)
            copy.executescript(";".join(scripts[version:]))
            return _read(copy)


def _read(db: sqlite3.Connection) -> Books:
    problems = [
        sentence.format(*row) for sentence, query in CHECKS.items() for row in db.execute(query)
    ]
    return Books(problems, _open_tables(db), _open_tournaments(db))


def _open_tables(db: sqlite3.Connection) -> list[OpenTable]:
    last = dict(db.execute("SELECT table_id, max(number) FROM hands GROUP BY table_id"))
    tables = {
        table: OpenTable(table, text_of(state), {}, last.get(table, 0))
        for table, state in db.execute("SELECT id, CAST(state AS BLOB) FROM tables")
    }
    for table, owner, chips in db.execute(
        "SELECT table_id, owner_id, balance FROM accounts WHERE kind = 'seat' AND balance"
    ):
        if table in tables:
            tables[table].seats[owner] = chips
    return list(tables.values())


def _open_tournaments(db: sqlite3.Connection) -> list[OpenTournament]:
    held = (
        "SELECT owner_id, balance FROM accounts WHERE kind = 'entry' AND table_id = ? AND balance"
    )
    return [
        OpenTournament(number, text_of(state), dict(db.execute(held, (number,))))
        for number, state in db.execute(
            "SELECT id, CAST(state AS BLOB) FROM tournaments WHERE NOT over"
        )
    ]
