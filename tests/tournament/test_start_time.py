from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.errors import Refusal
from bot.tournament.series import Series
from bot.tournament.start_time import parse_start, read_start
from bot.tournament.zones import parse_zone, zones_like

NOW = 1_800_000_000


@pytest.mark.parametrize(
    ("typed", "wait"),
    [
        *[(text, 7200) for text in ("in 2h", "2H", " In  2 hours ", "120 min", "`in 2h`")],
        *[
            (text, 5400)
            for text in ("1h30m", "1h30", "1.5h", "in 1 hour and 30 minutes", "1h, 30m")
        ],
        *[(text, 3600) for text in ("2027-01-15 9:00 UTC", "2027-01-15 10:00 utc+1")],
        ("2027-01-15T05:30 GMT-03:30", 3600),
        *[(text, 3600) for text in ("2027-01-15 10:00 UTC+0100", "2027-01-15 04:00 UTC−5")],
        *[(text, 3600) for text in ("2027-01-15T09:00:00Z", "2027-01-15T10:00+01:00")],
        *[(text, 3600) for text in ("20270115T090000Z", "9am UTC", "15 Jan 10am europe/berlin")],
        ("2027-01-15 10:00utc + 1", 3600),
        ("1w", 604_800),
        ("in an hour", 3600),
        ("in a week", 604_800),
        ("2 days", 172_800),
        *[(text, 60) for text in ("<t:1800000060:F>", "<t:1800000060>", "1800000060")],
    ],
)
def test_a_start_as_people_type_it(typed, wait):
    assert parse_start(typed, NOW) == NOW + wait


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        *[(text, "no time zone") for text in ("8pm", "20:00", "Saturday 8 am")],
        *[(text, "time of day") for text in ("Friday", "tonight", "tomorrow", "2027-01-20")],
        *[(text, "no such date") for text in ("2027-02-30 20:00 UTC", "2027-13-01 20:00 UTC")],
        ("8pm Mars/Base", "know that time zone"),
        ("30", "minutes or hours"),
        *[(text, "not a start time") for text in ("", "soon", "25:00")],
        *[
            (text, "has passed")
            for text in ("0m", "-2h", "yesterday 8pm UTC", "<t:1700000000:R>", "today 2am UTC")
        ],
        ("2 months", "within 30 days"),
        ("31d", "within 30 days"),
        ("9" * 61, "too long"),
    ],
)
def test_a_refusal_names_the_cause(typed, why):
    with pytest.raises(Refusal, match=why):
        parse_start(typed, NOW)


def berlin(typed, now="2027-01-07 15:00"):
    """That was a Thursday."""
    moment = datetime.fromisoformat(now).replace(tzinfo=ZoneInfo("Europe/Berlin")).timestamp()
    starts, doubt = read_start(typed, moment, "Europe/Berlin")
    return [f"{each.local:%m-%d %H:%M %Z}" for each in starts], doubt


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[
            (text, "01-07 20:00 CET")
            for text in ("Thursday 8pm", "8 PM", " 7 JAN  8pm", "Thurs 8pm", "20:00 UTC+1")
        ],
        *[
            (text, "01-08 20:00 CET")
            for text in ("tomorrow 20:00", "fri at 8pm", "2027-01-08T20:00")
        ],
        *[(text, "01-14 14:00 CET") for text in ("thursday 2pm", "next Thursday 2pm", "14/1 2pm")],
        ("19:00 UTC", "01-07 19:00 UTC"),
        ("Friday 8pm New York", "01-08 20:00 EST"),
        ("8pm sat", "01-09 20:00 CET"),
        ("next monday 08:30", "01-11 08:30 CET"),
        ("8 Jan 8pm America/New_York", "01-08 20:00 EST"),
        ("tomorrow 2am Asia/Tokyo", "01-08 02:00 JST"),
    ],
)
def test_it_is_read_by_the_servers_clock_unless_it_names_another(typed, meant):
    assert berlin(typed) == ([meant], "")


@pytest.mark.parametrize(
    ("typed", "now", "offered", "why"),
    [
        ("2/3 8pm", "2027-02-02 12:00", ["02-03 20:00 CET", "03-02 20:00 CET"], "day or the month"),
        ("3/2 8pm", "2027-01-07 15:00", ["02-03 20:00 CET"], "day or the month"),
        ("tomorrow 8:30", "2027-01-07 15:00", ["01-08 08:30 CET", "01-08 20:30 CET"], "morning"),
        ("next friday 8pm", "2027-01-07 15:00", ["01-08 20:00 CET", "01-15 20:00 CET"], "Next"),
        ("sat midnight", "2027-01-07 15:00", ["01-09 00:00 CET", "01-10 00:00 CET"], "Midnight"),
        ("friday 9 jan 8pm", "2027-01-07 15:00", ["01-09 20:00 CET"], "another day"),
        ("20h30", "2027-01-07 19:00", ["01-07 20:30 CET", "01-08 15:30 CET"], "hours from now"),
        ("8pm CET", "2027-07-01 15:00", ["07-01 21:00 CEST"], "whatever the season"),
        ("31 oct 02:30", "2027-10-30 12:00", ["10-31 02:30 CEST", "10-31 02:30 CET"], "twice"),
    ],
)
def test_a_guess_is_put_to_the_host(typed, now, offered, why):
    starts, doubt = berlin(typed, now)
    assert starts == offered
    assert why in doubt


def test_a_clock_change_moves_a_time_of_day_but_not_a_length_of_time():
    assert berlin("tomorrow 20:00", "2027-03-27 20:00")[0] == ["03-28 20:00 CEST"]
    assert berlin("in 24h", "2027-03-27 20:00")[0] == ["03-28 21:00 CEST"]
    with pytest.raises(Refusal, match="skip that time"):
        berlin("tomorrow 02:30", "2027-03-27 20:00")


def test_a_series_returns_to_its_hour_after_the_clocks_skip_it():
    week, seen = Series("Europe/Berlin", "2027-03-21T02:30:00"), []
    for _ in range(2):
        week = week.following(week.start.moment)
        seen.append(f"{week.start.local:%d %H:%M}")
    assert seen == ["28 03:30", "04 02:30"]


def test_zones_are_found_by_name_or_city():
    assert {parse_zone(each) for each in (" america/new york", "New_York")} == {"America/New_York"}
    assert zones_like("berl")[0] == "Europe/Berlin"
    for typed in ("", "UTC+1", "Etc/GMT+1", "../etc/passwd"):
        with pytest.raises(Refusal, match="not a time zone"):
            parse_zone(typed)


@pytest.mark.parametrize("today", ["2027-01-31", "2027-02-28", "2027-12-31", "2027-05-01"])
def test_the_next_such_time_is_found_across_the_end_of_a_month(today):
    days = [datetime.fromisoformat(today) + timedelta(days=ahead) for ahead in range(1, 8)]
    wanted = {"8pm": days[0], "tomorrow 8pm": days[0]} | {f"{day:%A} 8pm": day for day in days}
    wanted[f"{days[1]:%d %b} 8pm"] = days[1]
    for typed, day in wanted.items():
        [found], doubt = berlin(typed, f"{today} 21:00")
        assert (found[:11], doubt) == (f"{day:%m-%d} 20:00", ""), typed
