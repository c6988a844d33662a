"""A finished hand as plain data, which reads back without running the dealer."""

from dataclasses import dataclass

from bot.cards import Cards
from bot.dealer import Event, Hand, Lineup, Result, Rules, Swap


@dataclass(frozen=True, slots=True)
class HandRecord:
    rules: Rules
    lineup: Lineup
    dealt: tuple[Cards, ...]
    log: tuple[Event, ...]
    swaps: tuple[Swap, ...]  # One for each draw in the log, in the same order.
    result: Result

    @classmethod
    def of(cls, hand: Hand, result: Result) -> "HandRecord":
        return cls(hand.rules, hand.lineup, hand.piles.dealt, hand.log, hand.piles.swaps, result)

    def net(self, player: int) -> int:
        return self.result.stacks[player] - self.lineup.stacks[player]


@dataclass(frozen=True, slots=True)
class Participant:
    id: int | None  # None for a computer, or for someone who asked to be forgotten.
    name: str


@dataclass(frozen=True, slots=True)
class PlayedHand:
    """A record, with who played it, where and when."""

    number: int  # Counted per server.
    table: int
    seats: int
    practice: bool
    started: float  # Unix time.
    players: tuple[Participant, ...]
    record: HandRecord
