"""About how much of a phone's screen some text takes, for screens that must choose what to say."""

import re
from math import ceil

SMALL_LINE, LINE = 19, 22  # Pixels high.
_SMALL_WIDTH, _WIDTH = 45, 35  # Letters on a line, where the screen is 390 pixels wide.
_UNSEEN = re.compile("^-# |\\*\\*|\\\\|[\u2060\ufe0e\ufe0f]")


def height_of(*lines: str) -> int:
    """In pixels, once they have wrapped."""
    total = 0
    for line in "\n".join(lines).splitlines():
        height, width = (SMALL_LINE, _SMALL_WIDTH) if line.startswith("-# ") else (LINE, _WIDTH)
        total += height * ceil(len(_UNSEEN.sub("", line)) / width)
    return total
