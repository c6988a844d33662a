"""All that is kept of a forgotten wallet: enough not to give its free chips twice."""

import hmac

from bot.store.database import Transaction


async def _digest(db: Transaction, guild: int, user: int) -> bytes:
    [(key,)] = await db.execute_fetchall("SELECT key FROM tombstone_key")
    return hmac.digest(key, f"{guild}:{user}".encode(), "sha256")


async def leave(db: Transaction, guild: int, user: int, last_daily: int) -> None:
    await db.execute(
        "INSERT INTO tombstones VALUES (?, ?) ON CONFLICT DO UPDATE"
        " SET last_daily = max(last_daily, excluded.last_daily)",
        (await _digest(db, guild, user), last_daily),
    )


async def last_daily(db: Transaction, guild: int, user: int) -> int | None:
    """None unless this person had a wallet here and was forgotten."""
    rows = await db.execute_fetchall(
        "SELECT last_daily FROM tombstones WHERE digest = ?", (await _digest(db, guild, user),)
    )
    return next((int(day) for (day,) in rows), None)
