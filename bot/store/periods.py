"""The stretches of time that standings cover. Weeks and months follow the UTC calendar."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from typing import Literal, NamedTuple

from bot.errors import Refusal

Span = Literal["week", "month", "season", "all"]

# Keys, as buttons and selects carry them. A positive key is the season of that number.
THIS_SEASON, THIS_WEEK, LAST_WEEK, THIS_MONTH, LAST_MONTH, ALL_TIME = range(0, -6, -1)

_DAY = timedelta(days=1)


class Period(NamedTuple):
    span: Span
    number: int  # A season's own, or the ordinal of a week's or a month's first day.
    first: date | None = None
    last: date | None = None


def day_of(moment: float) -> date:
    return datetime.fromtimestamp(moment, UTC).date()


def _week(day: date) -> Period:
    monday = day - day.weekday() * _DAY
    return Period("week", monday.toordinal(), monday, monday + 6 * _DAY)


def _month(day: date) -> Period:
    first = day.replace(day=1)
    return Period("month", first.toordinal(), first, (first + 31 * _DAY).replace(day=1) - _DAY)


def holding(moment: float, season: int) -> list[Period]:
    """Every period that a result counts in."""
    day = day_of(moment)
    return [_week(day), _month(day), Period("season", season), Period("all", 0)]


def find(key: int, now: float, season_ends: Sequence[float]) -> Period:
    today, running = day_of(now), len(season_ends) + 1
    if key > running:
        raise Refusal(f"There is no season {key:,} yet. This is season {running:,}.")
    if key >= THIS_SEASON:
        number, bounds = key or running, [None, *map(day_of, season_ends), None]
        return Period("season", number, bounds[number - 1], bounds[number])
    return {
        THIS_WEEK: _week(today),
        LAST_WEEK: _week(today - 7 * _DAY),
        THIS_MONTH: _month(today),
        LAST_MONTH: _month(today - today.day * _DAY),
        ALL_TIME: Period("all", 0),
    }[key]
