"""A start time as people type it."""

import re

from bot.errors import Refusal

FURTHEST = 30 * 86_400
MAX_LENGTH = 60
EXAMPLES = "Type a wait such as `in 2h` or `1d 30m`, or a Discord timestamp."

_STAMP = re.compile(r"<t:(\d{1,12})(?::[a-z])?>|(\d{10})")
_SPAN = re.compile(
    r"(\d+(?:\.\d+)?|an?\b) ?(w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:inutes?|ins?)?)(?![a-z])"
)
_SECONDS = {"w": 604_800, "d": 86_400, "h": 3_600, "m": 60}


def parse_start(text: str, now: float) -> float:
    if len(text) > MAX_LENGTH:
        raise Refusal(f"That is too long for a start time. {EXAMPLES}")
    typed = " ".join(text.lower().split()).strip("`").removeprefix("in ")
    if stamp := _STAMP.fullmatch(typed):
        start = float(stamp[1] or stamp[2])
    elif _SPAN.match(typed) and not re.sub(r"and|,|\s", "", _SPAN.sub("", typed)):
        spans = _SPAN.findall(typed)
        start = now + sum((1 if n[0] == "a" else float(n)) * _SECONDS[unit[0]] for n, unit in spans)
    elif typed.isdecimal():
        raise Refusal(f"Is that minutes or hours? {EXAMPLES}")
    elif re.search(r"\d(:\d| ?[ap]m)|day|night", typed):
        raise Refusal(f"The bot doesn't know your time zone. {EXAMPLES}")
    else:
        raise Refusal(f"That is not a start time. {EXAMPLES}")
    if start <= now:
        raise Refusal("That start time has passed.")
    if start > now + FURTHEST:
        raise Refusal("The start must be within 30 days.")
    return start
