"""How numbers, times and links are written."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from bot.cards import Card
from bot.cards import Cards
from bot.cards import describe
from bot.cards import rank_label
from bot.cards import rank_of
from bot.cards import spell
from bot.cards import suit_of
from bot.history.record import UNKNOWN


def signed(chips: int) -> str:
    return f"{chips:+,}".replace("-", "−") if chips else "0"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def ordinal(place: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if 10 < place % 100 < 14 else place % 10, "th")
    return f"{place}{ending}"


def channel_url(guild: int, channel: int) -> str:
    return f"https://discord.com/channels/{guild}/{channel}"


def relative(moment: float) -> str:
    return f"<t:{round(moment)}:R>"


def duration(seconds: int) -> str:
    for size, unit in ((86_400, "day"), (3_600, "hour"), (60, "minute")):
        if seconds % size == 0:
            return counted(seconds // size, unit)
    return counted(seconds, "second")
