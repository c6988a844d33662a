"""Which cards to keep when drawing one, two or more. Ranks count from 0, the deuce."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np

from bot.cards.ranking import rank_hand
from bot.dealer import SINGLE_DRAW, TRIPLE_DRAW, Game, spec_of

Ranks = tuple[int, ...]
HANDS = 7463  # Indexed from 1.

# A rough chance that a hand of this number wins. It only puts the draws in order.
_NUMBERS = (1, 4, 18, 52, 121, 246, 455, 784, 1278, 4138, 7462)
_WINS = {
    TRIPLE_DRAW.game: (1, 0.93, 0.66, 0.42, 0.28, 0.19, 0.13, 0.09, 0.05, 0, 0),
    SINGLE_DRAW.game: (1, 0.99, 0.93, 0.82, 0.66, 0.5, 0.37, 0.27, 0.17, 0.02, 0),
}


def _number(ranks: Ranks) -> int:
    """The hand's number when it is no flush."""
    return rank_hand([4 * rank + place % 4 for place, rank in enumerate(sorted(ranks))])


def every_hand() -> Iterator[tuple[int, Ranks, bool]]:
    """Each hand's number, its ranks, and whether it is a flush."""
    for ranks in combinations_with_replacement(range(13), 5):
        if len(set(ranks)) > 1:
            yield _number(ranks), ranks, False
        if len(set(ranks)) == 5:
            yield rank_hand([4 * rank for rank in ranks]), ranks, True


@cache
def _worth(game: Game, kept: Ranks) -> float:
    if len(kept) == 5:
        return float(np.interp(_number(kept), _NUMBERS, _WINS[game]))
    # A short draw is judged more by its good cards, since the bad ones are thrown or folded.
    power = 1 if len(kept) == 4 else 3
    grown = [tuple(sorted((*kept, rank))) for rank in range(13) if rank not in kept]
    return float((sum(_worth(game, ranks) ** power for ranks in grown) / 12) ** (1 / power))


@cache
def _places(game: Game, count: int) -> dict[Ranks, int]:
    ordered = sorted(combinations(range(13), count), key=lambda kept: -round(_worth(game, kept), 9))
    return {kept: place for place, kept in enumerate(ordered)}


@cache
def _best(game: Game, different: Ranks, count: int) -> tuple[int, Ranks]:
    places = _places(game, count)
    found = [(places[kept], kept) for kept in combinations(different, count)]
    return min(found, default=(len(places), ()))


def best_keep(game: Game, ranks: Sequence[int], count: int) -> tuple[int, Ranks]:
    """The best `count` ranks to keep, and their place among all such keeps, from 0."""
    return _best(game, tuple(sorted(set(ranks))), count)


def keep_table(game: Game) -> np.ndarray:
    keeps = np.zeros((HANDS, 4), np.uint16)
    highest = 6 if spec_of(game).draws > 1 else 7
    for number, ranks, _ in every_hand():
        four, three, two = (best_keep(game, ranks, count)[1] for count in (4, 3, 2))
        few = [rank for rank in two or ranks[:1] if rank <= highest]
        keeps[number, 1:] = [sum(1 << rank for rank in kept) for kept in (four, three, few)]
    return keeps
