"""All tournaments: creating them, finding them, giving them tables, and bringing them back."""

import logging
from collections.abc import Callable

from bot.errors import Refusal
from bot.runtime.scheduler import Scheduler
from bot.store.chips.wallets import Wallets
from bot.store.database.connection import RESTARTING, Database, StoreError
from bot.store.games import set_aside
from bot.store.games import tournaments as stored
from bot.store.games.venue import Address
from bot.tables import host_controls
from bot.tables.direction import Direction
from bot.tables.draft import TableConfig
from bot.tables.lobby import OFFLINE, Lobby, without_people
from bot.tables.options import Options
from bot.tables.prices import Price
from bot.tables.table import Table
from bot.tournaments import calendar, registration, removal, tournament_state
from bot.tournaments.director import Director
from bot.tournaments.quota import Quota
from bot.tournaments.rules.schedule import rules_at
from bot.tournaments.rules.series import Series
from bot.tournaments.rules.start_time import Start
from bot.tournaments.rules.terms import Terms

log = logging.getLogger(__name__)


class Tournaments:
    def __init__(
        self,
        db: Database,
        wallets: Wallets,
        lobby: Lobby,
        scheduler: Scheduler,
        config: TableConfig,
    ) -> None:
        self.directors: dict[int, Director] = {}
        self.quota = Quota(lobby, self.directors)
        self.on_next_week: list[Callable[[Director], None]] = []  # Told of each that a series adds.
        self._stopped = False
        self._db = db
        self._wallets = wallets
        self._lobby = lobby
        self._scheduler = scheduler
        self._config = config
        lobby.start_checks.append(self._read_states)

    def get(self, guild: int, number: int) -> Director:
        director = self.directors.get(number)
        if director is None or director.address.guild != guild:
            raise Refusal("That tournament is over.")
        return director

    def on_server(self, guild: int) -> list[Director]:
        """Those that are running, and then those to come, soonest first."""
        open_ = [
            d for d in self.directors.values() if d.address.guild == guild and not d.state.over
        ]
        return sorted(open_, key=_soonest)

    def in_channel(self, channel: int) -> list[Director]:
        """Those that were announced here, or whose thread this is, in the same order."""
        here = [
            each
            for each in self.directors.values()
            if not each.state.over
            and (each.address.channel == channel or each.state.plays_in(channel))
        ]
        return sorted(here, key=lambda each: (not each.state.plays_in(channel), _soonest(each)))

    def find(self, channel: int) -> Director | None:
        return next(iter(self.in_channel(channel)), None)

    def entered_by(self, guild: int, user: int) -> list[Director]:
        return [each for each in self.on_server(guild) if user in each.state.people]

    def at_least_one_in(self, channel: int) -> list[Director]:
        if here := self.in_channel(channel):
            return here
        raise Refusal(
            "There is no tournament here. `/tournament list` shows the server's,"
            " and `/tournament create` announces one."
        )

    def running_in(self, channel: int) -> Director:
        first, *others = self.at_least_one_in(channel)
        if not first.state.plays_in(channel) and any(each.state.rooms for each in others):
            raise Refusal("Several tournaments are playing. Ask in a thread of the one you mean.")
        return first

    def check_plan(self, terms: Terms, repeat: str | None, start: Start | None) -> bool:
        """Refuse options that contradict each other. True if the tournament is weekly."""
        weekly = repeat == "weekly" or bool(start and start.weekly)
        if weekly and repeat == "never":
            raise Refusal("The `start` says every week, and `repeat` says never. Change one.")
        if weekly and (start is None or terms.computers):
            raise Refusal("A weekly tournament needs a `start`, and can't have computers.")
        if start and start.moment <= self._scheduler.now():
            raise Refusal("That start time has passed.")
        return weekly

    async def create(
        self,
        guild: int,
        channel: int,
        host: int,
        host_manages: bool,
        terms: Terms,
        start: Start | float | None,
        *,
        weekly: bool = False,
        ranked: bool = True,
    ) -> Director:
        if self._stopped:
            raise StoreError(RESTARTING)
        self._config.bans.check(guild, host)
        when = start if start is None or isinstance(start, Start) else Start(start, "UTC")
        fresh = registration.announced(terms, host, host_manages, self._scheduler.now())
        fresh.ranked, fresh.series = ranked, Series.starting(when) if when and weekly else None
        text = tournament_state.dump(calendar.opened(fresh, when, channel))
        return self._add(await stored.create(self._db, guild, channel, text), fresh)

    async def register(
        self, director: Director, player: int, name: str, shown: Price | None = None
    ) -> None:
        balance = await self._wallets.balance(director.address.guild, player, self._scheduler.now())
        await director.apply(registration.register, player, name, balance.wallet, shown)

    def check_unentered(self, user: int) -> None:
        for each in self.directors.values():
            if each.state.find(user) or each.state.host == user:
                raise Refusal("You're in a tournament, or hosting one. Ask again once it is over.")

    async def forget(self, user: int) -> None:
        self.check_unentered(user)
        for each in list(self.directors.values()):
            if user in (each.state.paused_by, *each.state.barred):
                await each.apply(removal.wipe_traces, user)

    async def clear_channel(self, director: Director) -> bool:
        """Make room in the channel, if that spoils nobody's game. True if there is room."""
        table, tournament = self._lobby.find(director.address.channel), director.state
        if table is None:
            return True
        view = table.view
        closable = view.options.practice and (
            tournament.host_manages or view.host == tournament.host
        )
        in_use = any(player.seated for player in view.players)
        if not view.kind.runs_itself or (in_use and not closable):
            return False
        await table.apply(host_controls.shut, "A tournament is starting here.")
        return True

    async def open_table(self, director: Director, channel: int, number: int) -> Table:
        (tournament, venue, _), terms = director.address, director.state.terms
        rules = rules_at(terms, director.state.stretch.level)
        options = Options(rules, terms.seats, 0, 0, terms.clock, terms.practice, terms.practice)
        direction = Direction(tournament, number, rules)
        table = await self._lobby.open(venue, channel, director.state.host, options, direction)
        director.take_charge(table)
        return table

    async def restore(self) -> dict[int, int | None]:
        """Load every tournament, held as `OFFLINE`, after the tables. Gives their cards' ids."""
        states, errors = await self._read_states()
        await set_aside.keep_and_refund(self._db, "tournament", errors, self._scheduler.now())
        for address, saved in states.items():
            self._add(address, saved).hold(OFFLINE, since=saved.saved_at)
        for table in list(self._lobby.tables.values()):
            if direction := table.view.direction:
                if director := self.directors.get(direction.tournament):
                    director.take_charge(table)
                else:
                    await table.apply(host_controls.shut, "The tournament is cancelled.")
        return {address.id: card for address, _, card in await stored.load_all(self._db)}

    async def _read_states(
        self,
    ) -> tuple[dict[Address, tournament_state.Tournament], dict[Address, str]]:
        texts = {address: text for address, text, _ in await stored.load_all(self._db)}
        return set_aside.read_states("tournament", texts, tournament_state.load)

    async def stop(self) -> None:
        self._stopped = True
        for director in list(self.directors.values()):
            await director.stop()

    def _add(self, address: Address, saved: tournament_state.Tournament) -> Director:
        director = Director(address, saved, self._db, self._scheduler, self._config)
        self.directors[address.id] = director
        director.watchers.append(lambda: self._follow_its_end(director))
        director.watchers.append(_phase_logger(director))
        return director

    def _follow_its_end(self, director: Director) -> None:
        if director.next_week:
            following = self._add(*director.next_week)
            for listener in self.on_next_week:
                listener(following)
        if director.state.gone:
            self.directors.pop(director.address.id, None)


def _soonest(director: Director) -> tuple[bool, float]:
    state = director.state
    return (False, 0) if state.phase != "registering" else (True, state.deadline)


def _phase_logger(director: Director) -> Callable[[], None]:
    """A watcher that logs the start and the end, once each."""
    logged = director.state.phase

    def watch() -> None:
        nonlocal logged
        now = director.state
        if now.phase == logged:
            return
        logged = now.phase
        if now.phase == "playing":
            line = "Tournament %d started (%s, channel %d) with %d entrants."
            log.info(line, *director.address, len(now.entries))
        elif now.over:
            why = without_people(now.remark) if now.phase == "cancelled" else "It was played out."
            log.info("Tournament %d ended (%s, channel %d). %s", *director.address, why)

    return watch
