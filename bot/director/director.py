"""A running tournament and its one writer, which commits it and its tables together."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from typing import Concatenate, ParamSpec

from bot.director import ending, running
from bot.director.ruling import Ruling, direction_of
from bot.director.state import Tournament, dump
from bot.errors import Refusal
from bot.store import tournaments as stored
from bot.store.database import Database, StoreError
from bot.store.tables import Address
from bot.tables import clock
from bot.tables.alarm import Alarm
from bot.tables.change import Change, House
from bot.tables.state import TableState
from bot.tables.table import Table
from bot.tables.timing import Scheduler
from bot.tables.views import table_view

log = logging.getLogger(__name__)

P = ParamSpec("P")


class Director:
    def __init__(
        self, address: Address, state: Tournament, db: Database, scheduler: Scheduler, house: House
    ) -> None:
        self.address = address
        self.state = state  # Replaced by each commit, and never changed in place.
        self.tables: list[Table] = []
        self.watchers: list[Callable[[], None]] = []
        self._db = db
        self._scheduler = scheduler
        self._house = house
        self._lock = asyncio.Lock()
        self._called = False
        self._alarm = Alarm(scheduler, lambda: running.next_due(self.state), self.catch_up)
        self._alarm.set()

    def take_charge(self, table: Table) -> None:
        def asks() -> None:
            view = table.view
            if view.closed or (not view.actor and view.direction and view.direction.cue == "ask"):
                self._call()

        self.tables.append(table)
        table.watchers.append(asks)

    async def apply(
        self, step: Callable[Concatenate[Ruling, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Make one change. If it raises a `Refusal`, the tournament is as it was."""
        async with self._lock:
            self._alarm.check_running()
            if self.state.gone:
                raise Refusal("That tournament is over.")
            try:
                await self._commit(lambda ruling: step(ruling, *args, **kwargs))
            except Refusal:
                raise
            except Exception:
                log.exception("Fault in tournament %d", self.address.id)
                await self._commit(lambda ruling: ending.cancel(ruling, "The bot made an error."))
                raise Refusal("Something went wrong. All buy-ins are refunded.") from None

    async def catch_up(self) -> None:
        with suppress(Refusal):
            await self.apply(lambda _: None)

    async def _commit(self, step: Callable[[Ruling], None]) -> None:
        async with AsyncExitStack() as locks:
            tables = {table.address.id: table for table in self.tables}
            drafts = [await locks.enter_async_context(t.drafting()) for t in tables.values()]
            self._called = False
            ruling = self._draft(drafts)
            before = [draft.table.copy() for draft in ruling.drafts]
            step(ruling)
            changed = _carry_on(ruling, before)
            views = [table_view(draft.address, draft.table) for draft in changed]
            try:
                await stored.save(self._db, _update(ruling, changed))
            except StoreError:
                self._alarm.failed(ruling.now)
                raise
            self.state = ruling.state
            for draft, view in zip(changed, views, strict=True):
                tables[draft.address.id].adopt(draft, view)
        self.tables = [table for table in self.tables if not table.view.closed]
        self._alarm.committed(ruling.now)
        for watcher in self.watchers:
            watcher()

    def _draft(self, drafts: list[Change]) -> Ruling:
        now, was = self._scheduler.now(), self.state
        state = replace(was, version=was.version + 1, saved_at=now)
        if was.phase == "playing" and not was.paused:
            until = now if self._alarm.held_since is None else self._alarm.held_since
            state.elapsed += max(0, until - was.saved_at)
        drafts = sorted(drafts, key=lambda draft: direction_of(draft).number)
        return Ruling(self.address, state, now, self._house, drafts)

    def hold(self, reason: str, since: float | None = None) -> None:
        """Stop the level clock, and don't start, while players may be unable to play."""
        self._alarm.hold(reason, since)

    def release(self, reason: str) -> None:
        self._alarm.release(reason)

    async def stop(self) -> None:
        async with self._lock:
            self._alarm.stop()

    def _call(self) -> None:
        if not self._called:
            self._called = True
            self._scheduler.spawn(self.catch_up())


def _carry_on(ruling: Ruling, before: list[TableState]) -> list[Change]:
    """Gives the drafts that differ from their tables."""
    try:
        running.carry_on(ruling)
        changed = [d for d, was in zip(ruling.drafts, before, strict=True) if d.table != was]
        for draft in changed:
            if not draft.table.closed:
                clock.carry_on(draft)
    except Refusal as refusal:
        raise RuntimeError("Nobody asked for this, so nobody can be refused.") from refusal
    return changed


def _update(ruling: Ruling, changed: list[Change]) -> stored.Update:
    state = ruling.state
    return stored.Update(
        ruling.address,
        None if state.gone else dump(state),
        state.over,
        ruling.now,
        ruling.transfers,
        [draft.update() for draft in changed],
        (state.terms.game, ruling.awards) if ruling.awards else None,
    )
