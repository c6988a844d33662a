"""One hand or draw against another: counted where that is quick, and otherwise simulated."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, permutations
from typing import NamedTuple

import numpy as np

from bot.cards import DECK, RANKS, Cards, rank_hand
from bot.errors import Refusal

TRIALS = 10_000
_UP_TO_NINE = (2 << RANKS.index("9")) - 1  # A bit for each rank.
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
    stubs: Iterable[Iterable[int]] = permutations(deck, needed)
    if not (exact := needed <= 2):
        decks = np.random.default_rng(0).permuted(np.tile(deck, (TRIALS, 1)), axis=1)
        stubs = decks[:, :needed].tolist()
    first, second = _player(one, draws), _player(other, draws)
    margins = [second(stub) - first(stub) for stub in map(iter, stubs)]
    wins = sum(margin > 0 for margin in margins)
    return Contest(wins / len(margins), margins.count(0) / len(margins), exact)


def _player(keep: Cards, draws: int) -> Callable[[Iterator[int]], int]:
    """Draws from a stub, and gives the finished hand's number."""
    wanted_at_first = _UP_TO_NINE & ~sum({1 << (card >> 2) for card in keep})

    def play(stub: Iterator[int]) -> int:
        held, wanted = list(keep), wanted_at_first
        for _ in range(draws - 1):
            for card in islice(stub, 5 - len(held)):
                if wanted >> (card >> 2) & 1:
                    wanted ^= 1 << (card >> 2)
                    held.append(card)
        return rank_hand([*held, *islice(stub, 5 - len(held))])

    return play
