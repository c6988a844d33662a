"""A running table and its one writer. The order is always: decide, commit, then tell."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Concatenate, ParamSpec, TypeVar

from bot.dealer import HandView
from bot.errors import Refusal
from bot.store import tables as stored
from bot.store.database import Database, StoreError
from bot.store.tables import Address
from bot.tables import clock, hands, hosting, turns
from bot.tables.alarm import Alarm
from bot.tables.change import Change, House
from bot.tables.state import TableState
from bot.tables.timing import Scheduler
from bot.tables.views import PanelView, PlayerView, TableView, panel_view, table_view

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

FAULTS_ALLOWED = 3  # In a row, before the table closes.


class Table:
    def __init__(
        self,
        address: Address,
        state: TableState,
        db: Database,
        scheduler: Scheduler,
        house: House,
        next_hand_number: Callable[[], int],
    ) -> None:
        self.address = address
        self.view = table_view(address, state)
        self.watchers: list[Callable[[], None]] = []
        self._state = state
        self._db = db
        self._scheduler = scheduler
        self._house = house
        self._next_hand_number = next_hand_number
        self._lock = asyncio.Lock()
        self._faults = 0
        self._alarm = Alarm(scheduler, lambda: clock.next_due(self._state), self._tick)
        self._alarm.set()

    def panel(self, player: PlayerView) -> PanelView:
        return panel_view(self.view, self._state, player)

    def check_turn(self, player: int, turn: turns.Turn) -> HandView:
        return turns.check_turn(self._state, player, turn)

    async def apply(
        self, step: Callable[Concatenate[Change, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Make one change. If it raises a `Refusal`, the table is as it was."""
        async with self._lock:
            self._alarm.check_running()
            if self._state.closed:
                raise Refusal("That table has closed.")
            try:
                return await self._commit(lambda change: step(change, *args, **kwargs))
            except Refusal:
                raise
            except Exception as error:
                await self._recover(error)
                raise Refusal("Something went wrong at this table. No chips were lost.") from None

    async def _commit(self, step: Callable[[Change], T], *, carry_on: bool = True) -> T:
        change = self._draft()
        outcome = step(change)
        if carry_on:
            clock.carry_on(change)
        view = table_view(self.address, change.table)
        try:
            await stored.save(self._db, change.update())
        except StoreError:
            self._alarm.failed(change.now)
            raise
        self.adopt(change, view)
        return outcome

    def _draft(self) -> Change:
        now, state = self._scheduler.now(), self._state.copy()
        change = Change(self.address, state, now, self._house, self._next_hand_number)
        state.version, state.saved_at = state.version + 1, now
        if self._alarm.held_since is not None:
            clock.make_up(change, now - self._alarm.held_since)
        return change

    @asynccontextmanager
    async def drafting(self) -> AsyncIterator[Change]:
        """For a director, who commits several tables' changes at once and has each `adopt` it."""
        async with self._lock:
            yield self._draft()

    def adopt(self, change: Change, view: TableView) -> None:
        """Take on a change that has been committed, and tell the watchers."""
        self._state, self.view = change.table, view
        if change.played:
            self._faults = 0
        self._alarm.committed(change.now)
        for watcher in self.watchers:
            watcher()

    async def _recover(self, error: Exception) -> None:
        """A bug costs this table its hand, and no other table anything."""
        log.error("Fault at table %d", self.address.id, exc_info=error)
        self._faults += 1
        if self._faults < FAULTS_ALLOWED:
            try:
                await self._commit(lambda c: hands.void(c, "The bot made an error."))
                return
            except StoreError:
                raise
            except Exception:
                log.exception("Table %d cannot carry on", self.address.id)
        await self._commit(lambda c: hosting.shut(c, "The bot kept making errors."), carry_on=False)

    async def report_fault(self, error: Exception) -> None:
        """For a bug met outside a change, such as in drawing the table."""
        async with self._lock:
            if not self._state.closed and not self._alarm.stopped:
                await self._recover(error)

    def hold(self, reason: str, since: float | None = None) -> None:
        """Stop the clocks, because players may be unable to see or to act."""
        self._alarm.hold(reason, since)

    def release(self, reason: str) -> None:
        self._alarm.release(reason)

    async def stop(self) -> None:
        async with self._lock:
            self._alarm.stop()

    async def _tick(self) -> None:
        async with self._lock:
            if self._alarm.silent or self._state.closed:
                return
            try:
                await self._commit(clock.expire)
            except StoreError:
                pass  # `_commit` has set the retry.
            except Exception as error:
                await self._recover(error)
