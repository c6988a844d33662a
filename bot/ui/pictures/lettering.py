"""Lines of text, set from cached glyphs: FreeType is too slow to ask for every picture."""

import unicodedata
from functools import cache, lru_cache
from math import ceil
from pathlib import Path
from threading import Lock

from PIL import Image, ImageDraw, ImageFont

_FONT = Path(__file__).with_name("font") / "Roboto-Bold.ttf"
_CAP_HEIGHT = 0.711
_SPACE = 0.3  # Wider than the font has it, or words run together on a phone.
_EM = 256
_NO_CHARACTER = "\uffff"

_freetype = Lock()  # A FreeType face serves one thread at a time.


_LONGEST = 64  # Twice Discord's limit, and more than any picture has room for.


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so every host draws the same picture.
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _glyph(char: str, size: int) -> tuple[Image.Image, int, int]:
    """A mask, and its offset from the pen on the baseline."""
    with _freetype:
        left, top, right, bottom = map(int, _font(size).getbbox(char, anchor="ls"))
        mask = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(mask).text((-left, -top), char, 255, _font(size), anchor="ls")
    return mask, left, top


@lru_cache(maxsize=4096)
def _advance(char: str) -> float:
    if char == " ":
        return _SPACE
    with _freetype:
        return _font(_EM).getlength(char) / _EM


@lru_cache(maxsize=4096)
def has_glyph(char: str) -> bool:
    """A missing character is drawn the same as one that no font has."""
    return char == " " or _glyph(char, 28) != _glyph(_NO_CHARACTER, 28)


def _width(text: str, size: int) -> int:
    return ceil(sum(map(_advance, text)) * size) + 2


@lru_cache(maxsize=512)
def line(text: str, size: int, room: int) -> Image.Image:
    """A mask at most `room` wide, with capitals centred in its height. Don't change it.

    Text that is too long is narrowed by up to a third, and beyond that cut short.
    """
    text = text[:room]
    if _width(text, size) > room * 1.5:
        while text and _width(text + "…", size) > room * 1.15:
            text = text[:-1]
        text = text.rstrip() + "…"
    mask = Image.new("L", (_width(text, size), round(size * 1.4)))
    baseline = round((mask.height + size * _CAP_HEIGHT) / 2)
    pen = 1.0
    for char in text:
        glyph, left, top = _glyph(char, size)
        mask.paste(255, (round(pen) + left, baseline + top), glyph)
        pen += _advance(char) * size
    if mask.width > room:
        return mask.resize((room, mask.height), Image.Resampling.BILINEAR)
    return mask


def _is_ornament(char: str) -> bool:
    """Emoji, invisible characters and piled-up accents: a name is still itself without them."""
    category = unicodedata.category(char)
    if category.startswith("M") or category in ("Cc", "Cf", "Co", "Cs"):
        return True
    if "\U0001f000" <= char <= "\U0001faff":  # Includes emoji newer than Python's tables.
        return True
    return category.startswith("S") and not has_glyph(char)


def _letters(name: str) -> str:
    # NFKC joins accents to their letters, and makes 𝓯𝓪𝓷𝓬𝔂 alphabets plain.
    words = unicodedata.normalize("NFKC", name[:_LONGEST]).split()
    kept = "".join(char for char in " ".join(words) if not _is_ornament(char))
    return " ".join(kept.split())


def can_draw(name: str) -> bool:
    """Whether a picture would show this name recognisably.

    The font has Latin, Greek and Cyrillic, and so no script that needs shaping.
    """
    letters = _letters(name)
    return bool(letters) and all(map(has_glyph, letters))


def drawn_name(name: str) -> str:
    return _letters(name) if can_draw(name) else "Player"
