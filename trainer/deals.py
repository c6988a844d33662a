"""Compiled dealing. Cards are set aside for each player and draw, so all lines share a deal."""

from functools import cache

import numpy as np
from numba import njit

from trainer.keeps import every_hand

# A line is one player's draws so far: 0 at the deal, then 4 * line + 1 + the column chosen.
LINES = 85
SHARE = 20  # Five cards for the deal and for each draw.
# Any five of these, with at most four alike, have a sum of their own.
_ADDENDS = np.array([0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415])


@cache
def number_table() -> np.ndarray:
    """Hand numbers, by whether the hand is a flush and by the sum for its ranks."""
    numbers = np.zeros((2, 5 * _ADDENDS[-1]), np.int16)
    for number, ranks, flush in every_hand():
        numbers[int(flush), _ADDENDS[list(ranks)].sum()] = number
    return numbers


@njit
def roll(dice: np.ndarray) -> float:
    """A number from 0 up to 1 by xorshift, whose whole state is the array's one word."""
    word = dice[0]
    word ^= word << np.uint64(13)
    word ^= word >> np.uint64(7)
    word ^= word << np.uint64(17)
    dice[0] = word
    return float(word >> np.uint64(11)) * 2.0**-53


@njit
def _rank(held: np.ndarray, player: int, line: int, numbers: np.ndarray) -> None:
    total, flush = 0, 1
    for place in range(5):
        total += _ADDENDS[held[player, line, place] >> 2]
        if (held[player, line, place] ^ held[player, line, 0]) & 3:
            flush = 0
    held[player, line, 5] = numbers[flush, total]


@njit
def deal(deck: np.ndarray, held: np.ndarray, numbers: np.ndarray, dice: np.ndarray) -> None:
    """`held` has, by player and line, five cards and then their number, or 0 if not yet drawn."""
    for place in range(2 * SHARE):
        other = place + int(roll(dice) * (52 - place))
        deck[place], deck[other] = deck[other], deck[place]
    for player in range(2):
        for line in range(LINES):
            held[player, line, 5] = 0
        for place in range(5):
            held[player, 0, place] = deck[player * SHARE + place]
        _rank(held, player, 0, numbers)


@njit
def draw(
    deck: np.ndarray,
    held: np.ndarray,
    numbers: np.ndarray,
    keeps: np.ndarray,
    player: int,
    line: int,
    round_: int,
) -> None:
    """Fill in the cards of a line from those of the line before it."""
    before, column = (line - 1) // 4, (line - 1) % 4
    wanted = int(keeps[held[player, before, 5], column])
    for place in range(5):
        card = held[player, before, place]
        bit = 1 << (card >> 2)
        if column and not wanted & bit:
            card = deck[player * SHARE + 5 * round_ + place]
        wanted &= ~bit
        held[player, line, place] = card
    _rank(held, player, line, numbers)
