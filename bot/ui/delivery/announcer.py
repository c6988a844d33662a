"""Keeps a tournament's card true to it, and delivers its notices."""

from functools import partial

from bot.director import ending, running
from bot.director.director import Director
from bot.director.state import Notice
from bot.store import tournaments as stored
from bot.ui.delivery.live_message import LiveMessage, Owner
from bot.ui.delivery.pacer import Priority
from bot.ui.delivery.stage import Stage
from bot.ui.screens.notices import notice_screen
from bot.ui.screens.tournament import card_screen


class Announcer(Owner):
    def __init__(self, stage: Stage, director: Director, card: int | None) -> None:
        self.director = director
        self._stage = stage
        self._place = stage.place_in(director.address.guild, director.address.channel)
        self.card = LiveMessage(self._place, stage.scheduler, self, card)
        self._sending: dict[LiveMessage, int] = {}
        self._newest = 0  # Of the notices taken up.
        director.watchers.append(self.refresh)

    def refresh(self) -> None:
        address, state = self.director.address, self.director.state
        if state.over:
            self.card.retire()
        if state.gone:
            for message in self._sending:
                message.retire()
        self.card.show(partial(card_screen, address, state))
        for notice in state.notices:
            if notice.id > self._newest:
                self._newest = notice.id
                message = self._message_for(notice)
                self._sending[message] = notice.id
                message.show(partial(notice_screen, address.guild, state, notice))

    def _message_for(self, notice: Notice) -> LiveMessage:
        stage, guild = self._stage, self.director.address.guild
        if notice.kind == "moved-dm":
            return LiveMessage(stage.dm_to(notice.players[0], guild), stage.scheduler, self)
        message = LiveMessage(stage.place_in(guild, notice.channel), stage.scheduler, self)
        message.sender.priority = Priority.CARDS  # It tells people where to find theirs.
        return message

    def message_deleted(self, message_id: int) -> None:
        if self.card.handle and self.card.handle.id == message_id:
            self.card.lost()

    async def abandon(self) -> None:
        why = "The bot can no longer post in its channel."
        await self._stage.insist(partial(self.director.apply, ending.cancel, why))

    def posted(self, message: LiveMessage, message_id: int) -> None:
        if message is self.card:
            number = self.director.address.id
            save = partial(stored.remember_card, self._stage.db, number, message_id)
            self._stage.scheduler.spawn(self._stage.insist(save))
        self._done_with(message)

    def barred(self, message: LiveMessage) -> None:
        self._done_with(message)

    def broken(self, message: LiveMessage, error: Exception) -> None:
        super().broken(message, error)
        self._done_with(message)

    def _done_with(self, message: LiveMessage) -> None:
        if notice := self._sending.pop(message, None):
            told = partial(self.director.apply, running.told, notice)
            self._stage.scheduler.spawn(self._stage.insist(told))
