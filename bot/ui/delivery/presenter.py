"""Keeps one table's messages true to it: the table message, and each player's panels."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial

import discord

from bot.errors import Refusal
from bot.store.database import StoreError
from bot.store.tables import Posted
from bot.tables import hosting
from bot.tables.table import RETRY, Table
from bot.tables.timing import Timer
from bot.tables.turns import Turn
from bot.ui.delivery.live_message import LiveMessage
from bot.ui.delivery.panels import Panels
from bot.ui.delivery.reply import Reply
from bot.ui.delivery.routes import Place, Token
from bot.ui.delivery.stage import Stage
from bot.ui.screens.table import digest_screen, past_screen, table_screen

UNSEEN = "unseen"
PATIENCE = 3.0  # Seconds that a new turn may go unshown before its clock stops.


class Presenter:
    def __init__(self, stage: Stage, table: Table, posted: Mapping[int, Posted]) -> None:
        self.table = table
        self._stage = stage
        self._view = table.view
        self._place = Place(stage.scheduler.now, self._channel)
        own = posted.get(0)
        message = own.message if own and own.hand == table.view.turn.hand else None
        self.board = LiveMessage(self._place, stage.scheduler, self, message)
        self._panels = {
            player.id: Panels(stage, table, player.id, posted.get(player.id), self)
            for player in table.view.players
            if not player.computer
        }
        self._turn: Turn | None = None
        self._watch: Timer | None = None
        self._last_call: Timer | None = None
        table.watchers.append(self.refresh)

    def refresh(self) -> None:
        view, before = self.table.view, self._view
        self._view = view
        if view.turn.hand != before.turn.hand:
            self.board.retire(partial(past_screen, before))
            self.board = LiveMessage(self._place, self._stage.scheduler, self)
        screen = digest_screen if self._nobody_is_watching() else table_screen
        self.board.show(partial(screen, view), (screen, view))
        if view.turn != self._turn:
            self._turn = view.turn
            self._expect()
            self._set_last_call()
        self._refresh_panels()

    def _nobody_is_watching(self) -> bool:
        if self.board.edits_are_free or self.board.is_clicked or not self.table.view.actor:
            return False
        return all(panels.uses == "dm" for panels in self._panels.values())

    def _refresh_panels(self) -> None:
        present = {player.id: player for player in self.table.view.players if not player.computer}
        for gone in self._panels.keys() - present.keys():
            self._panels.pop(gone).retire()
        for player in present.values():
            self.panels(player.id).refresh(player, below_table=self.board.handle is not None)

    def panels(self, player: int) -> Panels:
        if player not in self._panels:
            self._panels[player] = Panels(self._stage, self.table, player, None, self)
        return self._panels[player]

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
        with message.clicked():
            try:
                yield
            finally:
                if self._view is before:  # Nothing changed, except perhaps which panel is live.
                    self.refresh()
            self._answered(await message.answer(reply))

    def _answered(self, reached: bool) -> None:
        if reached:
            self.board.hurry()
        else:
            self._probe()

    def _clicked(self, reply: Reply, choosing: bool) -> LiveMessage | None:
        source = reply.interaction.message
        if source is None:
            return None
        panels = self._panels.get(reply.user)
        if self.board.handle and source.id == self.board.handle.id:
            if panels and choosing:
                panels.uses = "channel"
            return self.board
        if panels and not reply.guild:
            panels.uses = "dm"
            return panels.dm if panels.dm.handle and panels.dm.handle.id == source.id else None
        if panels and source.flags.ephemeral:
            panels.uses = "channel"
            if panels.private.handle and panels.private.handle.id != source.id:
                panels.move_down()
            panels.private.adopt(source.id)
            if player := self.table.view.find(reply.user):
                panels.open_private(player)
            return panels.private
        return None

    def heard_from(self, reply: Reply) -> None:
        """After any answer in the channel, its token can carry that player's private panel."""
        panels = self._panels.get(reply.user)
        player = self.table.view.find(reply.user)
        if not (reply.guild and reply.interaction.response.is_done()):
            return
        token = Token.of(reply.interaction, self._stage.scheduler.now())
        self._place.renew(token)
        if panels and player:
            panels.private_place.token = token
            panels.refresh(player, below_table=self.board.handle is not None)

    async def open_panel(self, reply: Reply) -> None:
        """Answer with the player's panel, at the bottom of the channel."""
        player = self.table.view.find(reply.user)
        if player is None or not player.seated:
            raise Refusal("You aren't at this table. Press Join to play.")
        panels = self.panels(player.id)
        panels.uses = "channel" if player.position is not None else panels.uses
        panels.move_down()
        with panels.private.clicked():
            self.refresh()
            panels.open_private(player)
            self._answered(await panels.private.answer(reply, new=True))
        self.heard_from(reply)

    async def repost(self, reply: Reply) -> None:
        """Answer with the table message, at the bottom of the channel."""
        self.board.retire(lambda: None)
        self.board = board = LiveMessage(self._place, self._stage.scheduler, self)
        for panels in self._panels.values():
            panels.move_down()
        with board.clicked():
            self.refresh()
            await board.answer(reply, new=True)
        self.heard_from(reply)

    def message_deleted(self, message_id: int) -> None:
        if self.board.handle and self.board.handle.id == message_id:
            self.board.lost()
            self._expect()

    async def abandon(self) -> None:
        """The channel is out of reach: call off the hand and pay everyone back."""
        self.table.hold("barred")
        scheduler = self._stage.scheduler
        with suppress(Refusal):
            try:
                await self.table.apply(hosting.shut, "The bot can no longer post in its channel.")
            except StoreError:
                scheduler.later(RETRY, lambda: scheduler.spawn(self.abandon()))

    def _set_last_call(self) -> None:
        """A dead connection can go unnoticed for longer than a turn, so test it near the end."""
        view, scheduler = self._view, self._stage.scheduler
        if self._last_call:
            self._last_call.cancel()
        if view.actor and view.due and not view.actor.computer:
            wait = view.due - scheduler.now() - PATIENCE - 1
            self._last_call = scheduler.later(max(0, wait), self._probe)

    def _probe(self) -> None:
        """Send the table again. The clock stops if that doesn't get through."""
        if self._view.actor:
            self.board.send_again()
            self._expect()

    def _expect(self) -> None:
        if self._watch is None:
            hold = partial(self.table.hold, UNSEEN, self._stage.scheduler.now())
            self._watch = self._stage.scheduler.later(PATIENCE, hold)

    async def _channel(self) -> discord.PartialMessageable:
        address = self.table.address
        return self._stage.client.get_partial_messageable(address.channel, guild_id=address.guild)

    def posted(self, message: LiveMessage, message_id: int) -> None:
        if message is self.board:
            self._stage.remember(self.table.address.id, 0, Posted(self._view.turn.hand, message_id))
            self._refresh_panels()

    def caught_up(self, message: LiveMessage) -> None:
        if message is self.board:
            self.check_shown()

    def check_shown(self) -> None:
        """A turn has been shown once the table has it and, for someone playing by DM, their DM."""
        actor = self.table.view.actor
        panels = self._panels.get(actor.id) if actor else None
        unseen = self.board.is_behind or (panels and panels.uses == "dm" and panels.dm.is_behind)
        if self._watch and not unseen:
            self._watch.cancel()
            self._watch = None
            self.table.release(UNSEEN)

    def barred(self, message: LiveMessage) -> None:
        if message is self.board:
            self.caught_up(message)
            self._stage.scheduler.spawn(self.abandon())

    def faulted(self, error: Exception) -> None:
        self._stage.scheduler.spawn(self.table.report_fault(error))
