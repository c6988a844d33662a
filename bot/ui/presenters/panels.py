"""One player's two hand panels. The one they last used is live; the other only shows the cards."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from typing import Protocol
from weakref import WeakValueDictionary

from bot.store.games.tables import Posted
from bot.tables.table import Table
from bot.tables.views import PanelView, PlayerView
from bot.ui.components import Screen
from bot.ui.presenters.dm_table import DmTable
from bot.ui.presenters.extras import Extras
from bot.ui.presenters.panel_wait import is_above
from bot.ui.presenters.table_message import TableMessage
from bot.ui.screens.table.panel import (
    Where,
    panel_screen,
    past_panel_screen,
    resting_facts,
    resting_screen,
)
from bot.ui.transport.destination import Token
from bot.ui.transport.live_message import LiveMessage, MessageListener
from bot.ui.transport.pacer import Priority
from bot.ui.transport.reply import IgnoredClick
from bot.ui.transport.services import DeliveryServices

SPARE_FOLLOW_UPS = 10  # For the rest of the table, and for answers.


class PanelListener(Protocol):
    message: TableMessage
    extras: defaultdict[int, Extras]

    def refresh(self) -> None: ...
    def check_shown(self) -> None: ...


class Panels(MessageListener):
    def __init__(
        self,
        services: DeliveryServices,
        table: Table,
        player: int,
        posted: Mapping[int, Posted],
        listener: PanelListener,
    ) -> None:
        self._listener = listener
        self.uses: Where | None = None  # Until the player picks one, both are live.
        self.requests = 0  # Their clicks and commands that are being answered.
        self.bets_here = False  # Whether their last bet was made from the panel in the channel.
        self.private_destination = services.private_destination(table.address.channel, player)
        self.dm_destination = services.dm_destination(player, table.address.guild)
        self._services = services
        self._table = table
        self._player = player
        self._hand = table.view.turn.hand
        self._at_table = True  # Whether they move with the table message's buttons.
        self._dms_refused = False
        self._failed = False  # The panel in the channel, since they last pressed it.
        dm = posted.get(player)
        message = dm.message if dm and dm.hand == self._hand else None
        self.dm = LiveMessage(self.dm_destination, services.scheduler, self, message)
        self.private = LiveMessage(self.private_destination, services.scheduler, self)
        # Earlier panels in the channel, by id, for as long as Discord takes to remove them.
        self.leaving: WeakValueDictionary[int, LiveMessage] = WeakValueDictionary()
        above = services.dm_destination(player, table.address.guild)
        self._dm_table = DmTable(services, table, player, above, posted, self._place_dm)
        self._last_dm = self.dm
        self._in_dm: PanelView | None = None
        self._in_last_dm: PanelView | None = None
        self._seen: PlayerView | None = None
        self._in_private: PanelView | None = None

    def pressed(self, where: Where | None) -> None:
        """They have used that panel or, if None, the table message."""
        self.uses, self._at_table = where or "channel", where is None
        self._failed &= where != "channel"

    def give_up(self, panel: LiveMessage) -> None:
        """It can't be shown, so the table message must do."""
        self.pressed(None)
        self._failed |= panel is self.private

    def lend_dm(self, token: Token) -> None:
        self.dm_destination.renew(token)
        self._dm_table.lend(token)
        if not (self._dm_table.started or self._services.pacer.is_busy):
            self._place_dm()

    @property
    def under_table(self) -> bool:
        """Whether a live panel stands under the table message, or is about to."""
        if self.uses == "dm" or self._failed:
            return False
        if self.private.handle:
            table = self._listener.message.live
            return self.private.edits_are_free and not is_above(self.private, table)
        return bool(self.requests) or (self.in_channel and self._follow_ups_left > 0)

    @property
    def has_the_moves(self) -> bool:
        """Whether the table message can leave them out."""
        return (self.bets_here or self._is_alone) and self.under_table

    @property
    def _is_alone(self) -> bool:
        players = self._table.view.players
        return all(each.computer or not each.seated or each.id == self._player for each in players)

    @property
    def _follow_ups_left(self) -> int:
        return self._services.follow_ups.left(self._table.address.channel, self._player)

    def clicked(self, where: Where, message_id: int) -> LiveMessage | None:
        """The panel that is to answer the click, unless it was on one that is finished with."""
        self.pressed(where)
        if where == "dm":
            return self.dm if self.dm.has_id(message_id) else None
        if self.keep_if_leaving(message_id):
            return None
        if self.private.handle and self.private.handle.id != message_id:
            self.move_down()
        is_new = self.private.handle is None
        self.private.adopt(message_id)
        if is_new and (player := self._table.view.find(self._player)):
            self.open_private(player)
        return self.private

    @property
    def in_use(self) -> LiveMessage | None:
        """The panel where they expect their turn, unless that is the table message."""
        if self.has_the_moves:
            return self.private
        if self._at_table:
            return None
        if self.uses == "dm":
            return self.dm
        return self.private if self.private.handle and self.private.edits_are_free else None

    @property
    def _left_unawares(self) -> bool:
        """Whether they were away, and did not give up the seat themselves."""
        return bool(self._seen and self._seen.away) and not self.requests

    def refresh(self, player: PlayerView, *, below_table: bool = True) -> None:
        """The panel in the channel waits for the table message, so as to stand under it."""
        view = self._table.view
        if not player.seated:
            player = player._replace(away=self._left_unawares)
        self._seen = player
        if not player.preferences.dms and not self.dm.handle:
            self.uses = "channel"
        if view.turn.hand != self._hand:
            self._hand = view.turn.hand
            self.dm.retire()
            if self.dm.handle:
                self._last_dm, self._in_last_dm = self.dm, self._in_dm
            self._finish_dm_table()
            self.dm = LiveMessage(self.dm_destination, self._services.scheduler, self)
            self.follow_table()
        waited_for = view.actor and view.actor.id == player.id and self.uses != "channel"
        self.dm.sender.priority = Priority.TURN if waited_for else Priority.CARDS
        panel = self._table.panel(player)
        wanted = player.preferences.dms and panel.seat and view.actor and not player.away
        if not self._dms_refused and (self.dm.handle or wanted):
            self._show_dm_table(panel)
            if self.dm.handle or not self._dm_table.holds_panel:
                self._show_dm(panel)
        if self.private.handle or (below_table and self.in_channel and self.uses != "dm"):
            self._show_private(panel)
        if view.closed:
            self.dm.retire()
            self._finish_dm_table()

    def _show_dm_table(self, panel: PanelView) -> None:
        """Only for someone who plays from there, and whose clicks bring tokens to post it with."""
        # Starting it during a hand moves the panel, which must not happen under a finger.
        idle = panel.table.actor not in (panel.player, None) and not panel.marks
        if self.uses == "channel":
            self._dm_table.remove()
        elif self.uses and self.dm_destination.posting_token and (idle or not self.dm.handle):
            self._dm_table.start()
        self._dm_table.refresh()

    def _finish_dm_table(self) -> None:
        self._dm_table.finish(self._in_dm.table if self._in_dm else self._table.view)

    def _place_dm(self) -> None:
        if not self._table.view.closed:
            if is_above(self.dm, self._dm_table.live):
                self._services.remember(self._table.address.id, self._player, Posted(0, 0))
                self.dm.remove(partial(past_panel_screen, None))
                self.dm = LiveMessage(self.dm_destination, self._services.scheduler, self)
            self._listener.refresh()

    def seat_on_earlier_dm(self, player: PlayerView, message_id: int) -> Screen:
        """That DM with the seat as it is now. The last hand's keeps its result."""
        panel = now = self._table.panel(player)
        if self._in_last_dm and self._last_dm.has_id(message_id):
            seat = self._in_last_dm.player._replace(away=player.away)
            panel = self._in_last_dm._replace(player=seat, exit=now.exit, top_up=now.top_up)
        extras = self._extras.on(now)._replace(hint="", refusal="")
        return panel_screen(panel, "dm", extras)

    def open_private(self, player: PlayerView) -> None:
        """Get ready to answer with the panel in the channel, whether or not a token is alive."""
        self._show_private(self._table.panel(player))

    def follow_table(self) -> None:
        """When the table keeps moving, a panel that can be edited stays where it is."""
        spare = 0 if self._is_alone else SPARE_FOLLOW_UPS
        if self._follow_ups_left > spare or not self.private.edits_are_free:
            self.move_down()

    def move_down(self) -> None:
        if self.private.handle:
            self.leaving[self.private.handle.id] = self.private
        self.private.remove(partial(past_panel_screen, self._in_private))
        self.private = LiveMessage(self.private_destination, self._services.scheduler, self)

    def keep_if_leaving(self, clicked: int) -> bool:
        """True if that is an earlier panel, which was about to be removed."""
        earlier = self.leaving.get(clicked)
        if not (earlier and earlier.is_behind):
            return False
        if earlier.handle is None:  # It is being deleted, so it can take no reply.
            raise IgnoredClick
        earlier.keep()
        return True

    def retire(self) -> None:
        """The player has gone. Their panels say so if they were away, or may play again."""
        farewell = None
        self._finish_dm_table()
        if not self._table.view.kind.open_seating:
            # Their panels say where they finished, or moved to.
            self.dm.retire()
            self.private.retire()
            return
        view = self._table.view
        if self._seen and (self._seen.away or (view.closed and view.kind.takes_computers)):
            player = self._seen._replace(seated=False, position=None, away=self._left_unawares)
            gone = PanelView(view, player)
            farewell = partial(panel_screen, gone, "channel")
        (self.dm if self.dm.handle else self._last_dm).retire(farewell)
        if farewell:
            self.private.retire(farewell)
        else:
            self.private.remove(partial(past_panel_screen, self._in_private))

    @property
    def in_channel(self) -> bool:
        return self.private_destination.live(self.private_destination.token) is not None

    @property
    def _extras(self) -> Extras:
        return self._listener.extras[self._player]

    def _show_dm(self, panel: PanelView) -> None:
        self._in_dm = panel
        live = self.uses != "channel" or not self.in_channel
        # Each edit without a token counts against the bot's limit, so it must be worth it.
        needed = panel.table.actor in (panel.player, None)
        news = panel.player.away or panel.seat is None  # Sat out, or the hand was called off.
        extras = self._extras.on(panel)
        needed |= bool(extras.refusal)
        if news or (live and (needed or self.dm.edits_are_free or self.dm.is_clicked)):
            _show(self.dm, self._dm_table.panel_screen(panel, extras))
        elif live or not self.dm.handle or not self._services.pacer.is_busy:
            # On a busy bot, new cards that the panel in the channel shows aren't sent here too.
            self.dm.show(partial(resting_screen, panel, "dm"), resting_facts(panel))

    def _show_private(self, panel: PanelView) -> None:
        self._in_private = panel
        if self.uses == "dm":
            return self.private.show(
                partial(resting_screen, panel, "channel"), resting_facts(panel)
            )
        quiet = panel.seat or not panel.player.preferences.dms
        note = "" if quiet else "-# Your cards will come by DM, and appear here too."
        if self._dms_refused and not panel.seat:
            note = "-# Your DMs are closed, so your cards appear only here."
        return _show(self.private, panel_screen(panel, "channel", self._extras.on(panel, note)))

    def posted(self, message: LiveMessage, message_id: int) -> None:
        if message is self.dm:
            posted = Posted(self._hand, message_id)
            self._services.remember(self._table.address.id, self._player, posted)
            if is_above(message, self._dm_table.live):
                self._place_dm()
        elif message is self.private:
            if is_above(message, self._listener.message.live):
                self.follow_table()
                self._listener.refresh()
        else:  # The table moved on while it was being posted.
            self.leaving[message_id] = message
            if self.private.has_id(message_id):
                message.handle = None  # It was clicked meanwhile, and so is the panel again.

    def caught_up(self, message: LiveMessage) -> None:
        self._listener.check_shown()

    def barred(self, message: LiveMessage) -> None:
        self._dms_refused |= message is self.dm
        self._do_without(message)

    def broken(self, message: LiveMessage, error: Exception) -> None:
        super().broken(message, error)
        self._do_without(message)

    def _do_without(self, message: LiveMessage) -> None:
        if message is self.in_use or (message is self.dm and self._dms_refused):
            self.give_up(message)
            self._listener.refresh()


def _show(message: LiveMessage, screen: Screen) -> None:
    """A list of what a panel depends on would go stale, so it is compared as drawn."""
    message.show(lambda: screen, screen.fingerprint)
