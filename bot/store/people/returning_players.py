"""`/forget-me` is no way to a clean record: a strike lasts, and a new rank has to wait.

While someone is forgotten, both are kept under a keyed hash. Their next result brings them back.
"""

from bot.store.chips.wallets import DAY, digest_of
from bot.store.database.connection import Database, Transaction
from bot.store.league import admin_log
from bot.store.league.admin_log import Act

WAIT_DAYS = 30
STRIKE_REASON = "It stood when they used /forget-me"


async def set_aside(db: Transaction, user: int, now: float) -> None:
    """Call it before the person's rows are erased."""
    await db.execute(
        "DELETE FROM forgotten_standings WHERE NOT struck AND ranked_from <= ?", (now,)
    )
    for guild, struck in await db.execute_fetchall(
        """SELECT guild_id, max(struck) FROM (
            SELECT guild_id, user_id, true AS struck FROM struck_players
            UNION ALL SELECT guild_id, user_id, false FROM standing_names
            UNION ALL SELECT guild_id, user_id, false FROM puzzle_names
            UNION ALL SELECT guild_id, user_id, false FROM returning_players
            UNION ALL SELECT guild_id, user_id, false FROM challenge_attempts
                JOIN challenges c ON c.id = challenge_id WHERE day NOT NULL
        ) WHERE user_id = ? AND guild_id > 0 GROUP BY guild_id""",
        (user,),
    ):
        await db.execute(
            "INSERT INTO forgotten_standings VALUES (?, ?, ?)",
            (await digest_of(db, guild, user), struck, (int(now // DAY) + WAIT_DAYS) * DAY),
        )


async def recognise(db: Transaction, guild: int, user: int, now: float) -> None:
    """Call it before a person is first ranked on a server, struck or restored."""
    for struck, start in await db.execute_fetchall(
        "DELETE FROM forgotten_standings WHERE digest = ? RETURNING struck, ranked_from",
        (await digest_of(db, guild, user),),
    ):
        await db.execute("INSERT INTO returning_players VALUES (?, ?, ?)", (guild, user, start))
        if struck:
            await db.execute("INSERT INTO struck_players VALUES (?, ?)", (guild, user))
            # No click asked for this entry, so it takes a number that no click can have.
            [(request,)] = await db.execute_fetchall("SELECT -max(id) FROM transfers")
            act = Act(user, None, 0, STRIKE_REASON, now, "strike")
            await admin_log.record(db, guild, request, act)


async def ranked_from(db: Database, guild: int, user: int, now: float) -> int | None:
    """None unless they are still waiting."""
    rows = await db.read(
        "SELECT ranked_from FROM returning_players"
        " WHERE guild_id = ? AND user_id = ? AND ranked_from > ?",
        *(guild, user, now),
    )
    return rows[0][0] if rows else None
