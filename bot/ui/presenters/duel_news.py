"""Telling two friends how their challenge ended, and keeping its post up to date.

What is owed is in the database until Discord has taken it, so a restart needs no code of its own.
"""

import asyncio
import logging
from contextlib import suppress
from hashlib import sha256

from bot.challenge.duels import Duels
from bot.errors import Refusal
from bot.runtime.scheduler import Timer
from bot.store.challenge import duels
from bot.store.challenge.duels import Duel
from bot.store.people import profiles
from bot.ui.components import Screen
from bot.ui.screens.challenge.friends import duel_post, result_dm, result_ping
from bot.ui.transport import failures
from bot.ui.transport.destination import Destination, Handle
from bot.ui.transport.pacer import Sender
from bot.ui.transport.services import DeliveryServices

log = logging.getLogger(__name__)

RETRY = 30  # Seconds. Well within the few minutes for which Discord drops a repeated nonce.
LONGEST_SLEEP = 3600  # In case the clock leaps.


class DuelNews:
    def __init__(self, services: DeliveryServices, rules: Duels) -> None:
        self._services, self._db, self._rules = services, services.db, rules
        self._now = services.scheduler.now
        self._lock = asyncio.Lock()
        self._timer: Timer | None = None
        self._stopped = False

    def wake(self) -> None:
        if not self._stopped:
            self._services.scheduler.spawn(self._run())

    def stop(self) -> None:
        self._stopped = True
        if self._timer:
            self._timer.cancel()

    async def _run(self) -> None:
        async with self._lock:
            wait: float = RETRY
            try:
                with suppress(Refusal):  # The database is failing, or someone was just forgotten.
                    wait = await self._catch_up()
            finally:
                if self._timer:
                    self._timer.cancel()
                if not self._stopped:
                    self._timer = self._services.scheduler.later(wait, self.wake)

    async def _catch_up(self) -> float:
        """Gives the seconds until there may be more to do."""
        await self._rules.conclude()
        redrawn = [await self._redraw(duel) for duel in await duels.with_stale_posts(self._db)]
        while not self._stopped and (due := await duels.news_due(self._db, self._now())):
            await self._tell(await duels.one(self._db, due[0]), due[1])
        longest = LONGEST_SLEEP if all(redrawn) else RETRY
        next_due = await duels.next_due(self._db)
        return longest if next_due is None else min(longest, max(1, next_due - self._now()))

    async def _redraw(self, duel: Duel) -> bool:
        """False if it is worth trying again."""
        score = await duels.score(self._db, duel.sender.user, duel.friend.user)
        channel = self._services.channel_destination(duel.guild, duel.channel)
        try:
            with Sender(duel.guild).sending():
                await channel.edit(Handle(duel.message), duel_post(duel, score), _no_picture)
        except failures.SEND_ERRORS as error:
            if _may_pass(error):
                return False
        await duels.mark_redrawn(self._db, duel)
        return True

    async def _tell(self, duel: Duel, user: int) -> None:
        try:
            told = await self._reach(duel, user)
        except failures.SEND_ERRORS:
            await duels.put_off_news(self._db, duel.id, user, self._now() + RETRY)
            return
        if told:
            await duels.mark_told(self._db, duel.id, user)
        else:
            await duels.put_off_news(self._db, duel.id, user, None)

    async def _reach(self, duel: Duel, user: int) -> bool:
        """By DM, or else by a ping where the invitation is, as far as their settings allow."""
        wishes = await profiles.preferences(self._db, user)
        if wishes.dms:
            score = await duels.score(self._db, user, duel.sides(user)[1].user)
            dm = self._services.dm_destination(user, duel.guild)
            if await _send(dm, result_dm(duel, user, score, ping=wishes.pings), duel, user):
                return True
        if not (wishes.pings and duel.channel):
            return False
        if await self._services.members.has_left(duel.guild, user):
            return False
        score = await duels.score(self._db, duel.sender.user, duel.friend.user)
        channel = self._services.channel_destination(duel.guild, duel.channel)
        return await _send(channel, result_ping(duel, user, score), duel, user)


async def _send(destination: Destination, screen: Screen, duel: Duel, user: int) -> bool:
    """False if it can never get there. The nonce is the same after a restart."""
    nonce = sha256(f"{duel.id} {duel.made} {user} {destination.place}".encode()).hexdigest()[:24]
    try:
        with Sender(duel.guild).sending():
            await destination.post(screen, nonce)
    except failures.SEND_ERRORS as error:
        if _may_pass(error):
            raise
        return False
    return True


def _may_pass(error: Exception) -> bool:
    if failures.is_barred(error):
        return False
    log.warning("News of a challenge was not sent: %s", failures.describe_error(error))
    return not failures.is_refusal(error)


async def _no_picture() -> None:
    """Nothing needs drawing over, since no picture can land late."""
