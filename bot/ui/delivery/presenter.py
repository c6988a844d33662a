"""Answering clicks and commands with a table's own messages."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.errors import Refusal
from bot.tables.direction import not_here
from bot.ui.delivery.destination import Token
from bot.ui.delivery.display import BOARD, Display
from bot.ui.delivery.live_message import LiveMessage, Owner
from bot.ui.delivery.reply import Reply
from bot.ui.screens.table import moved_screen

AWAITING_REDRAW = "awaiting redraw"  # A hold on the clocks, while tables come back in turn.


class Presenter(Display):
    @asynccontextmanager
    async def answering(self, reply: Reply, *, choosing: bool = True) -> AsyncIterator[None]:
        """Around a change made by a click: answers it by redrawing the clicked message.

        Unless it is just about the seat, a click shows which panel the player is `choosing`.
        """
        message = self._clicked(reply, choosing)
        if message is None:
            yield
            return
        before = self._view
        clicker = BOARD if message is self.board else reply.user
        with message.clicked():
            self._clickers.append(clicker)
            try:
                yield
            finally:
                if self._view is before:  # Nothing changed, except perhaps which panel is live.
                    self.refresh()
                self._clickers.remove(clicker)
            self._answered(await message.answer(reply))
        if message is self.board and self._view.turn != before.turn:
            self._resurface()

    def _answered(self, reached: bool) -> None:
        if reached:
            self.board.hurry()
        else:
            self._vigil.probe()

    def _clicked(self, reply: Reply, choosing: bool) -> LiveMessage | None:
        source = reply.interaction.message
        if source is None:
            return None
        self._notice(reply)
        panels = self._panels.get(reply.user)
        if self.board.handle and source.id == self.board.handle.id:
            if panels and choosing:
                panels.pressed(None)
            return self.board
        if reply.on_public_message and self.board.handle and source.id > self._last_board:
            # A post can land just before a crash, and so stand twice.
            LiveMessage(self._place, self._stage.scheduler, Owner(), source.id).retire(moved_screen)
        if panels and not reply.guild:
            panels.pressed("dm")
            return panels.dm if panels.dm.handle and panels.dm.handle.id == source.id else None
        if panels and source.flags.ephemeral:
            panels.pressed("channel")
            if (earlier := panels.leaving.get(source.id)) and earlier.is_behind:
                earlier.keep()
                return None
            if panels.private.handle and panels.private.handle.id != source.id:
                panels.move_down()
            panels.private.adopt(source.id)
            if player := self.table.view.find(reply.user):
                panels.open_private(player)
            return panels.private
        return None

    def _notice(self, reply: Reply) -> None:
        self.table.release(AWAITING_REDRAW)
        self._membership.heard(reply.user, on_server=bool(reply.guild))
        if reply.guild:
            self._someone_is_here()
        if (actor := self.table.view.actor) and actor.id == reply.user:
            self._vigil.noticed()

    def heard_from(self, reply: Reply) -> None:
        """After any answer in the channel, its token can carry that player's private panel."""
        if not (reply.guild and reply.interaction.response.is_done()):
            return
        token = Token.of(reply.interaction, self._stage.scheduler.now())
        self._someone_is_here()
        self._place.may_attach = reply.may_attach
        self.lend(reply.user, token, reply.may_attach)

    def lend(self, user: int, token: Token, may_attach: bool) -> None:
        if player := self.table.view.find(user):
            panels = self.panels(player.id)
            panels.private_place.token = token
            panels.private_place.may_attach = may_attach
            self._refresh_panel(player)

    async def open_panel(self, reply: Reply) -> None:
        """Answer with the player's panel, at the bottom of the channel."""
        player = self.table.view.find(reply.user)
        if player is None or not player.seated:
            raise Refusal(not_here(self.table.view.direction))
        self._notice(reply)
        panels = self.panels(player.id)
        if player.position is not None:
            panels.pressed("channel")
        panels.move_down()
        with panels.private.clicked():
            self.refresh()
            panels.open_private(player)
            self._answered(await panels.private.answer(reply, new=True))
        self.heard_from(reply)

    async def repost(self, reply: Reply) -> None:
        """Answer with the table message, at the bottom of the channel."""
        self._clear_away()
        board = self.board
        with board.clicked():
            self.refresh()
            await board.answer(reply, new=True)
        self.heard_from(reply)
