"""For a query so long that it would hold up the reads that clicks make."""

import logging
import sqlite3
from collections.abc import Sequence
from typing import Any

import aiosqlite

from bot.store.database import LOCK_WAIT, UNREACHABLE, Database, StoreError

log = logging.getLogger(__name__)


class SeparateReader(Database):
    """Gives each read a connection of its own. It is never opened, and cannot write."""

    async def read(self, sql: str, *values: object) -> Sequence[Any]:
        try:
            async with aiosqlite.connect(self.path, timeout=LOCK_WAIT) as connection:
                return list(await connection.execute_fetchall(sql, values))
        except sqlite3.OperationalError as error:
            log.error("The database refused a request: %s", error)
            raise StoreError(UNREACHABLE) from error
