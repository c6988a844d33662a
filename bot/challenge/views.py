"""What a challenge's screens are given. Each is built by adding what that person may know."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.cards import Cards, high_to_low
from bot.challenge import dealing
from bot.dealer import Action, Result, SeatView, seat_view
from bot.store.challenge.attempts import Line, Moves
from bot.store.challenge.results import Standing
from bot.store.challenge.sets import HANDS, Challenge, Deal


class Progress(NamedTuple):
    """Where someone is: at their turn in a hand, or at its end."""

    challenge: Challenge
    name: str
    number: int  # The hand's, from 1.
    step: int  # The moves made in it by both seats.
    seat: SeatView
    cards: Cards  # As last held, also after folding.
    result: Result | None  # Once the hand is over.

    @property
    def is_finished(self) -> bool:
        """Whether the last hand is over."""
        return self.number == HANDS and self.result is not None


class Parting(NamedTuple):
    """The first decision that two people made differently. Until then they held the same cards."""

    step: int
    view: SeatView
    yours: Action
    theirs: Action


class Outcome(NamedTuple):
    standing: Standing
    net: int | None  # None if they left the hand unfinished.
    score: int  # On this hand, out of `FULL_SCORE`.
    parting: Parting | None  # None if they played it as the viewer did.


class Comparison(NamedTuple):
    own: Outcome
    others: list[Outcome]  # The best first, with the expert.


class Accuracy(NamedTuple):
    graded: int  # Decisions.
    good: int
    with_errors: tuple[int, ...]  # The numbers of those hands.


def progress(challenge: Challenge, name: str, number: int, deal: Deal, moves: Moves) -> Progress:
    hand = dealing.replay(deal, moves)
    seat, record = seat_view(hand, deal.position), dealing.record_of(hand)
    if not record:
        return Progress(challenge, name, number, len(moves), seat, seat.cards, None)
    cards, result = record.last_held(deal.position), record.seen_by(deal.position).result
    return Progress(challenge, name, number, len(moves), seat, high_to_low(cards), result)


def comparison(
    attempt: int, number: int, deal: Deal, lines: Sequence[Line], standings: Sequence[Standing]
) -> Comparison:
    by_attempt = {each.attempt: each for each in standings}
    own = next(line for line in lines if line.attempt == attempt)

    def outcome(line: Line) -> Outcome:
        standing = by_attempt[line.attempt]
        score = 0 if line.net is None else standing.hands[number - 1]
        return Outcome(standing, line.net, score, _parting(deal, own.moves, line.moves))

    others = [outcome(line) for line in lines if line != own and by_attempt[line.attempt].ranked]
    others.sort(key=lambda each: (each.net is None, -(each.net or 0)))
    return Comparison(outcome(own), others)


def _parting(deal: Deal, yours: Moves, theirs: Moves) -> Parting | None:
    for step, (own, other) in enumerate(zip(yours, theirs, strict=False)):
        if own != other:
            view = seat_view(dealing.replay(deal, yours[:step]), deal.position)
            return Parting(step, view, own, other)
    return None
