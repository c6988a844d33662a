import pytest

from bot.errors import Refusal
from bot.tournament.start_time import parse_start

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
        *[(text, "time zone") for text in ("8pm", "20:00", "Friday", "tonight", "8 am")],
        ("20:00 UTC", "Give the date"),
        ("2027-02-30 20:00 UTC", "no such date"),
        ("30", "minutes or hours"),
        *[(text, "not a start time") for text in ("", "soon", "-2h", "2 months", "1,5h")],
        *[(text, "has passed") for text in ("0m", "<t:1700000000:R>")],
        ("31d", "within 30 days"),
        ("9" * 61, "too long"),
    ],
)
def test_a_refusal_names_the_cause(typed, why):
    with pytest.raises(Refusal, match=why):
        parse_start(typed, NOW)
