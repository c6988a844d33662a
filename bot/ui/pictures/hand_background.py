"""The plate that a shown hand lies on, and the gold labels on a winner's."""

from functools import lru_cache

from PIL import Image

from bot.ui.pictures.lettering import line
from bot.ui.pictures.palette import (
    BROWN_ON_GOLD,
    LIT_ON_GOLD,
    ON_FELT,
    ON_LIT,
    PLATE_ON_FELT,
    WIDTH,
)
from bot.ui.pictures.shapes import rounded

GAP = 8
LEFT = GAP + 12
RIGHT = WIDTH - LEFT
LABEL_HEIGHT = 36

_RADIUS = 16
_RIM = 3


@lru_cache(maxsize=32)
def plate(height: int, won: bool) -> Image.Image:
    """To paste `GAP` from the left. Draw on it with `ON_LIT` if it won, or else `ON_PLATE`."""
    width = WIDTH - 2 * GAP
    sprite = Image.new("L", (width, height), ON_FELT.gold.ground)
    (ON_FELT.gold if won else PLATE_ON_FELT).paint(sprite, rounded(width, height, _RADIUS), 0, 0)
    if won:
        inside = rounded(width - 2 * _RIM, height - 2 * _RIM, _RADIUS - _RIM)
        LIT_ON_GOLD.paint(sprite, inside, _RIM, _RIM)
    return sprite


def gold_label(text: str, room: int) -> Image.Image:
    """A sprite for a winner's plate, at most `room` wide."""
    words = line(text, 25, room - 24)
    sprite = Image.new("L", (words.width + 24, LABEL_HEIGHT), ON_LIT.gold.ground)
    ON_LIT.gold.paint(sprite, rounded(*sprite.size, 10), 0, 0)
    BROWN_ON_GOLD.paint(sprite, words, 12, 0)
    return sprite
