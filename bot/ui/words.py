"""How names, cards, times and games are written."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from bot.cards import Card, Cards, describe, rank_label, rank_of, spell, suit_of
from bot.history.record import UNKNOWN

NAME_LENGTH = 16

# The selector asks for text: as emoji, the black suits vanish on the dark theme, and the diamond
# is red where our cards have it blue.
_SUITS = ("♣\ufe0e", "♦\ufe0e", "♥", "♠\ufe0e")
CARDS_MARK = re.compile("\ue000((?:[2-9TJQKA][cdhs])+)\ue001")
_SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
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


@cache
def card_label(card: Card) -> str:
    return "??" if card == UNKNOWN else rank_label(rank_of(card)) + _SUITS[suit_of(card)]


def cards_text(cards: Iterable[Card]) -> str:
    """A mark that becomes emojis, or else letters, when the screen is sent."""
    cards = tuple(cards)
    return cards_in_letters(cards) if UNKNOWN in cards else f"\ue000{spell(cards)}\ue001"


def cards_in_letters(cards: Iterable[Card]) -> str:
    """In code style, or Discord swaps the spade for an emoji that its dark theme hides."""
    return f"`{' '.join(map(card_label, cards))}`"


def cards_aloud(cards: Iterable[Card]) -> str:
    """For a screen reader."""
    return ", ".join([f"{rank_label(rank_of(c))} of {_SUIT_NAMES[suit_of(c)]}" for c in cards])


@lru_cache(maxsize=8192)
def hand_name(cards: Cards) -> str:
    """As it follows "You have"."""
    name = describe(cards)
    return f"a {name}" if name.startswith(("pair", "full")) else name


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
