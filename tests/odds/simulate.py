"""Real cards from a real deck, to check the odds of more than one draw.

Only the choice of what to keep comes from the code under test. Every card dealt, thrown and
dead is tracked here, and each final hand is judged by the dealer's own ranking.
"""

from functools import cache
from itertools import combinations
from random import Random

from bot.cards import DECK, RANKS, Kind, kind_of
from bot.odds import make_chances


def simulate(keep, dead, draws, target, deals, seed=0):
    top, rng = RANKS.index(target), Random(seed)
    deck = [card for card in DECK if card not in keep + dead]

    def made(cards):
        return max(cards) >> 2 <= top and kind_of(cards) is Kind.NO_PAIR

    @cache
    def worth(ranks, suited, left):
        cards = tuple(4 * rank + (0 if suited else place % 2) for place, rank in enumerate(ranks))
        gone = tuple(card for card in dead if card >> 2 not in ranks)
        return make_chances(cards, gone, left, targets=target).make[target]

    @cache
    def best(low, left):
        choices = (kept for size in range(5) for kept in combinations(low, size))
        unpaired = (kept for kept in choices if len({card >> 2 for card in kept}) == len(kept))
        return max(
            unpaired,
            key=lambda kept: worth(
                tuple(card >> 2 for card in kept), len({card & 3 for card in kept}) == 1, left
            ),
        )

    hits = 0
    for _ in range(deals):
        stub, held = rng.sample(deck, 5 * draws), keep
        for left in reversed(range(draws)):
            held += tuple(stub[5 * left : 5 * left + 5 - len(held)])
            if made(held):
                hits += 1
                break
            if left:
                held = best(tuple(sorted(card for card in held if card >> 2 <= top)), left)
    return hits / deals
