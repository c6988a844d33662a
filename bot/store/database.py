"""The connections: one durable writer, and a reader that never holds it up."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any

import aiosqlite

from bot.errors import Refusal
from bot.store.schema import migrate, migrations
from bot.store.snapshot import unusable

log = logging.getLogger(__name__)

Transaction = aiosqlite.Connection
LOCK_WAIT = 1.0  # Seconds. Longer would use up the three that Discord allows for an answer.


class StoreError(Refusal):
    """The database is full, locked or failing."""


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        log.error("The database refused a request: %s", error)
        raise StoreError(
            "The bot can't reach its database just now, so nothing changed. Try again shortly."
        ) from error


def _create(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(0o600)  # It will hold the decks of hands in play.
    # When aiosqlite fails to connect, its thread can outlive the loop and print a traceback.
    sqlite3.connect(path).close()


class Database:
    _writer: aiosqlite.Connection
    _reader: aiosqlite.Connection

    def __init__(self, path: Path) -> None:
        self.path = path
        self._open = False
        self._writing = asyncio.Lock()
        self._connections = AsyncExitStack()

    async def open(self, scripts: Sequence[str] | None = None) -> None:
        """Connect, and apply whichever of the migration `scripts` are new to the file."""
        if self._open:
            return
        # At DEBUG, aiosqlite logs every parameter, and those hold the deck.
        logging.getLogger("aiosqlite").setLevel(logging.INFO)
        try:
            _create(self.path)
            self._writer = await self._connect()
            # Deleted rows hold decks, and people who asked to be forgotten.
            await self._writer.execute_fetchall("PRAGMA secure_delete = ON")
            await migrate(self._writer, self.path, scripts or migrations())
            await self._writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                # SQLite opens a read-only file without complaint, so try a write.
                "BEGIN IMMEDIATE; DELETE FROM tables WHERE id = 0; COMMIT;"
            )
            self._reader = await self._connect()
            self._open = True
        except (OSError, sqlite3.Error) as error:
            await self.close()
            raise unusable(self.path, error) from None
        except BaseException:
            await self.close()
            raise

    async def _connect(self) -> aiosqlite.Connection:
        connection = aiosqlite.connect(self.path, isolation_level=None, timeout=LOCK_WAIT)
        return await self._connections.enter_async_context(connection)

    async def close(self) -> None:
        async with self._writing:
            self._open = False
            await self._connections.aclose()

    async def optimize(self) -> None:
        """SQLite asks this of long-lived connections, to keep its query plans current."""
        with suppress(StoreError):
            await self.write("PRAGMA optimize")

    async def empty_log(self) -> None:
        """The write-ahead log holds old versions of rows. A long read can put this off."""
        with suppress(StoreError):
            await self.write("PRAGMA wal_checkpoint(TRUNCATE)")

    async def read(self, sql: str, *values: object) -> Sequence[Any]:
        with _refusing():
            return list(await self._reader.execute_fetchall(sql, values))

    async def write(self, sql: str, *values: object) -> Sequence[Any]:
        """Commit one statement."""
        async with self._writing:
            with _refusing():
                return list(await self._writer.execute_fetchall(sql, values))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._writing:
            with _refusing():
                try:
                    await self._writer.execute("BEGIN IMMEDIATE")
                    yield self._writer
                    await self._writer.commit()
                except BaseException:
                    await self._writer.rollback()
                    raise
