"""The frozen state of one hand. Named tuples, because building them is the dealer's main cost."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

from bot.cards import Cards
from bot.dealer.actions import Legal
from bot.dealer.rules import Lineup, Rules

T = TypeVar("T")
EventKind = Literal[
    "ante", "blind", "fold", "check", "call", "bet", "raise", "return", "draw", "reshuffle"
]


class Event(NamedTuple):
    """Something that the whole table saw, so it never holds a card.

    `round` counts the draws begun: a draw shares its number with the betting that follows it.
    `amount` is the round's total for a bet or raise, a count of cards for a draw, and otherwise
    the chips that moved. A `return` gives back an uncalled bet.
    """

    kind: EventKind
    player: int
    round: int
    amount: int = 0
    all_in: bool = False


class Swap(NamedTuple):
    """The secret half of a draw."""

    player: int
    thrown: Cards
    drawn: Cards


class Piles(NamedTuple):
    """Where the cards are. `held`, `deck` and `muck` always make up the 52."""

    dealt: tuple[Cards, ...]
    held: tuple[Cards, ...]
    deck: Cards
    muck: Cards
    swaps: tuple[Swap, ...]


class Wager(NamedTuple):
    """The bet to meet in this round."""

    price: int
    level: int  # The last full bet. A short all-in lifts the price above it.
    step: int  # The size of a full raise.
    made: int  # Full bets and raises so far.
    aggressor: int | None


class Hand(NamedTuple):
    rules: Rules
    lineup: Lineup
    piles: Piles
    round: int
    live: tuple[int, ...]  # Who has not folded.
    stacks: tuple[int, ...]
    bets: tuple[int, ...]  # In this round.
    acted_at: tuple[int | None, ...]  # The price when each player last acted in this round.
    wager: Wager
    queue: tuple[int, ...]  # Who is still to act, in order.
    log: tuple[Event, ...]
    legal: Legal | None  # None once the hand is over.


# A named tuple's own constructor is Python code. These two, for each action's path, are not.
# That path also unpacks `hand[:]`, because Python unpacks only a plain tuple at full speed.
build = tuple.__new__
event = lru_cache(maxsize=4096)(Event)


def replaced(values: tuple[T, ...], player: int, value: T) -> tuple[T, ...]:
    changed = [*values]
    changed[player] = value
    return tuple(changed)
