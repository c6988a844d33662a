"""Each of the stand-in's rules for scheduled events, broken on purpose."""

from datetime import UTC, datetime
from itertools import count

import pytest

from tests.standin.events import ACTIVE, CANCELLED, COMPLETED, SCHEDULED, Calendar
from tests.standin.limits import Refused
from tests.standin.models import FLAGS, Server


def at(seconds):
    return datetime.fromtimestamp(seconds, UTC).isoformat()


BODY = {"name": "Poker", "entity_type": 3, "privacy_level": 2}
BODY |= {"scheduled_start_time": at(200), "scheduled_end_time": at(300)}
BODY |= {"entity_metadata": {"location": "Here"}}


def calendar_with(permission="create_events", now=lambda: 100):
    return Calendar(Server(1, FLAGS[permission]), now, count(1).__next__)


def code(request, *arguments):
    with pytest.raises(Refused) as refused:
        request(*arguments)
    return refused.value.code


@pytest.mark.parametrize(
    "wrong",
    [
        {"name": "x" * 101},
        {"description": "x" * 1001},
        {"entity_metadata": None},
        {"channel_id": "11"},
        {"scheduled_start_time": at(99)},
        {"scheduled_end_time": at(150)},
        {"scheduled_end_time": None},
    ],
)
def test_an_invalid_event_is_refused(wrong):
    assert code(calendar_with().create, BODY | wrong) == 50035


def test_permissions_and_the_cap():
    assert code(calendar_with("manage_events").create, BODY) == 50013
    calendar = calendar_with()
    theirs = [calendar.add(7) for _ in range(100)]
    assert code(calendar.delete, theirs[0].id) == 50013
    assert code(calendar.create, BODY) == 30038


def test_an_event_starts_and_ends_by_itself_and_never_goes_back():
    now = 100
    calendar = calendar_with(now=lambda: now)
    number = calendar.create(BODY).id
    assert code(calendar.edit, number, {"status": COMPLETED}) == 50035
    now = 200
    for wrong in ({"status": SCHEDULED}, {"status": CANCELLED}, {"scheduled_start_time": at(250)}):
        assert code(calendar.edit, number, wrong) == 50035
    assert calendar.get(number).status == ACTIVE
    now = 300
    assert code(calendar.edit, number, {"name": "Late"}) == 180000
    calendar.delete(number)
    assert code(calendar.delete, number) == 10070
