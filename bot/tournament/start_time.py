"""A start time as people type it. dateparser reads it, and this finds where it had to guess."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from bot.errors import Refusal
from bot.tournament.zones import EXAMPLE, find_zone

FURTHEST = 30 * 86_400
MAX_LENGTH = 60
EXAMPLES = f"Type `Thursday 8pm`, `tomorrow 20:00`, `7 Jan 8pm {EXAMPLE}` or `in 2h`."
NO_SUCH_TIME = f"There is no such date, time or offset. {EXAMPLES}"
NO_ZONE = (
    "This server has no time zone, so that was read as UTC. An admin can set one in"
    f" `/admin settings`, or you can add one, as in `8pm {EXAMPLE}`."
)

_DISCORD_STAMP = re.compile(r"<t:(\d{1,12})(?::[a-z])?>|(\d{10})")
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)")
_EITHER_HALF = re.compile(r"(?<![\d:.])([1-9]|1[01])[:.]\d\d(?![\d.]| ?[ap]\.?m)")
_HOUR_OR_HOURS = re.compile(r"(1[2-9]|2[0-3])h([0-5]\d)?")
_TIME_ALONE = re.compile(r"(at )?(\d\d?([:.]\d\d)* ?([ap]\.?m\.?)?|noon|midnight)")
_DAY, _WEEK = timedelta(days=1), timedelta(weeks=1)


class Start(NamedTuple):
    moment: float
    zone: str  # Whose clock it is shown by, and keeps to if it repeats.

    @property
    def local(self) -> datetime:
        return datetime.fromtimestamp(self.moment, ZoneInfo(self.zone))


class Readings(NamedTuple):
    starts: list[Start]
    doubt: str = ""  # Why the host is to be asked, even if only one of them is possible.


def read_start(text: str, now: float, server_zone: str | None) -> Readings:
    """The first call loads the library, which takes a moment."""
    if len(text) > MAX_LENGTH:
        raise Refusal(f"That is too long for a start time. {EXAMPLES}")
    typed = " ".join(text.lower().replace("−", "-").strip("` ").split())
    zone, doubts = server_zone or "UTC", list[str]()
    moments = [] if (moment := _needing_no_zone(typed, now)) is None else [moment]
    if server_zone and (hour := _HOUR_OR_HOURS.fullmatch(typed)):
        typed = f"{hour[1]}:{hour[2] or '00'}"
        doubts.append("That could be a time of day, or hours from now.")
    if doubts or not moments:
        typed, clock = _split_zone(typed, server_zone, doubts)
        zone = clock.key if isinstance(clock, ZoneInfo) else zone
        times = _local_times(typed, datetime.fromtimestamp(now, clock), doubts)
        moments += [each for time in times for each in _moments(time, clock, doubts)]
    if max(moments) <= now:
        raise Refusal("That start time has passed.")
    if not (possible := [each for each in sorted(set(moments)) if now < each <= now + FURTHEST]):
        raise Refusal("The start must be within 30 days.")
    return Readings([Start(each, zone) for each in possible], " ".join(dict.fromkeys(doubts)))


def parse_start(text: str, now: float) -> float:
    """For a caller who cannot ask which reading is meant."""
    starts, doubt = read_start(text, now, None)
    if doubt:
        raise Refusal(doubt)
    return starts[0].moment


def _parse(typed: str, base: datetime, **settings: Any) -> tuple[datetime | None, bool]:
    """The time, and whether the text had a time of day."""
    from dateparser.date import DateDataParser  # Only those who schedule pay for its 20 MB.

    settings |= {"RELATIVE_BASE": base.replace(tzinfo=None), "RETURN_TIME_AS_PERIOD": True}
    found = DateDataParser(["en"], settings=settings).get_date_data(typed)
    return found["date_obj"], found["period"] == "time"


def _needing_no_zone(typed: str, now: float) -> float | None:
    """A Discord timestamp, ISO 8601 with an offset, or a length of time from now."""
    if stamp := _DISCORD_STAMP.fullmatch(typed):
        return float(stamp[1] or stamp[2])
    span = typed.removeprefix("in ")
    if span.isdecimal():
        raise Refusal(f"Is that minutes or hours? {EXAMPLES}")
    with suppress(ValueError, OverflowError):
        if (written := datetime.fromisoformat(typed.upper())).tzinfo:
            return written.timestamp()
    if not re.match(r"\d|an? ", span):
        return None
    span = "in " + re.sub(r"(\dh ?\d\d)$", r"\1m", span)
    # A length of time is what moves with the moment that it is counted from.
    bases = datetime(2001, 1, 1), datetime(2001, 1, 1, 0, 1)
    first, second = (_parse(span, base, PARSERS=["relative-time"])[0] for base in bases)
    if first and second and first != second and not first.tzinfo:
        return now + (first - bases[0]).total_seconds()
    return None


def _split_zone(typed: str, server_zone: str | None, doubts: list[str]) -> tuple[str, tzinfo]:
    words = re.sub(r"(utc|gmt)(?: ?([+-]) ?)?", r" \1\2", typed).split()
    if city := len(words) > 2 and find_zone(" ".join(words[-2:])):
        return " ".join(words[:-2]), ZoneInfo(city)
    for word in reversed(words):
        rest = " ".join(other for other in words if other != word)
        if named := find_zone(word):
            return rest, ZoneInfo(named)
        sample, _ = _parse(f"12:00 {word}", datetime(2001, 1, 1))
        if sample and (offset := sample.tzinfo):
            if not word.startswith(("utc", "gmt", "+", "-")):
                doubts.append(
                    f"{word.upper()} was read as UTC{sample:%z}, whatever the season."
                    f" A zone such as `{EXAMPLE}` follows daylight saving."
                )
            return rest, offset
        if re.fullmatch(r"[a-z]+/.+", word):
            raise Refusal(f"The bot doesn't know that time zone. They look like `{EXAMPLE}`.")
    if server_zone is None:
        doubts.append(NO_ZONE)
    return typed, ZoneInfo(server_zone) if server_zone else UTC


def _local_times(typed: str, now: datetime, doubts: list[str]) -> list[datetime]:
    """Every time on the clock that the words could mean."""
    if dated := re.match(r"\d{4}-?\d\d-?\d\d", typed):
        try:  # The library would take an impossible month for the day.
            typed = f"{date.fromisoformat(dated[0])} {typed[dated.end() :].strip(' t')}"
        except ValueError:
            raise Refusal(NO_SUCH_TIME) from None
    typed = re.sub(r"\bthurs?\b", "thu", typed)
    weekday = _WEEKDAY.search(typed)
    a_week_on = weekday and "next" in typed.split()
    typed = typed.replace("next ", "") if a_week_on else typed
    wordings = [typed]
    if not dated and _EITHER_HALF.search(typed):
        wordings = [_EITHER_HALF.sub(rf"\g<0>{half}", typed) for half in ("am", "pm")]
        doubts.append("That time could be in the morning or in the evening.")
    orders = ("YMD",) if dated else ("DMY", "MDY")
    times = {time for each in wordings for order in orders for time in _soonest(each, now, order)}
    if not times:
        if re.search(r"\d\d?[-./ ]\w", typed):
            raise Refusal(NO_SUCH_TIME)
        raise Refusal(f"That is not a start time. {EXAMPLES}")
    if len(times) > len(wordings):
        doubts.append("That date could have the day or the month first.")
    if weekday and all(f"{time:%a}".lower() != weekday[1] for time in times):
        doubts.append("That date falls on another day of the week.")
    if "midnight" in typed and typed != "midnight":
        times |= {time + _DAY for time in times}
        doubts.append("Midnight could start that day or end it.")
    if a_week_on and min(times).isocalendar()[:2] == now.isocalendar()[:2]:
        this_week = {time for time in times if time.date() != now.date()}
        times = this_week | {time + _WEEK for time in times}
        doubts += ['"Next" could mean this week or the one after.'] * bool(this_week)
    return sorted(times)


def _soonest(typed: str, now: datetime, order: str) -> Iterator[datetime]:
    """Nothing if it can't be read.

    Asked for the future, the library skips today's weekday, and puts a time alone in the wrong
    month if tomorrow is the 1st. So that is asked last.
    """
    time = _time_from(typed, now, order, "current_period")
    if time and time <= now.replace(tzinfo=None):
        alone = _TIME_ALONE.fullmatch(typed)
        time = time + _DAY if alone else _time_from(typed, now, order, "future")
    if time:
        yield time


def _time_from(typed: str, base: datetime, order: str, period: str) -> datetime | None:
    # The library sees a time of day only if that differs from the base's.
    base = base.replace(microsecond=1)
    time, timed = _parse(typed, base, DATE_ORDER=order, PREFER_DATES_FROM=period)
    if time and not timed:
        raise Refusal(f"Give the time of day, such as 8pm or 20:00. {EXAMPLES}")
    if time and time.tzinfo:
        raise Refusal(f"Put the time zone last, after a space. {EXAMPLES}")
    return time and time.replace(microsecond=0)


def _moments(time: datetime, clock: tzinfo, doubts: list[str]) -> list[float]:
    first, second = (time.replace(tzinfo=clock, fold=fold).timestamp() for fold in (0, 1))
    if first > second:
        raise Refusal("The clocks go forward then, and skip that time. Choose another.")
    if first < second:
        doubts.append("The clocks go back that night, so that time comes twice.")
    return [first, second]
