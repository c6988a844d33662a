"""A server's scheduled events, by the rules of Discord's "Guild Scheduled Event" page.

The page doesn't say that a start must be in the future, or that an active event's start can't be
set. Those come from users' reports.
"""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

from tests.standin.limits import Refused
from tests.standin.models import BOT, FLAGS

SCHEDULED, ACTIVE, COMPLETED, CANCELLED = 1, 2, 3, 4
EXTERNAL, GUILD_ONLY, MOST = 3, 2, 100
_CHANGES = {(SCHEDULED, ACTIVE), (ACTIVE, COMPLETED), (SCHEDULED, CANCELLED)}


@dataclass(slots=True)
class Event:
    id: int
    server: int
    creator: int = BOT
    name: str = ""
    description: str = ""
    location: str = ""
    start: float = 0
    end: float = 0
    status: int = SCHEDULED

    def json(self):
        start, end = (datetime.fromtimestamp(at, UTC).isoformat() for at in (self.start, self.end))
        return {
            **{"id": str(self.id), "guild_id": str(self.server), "creator_id": str(self.creator)},
            **{"name": self.name, "description": self.description, "status": self.status},
            **{"scheduled_start_time": start, "scheduled_end_time": end, "channel_id": None},
            **{"entity_type": EXTERNAL, "entity_metadata": {"location": self.location}},
            "privacy_level": GUILD_ONLY,
        }


class Calendar:
    def __init__(self, server, now, new_id):
        self._server, self._now, self._new_id = server, now, new_id
        self._events = {}
        self.made = []  # The id of every event that the bot has made.

    @property
    def open(self):
        """An external event starts and ends by itself."""
        now = self._now()
        for event in self._events.values():
            if event.status == SCHEDULED and now >= event.start:
                event.status = ACTIVE
            if event.status == ACTIVE and now >= event.end:
                event.status = COMPLETED
        return [event for event in self._events.values() if event.status in (SCHEDULED, ACTIVE)]

    def get(self, number):
        return self._events[number]

    # What people do.

    def add(self, creator, **fields):
        day = {"name": "Film night", "start": self._now() + 86_400, "end": self._now() + 90_000}
        event = Event(self._new_id(), self._server.id, creator, **day | fields)
        self._events[event.id] = event
        return event

    def remove(self, event):
        del self._events[event.id]

    # What the bot asks for.

    def create(self, body):
        self._require("create_events")
        if len(self.open) >= MOST:
            raise Refused(400, 30038, "Maximum number of uncompleted events reached")
        if (body.get("entity_type"), body.get("privacy_level")) != (EXTERNAL, GUILD_ONLY):
            raise Refused(400, 50035, "the stand-in has only external events, for members")
        if "scheduled_start_time" not in body:
            raise Refused(400, 50035, "an event needs a start")
        event = self._write(Event(self._new_id(), self._server.id), body)
        self.made.append(event.id)
        return event

    def edit(self, number, body):
        event = self._own(number)
        if event not in self.open:
            raise Refused(400, 180000, "Cannot update a finished event")
        if "status" in body and (event.status, body["status"]) not in _CHANGES:
            raise Refused(400, 50035, "not a valid change of status")
        if "scheduled_start_time" in body and event.status == ACTIVE:
            raise Refused(400, 50035, "an active event's start can't be set")
        return self._write(event, body)

    def delete(self, number):
        self.remove(self._own(number))

    def _require(self, *any_of):
        granted = self._server.permissions_of(BOT, self._server.roles_of(BOT))
        if not any(granted & FLAGS[name] for name in any_of):
            raise Refused(403, 50013, f"Missing Permissions: {any_of[0]}")

    def _own(self, number):
        if (event := self._events.get(number)) is None:
            raise Refused(404, 10070, "Unknown Guild Scheduled Event")
        self._require("manage_events", *["create_events"] * (event.creator == BOT))
        return event

    def _write(self, event, body):
        fields = {key: body[key] for key in ("name", "description", "status") if key in body}
        for key in ("start", "end"):
            if typed := body.get(f"scheduled_{key}_time"):
                fields[key] = datetime.fromisoformat(typed).timestamp()
                if fields[key] <= self._now():
                    raise Refused(400, 50035, "Cannot schedule event in the past")
        new = replace(event, **fields, **body.get("entity_metadata") or {})
        if body.get("channel_id") or new.end <= new.start:
            raise Refused(400, 50035, "an external event has no channel, and ends after its start")
        if not (0 < len(new.name) <= 100 and 0 < len(new.location) <= 100):
            raise Refused(400, 50035, "a name and a location have 1 to 100 characters")
        if len(new.description or "") > 1000:
            raise Refused(400, 50035, "a description over 1,000 characters")
        self._events[new.id] = new
        return new
