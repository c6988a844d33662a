"""Seasons. A server is always in one, and only the ends are stored."""

from bot.errors import Refusal
from bot.store.database import Database, Transaction


async def ends(db: Database, guild: int) -> list[float]:
    """When each past season ended, from the first."""
    rows = await db.read("SELECT ended FROM seasons WHERE guild_id = ? ORDER BY number", guild)
    return [ended for (ended,) in rows]


async def current(db: Transaction, guild: int) -> int:
    [(last,)] = await db.execute_fetchall(
        "SELECT max(number) FROM seasons WHERE guild_id = ?", (guild,)
    )
    return int(last or 0) + 1


async def end(db: Database, guild: int, number: int, now: float) -> None:
    """The season is named, so that a second click cannot end the next one."""
    async with db.transaction() as transaction:
        if number != (running := await current(transaction, guild)):
            raise Refusal(f"Season {number:,} isn't running now. This is season {running:,}.")
        await transaction.execute("INSERT INTO seasons VALUES (?, ?, ?)", (guild, number, now))
