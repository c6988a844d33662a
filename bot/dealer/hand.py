"""The frozen state of one hand, and the draft on which the dealer works out the next."""

from dataclasses import dataclass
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

    @property
    def pot(self) -> int:
        """With the bets of this round."""
        return sum(self.lineup.stacks) - sum(self.stacks)


event = lru_cache(maxsize=4096)(Event)  # The same few events come up hand after hand.


@dataclass(slots=True)
class HandDraft:
    """A `Hand`, field for field, that may be changed. It lasts for one deal or one action."""

    rules: Rules
    lineup: Lineup
    piles: Piles
    round: int
    live: tuple[int, ...]
    stacks: tuple[int, ...]
    bets: tuple[int, ...]
    acted_at: tuple[int | None, ...]
    wager: Wager
    queue: tuple[int, ...] = ()
    log: tuple[Event, ...] = ()
    legal: Legal | None = None

    def pay(self, player: int, chips: int, as_bet: bool = True) -> None:
        """An ante is no bet: it goes straight to the pot."""
        self.stacks = replaced(self.stacks, player, self.stacks[player] - chips)
        if as_bet:
            self.bets = replaced(self.bets, player, self.bets[player] + chips)

    def record(self, kind: EventKind, player: int, amount: int = 0, all_in: bool = False) -> None:
        self.log += (event(kind, player, self.round, amount, all_in),)

    def with_chips(self, players: tuple[int, ...]) -> tuple[int, ...]:
        return tuple([p for p in players if self.stacks[p]]) if 0 in self.stacks else players

    def freeze(self) -> Hand:
        fields = (
            self.rules,
            self.lineup,
            self.piles,
            self.round,
            self.live,
            self.stacks,
            self.bets,
            self.acted_at,
            self.wager,
            self.queue,
            self.log,
            self.legal,
        )
        return Hand._make(fields)


def replaced(values: tuple[T, ...], player: int, value: T) -> tuple[T, ...]:
    changed = [*values]
    changed[player] = value
    return tuple(changed)
