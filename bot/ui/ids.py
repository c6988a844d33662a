"""Component ids: a verb and some numbers. They survive a restart, and never hold a card."""

import re
from typing import NamedTuple

_ID = re.compile(r"lb:([a-z-]+)((?::-?[0-9]{1,20})*)")


class Click(NamedTuple):
    verb: str
    numbers: tuple[int, ...]


def make_id(verb: str, *numbers: int) -> str:
    return f"lb:{verb}" + ":%d" * len(numbers) % numbers


def read_id(custom_id: str) -> Click | None:
    match = _ID.fullmatch(custom_id)
    return match and Click(match[1], tuple(map(int, match[2].split(":")[1:])))
