"""Taking and leaving a seat or a place in line, and calling others to the table."""

from dataclasses import dataclass
from functools import partial

from bot.errors import Refusal
from bot.runtime.heavy_jobs import HeavyJobs
from bot.store.people import game_alerts
from bot.tables import seat_changes, waiting_list
from bot.tables.lobby import Lobby
from bot.tables.prices import Price
from bot.tables.seat_changes import Amount
from bot.tables.table import Table
from bot.tables.views import PanelView, PlayerView, TableView
from bot.teaching.grading import grade_sitting
from bot.ui import buttons
from bot.ui.components import Component, Screen, rows, text
from bot.ui.permissions import require_channel
from bot.ui.presenters.registry import Presenters
from bot.ui.questions import asking_the_price
from bot.ui.screens.prices import price_screen, seat_price_screen
from bot.ui.screens.questions import outcome_screen
from bot.ui.screens.table.more_players import alerts_screen, call_screen, place_in_line
from bot.ui.screens.table.panel import panel_screen
from bot.ui.screens.table.panel_seat import farewell, topped_up, welcome
from bot.ui.screens.table.play_again import play_again
from bot.ui.screens.teaching.accuracy import sitting_parts
from bot.ui.transport.reply import Reply
from bot.ui.transport.services import DeliveryServices


