"""A start time as people type it."""

import re
from datetime import datetime

from bot.errors import Refusal

FURTHEST = 30 * 86_400
MAX_LENGTH = 60
EXAMPLES = "Type `in 2h`, `2027-01-08 20:00 UTC+1` or a Discord timestamp."

_STAMP = re.compile(r"<t:(\d{1,12})(?::[a-z])?>|(\d{10})")
_SPAN = re.compile(
    r"(\d+(?:\.\d+)?|an?\b) ?(w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:inutes?|ins?)?)(?![a-z])"
)
_DATED = re.compile(
    r"(\d{4}-\d\d-\d\d)[ t](\d\d?:\d\d) ?(?:utc|gmt)(?: ?([+-])(\d\d?)(?::(\d\d))?)?"
)
_SECONDS = {"w": 604_800, "d": 86_400, "h": 3_600, "m": 60}


def _moment(day: str, time: str, sign: str, hours: str, minutes: str) -> float:
    try:
        return datetime.fromisoformat(
            f"{day}T{time:0>5}{sign or '+'}{hours:0>2}:{minutes:0>2}"
        ).timestamp()
    except ValueError:
        raise Refusal("There is no such date, time or offset.") from None


def parse_start(text: str, now: float) -> float:
    if len(text) > MAX_LENGTH:
        raise Refusal(f"That is too long for a start time. {EXAMPLES}")
    typed = " ".join(text.lower().split()).strip("`").removeprefix("in ")
    typed = re.sub(r"(\dh ?\d\d)$", r"\1m", typed)
    if dated := _DATED.fullmatch(typed):
        start = _moment(*dated.groups(""))
    elif stamp := _STAMP.fullmatch(typed):
        start = float(stamp[1] or stamp[2])
    elif _SPAN.match(typed) and not re.sub(r"and|,|\s", "", _SPAN.sub("", typed)):
        spans = _SPAN.findall(typed)
        start = now + sum((1 if n[0] == "a" else float(n)) * _SECONDS[unit[0]] for n, unit in spans)
    elif typed.isdecimal():
        raise Refusal(f"Is that minutes or hours? {EXAMPLES}")
    elif re.search("utc|gmt", typed):
        raise Refusal(f"Give the date and a 24-hour time. {EXAMPLES}")
    elif re.search(r"\d(:\d| ?[ap]m)|day|night", typed):
        raise Refusal(f"The bot doesn't know your time zone. {EXAMPLES}")
    else:
        raise Refusal(f"That is not a start time. {EXAMPLES}")
    if start <= now:
        raise Refusal("That start time has passed.")
    if start > now + FURTHEST:
        raise Refusal("The start must be within 30 days.")
    return start
