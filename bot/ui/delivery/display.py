"""Keeps one table's messages true to it: the table message, and each player's panels."""

import logging
from collections.abc import Mapping
from functools import partial
from weakref import WeakSet

from bot.store.tables import Posted
from bot.tables import hosting
from bot.tables.table import Table
from bot.tables.timing import Timer
from bot.tables.views import PlayerView
from bot.ui.delivery.destination import TOKEN_LIFE
from bot.ui.delivery.live_message import LiveMessage, Owner
from bot.ui.delivery.membership import MembershipCheck
from bot.ui.delivery.pacer import Priority
from bot.ui.delivery.panels import Panels
from bot.ui.delivery.stage import Stage
from bot.ui.delivery.vigil import Vigil
from bot.ui.screens.table import (
    digest_screen,
    is_unattended,
    moved_screen,
    past_screen,
    ping_screen,
    table_screen,
)

log = logging.getLogger(__name__)

BOARD, PING = 0, -1  # Whose messages these are stored as.
BURIED_AFTER = 5  # Messages of chat, which is about a phone's screen.
MOVE_WITHIN = 6.0  # Seconds. The table waits for the next turn, so as not to move under a finger.


class Display(Owner):
    def __init__(self, stage: Stage, table: Table, posted: Mapping[int, Posted]) -> None:
        self.table = table
        self._stage = stage
        self._view = table.view
        self._place = stage.place_in(table.address.guild, table.address.channel)
        own = posted.get(BOARD)
        message = own.message if own and own.hand == table.view.turn.hand else None
        self.board = LiveMessage(self._place, stage.scheduler, self, message)
        self._panels = {
            player.id: Panels(stage, table, player.id, posted.get(player.id), self)
            for player in table.view.players
            if not player.computer
        }
        self._vigil = Vigil(
            table,
            stage.scheduler,
            lambda: self._turn_message().send_again(),
            self._ping,
            self._give_up_on_panel,
        )
        self._membership = MembershipCheck(stage, table)
        self._watched_until = 0.0
        self._pings: WeakSet[LiveMessage] = WeakSet()
        self._stored_ping: LiveMessage | None = None  # For a restart to delete.
        self._last_board = own.message if own else 0
        self._clickers: list[int] = []
        self._chat = 0
        self._move: Timer | None = None
        if (stray := posted.get(PING)) and stray.message:
            self._stored_ping = LiveMessage(self._place, stage.scheduler, self, stray.message)
            self._stored_ping.retire(lambda: None)
        table.watchers.append(self.refresh)

    def refresh(self) -> None:
        view, before = self.table.view, self._view
        self._view = view
        buried = self._chat >= BURIED_AFTER and not self.board.is_clicked
        dealt = view.turn.hand != before.turn.hand
        if dealt and (result := past_screen(before)):
            self.board.retire(lambda: result)
            self._new_board()
        elif buried and (view.sheet or view.turn != before.turn):
            self._clear_away()
        elif dealt and self.board.handle:  # It has nothing to keep, so it serves for this hand.
            self._remember(BOARD, self.board.handle.id)
        screen = digest_screen if self._nobody_is_watching() else table_screen
        self.board.show(partial(screen, view), (screen, view))
        if self._clickers:
            # An answer is waiting to go out, so all that it doesn't need comes after it.
            for player in view.players:
                if player.id in self._clickers and not player.computer:
                    self._refresh_panel(player, below_table=False)
            self._stage.scheduler.spawn(self._follow_soon())
        else:
            self._follow()

    async def _follow_soon(self) -> None:
        self._follow()

    def _follow(self) -> None:
        self._vigil.follow()
        self._refresh_panels()
        self.check_shown()
        self._membership.follow()

    def _new_board(self) -> None:
        self._last_board = self.board.handle.id if self.board.handle else self._last_board
        self.board = LiveMessage(self._place, self._stage.scheduler, self)
        self._chat = 0
        if self._move:
            self._move.cancel()

    def _clear_away(self) -> None:
        """Take the table and the panels down, to be posted again at the bottom."""
        self.board.retire(moved_screen)  # Not deleted: panels and answers are replies to it.
        self._new_board()
        for panels in self._panels.values():
            panels.follow_table()

    def _someone_is_here(self) -> None:
        self._watched_until = self._stage.scheduler.now() + TOKEN_LIFE

    def heard_chat(self) -> None:
        self._chat += 1
        if self._chat == BURIED_AFTER:
            self._move = self._stage.scheduler.later(MOVE_WITHIN, self._resurface)

    def _resurface(self) -> None:
        """With no game going on, the table keeps out of the conversation."""
        if self._chat >= BURIED_AFTER and self.table.view.actor:
            self._clear_away()
            self.refresh()

    def _nobody_is_watching(self) -> bool:
        view, stage = self.table.view, self._stage
        if self.board.edits_are_free or self.board.is_clicked:
            return False
        if is_unattended(view):
            return True
        heard_lately = stage.scheduler.now() < self._watched_until
        if not view.actor or (heard_lately and not stage.pacer.is_busy):
            return False
        return all(panels.uses == "dm" for panels in self._panels.values())

    def _refresh_panels(self) -> None:
        present = {player.id: player for player in self.table.view.players if not player.computer}
        for gone in self._panels.keys() - present.keys():
            self._panels.pop(gone).retire()
        for player in present.values():
            self._refresh_panel(player)

    def _refresh_panel(self, player: PlayerView, *, below_table: bool = True) -> None:
        panels = self.panels(player.id)
        try:
            panels.refresh(player, below_table=below_table and self.board.handle is not None)
        except Exception:
            log.exception("A panel at table %d could not be drawn", self.table.address.id)
            panels.pressed(None)

    def panels(self, player: int) -> Panels:
        if player not in self._panels:
            self._panels[player] = Panels(self._stage, self.table, player, None, self)
        return self._panels[player]

    def message_deleted(self, message_id: int) -> None:
        if self.board.handle and self.board.handle.id == message_id:
            self.board.lost()
            self._vigil.expect()

    async def abandon(self) -> None:
        """The channel is out of reach: call off the hand and pay everyone back."""
        self.table.hold("barred")
        why = "The bot can no longer post in its channel."
        await self._stage.insist(partial(self.table.apply, hosting.shut, why))

    def _ping(self, actor: PlayerView) -> LiveMessage:
        panels = self.panels(actor.id)
        by_dm = panels.uses == "dm"
        place, owner = (panels.dm_place, Owner()) if by_dm else (self._place, self)
        message = LiveMessage(place, self._stage.scheduler, owner)
        message.sender.priority = Priority.TURN
        self._pings.add(message)
        message.show(partial(ping_screen, self._view, actor.id, by_dm or panels.in_channel))
        return message

    def posted(self, message: LiveMessage, message_id: int) -> None:
        if message is self.board:
            self._remember(BOARD, message_id)
            self._refresh_panels()
        elif message in self._pings:
            self._stored_ping = message
            self._remember(PING, message_id)

    def _remember(self, whose: int, message: int) -> None:
        self._stage.remember(self.table.address.id, whose, Posted(self._view.turn.hand, message))

    def caught_up(self, message: LiveMessage) -> None:
        if message is self.board:
            self.check_shown()
        elif message is self._stored_ping and message.handle is None:
            self._remember(PING, 0)  # It has been deleted.

    def _actors_panels(self) -> Panels | None:
        actor = self.table.view.actor
        return self._panels.get(actor.id) if actor else None

    def _turn_message(self) -> LiveMessage:
        """Where the player to act last pressed a button. The clock waits for this one alone."""
        panels = self._actors_panels()
        return (panels and panels.in_use) or self.board

    def check_shown(self) -> None:
        message = self._turn_message()
        first = message is self.board or not self.board.handle  # Panels wait for it to be posted.
        self.board.sender.priority = Priority.TURN if first else Priority.REST
        if not message.is_behind:
            self._vigil.shown()

    def _give_up_on_panel(self) -> bool:
        """False if it is the table message that the turn is waiting for."""
        if not ((panels := self._actors_panels()) and panels.in_use):
            return False
        panels.pressed(None)
        self.refresh()
        return True

    def barred(self, message: LiveMessage) -> None:
        if message is self.board:
            self.caught_up(message)
            self._stage.scheduler.spawn(self.abandon())

    def broken(self, message: LiveMessage, error: Exception) -> None:
        """Nobody can play on without the table message, but they can without any other."""
        if message is self.board:
            self._stage.scheduler.spawn(self.table.report_fault(error))
        else:
            super().broken(message, error)
