"""Duplicate matches: every deal is played once from each seat, so that most luck cancels."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from importlib import import_module
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from traceback import extract_tb
from typing import NamedTuple

from bot.dealer import Action, Hand, Rules, act, deal, line_up, seat_view, settle, shuffled_deck
from bot.errors import Refusal
from bot.opponents import LEVELS, Player, decide
from bot.opponents.baselines import BASELINES


class Entrant(NamedTuple):
    name: str
    play: Player


class Score(NamedTuple):
    """Thousandths of a big blind a hand, and the 95% interval."""

    mbb: float
    low: float
    high: float


def duplicate(
    hero: Entrant, rival: Entrant, rules: Rules, stacks: Sequence[int], deals: int, seed: int
) -> Iterator[float]:
    """For each deal, the hero's mean result over all the seats, in mbb."""
    seats = range(len(stacks))
    for number in range(deals):
        won = 0
        for seat in seats:
            table = [hero if other == seat else rival for other in seats]
            hand = play_hand(table, rules, stacks, f"{seed} {number}")
            won += settle(hand).stacks[seat] - stacks[seat]
        yield 1000 * won / len(stacks) / rules.big_blind


def score(results: Sequence[float]) -> Score:
    """The sample is of deals, since the hands of one deal are not independent."""
    mean, margin = fmean(results), 1.96 * stdev(results) / sqrt(len(results))
    return Score(mean, mean - margin, mean + margin)


def play_hand(table: Sequence[Entrant], rules: Rules, stacks: Sequence[int], seed: str) -> Hand:
    cards = Random(f"{seed} cards")
    rngs = [Random(f"{seed} seat {seat}") for seat in range(len(table))]
    hand = deal(rules, line_up(rules, stacks), shuffled_deck(cards.shuffle))
    while hand.legal:
        seat = hand.legal.player
        action = _ask(table[seat], hand, seat, rngs[seat])
        if action.cards:
            hand = _reordered(hand, Random(f"{seed} draw {seat} {hand.round}"))
        try:
            hand = act(hand, seat, action, cards.shuffle)
        except Refusal as refusal:
            why = f"{refusal}"[:1].lower() + f"{refusal}"[1:]
            raise Refusal(f"{table[seat].name} made an illegal move: {why}") from None
    return hand


def _reordered(hand: Hand, rng: Random) -> Hand:
    """A fresh shuffle of the stub, which favours nobody.

    It depends only on the deal, seat and round. So a seat tends to catch the same cards in each
    replay, however many the players before it took.
    """
    place = [rng.random() for _ in range(52)]
    deck = tuple(sorted(hand.piles.deck, key=place.__getitem__))
    return hand._replace(piles=hand.piles._replace(deck=deck))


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
    """A level, a baseline, or `module:name`, which may lie in the working directory."""
    if (known := name.lower()) in LEVELS:
        return Entrant(known, partial(decide, level=known))
    if known in BASELINES:
        return Entrant(known, BASELINES[known])
    module, _, attribute = name.replace(".py:", ":").partition(":")
    if not (module and attribute):
        known = ", ".join((*LEVELS, *BASELINES))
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
