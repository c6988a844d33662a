"""Chips that an admin gave or took, each with its reason."""

from typing import NamedTuple

from bot.errors import Refusal
from bot.store import ledger
from bot.store.database import Database
from bot.store.ledger import HOUSE, Account, Transfer
from bot.store.wallets import Wallets

PAGE = 10
NEWEST = 2**62


class Grant(NamedTuple):
    user: int
    admin: int | None  # None once they have asked to be forgotten.
    chips: int  # Negative if they were taken.
    reason: str
    at: float


class Page(NamedTuple):
    grants: list[Grant]  # Newest first.
    has_newer: bool
    older: int | None  # Where the next page starts.


async def make(db: Database, wallets: Wallets, guild: int, request: int, grant: Grant) -> int:
    """Move the chips, once for each `request`, and give what the wallet then holds."""
    key, wallet = f"grant:{request}", Account("wallet", grant.user)
    async with db.transaction() as transaction:
        # Or a grant would open a newcomer's wallet, and cost them the bankroll.
        await wallets.give(transaction, guild, grant.user, None, grant.at)
        [(held,)] = await transaction.execute_fetchall(
            "SELECT balance FROM accounts WHERE guild_id = ? AND kind = 'wallet' AND owner_id = ?",
            (guild, grant.user),
        )
        if held + grant.chips < 0:
            raise Refusal(
                f"Their wallet holds only **{held:,}**, so nothing was taken."
                " Chips at a table or in a tournament can't be taken."
            )
        transfer = Transfer.of(key, "grant", grant.chips, HOUSE, wallet)
        if not await ledger.post(transaction, guild, transfer, grant.at):
            return int(held)
        await transaction.execute(
            "INSERT INTO grants SELECT guild_id, id, ?, ?, ?, ? FROM transfers WHERE key = ?",
            (grant.user, grant.admin, grant.chips, grant.reason, key),
        )
    return int(held) + grant.chips


async def page(db: Database, guild: int, user: int, start: int = NEWEST) -> Page:
    """One person's grants or, for user 0, everyone's."""
    rows = await db.read(
        "SELECT id, user_id, admin_id, chips, g.reason, at FROM grants g"
        " JOIN transfers ON id = transfer_id"
        " WHERE g.guild_id = ? AND ? IN (0, user_id) AND transfer_id <= ?"
        " ORDER BY transfer_id DESC LIMIT ?",
        *(guild, user, start, PAGE + 1),
    )
    older = rows[PAGE][0] if len(rows) > PAGE else None
    return Page([Grant(*row[1:]) for row in rows[:PAGE]], start != NEWEST, older)
