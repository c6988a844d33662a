"""The presenter of every open game: making it, finding it, and dropping it when the game ends."""

from functools import partial

from bot.errors import Refusal
from bot.store.games import tables as stored
from bot.store.games import tournament_events
from bot.store.games.tables import Posted
from bot.tables.lobby import Lobby
from bot.tables.table import Table
from bot.tournaments.director import Director
from bot.tournaments.tournaments import Tournaments
from bot.ui.presenters.channel_presenter import ChannelPresenter
from bot.ui.presenters.dm_presenter import DmPresenter
from bot.ui.presenters.notices import Notices
from bot.ui.presenters.seat_offers import SeatOffers
from bot.ui.presenters.server_events import ServerEvents
from bot.ui.presenters.table_opener import TableOpener
from bot.ui.presenters.table_presenter import TablePresenter
from bot.ui.presenters.thread_archiver import ThreadArchiver
from bot.ui.presenters.tournament_presenter import TournamentPresenter
from bot.ui.transport.reply import Reply
from bot.ui.transport.services import DeliveryServices

NEXT_WEEK_AFTER = 10  # Seconds, so that its card comes below this week's results.


class Presenters:
    def __init__(self, services: DeliveryServices, lobby: Lobby, tournaments: Tournaments) -> None:
        self.tournaments: dict[int, TournamentPresenter] = {}
        self.openers: dict[int, TableOpener] = {}
        self.archiver = ThreadArchiver(services, lobby)
        self.events = ServerEvents(services, tournaments)
        self._in_channels: dict[int, ChannelPresenter] = {}
        self._in_dms: dict[int, DmPresenter] = {}
        self._notices = Notices(services)
        self._services = services
        self._lobby = lobby
        self._tournaments = tournaments
        tournaments.on_next_week.append(self._announce_next_week)

    async def restore(self) -> None:
        """Load the stored games, and take over the messages that they had."""
        await self._lobby.restore()
        for table in list(self._lobby.tables.values()):
            present = self.present_in_dm if table.address.in_dm else self.present
            present(table, await stored.messages(self._services.db, table.address.id))
        for number, card in (await self._tournaments.restore()).items():
            self.announce(self._tournaments.directors[number], card)
        await tournament_events.drop_ended(self._services.db, self._services.scheduler.now())

    def present(self, table: Table, posted: dict[int, Posted] | None = None) -> ChannelPresenter:
        presenter = ChannelPresenter(self._services, table, posted or {})
        self._in_channels[table.address.id] = presenter
        table.watchers.append(SeatOffers(self._services, table).refresh)
        table.watchers.append(lambda: self._drop_if_closed(table))
        return presenter

    def present_in_dm(self, table: Table, posted: dict[int, Posted] | None = None) -> DmPresenter:
        presenter = DmPresenter(self._services, table, posted or {})
        self._in_dms[table.address.id] = presenter
        table.watchers.append(lambda: self._drop_if_closed(table))
        return presenter

    def _drop_if_closed(self, table: Table) -> None:
        if table.view.closed:
            del (self._in_dms if table.address.in_dm else self._in_channels)[table.address.id]
            self.archiver.archive_soon(table.address.channel)

    def announce(self, director: Director, card: int | None = None) -> TournamentPresenter:
        number, services = director.address.id, self._services
        self.tournaments[number] = TournamentPresenter(services, director, card)
        self.openers[number] = TableOpener(services, self._tournaments, director, self.present)
        self.events.watch(director)
        director.watchers.append(lambda: self._drop_if_gone(director))
        return self.tournaments[number]

    def _announce_next_week(self, director: Director) -> None:
        presenter = self.announce(director)
        self._services.scheduler.spawn(presenter.check_host())
        self._services.scheduler.later(NEXT_WEEK_AFTER, presenter.refresh)

    def _drop_if_gone(self, director: Director) -> None:
        if director.state.gone:
            del self.tournaments[director.address.id], self.openers[director.address.id]

    def of(self, table: Table) -> TablePresenter:
        return (self._in_dms if table.address.in_dm else self._in_channels)[table.address.id]

    def clicked(self, table_id: int, reply: Reply) -> TablePresenter:
        """The table that a button names. After a restored backup, its id may be another's.

        From here on, a refusal of the click shows in the person's panel if it can.
        """
        reply.refuse = partial(self._notices.say, reply)
        table = self._lobby.get(table_id)
        view = table.view
        if reply.guild or view.address.in_dm:
            if reply.channel != view.address.channel:
                raise Refusal("That table has closed.")
        elif view.find(reply.user) is None:
            advice = " Press Join in its channel to play." if view.kind.open_seating else ""
            raise Refusal(f"You have left that table.{advice}")
        presenter = self.of(table)
        reply.refuse = partial(self._refuse, presenter, reply)
        return presenter

    async def _refuse(self, presenter: TablePresenter, reply: Reply, words: str) -> None:
        if not await presenter.show_refusal(reply, words):
            await self._notices.say(reply, words)

    def in_channel(self, channel: int) -> ChannelPresenter:
        if not self._lobby.find(channel) and self._tournaments.find(channel):
            raise Refusal("There is no table here, but `/tournament status` shows the tournament.")
        return self._in_channels[self._lobby.in_channel(channel).address.id]

    def heard_chat(self, channel: int) -> None:
        if self._lobby.find(channel):
            self.in_channel(channel).heard_chat()

    def message_deleted(self, channel: int, message: int) -> None:
        if (table := self._lobby.find(channel)) and not table.address.in_dm:
            self.in_channel(channel).message_deleted(message)
        for director in self._tournaments.in_channel(channel):
            self.tournaments[director.address.id].message_deleted(message)

    def keep_clicked_panel(self, reply: Reply) -> None:
        """For a button on a hand panel that is not the table's own, such as Review."""
        reply.refuse = partial(self._notices.say, reply)
        if table := self._lobby.find(reply.channel):
            reply.refuse = partial(self._refuse, self.of(table), reply)
        if reply.guild and table:
            self.in_channel(reply.channel).panels.keep_clicked(reply)
