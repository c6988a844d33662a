"""Hands that are played alike, and the draws that each class may choose among."""

from bisect import bisect, bisect_left
from typing import NamedTuple

import numpy as np

from bot.dealer import Game
from trainer.keeps import HANDS, Ranks, best_keep, every_hand

Cuts = tuple[int, ...]


class Grain(NamedTuple):
    """Where one class ends and the next begins. Beyond the last cut, all is alike."""

    made: Cuts  # Hand numbers.
    one: Cuts = ()  # Places among the one-card draws. A worse draw is not offered.
    two: Cuts = ()
    three: Cuts = ()
    strong: int = 0  # A one-card draw placed before this never draws two.
    blockers: int = 0  # How many spare low cards are counted.


def _describe(game: Game, grain: Grain, number: int, ranks: Ranks) -> tuple[int, ...]:
    """Whether the hand may draw one, two and more, then its levels. It may always stand pat."""
    made = bisect_left(grain.made, number)
    if not grain.one:
        return (0, 0, 0, made)
    four, three, two = (best_keep(game, ranks, count)[0] for count in (4, 3, 2))
    draws_one = four < grain.one[-1]
    draws_two = three < grain.two[-1] and four >= grain.strong
    draws_more = three >= grain.two[-2] and four >= grain.one[-2]
    low = [rank for rank in ranks if rank <= 5]
    one_level = bisect(grain.one, four)
    two_level = bisect(grain.two, three) if draws_two else -1
    three_level = bisect(grain.three, two) if draws_more and not draws_two else -1
    blockers = min(len(low) - len(set(low)), grain.blockers)
    return draws_one, draws_two, draws_more, made, one_level, two_level, three_level, blockers


def classify(game: Game, grain: Grain) -> tuple[np.ndarray, np.ndarray]:
    """Each hand's class, and for each class which numbers of cards it may draw."""
    described = {number: _describe(game, grain, number, ranks) for number, ranks, _ in every_hand()}
    numbers = {key: place for place, key in enumerate(sorted(set(described.values())))}
    classes = np.zeros(HANDS, np.uint16)
    for number, key in described.items():
        classes[number] = numbers[key]
    return classes, np.array([(True, *key[:3]) for key in numbers], np.bool_)
