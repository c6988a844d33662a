"""Wallets, and the free chips that fill them."""

from typing import NamedTuple

from bot.store import ledger, tombstones
from bot.store.database import Database
from bot.store.ledger import HOUSE, Account, Transfer

DAY = 86_400


class Balance(NamedTuple):
    wallet: int
    at_tables: int  # With tournament buy-ins.


class Daily(NamedTuple):
    chips: int  # Zero if today's were taken already.
    next_at: int


def gift_key(reason: str, account: int, day: int | None) -> str:
    return f"{reason}:{account}:{'once' if day is None else day}"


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
            return Balance(sums["wallet"], sums.get("seat", 0) + sums.get("entry", 0))
        await self._give(guild, user, "bankroll", None, self._bankroll, now)
        return await self.balance(guild, user, now)

    async def claim_daily(self, guild: int, user: int, now: float) -> Daily:
        """Once per day, by UTC."""
        await self.balance(guild, user, now)
        today = int(now // DAY)
        given = await self._give(guild, user, "daily", today, self._daily, now)
        return Daily(self._daily if given else 0, (today + 1) * DAY)

    async def _give(
        self, guild: int, user: int, reason: str, day: int | None, chips: int, now: float
    ) -> bool:
        wallet = Account("wallet", user)
        async with self._db.transaction() as db:
            key = gift_key(reason, await ledger.account_id(db, guild, wallet), day)
            before = await tombstones.last_daily(db, guild, user)
            if before is not None and (day is None or day <= before):
                return False  # It was given to the wallet that they asked us to forget.
            return await ledger.post(db, guild, Transfer.of(key, reason, chips, HOUSE, wallet), now)
