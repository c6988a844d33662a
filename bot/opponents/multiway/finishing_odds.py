"""How a holding is likely to finish. Suits and other players' cards are left out, for speed."""

from bisect import bisect_left
from collections import defaultdict
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod

from bot.cards import rank_hand

Ranks = tuple[int, ...]  # Low to high.

Holding = Ranks | int  # The ranks kept for a draw, or the band of a hand that stays as it is.

Spread = tuple[float, ...]  # The chance of finishing in each band.

# The last hand of each band, in the order of all hands. Bands are narrow where pots are won.
_EDGES = (1, 4, 9, 18, 30, 52, 85, 121, 180, 246, 455, 784, 1278, 1718, 2378, 4138, 7462)

BANDS = len(_EDGES)

_EIGHT, _TEN, _JACK = 3, 7, 9


def band(place: int) -> int:
    return bisect_left(_EDGES, place)


@cache
def _band_of(ranks: Ranks) -> int:
    return band(rank_hand([4 * (rank - 2) + index % 4 for index, rank in enumerate(ranks)]))


@cache
def _holding(ranks: Ranks, draws: int, single: bool) -> Holding:
    """What a sensible player makes of five cards, with this many draws to come."""
    made = _band_of(ranks)
    if not draws or made <= (_JACK if single else _TEN if draws == 1 else _EIGHT):
        return made
    low = sorted(set(ranks))
    for size, ceiling in ((4, 10), (3, 9), (2, 8)) if draws == 1 else ((4, 8), (3, 8), (2, 7)):
        if len(low) >= size and low[size - 1] <= ceiling:
            return tuple(low[:size])
    return (2,) if low[0] == 2 else ()


@cache
def _catches(kept: Ranks) -> list[tuple[Ranks, float]]:
    count = 5 - len(kept)
    left = {rank: 4 - kept.count(rank) for rank in range(2, 15)}
    total = comb(52 - len(kept), count)
    return [
        (tuple(sorted(kept + new)), ways / total)
        for new in combinations_with_replacement(range(2, 15), count)
        if (ways := prod([comb(left[rank], new.count(rank)) for rank in set(new)]))
    ]


@cache
def after_draw(kept: Ranks, draws: int, single: bool = False) -> dict[Holding, float]:
    """The holdings that one draw leads to, when this many more are to come."""
    holdings: dict[Holding, float] = defaultdict(float)
    for ranks, chance in _catches(kept):
        holdings[_holding(ranks, draws, single)] += chance
    return dict(holdings)


@cache
def finish(holding: Holding, draws: int) -> Spread:
    if isinstance(holding, int):
        return tuple([float(index == holding) for index in range(BANDS)])
    return blend(after_draw(holding, draws - 1), draws - 1)


def blend(holdings: dict[Holding, float], draws: int) -> Spread:
    """How a range, whose weights sum to one, finishes."""
    total = [0.0] * BANDS
    for holding, weight in holdings.items():
        if isinstance(holding, int):
            total[holding] += weight
        else:
            total = [t + weight * c for t, c in zip(total, finish(holding, draws), strict=True)]
    return tuple(total)


@cache
def work_out() -> None:
    """Fill the tables at once, so that no later decision stalls on a rare draw."""
    for size, ceiling in enumerate((2, 8, 8, 9, 10)):
        for kept in combinations(range(2, ceiling + 1), size):
            for draws in (1, 2, 3):
                finish(kept, draws)
    after_draw((), 3, False)
    after_draw((), 1, True)