@dataclass
class Seating:
    services: DeliveryServices
    lobby: Lobby
    presenters: Presenters
    heavy_jobs: HeavyJobs

    async def join_by_command(self, reply: Reply, buy_in: Amount) -> None:
        """Or by a button that is not on the table's own messages."""
        presenter = self.presenters.in_channel(reply.channel)
        require_channel(reply.interaction)
        await self.lobby.cashier.join(presenter.table, reply.user, reply.name, buy_in)
        if reply.user in presenter.table.view.in_line:
            await reply.show(place_in_line(presenter.table.view, reply.user))
        else:
            await presenter.open_panel(reply)

    async def take_seat(self, reply: Reply, table_id: int, chips: int = 0, terms: int = 0) -> None:
        table = self.presenters.clicked(table_id, reply).table  # The channel may have another now.
        ask = partial(seat_price_screen, buttons.TAKE_SEAT, table_id, table.view.options)
        async with asking_the_price(reply, ask):
            await self.join_by_command(reply, Price(chips, terms))

    async def join(self, reply: Reply, table_id: int, chips: int = 0, terms: int = 0) -> None:
        named = self.lobby.tables.get(table_id)
        if not (reply.guild or (named and named.view.find(reply.user))):
            # Someone away gets no new DMs, so their last one outlasts a move between tables.
            moved = self.lobby.blinding_off(reply.user)
            table_id = moved.address.id if moved else table_id
        view = self.presenters.clicked(table_id, reply).table.view
        await self._require_access(reply, view)
        ask = partial(seat_price_screen, buttons.JOIN, table_id, view.options)
        async with asking_the_price(reply, ask):
            await self._join(reply, table_id, Price(chips, terms))

    async def _require_access(self, reply: Reply, view: TableView) -> None:
        if reply.guild:
            require_channel(reply.interaction)
        elif await self.services.members.has_left(view.address.guild, reply.user):
            raise Refusal("You're no longer on that server, so you can't play there.")

    async def _join(self, reply: Reply, table_id: int, shown: Price) -> None:
        presenter = self.presenters.clicked(table_id, reply)
        table = presenter.table
        async with presenter.answering_or_refusing(reply, choosing=False):
            seat = table.view.find(reply.user)
            # A DM knows only the account's name, not the one used on the server.
            name = seat.name if seat and not reply.guild else reply.name
            await self.lobby.cashier.join(table, reply.user, name, shown)
        if reply.user in table.view.in_line:
            await reply.show(place_in_line(table.view, reply.user))
        elif not reply.answered:
            await reply.say(welcome(table.view, reply.user))

    async def leave(self, reply: Reply, table_id: int) -> None:
        presenter = self.presenters.clicked(table_id, reply)
        if await _leave_the_line(reply, presenter.table):
            return
        before = presenter.table.view
        async with presenter.answering(reply, choosing=False):
            chips = await presenter.table.apply(seat_changes.leave, reply.user)
        view = presenter.table.view
        if sitting := await self._summary(before, reply.user):
            await _end_sitting(reply, view, sitting, chips)
            return
        # A practice table that closes says so itself.
        if not (
            view.address.in_dm or (view.closed and view.kind.takes_computers and reply.answered)
        ):
            await reply.say(farewell(view, reply.user, chips))

    async def leave_by_command(self, reply: Reply) -> None:
        table = self.lobby.in_channel(reply.channel)
        if await _leave_the_line(reply, table):
            return
        before = table.view
        with self.presenters.in_channel(reply.channel).panels.asked_by(reply.user):
            chips = await table.apply(seat_changes.leave, reply.user)
        view, words = table.view, farewell(table.view, reply.user, chips)
        alone = all(p.computer or p.id == reply.user or not p.seated for p in view.players)
        again = rows(play_again(view) if alone else [])  # The table may be out of sight.
        if (sitting := await self._summary(before, reply.user)) or again:
            await reply.show(Screen([*sitting, text(words), *again]))
        else:
            await reply.say(words)

    async def _summary(self, before: TableView, user: int) -> list[Component]:
        sitting = await grade_sitting(self.services.db, self.heavy_jobs, before, user)
        return sitting_parts(before.address.venue, sitting)

    async def top_up(self, reply: Reply, table_id: int, chips: int = 0, terms: int = 0) -> None:
        presenter = self.presenters.clicked(table_id, reply)
        table = presenter.table
        await self._require_access(reply, table.view)

        def ask(price: Price) -> Screen:
            again = buttons.TOP_UP.id(table_id, *price)
            words = f"A top-up adds **{price.chips:,}** to your stack."
            return price_screen(words, f"Top up {price.chips:,}", again)

        async with asking_the_price(reply, ask), presenter.answering_or_refusing(reply):
            chips = await self.lobby.cashier.top_up(table, reply.user, Price(chips, terms))
            presenter.show_menu(reply.user, False)
        if not reply.answered:
            await reply.say(topped_up(table.view, reply.user, chips))

    async def top_up_by_command(self, reply: Reply, amount: str | None) -> None:
        presenter = self.presenters.in_channel(reply.channel)
        require_channel(reply.interaction)
        chips = await self.lobby.cashier.top_up(presenter.table, reply.user, amount)
        await reply.say(topped_up(presenter.table.view, reply.user, chips))
        presenter.heard_from(reply)

    async def call_players(self, reply: Reply, table_id: int) -> None:
        view = self.presenters.clicked(table_id, reply).table.view
        if view.lone_player != reply.user:
            raise Refusal("Only someone who is alone at a cash table can call for players.")

        def can_come(user: int) -> bool:
            return user != reply.user and not self.lobby.bans.holds(reply.guild, user)

        now = self.services.scheduler.now()
        called = await game_alerts.call(self.services.db, reply.guild, now, can_come)
        await reply.show(call_screen(view, reply.name, called), private=False)

    async def show_alerts(self, reply: Reply, on: bool | None) -> None:
        if on is not None:
            await game_alerts.choose(self.services.db, reply.guild, reply.user, on)
        wanted = await game_alerts.wanted(self.services.db, reply.guild, reply.user)
        await reply.show_privately(alerts_screen(wanted))


async def _leave_the_line(reply: Reply, table: Table) -> bool:
    """False if they weren't in it."""
    if all(each.player != reply.user for each in table.view.waiting):
        return False
    await table.apply(waiting_list.drop, reply.user)
    await reply.show_privately(outcome_screen("You're no longer waiting for a seat."))
    return True


async def _end_sitting(
    reply: Reply, view: TableView, sitting: list[Component], chips: int | None
) -> None:
    """In a DM it takes the place of the last hand's result, so that Play again comes last."""
    if view.address.in_dm and view.closed:
        gone = PanelView(view._replace(result=None), PlayerView(reply.user, "", 0, 0, None))
        await reply.update(Screen([*sitting, *panel_screen(gone, "channel").components]))
    else:
        await reply.show(Screen([*sitting, text(farewell(view, reply.user, chips))]))
