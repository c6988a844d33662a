"""A player's turns in a recorded hand, each as they saw it then.

The hand is dealt again from an unshuffled deck, and only the player's own cards are put back.
So nothing that is made from a turn can depend on a rival's.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from bot.cards import DECK, Card, Cards, high_to_low
from bot.dealer import (
    Action,
    Event,
    HandView,
    Lineup,
    Rules,
    SeatView,
    Swap,
    act,
    deal,
    public_view,
)
from bot.history.record import UNKNOWN, HandRecord

MOVES = ("fold", "check", "call", "bet", "raise", "draw")  # The events that a player chooses.


class Decision(NamedTuple):
    step: int  # The hand's actions before it.
    view: SeatView
    action: Action


class Position(NamedTuple):
    """A `SeatView` in the little that must be stored."""

    rules: Rules
    lineup: Lineup
    log: tuple[Event, ...]
    player: int
    cards: Cards
    swaps: tuple[Swap, ...]
    in_cents: bool = False  # A spot from a hand that was played for money.

    @classmethod
    def of(cls, view: SeatView) -> Self:
        hand = view.hand
        return cls(hand.rules, hand.lineup, hand.log, view.player, view.cards, view.swaps)

    def view(self) -> SeatView:
        *_, (hand, _) = public_turns(self.rules, self.lineup, self.log)
        return SeatView(hand, self.player, self.cards, self.swaps)


class Puzzle(NamedTuple):
    position: Position
    theme: str
    difficulty: int  # The rating of someone who would solve it half of the time.


def public_turns(
    rules: Rules, lineup: Lineup, log: Sequence[Event]
) -> Iterator[tuple[HandView, Event | None]]:
    """The hand before each move, with that move. Last comes the hand after them all, with None."""
    hand = deal(rules, lineup, DECK)
    for event in log:
        if action := _action_of(event, hand.piles.held[event.player]):
            yield public_view(hand), event
            hand = act(hand, event.player, action, lambda cards: None)
    yield public_view(hand), None


def _action_of(event: Event, held: Cards) -> Action | None:
    match event.kind:
        case "draw":
            return Action("draw", cards=held[: event.amount])
        case "bet" | "raise":
            return Action("raise", event.amount)
        case "fold" | "check" | "call" as kind:
            return Action(kind)
    return None


def held_after(record: HandRecord, player: int, draws: int) -> Cards:
    swaps, cards = [swap for swap in record.swaps if swap.player == player], [*record.dealt[player]]
    for swap in swaps[:draws]:
        for card in swap.thrown:  # A file may name a card only when it is thrown.
            cards.remove(card if card in cards else UNKNOWN)
        cards += swap.drawn
    if UNKNOWN in cards:
        known = {*cards, *_named_later(record, player, swaps[draws:])} - {UNKNOWN}
        cards = [*known, *[UNKNOWN] * (5 - len(known))]
    return high_to_low(cards)


def _named_later(record: HandRecord, player: int, swaps: Sequence[Swap]) -> set[Card]:
    """Cards held before these draws, which the player went on to throw or to show."""
    named: set[Card] = set()
    drawn: set[Card] = set()
    for swap in swaps:
        named |= set(swap.thrown) - drawn
        drawn |= set(swap.drawn)
        if UNKNOWN in drawn:  # Any card named after this may be that one.
            return named
    return named | set(dict(record.result.shown).get(player, ())) - drawn


def decisions_in(record: HandRecord, player: int) -> list[Decision]:
    """Those that the player made themselves, with cards that the record gives."""
    swaps, found = tuple(swap for swap in record.swaps if swap.player == player), []
    for step, (hand, event) in enumerate(public_turns(record.rules, record.lineup, record.log)):
        if event is None or event.player != player or step in record.unchosen:
            continue
        draws = len(hand.draws(player))
        seen = tuple(Swap(player, _known(s.thrown), _known(s.drawn)) for s in swaps[:draws])
        view = SeatView(hand, player, held_after(record, player, draws), seen)
        thrown = high_to_low(swaps[draws].thrown) if event.kind == "draw" else ()
        if UNKNOWN not in view.cards + thrown and (move := _action_of(event, thrown)):
            found.append(Decision(step, view, move))
    return found


def decision_at(record: HandRecord, player: int, step: int) -> Decision | None:
    return next((each for each in decisions_in(record, player) if each.step == step), None)


def _known(cards: Cards) -> Cards:
    return tuple(card for card in cards if card != UNKNOWN)
