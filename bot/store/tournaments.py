"""Tournaments. One's state is a JSON text, saved together with its tables and its chips."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.errors import Refusal
from bot.store import ledger, standings, tables
from bot.store.database import Database, text_of
from bot.store.ledger import Transfer
from bot.store.standings import Award
from bot.store.tables import Address
from bot.tournament.terms import Format

LIMIT = 25  # Open at once on a server.
TAKEN = "This channel has a tournament already. `/tournament status` shows it."


class Update(NamedTuple):
    address: Address
    state: str | None  # None removes it.
    over: bool
    at: float
    transfers: Sequence[Transfer] = ()
    at_tables: Sequence[tables.Update] = ()
    awards: tuple[Format, Sequence[Award]] | None = None


async def create(db: Database, guild: int, channel: int, state: str) -> Address:
    async with db.transaction() as transaction:
        rows = await transaction.execute_fetchall(
            "SELECT channel_id FROM tournaments WHERE guild_id = ? AND NOT over", (guild,)
        )
        channels = [each for (each,) in rows]
        if channel in channels:
            raise Refusal(TAKEN)
        if len(channels) >= LIMIT:
            raise Refusal(f"This server has its limit of {LIMIT} tournaments. Cancel one first.")
        [(number,)] = await transaction.execute_fetchall(
            "INSERT INTO tournaments (guild_id, channel_id, state) VALUES (?, ?, ?) RETURNING id",
            (guild, channel, state),
        )
    return Address(number, guild, channel)


async def load_all(db: Database) -> list[tuple[Address, str, int | None]]:
    """Each with its state, and the id of its card in the channel."""
    rows = await db.read(
        "SELECT id, guild_id, channel_id, CAST(state AS BLOB), message_id FROM tournaments"
    )
    return [(Address(*row[:3]), text_of(row[3]), row[4]) for row in rows]


async def save(db: Database, update: Update) -> None:
    number, guild, _ = update.address
    async with db.transaction() as transaction:
        for transfer in update.transfers:
            await ledger.post(transaction, guild, transfer, update.at)
        for table in update.at_tables:
            await tables.stage(transaction, table)
        if update.awards:
            await standings.award(transaction, guild, *update.awards, update.at)
        if update.over:
            # From the ledger alone, so it works even if the state is damaged.
            await ledger.refund(transaction, guild, "entry", number, update.at)
        if update.state is None:
            await transaction.execute("DELETE FROM tournaments WHERE id = ?", (number,))
        else:
            await transaction.execute(
                "UPDATE tournaments SET state = ?, over = ? WHERE id = ?",
                (update.state, update.over, number),
            )


async def remember_card(db: Database, tournament: int, message: int) -> None:
    await db.write("UPDATE tournaments SET message_id = ? WHERE id = ?", message, tournament)
