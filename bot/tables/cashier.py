"""Buying chips at a table with what is in a wallet, by hand or automatically."""

from contextlib import suppress

from bot.errors import Refusal
from bot.store.wallets import Wallets
from bot.tables import seat_changes
from bot.tables.scheduler import Scheduler
from bot.tables.table import Table


class Cashier:
    def __init__(self, wallets: Wallets, scheduler: Scheduler) -> None:
        self._wallets = wallets
        self._scheduler = scheduler

    async def join(self, table: Table, player: int, name: str, typed: str | None = None) -> int:
        wallet = await self._wallet(table, player)
        return await table.apply(seat_changes.join, player, name, wallet, typed)

    async def top_up(self, table: Table, player: int, typed: str | None = None) -> int:
        wallet = await self._wallet(table, player)
        return await table.apply(seat_changes.top_up, player, wallet, typed)

    def watch(self, table: Table) -> None:
        """Once after each hand, top up those who have asked for it."""
        last_hand = 0

        def after_change() -> None:
            nonlocal last_hand
            view = table.view
            if not view.result or view.closed or view.turn.hand == last_hand:
                return
            last_hand = view.turn.hand
            for player in view.players:
                playing = player.seated and player.position is not None and not player.misses
                short = player.stack < view.options.usual_buy_in
                if playing and short and player.preferences.auto_top_up:
                    self._scheduler.spawn(self._top_up_if_possible(table, player.id))

        if table.view.kind.open_seating:
            table.watchers.append(after_change)

    async def _top_up_if_possible(self, table: Table, player: int) -> None:
        with suppress(Refusal):
            await self.top_up(table, player)

    async def _wallet(self, table: Table, player: int) -> int:
        if not table.view.kind.uses_wallets:
            return 0
        balance = await self._wallets.balance(table.address.guild, player, self._scheduler.now())
        return balance.wallet
