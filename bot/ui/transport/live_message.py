"""One message kept up to date. However slow Discord is, it is sent only the newest screen."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from secrets import token_hex

import discord

from bot.runtime.scheduler import Scheduler, Timer
from bot.ui.components import Screen
from bot.ui.transport.destination import Destination, Handle, Token
from bot.ui.transport.failures import (
    INVALID_PAYLOAD,
    SEND_ERRORS,
    code_of,
    describe_error,
    is_barred,
    is_refusal,
)
from bot.ui.transport.pacer import Priority, Sender
from bot.ui.transport.reply import Reply

log = logging.getLogger(__name__)

Render = Callable[[], Screen | None]  # None means that there should be no message.

LONGEST_RETRY = 30
RETRIES_WHEN_RETIRED = 3
RETRIES_WHEN_REFUSED = 7  # About two minutes.


class MessageListener:
    """Hears what becomes of a message."""

    def posted(self, message: "LiveMessage", message_id: int) -> None: ...
    def caught_up(self, message: "LiveMessage") -> None: ...
    def barred(self, message: "LiveMessage") -> None: ...

    def broken(self, message: "LiveMessage", error: Exception) -> None:
        """It could not be drawn, or Discord calls it invalid. It is tried at its next change."""
        if not isinstance(error, SEND_ERRORS):  # Those are in the log already.
            self.faulted(error)

    def faulted(self, error: Exception) -> None:
        log.error("A message could not be drawn", exc_info=error)


class LiveMessage:
    def __init__(
        self,
        destination: Destination,
        scheduler: Scheduler,
        listener: MessageListener,
        message_id: int | None = None,
    ) -> None:
        self.handle = Handle(message_id) if message_id else None
        self.sender = Sender(destination.guild)
        self._destination = destination
        self._scheduler = scheduler
        self._listener = listener
        self._render: Render = lambda: None
        self._facts: object = None
        self._shown: int | None = None
        # Makes Discord drop a repeat of a post that only seemed to fail.
        self._nonce = token_hex(10)
        self._stale = self._flushing = self._crossed = self._retired = self._replied_to = False
        self._clicks = self._in_flight = self._failures = 0
        self._retry: Timer | None = None

    @property
    def edits_are_free(self) -> bool:
        destination = self._destination
        return bool(
            destination.live(self.handle.token) if self.handle else destination.posting_token
        )

    @property
    def is_behind(self) -> bool:
        return self._stale or self._in_flight > 0

    @property
    def is_clicked(self) -> bool:
        return self._clicks > 0

    def has_id(self, message_id: int) -> bool:
        return self.handle is not None and self.handle.id == message_id

    def show(self, render: Render, facts: object = None) -> None:
        """`facts` are all that the screen depends on. If they are the same, it isn't drawn."""
        self._render = render
        if facts is None or facts != self._facts:
            self._facts, self._stale = facts, True
            self._start()

    def retire(self, render: Render | None = None) -> None:
        """Give the message its last screen. If it is missing, it is not posted again."""
        self._retired, self.sender.priority = True, Priority.REST
        if render:
            self.show(render)

    def remove(self, remnant: Render) -> None:
        """Delete it, unless that would leave replies headed "Original message was deleted"."""
        self.retire(lambda: remnant() if self._replied_to else None)

    def adopt(self, message_id: int) -> None:
        """Take over a message that was clicked, such as a panel from before a restart."""
        self.handle = self.handle or Handle(message_id)
        self.keep()

    def keep(self) -> None:
        """It has been clicked, so it may have replies."""
        self._replied_to = True

    def lost(self) -> None:
        """Someone deleted it."""
        self.handle, self._nonce = None, token_hex(10)
        self._crossed |= self._in_flight > 0
        self.send_again()

    def send_again(self) -> None:
        self._shown = None
        self.show(self._render)

    def hurry(self) -> None:
        """Discord is answering again, so don't sit out the wait for a retry."""
        if self._retry:
            self._retry.cancel()
            self._try_again()

    @contextmanager
    def clicked(self) -> Iterator[None]:
        """Send nothing meanwhile: the answer to the click will carry the change for free."""
        self._clicks += 1
        try:
            yield
        finally:
            self._clicks -= 1
            self._start()

    async def answer(self, reply: Reply, *, new: bool = False) -> bool:
        """Redraw by answering a click on this message or, if `new`, by answering with it.

        False if the answer did not get through.
        """
        screen, source = self._render(), reply.interaction.message
        if screen is None:
            return True
        destination, self._replied_to = self._destination, True
        self._stale, destination.may_attach = False, reply.may_attach
        try:
            with self._writing(screen), self.sender.sending():
                token = Token.of(reply.interaction, self._scheduler.now())
                if new or source is None:
                    sent = await reply.show(
                        screen, private=destination.channel is None, redraw=self._redraw
                    )
                    self._posted(Handle(sent, None if reply.posted_apart else token, sent))
                else:
                    await reply.update(screen, redraw=self._redraw)
                    self.handle = Handle(source.id, token)
            destination.renew(token)
        except SEND_ERRORS as error:
            log.warning("An answer did not reach Discord: %s", describe_error(error))
            self._stale = True
            return False
        if not self._stale:
            self._listener.caught_up(self)
        return True

    @contextmanager
    def _writing(self, screen: Screen | None) -> Iterator[None]:
        """Requests that overlap can land in either order, so the last to end draws once more."""
        self._in_flight += 1
        self._crossed |= self._in_flight > 1
        self._shown = None
        try:
            yield
            self._shown = None if self._crossed or screen is None else screen.fingerprint
        finally:
            self._in_flight -= 1
            if self._crossed and not self._in_flight:
                self._crossed = False
                self.show(self._render)

    def _posted(self, handle: Handle | None) -> None:
        self.handle, self._nonce = handle, token_hex(10)
        if handle:
            self._listener.posted(self, handle.id)

    def _start(self) -> None:
        if self._stale and not (self._flushing or self._clicks or self._retry):
            self._flushing = True
            self._scheduler.spawn(self._flush())

    async def _flush(self) -> None:
        try:
            while self._stale and not self._clicks:
                self._stale = False
                screen = self._render()
                if screen is None or screen.fingerprint != self._shown:
                    await self._write(screen)
                self._failures = 0
            if not self._stale:
                self._listener.caught_up(self)
        except SEND_ERRORS as error:
            self._failed(error)
        except Exception as error:
            self._listener.broken(self, error)
        finally:
            self._flushing = False
        self._start()  # The listener may have changed the screen.

    async def _write(self, screen: Screen | None) -> None:
        with self._writing(screen), self.sender.sending():
            if screen is None:
                if handle := self.handle:
                    self.handle = None
                    with suppress(*SEND_ERRORS):
                        await self._destination.delete(handle)
            elif not (
                self.handle and await self._destination.edit(self.handle, screen, self._redraw)
            ):
                self.handle = None
                if not self._retired:
                    self._posted(await self._destination.post(screen, self._nonce))
                    # An attempt that seemed to fail may be what stands there, with its screen.
                    self._crossed |= self._failures > 0
        if self.handle is None:
            self._shown = None

    async def _redraw(self) -> None:
        """A late picture may have landed on what it shows, or on what is being sent."""
        self._crossed |= self._in_flight > 0
        self.send_again()

    def _failed(self, error: Exception) -> None:
        log.warning("A message did not reach Discord: %s", describe_error(error))
        if is_barred(error) or (is_refusal(error) and self._failures >= RETRIES_WHEN_REFUSED):
            self._stale = False
            return self._listener.barred(self)
        if code_of(error) == INVALID_PAYLOAD:
            return self._listener.broken(self, error)
        self._failures += 1
        if not self._retired or self._failures <= RETRIES_WHEN_RETIRED:
            self._stale = True
            wait = min(LONGEST_RETRY, 2 ** min(self._failures - 1, 5))
            wait = error.retry_after if isinstance(error, discord.RateLimited) else wait
            self._retry = self._scheduler.later(wait, self._try_again)
        return None

    def _try_again(self) -> None:
        self._retry = None
        self._start()
