"""One pass over a server's calendar. It starts from what Discord lists, so it is also the recovery.

Making an event has no nonce. So a record is saved first, and the next pass finds the event by the
tournament's number in its description.
"""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

import discord
from discord import EventStatus, ScheduledEvent

from bot.store.games import tournament_events as stored
from bot.store.games.tournament_events import EventRecord
from bot.ui.screens.tournament.listing import Listing, tournament_of
from bot.ui.transport.failures import SEND_ERRORS
from bot.ui.transport.services import DeliveryServices

MOST_EVENTS = 100  # Scheduled or active, on a server.
MARGIN = 15  # Seconds. Discord refuses a start in the past, and starts an event itself on time.
END_AHEAD = 1800  # Seconds by which the end is kept ahead of a tournament that is playing.
_OPEN = (EventStatus.scheduled, EventStatus.active)


class EventSync:
    def __init__(self, services: DeliveryServices, guild: discord.Guild) -> None:
        self.errors: list[Exception] = []  # One tournament's doesn't stop the others.
        self.look_again = False  # An event was made, or is waiting for room.
        self._db, self._now = services.db, services.scheduler.now
        self._guild = guild
        self._records: dict[int, EventRecord] = {}
        self._room = 0

    async def run(self, wanted: Mapping[int, Listing | None]) -> None:
        """`wanted` has every open tournament of the server, with None if it is to have no event."""
        self._records = await stored.on_server(self._db, self._guild.id)
        for number, record in list(self._records.items()):
            if record.dismissed and number not in wanted:
                await self._drop(number)
        numbers = {n for n, want in wanted.items() if want and self._can_set(want.start)}
        numbers |= self._records.keys()
        if all(self._is_dismissed(number) for number in numbers):
            return
        events = await self._own_events()
        for number in sorted(numbers | events.keys()):
            try:
                await self._sync(number, wanted.get(number), events.get(number, []))
            except SEND_ERRORS as error:
                self.errors.append(error)

    async def _own_events(self) -> dict[int, list[ScheduledEvent]]:
        """By tournament, oldest first."""
        listed = await self._guild.fetch_scheduled_events(with_counts=False)
        listed = [event for event in listed if event.status in _OPEN]
        self._room = MOST_EVENTS - len(listed)
        known = {record.event: number for number, record in self._records.items()}
        own: dict[int, list[ScheduledEvent]] = {}
        for event in sorted(listed, key=lambda each: each.id):
            number = known.get(event.id) or tournament_of(event.description)
            if number and event.creator_id == self._guild.me.id:
                own.setdefault(number, []).append(event)
        return own

    async def _sync(self, number: int, want: Listing | None, events: list[ScheduledEvent]) -> None:
        record = self._records.get(number)
        if record and record.event and not events and self._now() < record.ends:
            await self._save(number, record._replace(dismissed=True))
        if self._is_dismissed(number):
            self.look_again |= record != self._records[number]  # To drop it, if it is over.
            return
        kept = next((event for event in events if want and _can_show(event, want)), None)
        if record and events and not kept:
            # Or, once the event is taken down, it would look dismissed.
            await self._save(number, record._replace(ends=self._now()))
        for event in events:
            if event is not kept:
                await (event.end() if event.status is EventStatus.active else event.delete())
                self._room += 1
        if want and kept:
            await self._update(number, want, kept)
        elif want and want.start and self._can_set(want.start):
            await self._create(number, want, want.start)
        elif record:
            await self._drop(number)

    async def _create(self, number: int, want: Listing, start: int) -> None:
        self.look_again = True  # discord.py repeats a request after some lost connections.
        if self._room <= 0:
            return
        self._room -= 1
        ends = start + want.length
        await self._save(number, EventRecord(0, ends))
        event = await self._guild.create_scheduled_event(
            name=want.name,
            description=want.description,
            location=want.location,
            start_time=_moment(start),
            end_time=_moment(ends),
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
        )
        await self._save(number, EventRecord(event.id, ends))

    async def _update(self, number: int, want: Listing, event: ScheduledEvent) -> None:
        fields: dict[str, Any] = {"name": want.name, "description": want.description}
        now, waiting = self._now(), event.status is EventStatus.scheduled
        if waiting and want.start and self._can_set(want.start):
            fields["start_time"] = _moment(want.start)
            fields["end_time"] = _moment(want.start + want.length)
        if want.playing and _end_of(event) < now + END_AHEAD:
            fields["end_time"] = _moment(round(now) + 2 * END_AHEAD)
        if want.playing and waiting and abs(event.start_time.timestamp() - now) > MARGIN:
            fields["status"] = EventStatus.active
        if changes := {key: value for key, value in fields.items() if getattr(event, key) != value}:
            event = await event.edit(**changes)
        await self._save(number, EventRecord(event.id, _end_of(event)))

    def _can_set(self, start: int | None) -> bool:
        return start is not None and start > self._now() + MARGIN

    def _is_dismissed(self, number: int) -> bool:
        return number in self._records and self._records[number].dismissed

    async def _save(self, number: int, record: EventRecord) -> None:
        if record != self._records.get(number):
            await stored.save(self._db, self._guild.id, number, record)
            self._records[number] = record

    async def _drop(self, number: int) -> None:
        await stored.drop(self._db, self._guild.id, number)
        del self._records[number]


def _can_show(event: ScheduledEvent, want: Listing) -> bool:
    """Once an event has begun, its start can't be moved."""
    moved = want.start not in (None, event.start_time.timestamp())
    return event.status is EventStatus.scheduled or not moved


def _end_of(event: ScheduledEvent) -> float:
    """It has none if an admin has moved it to a voice channel."""
    return (event.end_time or event.start_time).timestamp()


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
