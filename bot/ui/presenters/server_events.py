"""Keeps scheduled tournaments on their servers' calendars, where the bot has Create Events.

It only watches, from tasks of its own, so nothing that happens here can hold a tournament up.
"""

import logging
from dataclasses import dataclass

import discord

from bot.runtime.scheduler import Timer
from bot.store.database.connection import StoreError
from bot.tournaments.director import Director
from bot.tournaments.tournaments import Tournaments
from bot.ui.permissions import everyone_sees
from bot.ui.presenters.event_sync import END_AHEAD, EventSync
from bot.ui.screens.tournament.listing import Listing, listing
from bot.ui.transport.failures import SEND_ERRORS, describe_error
from bot.ui.transport.pacer import Sender
from bot.ui.transport.services import DeliveryServices

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 30, 3600  # Seconds. Each wait is twice the last.


@dataclass
class _Work:
    """A server whose calendar is being brought up to date."""

    stale: bool = True
    wait: float = FIRST_RETRY
    retry: Timer | None = None  # None while a pass is running.
    warned: bool = False


class ServerEvents:
    def __init__(self, services: DeliveryServices, tournaments: Tournaments) -> None:
        self._services = services
        self._tournaments = tournaments
        self._work: dict[int, _Work] = {}

    def watch(self, director: Director) -> None:
        def summary() -> tuple[Listing | None, bool, float]:
            """During play it also changes with time, so that the event's end is put back."""
            state = director.state
            want = listing(director.address, state)
            period = state.saved_at // (END_AHEAD / 2) if want and want.playing else 0
            return want, state.over, period

        last = summary()

        def changed() -> None:
            nonlocal last
            was, last = last, summary()
            if was != last:
                self.refresh(director.address.guild)

        director.watchers.append(changed)
        self.refresh(director.address.guild)

    def refresh(self, guild: int) -> None:
        """A server has one pass at a time. A change during it brings another."""
        if not self._allowed(guild):
            return
        if (work := self._work.get(guild)) and not work.retry:
            work.stale = True
            return
        if work and work.retry:
            work.retry.cancel()
        self._start(guild, _Work(warned=bool(work and work.warned)))

    def _allowed(self, guild_id: int) -> discord.Guild | None:
        guild = self._services.client.get_guild(guild_id)
        known = guild and not guild.unavailable and guild.me
        return guild if known and known.guild_permissions.create_events else None

    def _start(self, guild: int, work: _Work) -> None:
        self._work[guild], work.stale, work.retry = work, True, None
        self._services.scheduler.spawn(self._run(guild, work))

    async def _run(self, guild_id: int, work: _Work) -> None:
        again = False
        try:
            while work.stale and (guild := self._allowed(guild_id)):
                work.stale = False
                with Sender(guild_id).sending():
                    again |= await self._pass(guild, work)
        finally:
            del self._work[guild_id]
        if again:
            self._work[guild_id] = work
            work.retry = self._services.scheduler.later(
                work.wait, lambda: self._start(guild_id, work)
            )
            work.wait = min(2 * work.wait, LONGEST_RETRY)

    async def _pass(self, guild: discord.Guild, work: _Work) -> bool:
        """True if another is needed."""
        sync = EventSync(self._services, guild)
        try:
            await sync.run(await self._wanted(guild))
        except (StoreError, *SEND_ERRORS) as error:
            sync.errors.append(error)
        if sync.errors and not work.warned:
            work.warned, why = True, describe_error(sync.errors[0])
            log.warning("The events of server %d could not be updated yet: %s", guild.id, why)
        return sync.look_again or bool(sync.errors)

    async def _wanted(self, guild: discord.Guild) -> dict[int, Listing | None]:
        wanted = {}
        for director in self._tournaments.on_server(guild.id):
            want = listing(director.address, director.state)
            public = want and await everyone_sees(guild, director.address.channel)
            wanted[director.address.id] = want if public else None
        return wanted
