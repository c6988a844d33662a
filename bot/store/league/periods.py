"""The stretches of time that standings cover. Weeks and months follow the server's zone."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Literal, NamedTuple

from bot.errors import Refusal

Span = Literal["week", "month", "season", "all"]

# Keys, as buttons and selects carry them. A positive key is the season of that number,
# and one such as -202701 is that month.
THIS_SEASON, THIS_WEEK, LAST_WEEK, THIS_MONTH, LAST_MONTH, ALL_TIME = range(0, -6, -1)

_DAY = timedelta(days=1)


class Period(NamedTuple):
    span: Span
    number: int  # A season's own, or the ordinal of a week's or a month's first day.
    first: date | None = None
    last: date | None = None


def day_of(moment: float, zone: tzinfo = UTC) -> date:
    return datetime.fromtimestamp(moment, zone).date()


def end_of(day: date, zone: tzinfo) -> float:
    return datetime.combine(day + _DAY, time(), zone).timestamp()


def month_key(day: date) -> int:
    return -(100 * day.year + day.month)


def month_of(key: int) -> date | None:
    """The first day of the month that a key names, if it names one."""
    year, month = divmod(-key, 100)
    return date(year, month, 1) if 1970 <= year < 9999 and 1 <= month <= 12 else None


def months_back(latest: date, earliest: date) -> tuple[date, ...]:
    """The first day of each month from the one to the other."""
    start, end = (12 * day.year + day.month - 1 for day in (latest, earliest))
    return tuple(date(n // 12, n % 12 + 1, 1) for n in range(start, end - 1, -1))


def _week(day: date) -> Period:
    monday = day - day.weekday() * _DAY
    return Period("week", monday.toordinal(), monday, monday + 6 * _DAY)


def _month(day: date) -> Period:
    first = day.replace(day=1)
    return Period("month", first.toordinal(), first, (first + 31 * _DAY).replace(day=1) - _DAY)


def holding(moment: float, season: int, zone: tzinfo = UTC) -> list[Period]:
    """Every period that a result counts in."""
    return holding_day(day_of(moment, zone), season)


def holding_day(day: date, season: int) -> list[Period]:
    return [_week(day), _month(day), Period("season", season), Period("all", 0)]


def find(key: int, now: float, season_ends: Sequence[float], zone: tzinfo = UTC) -> Period:
    today, running = day_of(now, zone), len(season_ends) + 1
    if key > running:
        raise Refusal(f"There is no season {key:,} yet. This is season {running:,}.")
    if key >= THIS_SEASON:
        number, bounds = key or running, [None, *(day_of(end, zone) for end in season_ends), None]
        return Period("season", number, bounds[number - 1], bounds[number])
    if month := month_of(key):
        return _month(month)
    return {
        THIS_WEEK: _week(today),
        LAST_WEEK: _week(today - 7 * _DAY),
        THIS_MONTH: _month(today),
        LAST_MONTH: _month(today - today.day * _DAY),
        ALL_TIME: Period("all", 0),
    }[key]
