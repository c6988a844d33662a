from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.challenge.days import GRACE
from bot.dealer import FOLD
from bot.errors import Refusal
from bot.store.league import time_zones
from tests.challenge.conftest import ANN, BOB, CY, SERVER
from tests.challenge.playing import folder, play


async def next_day(club):
    club.now = (await club.challenges.today(SERVER)).ends
    return await club.challenges.today(SERVER)


@pytest.mark.parametrize(("day", "hours"), [(date(2027, 3, 28), 23), (date(2027, 10, 31), 25)])
async def test_a_day_runs_from_midnight_to_midnight_when_the_clocks_change(club, day, hours):
    await time_zones.choose(club.db, SERVER, "Europe/Berlin", 0)
    club.now = datetime(2027, day.month, day.day - 1, 9, tzinfo=ZoneInfo("UTC")).timestamp()
    made = await next_day(club)
    assert (made.day, made.ends - made.opens) == (day, hours * 3_600)


@pytest.mark.parametrize(
    ("old", "new", "dates"),
    [
        ("Pacific/Kiritimati", "Pacific/Honolulu", [28, 29, 30]),
        ("Pacific/Honolulu", "Pacific/Kiritimati", [27, 29, 30]),
        ("UTC", "America/New_York", [27, 28, 29]),
    ],
)
async def test_a_new_zone_leaves_today_alone_and_repeats_no_date(club, old, new, dates):
    await time_zones.choose(club.db, SERVER, old, 0)
    today = await club.challenges.today(SERVER)
    await time_zones.choose(club.db, SERVER, new, club.now)
    assert await club.challenges.today(SERVER) == today
    days = [today, await next_day(club), await next_day(club)]
    assert [each.day.day for each in days] == dates
    assert datetime.fromtimestamp(days[1].ends, ZoneInfo(new)).hour == 0


async def test_after_midnight_those_who_began_have_a_little_longer(club):
    day = await club.challenges.today(SERVER)
    await club.begin(ANN)
    await club.begin(BOB)
    club.now = day.ends + GRACE - 1
    assert await club.today() != day.id
    assert (await play(club.challenges, day.id, ANN, "Ann", folder)).is_finished
    with pytest.raises(Refusal, match="has ended"):
        await club.challenges.begin(day.id, CY, "Cy", 1)
    club.now += 1
    with pytest.raises(Refusal, match="has ended"):
        await club.challenges.move(day.id, BOB, 1, 0, FOLD)
    (ann, first, _), bob = await club.table(day.id)
    assert (ann, first, bob) == ("Ann", 1, ("Bob", 2, 0))
