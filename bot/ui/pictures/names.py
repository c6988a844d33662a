"""Which of a player's chosen characters can be drawn."""

import unicodedata

from bot.ui.pictures.lettering import has_glyph

_LONGEST = 64  # Twice Discord's limit, and more than any picture has room for.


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
