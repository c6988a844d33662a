"""A finished hand as plain data, which reads back without running the dealer."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.cards import Card, Cards, high_to_low, spell
from bot.dealer import Event, Hand, Lineup, Result, Rules, Swap

UNKNOWN: Card = -1
COMPUTER = " (computer)"  # Ends a computer's name.


def spell_seen(cards: Cards, separator: str = "") -> str:
    return separator.join("??" if card == UNKNOWN else spell([card]) for card in cards)


@dataclass(frozen=True, slots=True)
class HandRecord:
    rules: Rules
    lineup: Lineup
    dealt: tuple[Cards, ...]
    log: tuple[Event, ...]
    swaps: tuple[Swap, ...]  # One for each draw in the log, in the same order.
    result: Result
    # The actions, counted from 0, that the clock or a player's absence made for them.
    unchosen: tuple[int, ...] = ()

    @classmethod
    def of(cls, hand: Hand, result: Result, unchosen: tuple[int, ...] = ()) -> "HandRecord":
        piles = hand.piles
        return cls(hand.rules, hand.lineup, piles.dealt, hand.log, piles.swaps, result, unchosen)

    def net(self, player: int) -> int:
        return self.result.stacks[player] - self.lineup.stacks[player]

    def last_held(self, player: int) -> Cards:
        cards = list(self.dealt[player])
        for swap in self.swaps:
            if swap.player == player:
                cards = [*(card for card in cards if card not in swap.thrown), *swap.drawn]
        return tuple(cards)

    def steps(self) -> Iterator[tuple[Event, Swap | None]]:
        """The log, with each draw's cards beside it."""
        swaps = iter(self.swaps)
        return ((event, next(swaps) if event.kind == "draw" else None) for event in self.log)

    def seen_by(self, viewer: int | None, turned_over: Collection[int] = ()) -> "HandRecord":
        """With only the viewer's own cards, those that were shown, and those `turned_over`."""

        def seen(player: int, cards: Cards) -> Cards:
            return cards if player == viewer or player in turned_over else (UNKNOWN,) * len(cards)

        dealt = tuple(seen(player, cards) for player, cards in enumerate(self.dealt))
        swaps = tuple(Swap(p, seen(p, thrown), seen(p, drawn)) for p, thrown, drawn in self.swaps)
        # In the order held, a shown hand would tell which of its cards were drawn.
        shown = tuple((player, high_to_low(cards)) for player, cards in self.result.shown)
        return replace(self, dealt=dealt, swaps=swaps, result=self.result._replace(shown=shown))


@dataclass(frozen=True, slots=True)
class Participant:
    id: int | None  # None for a computer, or for someone who asked to be forgotten.
    name: str

    @property
    def is_computer(self) -> bool:
        return self.id is None and self.name.endswith(COMPUTER)


class Placing(NamedTuple):
    """How a tournament ended for one of a hand's players."""

    player: int
    place: int
    prize: int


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
    tournament: int = 0  # Its id. Such a hand's chips never reach a wallet.
    buy_in: int = 0  # This and the next two are the tournament's.
    level: int = 1
    table_number: int = 1
    placings: tuple[Placing, ...] = ()  # Of those whose last hand in it this was, worst first.
    against_easy: bool = field(default=False, compare=False)  # For the standings. It isn't stored.
    label: str = ""  # For a hand from a file, its number there.
    in_cents: bool = False  # A file's hand that was played for money.

    @property
    def title(self) -> str:
        """What a screen calls it."""
        return f"Hand {self.label or f'{self.number:,}'}{', in cents' if self.in_cents else ''}"

    def position_of(self, user: int) -> int | None:
        return next((p for p, player in enumerate(self.players) if player.id == user), None)

    def seen_by(self, user: int) -> "PlayedHand":
        return replace(self, record=self.record.seen_by(self.position_of(user)))

    def reviewed_by(self, user: int) -> "PlayedHand":
        """As they saw it, with the computers' cards turned over if it was for practice."""
        computers = [p for p, each in enumerate(self.players) if self.practice and each.is_computer]
        return replace(self, record=self.record.seen_by(self.position_of(user), computers))
