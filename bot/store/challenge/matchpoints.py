"""Scoring a challenge. On each hand, what counts is whom you did better than, not by how much."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import inf
from typing import NamedTuple

from bot.store.challenge.sets import HANDS

FULL_SCORE = 10_000  # Scores are in hundredths of a percent.


class Entry(NamedTuple):
    nets: Mapping[int, int | None]  # By the number of each hand begun. None if it is unfinished.
    compared: bool = True  # Whether the others are scored against it.


def shares(entries: Sequence[Entry], ended: bool) -> list[dict[int, Fraction]]:
    """For each entry's finished hands, the share of the others that it beat. A tie is half.

    An unfinished hand is last once the challenge has ended, and until then it is left out.
    """
    found: list[dict[int, Fraction]] = [{} for _ in entries]
    for number in range(1, HANDS + 1):
        begun = [each.nets[number] for each in entries if each.compared and number in each.nets]
        field = sorted(-inf if net is None else net for net in begun if ended or net is not None)
        for entry, own in zip(entries, found, strict=True):
            if (net := entry.nets.get(number)) is not None:
                halves = bisect_left(field, net) + bisect_right(field, net) - entry.compared
                others = len(field) - entry.compared
                own[number] = Fraction(halves, 2 * others) if others else Fraction(1, 2)
    return found


def score(own: Mapping[int, Fraction]) -> int:
    """The average over all the hands, so one that was never finished adds nothing."""
    return round(Fraction(FULL_SCORE, HANDS) * sum(own.values()))
