"""One hand or draw against another: counted where that is quick, and otherwise simulated."""

from collections.abc import Iterable
from itertools import permutations
from random import Random
from typing import NamedTuple

from bot.cards import DECK, Cards, rank_hand, rank_of
from bot.errors import Refusal

TRIALS = 10_000
POLICY = "A draw keeps each new unpaired card up to a nine, and never breaks."


class Contest(NamedTuple):
    win: float  # For the first hand.
    tie: float
    exact: bool


def contest(one: Cards, other: Cards, dead: Cards, draws: int) -> Contest:
    deck = [card for card in DECK if card not in one + other + dead]
    needed = (10 - len(one + other)) * draws
    if needed > len(deck):
        raise Refusal("Too many cards are dead: the deck could run out.")
    rng, exact = Random(0), needed <= 2
    stubs: Iterable[Iterable[int]] = (
        permutations(deck, needed) if exact else (rng.sample(deck, needed) for _ in range(TRIALS))
    )
    margins = [_play(other, stub, draws) - _play(one, stub, draws) for stub in map(list, stubs)]
    wins = sum(margin > 0 for margin in margins)
    return Contest(wins / len(margins), margins.count(0) / len(margins), exact)


def _play(keep: Cards, stub: list[int], draws: int) -> int:
    held = list(keep)
    for left in reversed(range(draws)):
        for card in [stub.pop() for _ in range(5 - len(held))]:
            if not left or (rank_of(card) <= 9 and all(card >> 2 != each >> 2 for each in held)):
                held.append(card)
    return rank_hand(held)
