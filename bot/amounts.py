"""Chip amounts as people type them."""

import re
from collections.abc import Mapping
from fractions import Fraction

from bot.errors import Refusal

MAX_CHIPS = 1_000_000_000
MAX_LENGTH = 24

_AMOUNT = re.compile(
    r"(?P<whole>\d{1,3}(?:[, '’_]\d{3})+|\d*)(?:\.(?P<part>\d+))? ?(?P<unit>k|m|bbs?|chips?)?"
)


def parse_amount(
    text: str, *, big_blind: int | None = None, words: Mapping[str, int] | None = None
) -> int:
    """Read `1,500`, `1 500`, `1.5k`, `3bb`, or one of `words`, whose keys have no spaces."""
    if len(text) > MAX_LENGTH:
        raise Refusal(f"That is too long for an amount: use at most {MAX_LENGTH} characters.")
    typed = " ".join(text.lower().split())
    if words and (word := re.sub(r"[ -]", "", typed)) in words:
        return words[word]
    if re.match(r"[-−] ?\d", typed):
        raise Refusal("An amount cannot be negative.")
    match = _AMOUNT.fullmatch(typed)
    if not match or not (match["whole"] or match["part"]):
        raise Refusal("That is not an amount. Type a number such as 1500, 1,500 or 1.5k.")
    unit = (match["unit"] or "c")[0]
    if unit == "c" and len(match["part"] or "") == 3:
        raise Refusal("The dot could mark thousands or a fraction. Type the number without it.")
    if re.fullmatch(r"0+,\d+" if unit == "c" else r"\d+,\d+", match["whole"]):
        raise Refusal("The comma could mark thousands or a fraction. Type the number without it.")
    scale = {"k": 1_000, "m": 1_000_000, "b": big_blind, "c": 1}[unit]
    if scale is None:
        raise Refusal("There is no big blind to count in here. Type a number of chips.")
    digits = re.sub(r"\D", "", match["whole"])
    amount = Fraction(f"0{digits}.{match['part'] or 0}") * scale
    if amount.denominator != 1:
        raise Refusal("Chips come in whole numbers.")
    return int(amount)


def within(name: str, value: int, least: int, most: int) -> int:
    if not least <= value <= most:
        raise Refusal(f"The {name} must be from {least:,} to {most:,}.")
    return value


def chips_within(
    name: str, typed: str | None, usual: int, limits: tuple[int, int], big_blind: int | None = None
) -> int:
    """A command's option, which a refusal names."""
    try:
        chips = usual if typed is None else parse_amount(typed, big_blind=big_blind)
    except Refusal as refusal:
        raise Refusal(f"Check the {name}. {refusal}") from None
    return within(name, chips, *limits)
