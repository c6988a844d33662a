"""What a rival may hold, judging by their bets and how many cards they took."""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from bot.dealer import HandView
from bot.opponents.multiway.finishing_odds import BANDS, Holding, Spread, after_draw, blend, finish


class Tell(NamedTuple):
    """A bet keeps the best `share` of a range, and weighs those and the rest as given."""

    share: float
    best: float
    rest: float


Story = tuple[Tell | int, ...]  # A number is a draw of that many cards.

CALLS = Tell(0.6, 1, 0.15)
_CHECKS = Tell(0.3, 0.25, 1)
_BETS = Tell(0.4, 1, 0.15)
_RAISES = Tell(0.18, 1, 0.06)
_ENTERS = Tell(0.25, 1, 0.02)
_SNOW = 0.01  # How often a player who should draw stands pat.
# What is taken to be kept, by the number of cards drawn.
_KEPT = {1: ((2, 3, 5, 7), (2, 4, 6, 8)), 2: ((2, 4, 7), (2, 5, 8)), 3: ((2, 5),), 4: ((2,),)}


def story_of(hand: HandView, rival: int) -> Story:
    story: list[Tell | int] = []
    raised, ring = False, len(hand.stacks) > 2
    for kind, player, round_, amount, _ in hand.log:
        if player == rival:
            if kind == "draw":
                story.append(amount)
            elif kind == "check":
                story.append(_CHECKS)
            elif kind == "raise" and (raised or round_):
                story.append(_RAISES)
            elif kind in ("call", "raise") and not round_:
                story.append(_ENTERS if ring and not story else CALLS)
            elif kind in ("call", "bet"):
                story.append(CALLS if kind == "call" else _BETS)
        raised = raised or kind == "raise"
    return tuple(story)


@lru_cache(maxsize=4096)
def beaten(story: Story, draws: int) -> Spread:
    """For each band, the chance that a hand in it beats the rival with this story at the end."""
    return _beats(blend(*_range(story, draws)))


def _beats(spread: Spread) -> Spread:
    return tuple([1 - up_to + p / 2 for p, up_to in zip(spread, accumulate(spread), strict=True)])


@lru_cache(maxsize=512)
def _range(story: Story, draws: int) -> tuple[dict[Holding, float], int]:
    """The rival's holdings, and how many draws they have left."""
    before, left = after_draw((), draws, draws == 1), draws
    if not story:
        return before, left
    before, left = _range(story[:-1], draws)
    last = story[-1]
    after: dict[Holding, float] = defaultdict(float)
    if isinstance(last, Tell):
        room = last.share
        for holding in sorted(before, key=lambda holding: -_worth(holding, left)):
            inside = min(room, before[holding])
            room -= inside
            after[holding] = inside * last.best + (before[holding] - inside) * last.rest
    elif last:
        left -= 1
        for kept in _KEPT.get(last, ((),)):
            for holding, chance in after_draw(kept, left).items():
                after[holding] += chance
    else:
        left -= 1
        for holding, weight in before.items():
            if isinstance(holding, int):
                after[holding] += weight
            else:
                after[BANDS - 3] += weight * _SNOW
    total = sum(after.values())
    return {holding: weight / total for holding, weight in after.items()}, left


@cache
def _worth(holding: Holding, draws: int) -> float:
    """The chance of beating a good one-card draw, which serves to put holdings in order."""
    yardstick = _beats(finish((2, 3, 5, 8), max(1, draws)))
    return sum(p * q for p, q in zip(finish(holding, draws), yardstick, strict=True))
