"""Practice games, on a server or in a DM: starting them, their computers, and the coach's hint."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.dealer import Betting, Game, spec_of
from bot.errors import Refusal
from bot.opponents import Level
from bot.opponents.hint import advise
from bot.runtime.heavy_jobs import HeavyJobs
from bot.store.games.venue import Venue
from bot.tables import computer_seats, host_controls
from bot.tables.lobby import Lobby
from bot.tables.options import Options, table_options, with_stakes
from bot.tables.table import Table
from bot.tables.turns import Turn
from bot.tables.views import TableView
from bot.teaching.asking import asking_expert
from bot.ui.permissions import require_allowed, require_channel
from bot.ui.presenters.registry import Presenters
from bot.ui.screens.table.practice import hint_text, level_screen
from bot.ui.screens.taken_channel import way_to_table
from bot.ui.services.new_tables import NewTables
from bot.ui.transport.reply import Reply
from bot.ui.transport.services import DeliveryServices


class PracticeGame(NamedTuple):
    options: Options
    level: Level
    opponents: int

    def is_at(self, view: TableView, user: int) -> bool:
        levels = [player.level for player in view.players if player.level]
        same = view.options == self.options and levels == [self.level] * self.opponents
        return same and _is_playing(view, user)


def _is_playing(view: TableView, user: int) -> bool:
    player = view.find(user)
    return bool(player and player.seated and not player.leaving and view.turn.hand)


def practice_game(
    game: Game,
    betting: Betting | None,
    level: Level,
    opponents: int,
    clock: int | None,
    stack: int,
    ante: float,
) -> PracticeGame:
    spec = spec_of(game)
    if not 0 < opponents < spec.seats:
        raise Refusal(f"{spec.name} takes at most {spec.seats - 1} computers.")
    seats = max(6, opponents + 1)
    options = table_options(game, betting=betting, seats=seats, clock=clock, practice=True)
    options = with_stakes(options, stack, ante)
    return PracticeGame(replace(options, untimed_alone=clock is None), level, opponents)


@dataclass
class PracticeGames:
    services: DeliveryServices
    lobby: Lobby
    presenters: Presenters
    new_tables: NewTables
    heavy_jobs: HeavyJobs

    def __post_init__(self) -> None:
        self._starting: WeakValueDictionary[tuple[Venue, int], asyncio.Lock] = WeakValueDictionary()

    async def start(self, reply: Reply, asked: PracticeGame, *, any_game: bool) -> None:
        """With `any_game`, whatever they are playing in their DM will do."""
        async with self._one_at_a_time(reply):
            if reply.guild:
                await self._play_on_server(reply, asked)
            else:
                await self._play_in_dm(reply, asked, any_game=any_game)

    async def play_again(self, reply: Reply, asked: PracticeGame) -> None:
        async with self._one_at_a_time(reply):
            hosted = self.lobby.hosted_by(reply.venue, reply.user)
            running = next((each for each in hosted if asked.is_at(each.view, reply.user)), None)
            if not reply.guild:
                await self._play_in_dm(reply, asked)
            elif running is None:
                await self._play_on_server(reply, asked)
            else:
                words = f"You're playing already, in <#{running.address.channel}>."
                await reply.show(way_to_table(running.address, words))

    def _one_at_a_time(self, reply: Reply) -> asyncio.Lock:
        """Starting can take seconds, and a second request must find the game that it started."""
        return self._starting.setdefault((reply.venue, reply.user), asyncio.Lock())

    async def _play_on_server(self, reply: Reply, asked: PracticeGame) -> None:
        await require_allowed(self.services.db, reply.interaction)
        require_channel(reply.interaction)
        presenter = await self.new_tables.open(reply, asked.options)
        with presenter.message.live.clicked():  # Nothing is posted before the first deal.
            await self._deal(presenter.table, reply, asked)
            if presenter.table.address.channel == reply.channel:
                return await presenter.repost(reply)
        return await self.new_tables.show(reply, presenter)

    async def _play_in_dm(
        self, reply: Reply, asked: PracticeGame, *, any_game: bool = False
    ) -> None:
        if running := self.lobby.find(reply.channel):
            view = running.view
            if (any_game and _is_playing(view, reply.user)) or asked.is_at(view, reply.user):
                await self.presenters.of(running).open_panel(reply)
                return
        # By its owner, not its channel, which is another if the database has moved to a new bot.
        for earlier in self.lobby.at(reply.venue):
            await earlier.apply(host_controls.shut, "You started another game.")
        table = await self.lobby.open(reply.venue, reply.channel, reply.user, asked.options)
        presenter = self.presenters.present_in_dm(table)
        with presenter.message.live.clicked():  # The answer is to be the only message.
            await self._deal(table, reply, asked)
            await presenter.open_panel(reply)

    async def _deal(self, table: Table, reply: Reply, asked: PracticeGame) -> None:
        await self.lobby.cashier.join(table, reply.user, reply.name)
        await table.apply(computer_seats.start, asked.opponents, asked.level)

    async def add_computer(self, reply: Reply, table_id: int) -> None:
        presenter = self.presenters.clicked(table_id, reply)
        async with presenter.answering(reply, choosing=False):
            computer = await presenter.table.apply(computer_seats.add_computer, reply.user)
        await reply.show(level_screen(table_id, presenter.table.view.find(computer)))

    async def choose_level(self, reply: Reply, table_id: int, computer: int, level: Level) -> None:
        table = self.presenters.clicked(table_id, reply).table
        await table.apply(computer_seats.set_level, reply.user, computer, level)
        await reply.update(level_screen(table_id, table.view.find(computer)))

    async def dismiss(self, reply: Reply, table_id: int, computer: int) -> None:
        table = self.presenters.clicked(table_id, reply).table
        await table.apply(computer_seats.dismiss, reply.user, computer)
        await reply.update(level_screen(table_id, None))

    async def hint(self, reply: Reply, table_id: int, hand: int, step: int) -> None:
        presenter = self.presenters.clicked(table_id, reply)
        table, turn = presenter.table, Turn(hand, step)
        async with presenter.answering(reply):
            table.check_turn(reply.user, turn)
            own = table.panel(table.view.actor).seat if table.view.actor else None
            if own is None or not table.view.options.hints:
                raise Refusal("Hints are off at this table.")
            async with asking_expert(self.heavy_jobs, reply.user) as in_thread:
                hint = await in_thread(partial(advise, own))
            presenter.show_hint(reply.user, turn, hint_text(hint, own))
        presenter.heard_from(reply)
