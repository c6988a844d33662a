"""How numbers, times and links are written."""

from collections.abc import Iterable
from datetime import datetime


def signed(chips: int) -> str:
    return f"{chips:+,}".replace("-", "−") if chips else "0"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def dotted(*facts: str) -> str:
    return " · ".join(filter(None, facts))


def channel_url(guild: int, channel: int) -> str:
    return f"https://discord.com/channels/{guild}/{channel}"


def mentions(users: Iterable[int]) -> str:
    return " ".join(f"<@{user}>" for user in users)


def local_time(time: datetime) -> str:
    return f"{time:%a} {time.day} {time:%b}, {time:%H:%M}"


def zone_name(zone: str) -> str:
    return zone.replace("_", " ")  # Which would otherwise be markdown.


def paused_note(by: int, what: str) -> str:
    who = f"<@{by}>" if by else "The host"
    return f"⏸ {who} has paused the {what}. `/{what} resume` carries on."


def relative(moment: float) -> str:
    return f"<t:{round(moment)}:R>"


def duration(seconds: int) -> str:
    for size, unit in ((86_400, "day"), (3_600, "hour"), (60, "minute")):
        if seconds % size == 0:
            return counted(seconds // size, unit)
    return counted(seconds, "second")
