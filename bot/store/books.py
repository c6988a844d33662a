"""Reading the books for an audit, all as of one moment."""

import sqlite3
from pathlib import Path
from typing import NamedTuple

from bot.store.checks import CHECKS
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
        version, current = version_of(db), len(migrations())
        if version != current:
            older = "it is from an older version, and `lowball run` will upgrade it"
            raise sqlite3.DatabaseError(NEWER if version > current else older)
        problems = [
            sentence.format(*row) for sentence, query in CHECKS.items() for row in db.execute(query)
        ]
        return Books(problems, _open_tables(db), _open_tournaments(db))


def _open_tables(db: sqlite3.Connection) -> list[OpenTable]:
    last = dict(db.execute("SELECT table_id, max(number) FROM hands GROUP BY table_id"))
    tables = {
        table: OpenTable(table, state, {}, last.get(table, 0))
        for table, state in db.execute("SELECT id, state FROM tables")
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
        OpenTournament(number, state, dict(db.execute(held, (number,))))
        for number, state in db.execute("SELECT id, state FROM tournaments WHERE NOT over")
    ]
