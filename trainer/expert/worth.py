"""A rough chance of winning for every keep. It only sorts draws: training finds their values."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import numpy as np

from bot.cards import rank_hand
from bot.dealer import SINGLE_DRAW, TRIPLE_DRAW, Game
from bot.opponents.expert.holdings import Ranks
from bot.opponents.expert.many_hands import FLUSH, MIXED, Holding

# The best seven, the worst seven, eight and so on to the worst ace, the worst pair, and the rest.
_NUMBERS = (1, 4, 18, 52, 121, 246, 455, 784, 1278, 4138, 7462)
_WINS = {
    TRIPLE_DRAW.game: (1, 0.93, 0.66, 0.42, 0.28, 0.19, 0.13, 0.09, 0.05, 0, 0),
    SINGLE_DRAW.game: (1.1, 1.05, 0.92, 0.74, 0.55, 0.39, 0.28, 0.19, 0.12, 0, 0),
}


@cache
def best_keep(game: Game, draws: int, holding: Holding, size: int) -> tuple[float, Ranks]:
    """The worth and ranks of the best keep of this size without a pair. -1 if there is none."""

    found = [
        (keep_worth(game, draws, kept, size == 4 and _suited(holding, kept)), kept)
        for kept in combinations(sorted(set(holding.ranks)), size)
    ]
    return max(found, default=(-1.0, ()))


def _suited(holding: Holding, kept: Ranks) -> bool:
    return holding.odd == FLUSH or (holding.odd != MIXED and holding.ranks[holding.odd] not in kept)


@cache
def holding_worth(game: Game, draws: int, holding: Holding) -> float:
    made = float(np.interp(rank_hand(holding.cards), _NUMBERS, _WINS[game]))
    return max(made, *[best_keep(game, draws, holding, n)[0] for n in range(5)]) if draws else made


@cache
def keep_worth(game: Game, draws: int, kept: Ranks, flush_draw: bool) -> float:
    total = ways = 0.0
    for drawn in combinations_with_replacement(range(13), 5 - len(kept)):
        count = prod(comb(4 - kept.count(rank), n) for rank, n in Counter(drawn).items())
        if not count:
            continue
        ranks = tuple(sorted(kept + drawn))
        ways += count
        if flush_draw and len(set(ranks)) == 5:
            total += holding_worth(game, draws - 1, Holding(ranks, FLUSH))
            total += 3 * holding_worth(game, draws - 1, Holding(ranks, ranks.index(drawn[0])))
        else:
            total += count * holding_worth(game, draws - 1, Holding(ranks))
    return total / ways
