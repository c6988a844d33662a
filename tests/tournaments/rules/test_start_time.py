from datetime import datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.errors import Refusal
from bot.tournaments.rules.series import Series
from bot.tournaments.rules.start_time import read_start
from bot.tournaments.rules.zones import parse_zone, zones_like


def berlin(typed, now="2027-01-07 15:00"):
    """That was a Thursday."""
    moment = datetime.fromisoformat(now).replace(tzinfo=ZoneInfo("Europe/Berlin")).timestamp()
    starts, doubt = read_start(typed, moment, "Europe/Berlin")
    return [f"{each.local:%m-%d %H:%M %Z}" for each in starts], doubt


@pytest.mark.parametrize(
    ("typed", "now", "offered", "why"),
    [
        ("2/3 8pm", "2027-02-02 12:00", ["02-03 20:00 CET", "03-02 20:00 CET"], "day or the month"),
        ("tomorrow 8:30", "2027-01-07 15:00", ["01-08 08:30 CET", "01-08 20:30 CET"], "morning"),
        ("next friday 8pm", "2027-01-07 15:00", ["01-08 20:00 CET", "01-15 20:00 CET"], "Next"),
        ("sat midnight", "2027-01-07 15:00", ["01-09 00:00 CET", "01-10 00:00 CET"], "Midnight"),
        ("20h30", "2027-01-07 19:00", ["01-07 20:30 CET", "01-08 15:30 CET"], "hours from now"),
        ("8pm CET", "2027-07-01 15:00", ["07-01 20:00 CEST", "07-01 21:00 CEST"], "`CET`"),
        ("31 oct 02:30", "2027-10-30 12:00", ["10-31 02:30 CEST", "10-31 02:30 CET"], "twice"),
    ],
)
def test_a_question_gives_its_reason_and_only_the_likely_answers(typed, now, offered, why):
    starts, doubt = berlin(typed, now)
    assert starts == offered
    assert why in doubt


def test_a_text_that_is_too_long_is_refused():
    with pytest.raises(Refusal, match="too long"):
        berlin("9" * 61)


@pytest.mark.slow
def test_any_jumble_is_one_moment_or_a_question_or_a_refusal_and_no_word_is_skipped(repeats):
    words = "friday next every tomorrow tonight 8 20 8pm 8:30 20h 7th jan 3/2 2027 night midnight"
    words += " at in 2h days et cet utc+1 london 2027-01-09 7-9pm 0 99 ² 31/31/31 9999-99-99"
    rng, now, taken = Random(19), 1_799_330_400, 0
    jumbles = repeats(200, long=600)
    for _ in range(jumbles):
        typed = rng.choices(words.split(), k=rng.randint(1, 4))
        try:
            starts, doubt = read_start(" ".join(typed), now, "Europe/Berlin")
        except Refusal:
            continue
        taken += 1
        assert doubt or len(starts) == 1, typed
        assert all(now < each.moment <= now + 30 * 86_400 for each in starts), typed
        typed.insert(rng.randint(0, len(typed)), "not")
        with pytest.raises(Refusal):
            read_start(" ".join(typed), now, "Europe/Berlin")
    assert taken > jumbles / 15


def test_a_series_returns_to_its_hour_after_the_clocks_skip_it():
    week, seen = Series("Europe/Berlin", "2027-03-21T02:30:00"), []
    for _ in range(2):
        week = week.following(week.start.moment)
        seen.append(f"{week.start.local:%d %H:%M}")
    assert seen == ["28 03:30", "04 02:30"]


@pytest.mark.slow
def test_the_start_in_the_box_for_changes_is_read_back_in_any_zone():
    for zone in zones_like(""):
        [start], doubt = read_start(f"2027-01-20 10:30 {zone}", 1_799_330_400, None)
        assert (start.zone, f"{start.local:%d %H:%M}", doubt) == (zone, "20 10:30", "")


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
