"""Names and other text that people chose, made safe to show."""

import re
import unicodedata
from functools import lru_cache

NAME_LENGTH = 16
_JOINER = "\u200d"


def plain_text(typed: str) -> str:
    """On one line, and without characters that reorder or overprint their neighbours."""
    kept: list[str] = []
    stacked = 0
    for char in " ".join(typed.split()):
        category = unicodedata.category(char)
        stacked = stacked + 1 if category.startswith("M") else 0
        if stacked <= 2 and (category not in ("Cc", "Cf", "Co") or char == _JOINER):
            kept.append(char)
    return "".join(kept).strip()


def plain_name(name: str) -> str:
    """Plain, and short."""
    kept = list(plain_text(name))
    # Wide scripts and emoji take the room of two letters.
    room = NAME_LENGTH
    for index, char in enumerate(kept):
        if not unicodedata.category(char).startswith(("M", "Cf")):
            room -= 2 if unicodedata.east_asian_width(char) in "WF" else 1
        if room < 0:
            kept[index:] = ["…"]
            break
    return "".join(kept).strip() or "Player"


@lru_cache(maxsize=8192)
def safe_name(name: str) -> str:
    return safe_text(plain_name(name))


def safe_text(plain: str) -> str:
    """Plain text that stays text: no markdown, link, mention, timestamp or emoji code."""
    escaped = re.sub(r"([\\*_~`|<>\[\]#:-])", r"\\\1", plain).replace("@", "@\u200b")
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in plain):
        return f"\u2068{escaped}\u2069"  # Or it would pull the stack beside it to its left.
    return escaped


def player_name(name: str, player: int) -> str:
    return f"**{safe_name(name)}**{' 🤖' if player < 0 else ''}"
