"""How a table is set up, with its defaults and limits."""

from dataclasses import dataclass, replace
from math import isclose
from typing import Literal

from bot.amounts import MAX_CHIPS, chips_within, within
from bot.dealer import Betting, Game, Rules
from bot.errors import Refusal

USUAL_BLIND, MAX_BIG_BLIND = 10, 1_000_000
USUAL_STACK, STACK_RANGE, MOST_ANTE = 100, (2, 1_000), 5  # Big blinds.
DEFAULT_CLOCK = 45
CLOCK_PRESETS = {
    "Fast": 20,
    "Normal": DEFAULT_CLOCK,
    "Relaxed": 120,
    "Slow": 600,
    "Hourly": 3_600,
    "Daily": 86_400,
}
CLOCK_RANGE = (10, 86_400)

Look = Literal["picture", "text"]


@dataclass(frozen=True, slots=True)
class Options:
    rules: Rules
    seats: int
    min_buy_in: int
    max_buy_in: int
    clock: int  # Seconds per turn.
    practice: bool = False  # Stacks are free, and no wallet is touched.
    hints: bool = False
    untimed_alone: bool = False  # The clock runs only while two people are seated.
    look: Look = "picture"

    @property
    def usual_buy_in(self) -> int:
        return max(self.min_buy_in, min(self.max_buy_in, USUAL_STACK * self.rules.big_blind))

    @property
    def has_usual_stakes(self) -> bool:
        return not self.rules.ante and self.usual_buy_in == USUAL_STACK * self.rules.big_blind

    @property
    def time_bank(self) -> int:
        """Seconds. A tenth of it comes back with each hand."""
        return 2 * self.clock // 3

    @property
    def away_limit(self) -> int:
        """Seconds of sitting out before a player is cashed out."""
        return max(600, 2 * self.clock)

    @property
    def idle_limit(self) -> int:
        """Seconds without a hand before the table closes."""
        return max(900, 3 * self.clock)


def table_options(
    game: Game,
    *,
    betting: Betting | None = None,
    big_blind: str | None = None,
    ante: str | None = None,
    big_blind_ante: bool = False,
    seats: int | None = None,
    min_buy_in: str | None = None,
    max_buy_in: str | None = None,
    clock: int | None = None,
    must_open: bool = False,
    hints: bool = False,
    practice: bool = False,
    look: Look = "picture",
) -> Options:
    """Options from what the host typed. Whatever is left out gets its usual value."""
    blind = chips_within("big blind", big_blind, USUAL_BLIND, (2, MAX_BIG_BLIND))
    ante_limits = (int(big_blind_ante), 5 * blind)
    rules = Rules(
        game,
        betting or ("limit" if game == "triple-draw" else "no-limit"),
        blind // 2,
        blind,
        chips_within("ante", ante, blind if big_blind_ante else 0, ante_limits, blind),
        big_blind_ante,
        must_open,
    )
    limits = (2 * blind, MAX_CHIPS)
    most = chips_within("largest buy-in", max_buy_in, 200 * blind, limits, blind)
    least = chips_within("smallest buy-in", min_buy_in, min(most, 20 * blind), limits, blind)
    if least > most and max_buy_in is not None:
        raise Refusal(f"The smallest buy-in, {least:,}, is above the largest, {most:,}.")
    return Options(
        rules,
        within("number of seats", 6 if seats is None else seats, 2, rules.max_players),
        least,
        max(least, most),
        within("clock, in seconds,", DEFAULT_CLOCK if clock is None else clock, *CLOCK_RANGE),
        practice,
        hints or practice,
        look=look,
    )


def with_stakes(options: Options, stack: int, ante: float) -> Options:
    """Both are in big blinds. Every buy-in is that stack, and the big blind pays the whole ante."""
    blind = options.rules.big_blind
    within("stack, in big blinds,", stack, *STACK_RANGE)
    if not 0 <= ante <= MOST_ANTE:
        raise Refusal(f"The ante, in big blinds, must be from 0 to {MOST_ANTE}.")
    chips = round(ante * blind)
    if not isclose(chips, ante * blind):
        raise Refusal(f"The big blind is {blind} chips, so the ante goes in steps of {1 / blind}.")
    if chips + blind >= stack * blind:
        raise Refusal("The big blind and the ante would take the whole stack. Choose a larger one.")
    rules = replace(options.rules, ante=chips, big_blind_ante=bool(chips))
    if stack == USUAL_STACK:
        return replace(options, rules=rules)
    return replace(options, rules=rules, min_buy_in=stack * blind, max_buy_in=stack * blind)
