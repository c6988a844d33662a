"""One person's dealings with the daily challenge: where they play it, and what they have posted."""

from bot.store.challenge.sets import COLUMNS, Challenge
from bot.store.database.connection import Database


async def latest_days(db: Database, guild: int, user: int, limit: int) -> list[Challenge]:
    """Those that they began on that server, the newest first."""
    rows = await db.read(
        f"SELECT {COLUMNS} FROM challenge_attempts CROSS JOIN challenges"
        " ON challenges.id = challenge_id WHERE user_id = ? AND guild_id = ? AND day NOT NULL"
        " ORDER BY challenge_id DESC LIMIT ?",
        *(user, guild, limit),
    )
    return [Challenge.from_row(row) for row in rows]


async def servers(db: Database, user: int) -> list[int]:
    """Where they have played a challenge, the latest first, and then where they have a wallet."""
    rows = await db.read(
        "SELECT guild_id FROM ("
        "  SELECT guild_id, challenge_id AS latest FROM challenge_attempts"
        "  CROSS JOIN challenges c ON c.id = challenge_id WHERE user_id = ?1 AND day NOT NULL"
        "  UNION ALL SELECT guild_id, 0 FROM accounts WHERE owner_id = ?1"
        ") WHERE guild_id > 0 GROUP BY guild_id ORDER BY max(latest) DESC, guild_id",
        user,
    )
    return [guild for (guild,) in rows]


async def set_posted(db: Database, challenge: int, user: int, posted: bool) -> bool:
    """False if it was so already."""
    changed = await db.write(
        "UPDATE challenge_attempts SET posted = ?1"
        " WHERE challenge_id = ?2 AND user_id = ?3 AND posted != ?1 RETURNING 1",
        *(posted, challenge, user),
    )
    return bool(changed)
