"""All open tables: opening them, finding them, and bringing them back after a restart."""

import logging
import re
from collections.abc import Awaitable, Callable
from functools import partial
from weakref import WeakKeyDictionary

from bot.errors import Refusal
from bot.runtime.scheduler import Scheduler
from bot.store.chips.wallets import Wallets
from bot.store.database.connection import RESTARTING, Database, StoreError
from bot.store.games import hands, set_aside
from bot.store.games import tables as stored
from bot.store.games.venue import Address, Venue
from bot.store.people import profiles
from bot.store.people.profiles import Preferences
from bot.tables import table_state
from bot.tables.cashier import Cashier
from bot.tables.direction import Direction
from bot.tables.draft import TableConfig
from bot.tables.options import Options
from bot.tables.table import Table

log = logging.getLogger(__name__)

OFFLINE = "offline"


class HandNumbers:
    """Hands are numbered by venue, across its tables."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._last: dict[Venue, int] = {}

    async def count_from(self, venue: Venue, in_use: int = 0) -> None:
        finished = await hands.last_number(self._db, venue)
        self._last[venue] = max(finished, in_use, self._last.get(venue, 0))

    def forget(self, venue: Venue) -> None:
        self._last.pop(venue, None)

    def take(self, venue: Venue) -> int:
        self._last[venue] += 1
        return self._last[venue]


class Lobby:
    def __init__(
        self,
        db: Database,
        wallets: Wallets,
        scheduler: Scheduler,
        config: TableConfig,
        max_tables: int,
    ) -> None:
        self.tables: dict[int, Table] = {}
        self.max_tables = max_tables
        self.cashier = Cashier(wallets, scheduler)
        self.preferences, self.bans = config.preferences, config.bans
        self.experience = config.experience
        # Run before `restore` changes anything. One that refuses stops the start.
        self.start_checks: list[Callable[[], Awaitable[object]]] = []
        self._first_hosts: WeakKeyDictionary[Table, int] = WeakKeyDictionary()
        self._stopped = False
        self._channels: dict[int, Table] = {}
        self._hand_numbers = HandNumbers(db)
        self._db = db
        self._scheduler = scheduler
        self._config = config

    def get(self, table_id: int) -> Table:
        if table := self.tables.get(table_id):
            return table
        raise Refusal("That table has closed.")

    def find(self, channel: int) -> Table | None:
        return self._channels.get(channel)

    def in_channel(self, channel: int) -> Table:
        if table := self.find(channel):
            return table
        raise Refusal("There is no table here. Start one with `/table open` or `/play`.")

    def blinding_off(self, player: int) -> Table | None:
        """A tournament's table at which the player is sitting out."""
        for table in self.tables.values():
            if table.view.kind.deals_in_absent and (seat := table.view.find(player)) and seat.away:
                return table
        return None

    def at(self, venue: Venue) -> list[Table]:
        return [table for table in self.tables.values() if table.address.venue == venue]

    def hosted_by(self, venue: Venue, host: int) -> list[Table]:
        """Apart from a tournament's. A table that `/forget-me` left hostless still counts."""
        return [
            table
            for table in self.at(venue)
            if table.view.kind.runs_itself and (table.view.host or self._first_hosts[table]) == host
        ]

    def check_room(self, venue: Venue) -> None:
        """Refuse now what `open` would refuse for lack of room."""
        if self._stopped:
            raise StoreError(RESTARTING)
        stored.check_room(len(self.at(venue)), self.max_tables)

    async def open(
        self,
        venue: Venue,
        channel: int,
        host: int,
        options: Options,
        direction: Direction | None = None,
    ) -> Table:
        if self._stopped:
            raise StoreError(RESTARTING)
        now = self._scheduler.now()
        fresh = table_state.TableState(options, host, now, now, direction=direction)
        await self._hand_numbers.count_from(venue)
        address = await stored.create(
            self._db, venue, channel, table_state.dump(fresh), self.max_tables
        )
        if address is None:
            if (table := self.find(channel)) and not table.view.kind.runs_itself:
                raise Refusal("A tournament is playing here. Use another channel, or a thread.")
            raise Refusal("This channel has a table already. `/table show` brings it down here.")
        purpose = "practice" if options.practice else "a cash game"
        purpose = f"tournament {direction.tournament}" if direction else purpose
        log.info("Table %d opened (%s) for %s.", address.id, _place(address), purpose)
        return self._add(address, fresh)

    async def restore(self) -> None:
        """Load every table, with its clocks stopped until `OFFLINE` is released."""
        states, errors = set_aside.read_states(
            "table", dict(await stored.load_all(self._db)), _load
        )
        for check in self.start_checks:
            await check()
        await set_aside.keep_and_refund(self._db, "table", errors, self._scheduler.now())
        await self.preferences.load(self._db)
        await self.experience.load(self._db)
        await self.bans.load(self._db)
        for address, saved in states.items():
            await self._hand_numbers.count_from(address.venue, saved.hand_number)
            self._add(address, saved).hold(OFFLINE, since=saved.saved_at)

    async def stop(self) -> None:
        self._stopped = True
        for table in list(self.tables.values()):
            await table.stop()

    async def choose_preferences(self, player: int, choices: dict[str, bool]) -> Preferences:
        self.preferences.remember(player, await profiles.prefer(self._db, player, choices))
        self._show_again(player)
        return self.preferences.of(player)

    async def note_lesson(self, player: int) -> None:
        """They have been through `/learn`, so their panels stop suggesting it."""
        await self.experience.note_lesson(self._db, player)
        self._show_again(player)

    def _show_again(self, player: int) -> None:
        for table in [table for table in self.tables.values() if table.view.find(player)]:
            table.show_again()

    def _add(self, address: Address, saved: table_state.TableState) -> Table:
        numbers = partial(self._hand_numbers.take, address.venue)
        table = Table(address, saved, self._db, self._scheduler, self._config, numbers)
        self.tables[address.id] = self._channels[address.channel] = table
        self._first_hosts[table] = saved.host
        table.watchers.append(partial(self._drop_if_closed, table))
        self.cashier.watch(table)
        return table

    def _drop_if_closed(self, table: Table) -> None:
        if table.view.closed and table.address.id in self.tables:
            del self.tables[table.address.id], self._channels[table.address.channel]
            why = without_people(table.view.closing)
            log.info("Table %d closed (%s). %s", table.address.id, _place(table.address), why)
            if table.address.in_dm:  # It was their only table, so the stored hands have the count.
                self._hand_numbers.forget(table.address.venue)


def _place(address: Address) -> str:
    """For the log. A DM's channel would give its person away."""
    return "in a DM" if address.in_dm else f"{address.venue}, channel {address.channel}"


def without_people(reason: str) -> str:
    """For the log, which `/forget-me` cannot reach."""
    return re.sub(r"<@\d+>", "A member", reason)


def _load(text: str) -> table_state.TableState:
    saved = table_state.load(text)
    hand = saved.hand
    if hand and not hand.result and not all(saved.find(each.player) for each in hand.entrants):
        raise ValueError("Someone in the hand has no seat.")
    return saved
