"""A running table and its one writer."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Concatenate, NoReturn, ParamSpec, TypeVar

from bot.dealer import HandView
from bot.errors import Refusal
from bot.runtime.scheduler import Scheduler
from bot.runtime.writer import SingleWriter
from bot.store.database.connection import Database, StoreError
from bot.store.games import tables as stored
from bot.store.games.venue import Address
from bot.tables import hands, host_controls, timed_events, turns
from bot.tables.draft import TableConfig, TableDraft
from bot.tables.table_state import TableState
from bot.tables.thinking import Decision, think
from bot.tables.views import PanelView, PlayerView, TableView, panel_view, table_view

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

FAULTS_ALLOWED = 3  # In a row, before the table closes.
FINISH_WAIT = 0.5  # Seconds for which a fold waits for computers to finish the hand.


class Table(SingleWriter):
    def __init__(
        self,
        address: Address,
        state: TableState,
        db: Database,
        scheduler: Scheduler,
        config: TableConfig,
        next_hand_number: Callable[[], int],
    ) -> None:
        self.view = table_view(address, state, config)
        self._state = state
        self._db = db
        self._scheduler = scheduler
        self._config = config
        self._next_hand_number = next_hand_number
        self._faults = 0
        self._wallets: dict[int, int] = {}  # Of those who are out of chips.
        self._decision: Decision | None = None
        self._thinking: asyncio.Task[StoreError | None] | None = None
        super().__init__(address, scheduler)

    def panel(self, player: PlayerView) -> PanelView:
        return panel_view(self.view, self._state, player, self._wallets.get(player.id))

    @property
    def out_of_chips(self) -> list[int]:
        return [seat.player for seat in self._state.seats if not seat.stack]

    def show_wallet(self, player: int, chips: int) -> None:
        if player in self.out_of_chips and self._wallets.get(player) != chips:
            self._wallets[player] = chips
            self._tell_watchers()

    def check_turn(self, player: int, turn: turns.Turn) -> HandView:
        return turns.check_turn(self._state, player, turn)

    def show_again(self) -> None:
        """After a change to something that its view shows but its state doesn't hold."""
        self.view = table_view(self.address, self._state, self._config)
        self._tell_watchers()

    async def apply(
        self, step: Callable[Concatenate[TableDraft, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Make one change. If it raises a `Refusal`, the table is as it was."""
        outcome = await self._apply(lambda: self._commit(lambda c: step(c, *args, **kwargs)))
        await self._let_computers_finish()
        return outcome

    async def _let_computers_finish(self) -> None:
        """Whoever empties a table counts on finding it closed. A fold only hopes for the result."""
        if not (self._thinking and timed_events.only_computers_play_on(self._state)):
            return
        if not all(seat.computer or seat.leaving for seat in self._state.seats):
            await self._scheduler.wait_for(self._thinking, FINISH_WAIT)
        elif error := await asyncio.shield(self._thinking):
            raise error

    def _check_open(self) -> None:
        if self._state.closed:
            raise Refusal("That table has closed.")

    async def _refuse_after_bug(self, error: Exception) -> NoReturn:
        await self._recover(error)
        raise Refusal("Something went wrong at this table. No chips were lost.") from None

    async def _commit(self, step: Callable[[TableDraft], T], *, carry_on: bool = True) -> T:
        change = self._draft()
        outcome = step(change)
        if carry_on:
            timed_events.carry_on(change)
        view = table_view(self.address, change.table, self._config)
        await self._save(stored.save(self._db, change.update()), change.now)
        self.adopt(change, view)
        return outcome

    def _draft(self) -> TableDraft:
        now, state = self._alarm.begin(), self._state.copy()
        change = TableDraft(self.address, state, now, self._config, self._next_hand_number)
        state.version, state.saved_at = state.version + 1, now
        if self._alarm.held_since is not None:
            timed_events.make_up(change, now - self._alarm.held_since)
        return change

    @asynccontextmanager
    async def drafting(self) -> AsyncIterator[TableDraft]:
        """For a director, who commits several tables' changes at once and has each `adopt` it."""
        async with self._lock:
            yield self._draft()

    def adopt(self, change: TableDraft, view: TableView) -> None:
        """Take on a change that has been committed, and tell the watchers."""
        for hand in change.played:
            if not (self.view.result and self.view.turn.hand == hand.number):  # Or it was shown.
                self._config.experience.count_hand(each.id for each in hand.players if each.id)
        self._state, self.view = change.table, view
        for player in self._wallets.keys() - self.out_of_chips:
            del self._wallets[player]
        if change.played:
            self._faults = 0
        self._committed(change.now)
        if self._thinking is None and self._computer_has_work():
            self._thinking = self._scheduler.spawn(self._think())

    def _computer_has_work(self) -> bool:
        state = self._state
        if self._alarm.stopped or state.closed or not (state.actor and state.actor.computer):
            return False
        return not self._has_decided() or timed_events.only_computers_play_on(state)

    def _has_decided(self) -> bool:
        return self._decision is not None and self._decision.is_for(self._state)

    async def _think(self) -> StoreError | None:
        """A computer thinks during its pause. If only computers play on, they take no pause."""
        try:
            while self._computer_has_work():
                if not self._has_decided():
                    self._decision = await think(self._state, self._config.rng)
                    continue
                async with self._lock:
                    if self._computer_has_work():
                        await self._commit_unasked(timed_events.play_computer)
        except StoreError as error:
            return error  # `_save` has set the retry.
        finally:
            self._thinking = None
        return None

    async def _commit_unasked(self, step: Callable[[TableDraft, Decision | None], None]) -> None:
        try:
            await self._commit(lambda change: step(change, self._decision))
        except StoreError:
            raise
        except Exception as error:
            await self._recover(error)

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
        await self._commit(
            lambda c: host_controls.call_off(c, "The bot kept making errors."), carry_on=False
        )

    async def report_fault(self, error: Exception) -> None:
        """For a bug met outside a change, such as in drawing the table."""
        async with self._lock:
            if not self._state.closed and not self._alarm.stopped:
                await self._recover(error)

    def _next_due(self) -> float | None:
        return timed_events.next_due(self._state)

    async def _wake(self) -> None:
        if self._thinking:
            await asyncio.wait([self._thinking])
        async with self._lock:
            if self._alarm.silent or self._state.closed:
                return
            with suppress(StoreError):  # `_save` has set the retry.
                await self._commit_unasked(timed_events.expire)
