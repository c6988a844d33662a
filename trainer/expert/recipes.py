"""What is trained for each of the expert's strategies."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.dealer import Rules
from bot.opponents.expert.tables import name_for
from bot.opponents.expert.translation import BIG_BLIND


class Part(NamedTuple):
    """One depth of a strategy, trained on its own."""

    rules: Rules
    heads_up: bool
    depth: int  # In big blinds.
    length: int  # Passes over the whole game heads-up, or else batches of sampled hands.
    # How often the rivals are one of these players, and not one that learns.
    shares: Mapping[str, float] = {}
    most_spots: int = 0  # At fuller tables: how many are shipped.

    @property
    def strategy(self) -> str:
        return name_for(self.rules, 2 if self.heads_up else 3)

    @property
    def least_chance(self) -> float:
        """Rarer moves are dropped as noise. Heads-up in Single Draw they guard the big pots."""
        if not self.heads_up:
            return 0.05
        return 0.004 if self.rules.draws > 1 else 0

    @property
    def steps(self) -> int:
        return self.length * (2 if self.heads_up else 1)


_TRIPLE = Rules("triple-draw", "limit", BIG_BLIND // 2, BIG_BLIND)
_LIMIT = Rules("single-draw", "limit", BIG_BLIND // 2, BIG_BLIND)
_POT_LIMIT = Rules("single-draw", "pot-limit", BIG_BLIND // 2, BIG_BLIND)
_NO_LIMIT = Rules("single-draw", "no-limit", BIG_BLIND // 2, BIG_BLIND)

# The longest come first, so that two processes finish together.
PARTS = (
    Part(_TRIPLE, True, 100, 240, {"solid": 0.09, "caller": 0.02}),
    Part(_NO_LIMIT, True, 100, 1_000, {"solid": 0.006, "caller": 6e-6}),
    *(Part(_TRIPLE, True, depth, 200) for depth in (10, 4)),
    *(Part(_NO_LIMIT, True, depth, 400) for depth in (50, 25, 16, 10, 6, 3)),
    *(Part(_POT_LIMIT, True, depth, 400) for depth in (100, 20, 6)),
    *(Part(_LIMIT, True, depth, 400) for depth in (100, 4)),
    Part(_TRIPLE, False, 100, 24, {"solid": 0.2}, most_spots=9_000),
    Part(_TRIPLE, False, 4, 4, most_spots=1_500),
    Part(_NO_LIMIT, False, 100, 120, {"solid": 0.25}, most_spots=5_500),
    Part(_NO_LIMIT, False, 25, 40, most_spots=2_200),
    Part(_NO_LIMIT, False, 10, 25, most_spots=1_000),
    Part(_NO_LIMIT, False, 4, 10, most_spots=400),
    Part(_LIMIT, False, 100, 25, most_spots=1_400),
    Part(_LIMIT, False, 4, 10, most_spots=500),
)
STRATEGIES = tuple(dict.fromkeys(part.strategy for part in PARTS))
