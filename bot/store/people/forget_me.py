"""Removing a person from every server's books, which stay balanced."""

from bot.errors import Refusal
from bot.store.challenge import forgetting as challenges
from bot.store.chips import ledger, wallets
from bot.store.chips.ledger import HOUSE, Account, Transfer
from bot.store.database.connection import QUICK_VACUUM, Database, Transaction
from bot.store.league import time_zones
from bot.store.league.periods import day_of
from bot.store.people import returning_players

SEATED = "You're still at a table, on a server or in a DM with me. Leave it, then ask again."

# One statement for each SQL table that names people.
ERASURES = (
    # An unreadable state can't be edited. The damage may be in the id, so ask the ledger too.
    """WITH person (user) AS (VALUES (?)) DELETE FROM set_aside
    WHERE instr(state, (SELECT CAST(CAST(user AS TEXT) AS BLOB) FROM person)) OR (kind, id) IN (
        SELECT iif(kind = 'seat', 'table', 'tournament'), table_id
        FROM person JOIN accounts ON owner_id = user)""",
    # What they played in a DM is nobody else's, and is filed under minus their id.
    "DELETE FROM hands WHERE guild_id = -?",  # Their DM: see `Venue.key`.
    "DELETE FROM hand_players WHERE guild_id = -?",
    "DELETE FROM set_aside WHERE guild_id = -?",
    # The entries stay, since other people's chips came from them.
    "UPDATE accounts SET owner_id = -id WHERE owner_id = ?",
    "UPDATE hand_players SET user_id = NULL, forgotten = 1, name = 'Anonymous ' || (position + 1)"
    " WHERE user_id = ?",
    "DELETE FROM standings WHERE user_id = ?",
    "DELETE FROM standing_names WHERE user_id = ?",
    "UPDATE finishes SET user_id = NULL, name = 'Anonymous' WHERE user_id = ?",
    "DELETE FROM struck_players WHERE user_id = ?",
    "DELETE FROM returning_players WHERE user_id = ?",
    "DELETE FROM game_alerts WHERE user_id = ?",
    "DELETE FROM admin_log WHERE user_id = ?",
    "UPDATE admin_log SET admin_id = NULL, admin_name = '' WHERE admin_id = ?",
    "DELETE FROM statistics WHERE user_id = ?",  # Their graphs' points go with them.
    "DELETE FROM reviews WHERE user_id = ?",  # Their errors go with them.
    "DELETE FROM puzzlers WHERE user_id = ?",  # As do their puzzles, and their names.
    "DELETE FROM spots WHERE user_id = ?",
    "DELETE FROM uploads WHERE user_id = ?",  # With their hands and grades.
    "DELETE FROM shares WHERE user_id = ?",  # And everyone's votes on their questions.
    "DELETE FROM votes WHERE user_id = ?",
    # A challenge between friends goes whole, with the score between them.
    """DELETE FROM challenges WHERE id IN (
        SELECT challenge_id FROM duels WHERE sender_id = ?1 OR friend_id = ?1)""",
    "DELETE FROM profiles WHERE user_id = ?",
    "DELETE FROM messages WHERE player_id = ?",
)


async def tables_naming(db: Database, user: int) -> list[int]:
    """The open tables with the person's id anywhere in their state."""
    rows = await db.read("SELECT id FROM tables WHERE instr(state, ?)", str(user))
    return [table for (table,) in rows]


async def erase(db: Database, user: int, now: float) -> None:
    async with db.transaction() as transaction:
        accounts = await transaction.execute_fetchall(
            "SELECT id, guild_id, kind, balance FROM accounts WHERE owner_id = ?", (user,)
        )
        for account, guild, kind, chips in accounts:
            if kind == "wallet":
                await _close_wallet(transaction, guild, user, account, chips, now)
            elif chips:
                raise Refusal(SEATED)
        await returning_players.set_aside(transaction, user, now)
        await challenges.forget(transaction, user)
        for statement in ERASURES:
            await transaction.execute(statement, (user,))
        await transaction.execute("INSERT OR IGNORE INTO vacuum_due VALUES (1)")
    await db.vacuum_if_due(QUICK_VACUUM)
    await db.empty_log()


async def _close_wallet(
    db: Transaction, guild: int, user: int, account: int, chips: int, now: float
) -> None:
    zone = await time_zones.at(db, guild, now)
    due = await wallets.next_daily(db, guild, user, zone)
    last_taken = wallets.day_number(day_of(due - 1, zone))
    await wallets.leave_tombstone(db, guild, user, last_taken if due > now else -1)
    back = Transfer.of(f"forget:{account}", "forget", chips, Account("wallet", user), HOUSE)
    await ledger.post(db, guild, back, now)
