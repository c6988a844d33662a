"""Wallets, and the free chips that fill them."""

from typing import NamedTuple

from bot.store import ledger
from bot.store.database import Database
from bot.store.ledger import HOUSE, Account, Transfer

DAY = 86_400


class Balance(NamedTuple):
    wallet: int
    at_tables: int


class Daily(NamedTuple):
    chips: int  # Zero if today's were taken already.
    next_at: int


class Wallets:
    def __init__(self, db: Database, bankroll: int, daily: int) -> None:
        self._db = db
        self._bankroll = bankroll
        self._daily = daily

    async def balance(self, guild: int, user: int, now: float) -> Balance:
        """The first look at a wallet opens it, with the starting bankroll."""
        sums = dict(
            await self._db.read(
                "SELECT kind, sum(balance) FROM accounts WHERE guild_id = ? AND owner_id = ?"
                " GROUP BY kind",
                guild,
                user,
            )
        )
        if "wallet" in sums:
            return Balance(sums["wallet"], sums.get("seat", 0))
        await self._give(guild, user, "bankroll", "once", self._bankroll, now)
        return await self.balance(guild, user, now)

    async def claim_daily(self, guild: int, user: int, now: float) -> Daily:
        """Once per day, by UTC."""
        await self.balance(guild, user, now)
        today = int(now // DAY)
        given = await self._give(guild, user, "daily", str(today), self._daily, now)
        return Daily(self._daily if given else 0, (today + 1) * DAY)

    async def _give(
        self, guild: int, user: int, reason: str, occasion: str, chips: int, now: float
    ) -> bool:
        wallet = Account("wallet", user)
        async with self._db.transaction() as db:
            key = f"{reason}:{await ledger.account_id(db, guild, wallet)}:{occasion}"
            return await ledger.post(db, guild, Transfer.of(key, reason, chips, HOUSE, wallet), now)
