"""What admins have done to players, chips and results, each with its reason."""

from typing import Literal, NamedTuple

from bot.store import ledger
from bot.store.database import Database, Transaction
from bot.store.ledger import HOUSE, Account, Transfer

PAGE = 10
NEWEST = 2**62

Kind = Literal["chips", "ban", "unban", "remove", "strike", "restore"]


class Act(NamedTuple):
    user: int  # Or 0, if it is about a hand.
    admin: int | None  # None once they have asked to be forgotten.
    chips: int  # Negative if they were taken.
    reason: str
    at: float
    kind: Kind = "chips"
    number: int = 0  # Of the hand that was struck or restored, or of the tournament.


class Page(NamedTuple):
    acts: list[Act]  # Newest first.
    has_newer: bool
    older: int | None  # Where the next page starts.


async def record(db: Transaction, guild: int, request: int, act: Act) -> bool:
    """With any chips that it moves. False if this `request` has been recorded already."""
    key, wallet = f"grant:{request}", Account("wallet", act.user)
    transfer = Transfer.of(key, "grant", act.chips, HOUSE, wallet)
    if not act.chips:  # One request can ban someone, and remove them from several tournaments.
        transfer = Transfer(key := f"{act.kind}:{request}:{act.number}", act.kind, ())
    if not await ledger.post(db, guild, transfer, act.at):
        return False
    await db.execute(
        "INSERT INTO admin_log SELECT guild_id, id, ?, ?, ?, ?, ?, ? FROM transfers WHERE key = ?",
        (act.user, act.admin, act.chips, act.reason, act.kind, act.number, key),
    )
    return True


async def page(db: Database, guild: int, user: int, start: int = NEWEST) -> Page:
    """What concerns one person or, for user 0, everything."""
    rows = await db.read(
        "SELECT id, user_id, admin_id, chips, g.reason, at, kind, number FROM admin_log g"
        " JOIN transfers ON id = transfer_id"
        " WHERE g.guild_id = ?1 AND transfer_id <= ?3 AND (?2 IN (0, user_id) OR NOT user_id AND"
        "   number IN (SELECT number FROM hand_players WHERE user_id = ?2 AND guild_id = ?1))"
        " ORDER BY transfer_id DESC LIMIT ?4",
        *(guild, user, start, PAGE + 1),
    )
    older = rows[PAGE][0] if len(rows) > PAGE else None
    return Page([Act(*row[1:]) for row in rows[:PAGE]], start != NEWEST, older)
