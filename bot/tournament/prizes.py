"""Places, prizes and points."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import sqrt


def prizes(entrants: int, buy_in: int) -> list[int]:
    """From first place down. Second gets half of first, third a third, and so on."""
    paid = 1 if entrants < 4 else 2 if entrants < 7 else max(3, -(-15 * entrants // 100))
    pool, whole = entrants * buy_in, sum(Fraction(1, place + 1) for place in range(paid))
    shares = [pool // (whole * (place + 1)) for place in range(paid)]
    shares[0] += pool - sum(shares)
    return shares


def places(stacks: Sequence[int], survivors: int) -> list[int]:
    """For players who go out together, by the stacks that they began with. Equal ones tie."""
    return [survivors + 1 + sum(other > stack for other in stacks) for stack in stacks]


def payouts(finishes: Sequence[int], buy_in: int) -> list[int]:
    """What each entrant wins by their place, which is 0 for one still playing.

    Those who tie share the prizes of the places that they fill. The first listed get odd chips.
    """
    ladder, tied, seen = prizes(len(finishes), buy_in), Counter(finishes), Counter[int]()
    won = []
    for place in finishes:
        shared = sum(ladder[place - 1 : place - 1 + tied[place]]) if place else 0
        share, odd = divmod(shared, tied[place])
        won.append(share + (seen[place] < odd))
        seen[place] += 1
    return won


def points(place: int, entrants: int) -> int:
    return round(10 * sqrt(entrants / place))
