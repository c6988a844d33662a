"""Duplicate matches: every deal is played once from each seat, so that most luck cancels."""

import sys
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from importlib import import_module
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from traceback import extract_tb
from typing import NamedTuple, Self

from bot.dealer import (
    Action,
    Hand,
    Rules,
    act,
    deal,
    line_up,
    seat_view,
    settle,
    shuffled_deck,
)
from bot.errors import Refusal
from bot.opponents import LEVELS, Player, decide
from bot.opponents.baselines import BASELINES
from bot.opponents.tricks import TRICKS, with_trick

_TURNS_IN_A_MATCH = 30_000  # All its hands have the same stacks, so the same lines keep coming up.


class Entrant(NamedTuple):
    name: str
    play: Player


class Score(NamedTuple):
    """Thousandths of a big blind a hand, and the 95% interval."""

    mbb: float
    low: float
    high: float


@dataclass
class Replay:
    """A hand in progress, whose cards and random numbers are all fixed by its seed."""

    seed: str
    hand: Hand
    cards: Random
    rngs: dict[int, Random]  # By seat.

    @classmethod
    def begin(cls, rules: Rules, stacks: Sequence[int], seed: str) -> Self:
        cards = Random(f"{seed} cards")
        hand = deal(rules, line_up(rules, stacks), shuffled_deck(cards.shuffle))
        return cls(seed, hand, cards, {seat: Random(f"{seed} seat {seat}") for seat in hand.live})

    def act(self, seat: int, action: Action) -> None:
        hand = self.hand
        if action.cards:
            hand = _reordered(hand, f"{self.seed} draw {seat} {hand.round}")
        self.hand = act(hand, seat, action, self.cards.shuffle)

    def branch(self, seat: int, action: Action) -> Self:
        """A copy in which this move was made."""
        rngs = {player: copy(self.rngs[player]) for player in self.hand.live}
        branch = replace(self, cards=copy(self.cards), rngs=rngs)
        branch.act(seat, action)
        return branch


def duplicate(
    hero: Entrant, rival: Entrant, rules: Rules, stacks: Sequence[int], deals: int, seed: int
) -> Iterator[float]:
    """For each deal, the hero's mean result over all the seats, in mbb."""
    seats = range(len(stacks))
    for number in range(deals):
        won = 0
        for seat in seats:
            table = [hero if other == seat else rival for other in seats]
            won += won_by(seat, play_hand(table, rules, stacks, f"{seed} {number}", until_out=seat))
        yield 1000 * won / len(stacks) / rules.big_blind


def score(results: Sequence[float]) -> Score:
    """The sample is of deals, since the hands of one deal are not independent."""
    mean, margin = fmean(results), 1.96 * stdev(results) / sqrt(len(results))
    return Score(mean, mean - margin, mean + margin)


def won_by(seat: int, hand: Hand) -> int:
    """In a hand that is over, or that this seat has folded."""
    return (hand.stacks if hand.legal else settle(hand).stacks)[seat] - hand.lineup.stacks[seat]


def play_hand(
    table: Sequence[Entrant],
    rules: Rules,
    stacks: Sequence[int],
    seed: str,
    until_out: int | None = None,
) -> Hand:
    """To the end, or until that seat folds."""
    replay = Replay.begin(rules, stacks, seed)
    while replay.hand.legal and until_out in (None, *replay.hand.live):
        seat = replay.hand.legal.player
        action = _ask(table[seat], replay.hand, seat, replay.rngs[seat])
        try:
            replay.act(seat, action)
        except Refusal as refusal:
            why = f"{refusal}"[:1].lower() + f"{refusal}"[1:]
            raise Refusal(f"{table[seat].name} made an illegal move: {why}") from None
    return replay.hand


def _reordered(hand: Hand, seed: str) -> Hand:
    """A fresh shuffle of the stub, which favours nobody.

    It depends only on the deal, seat and round. So a seat tends to catch the same cards in each
    replay, however many the players before it took.
    """
    deck = tuple(sorted(hand.piles.deck, key=_places(seed).__getitem__))
    return hand._replace(piles=hand.piles._replace(deck=deck))


@lru_cache(maxsize=32)
def _places(seed: str) -> list[float]:
    rng = Random(seed)
    return [rng.random() for _ in range(52)]


def _ask(entrant: Entrant, hand: Hand, seat: int, rng: Random) -> Action:
    try:
        action: object = entrant.play(seat_view(hand, seat), rng)
    except (Exception, SystemExit) as error:
        place = extract_tb(error.__traceback__)[-1]
        where = f"{Path(place.filename).name}, line {place.lineno}"
        raise Refusal(f"{entrant.name} failed with {error!r} in {where}.") from error
    if not (
        isinstance(action, Action)
        and action.kind in ("fold", "check", "call", "raise", "draw")
        and isinstance(action.amount, int)
        and isinstance(action.cards, tuple | list)
    ):
        raise Refusal(f"{entrant.name} returned {action!r}, which is not a valid Action.")
    return action._replace(cards=tuple(action.cards))


def entrant(name: str) -> Entrant:
    """A level, a baseline, a trick, or `module:name`, which may lie in the working directory."""
    players: dict[str, Player] = {level: partial(decide, level=level) for level in LEVELS}
    players |= BASELINES
    if (known := name.lower()) in ("expert", *TRICKS):
        from bot.opponents.expert.following import remember  # Not at the top: it loads slowly.

        remember(_TURNS_IN_A_MATCH)
    if known in players:
        return Entrant(known, players[known])
    if known in TRICKS:
        return Entrant(known, with_trick(players["expert"], TRICKS[known]))
    module, _, attribute = name.replace(".py:", ":").partition(":")
    if not (module and attribute):
        known = ", ".join((*players, *TRICKS))
        raise Refusal(f"There is no player called {name!r}: choose {known} or module:name.")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        play = getattr(import_module(module), attribute, None)
    except (Exception, SystemExit) as error:
        raise Refusal(f"Importing {module!r} failed with {error!r}.") from error
    if not callable(play):
        raise Refusal(f"The module {module!r} has no function called {attribute!r}.")
    return Entrant(name, play)
