"""Playing out public hands at random tables, and noting what each pot that is solved is worth."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bot.dealer import (
    CALL,
    FOLD,
    Action,
    Betting,
    Game,
    Hand,
    Lineup,
    Rules,
    line_up,
    public_view,
    side_pots,
    spec_of,
)
from bot.opponents.expert import pots, walk
from bot.opponents.expert.following import first_turn, turn_after_unusual
from bot.opponents.expert.solution import Start, solve
from bot.opponents.expert.tables import WIDEST, Array, card_model
from bot.opponents.expert.turn import Turn

BIG_BLIND = 100
_LINES = 10  # From each solve of the first round.
_ODD = 0.04  # The chance of a limp or a size that the expert doesn't consider.
_FLATTER = 0.7  # Each move's chance is raised to this power, so that rare lines are met too.
_JITTER = 0.5  # How far ranges are shaken, so that the fit learns what a change in them does.


class Sample(NamedTuple):
    """One player's part in one pot. The arrays are by class, as shares of the pot."""

    setting: int
    depths: list[float]
    held: Array
    share: Array  # If nobody bet again.
    by_level: Array  # The same, by the level that a hand ends with.
    value: Array
    exploitability: float
    hides_in_range: Array  # See `_hides_in_range`.


def samples(
    game: Game, betting: Betting, values: Array, seed: list[int], lines: int = _LINES
) -> list[Sample]:
    rng = np.random.default_rng(seed)
    first = first_turn(*_table(game, betting, rng), values)
    return [sample for _ in range(lines) for sample in _line(first, rng)]


def _table(game: Game, betting: Betting, rng: np.random.Generator) -> tuple[Rules, Lineup]:
    ante = int(rng.choice([0, 0, 150]))
    rules = Rules(game, betting, BIG_BLIND // 2, BIG_BLIND, ante, big_blind_ante=ante > 0)
    seats = min(int(rng.choice([2, 2, 3, 3, 3, 4, 4, 5, 6, 7])), spec_of(game).seats)
    depth = rng.choice([6, 10, 16, 25, 40, 60, 100, 100, 100, 200, 400])
    stacks = depth * BIG_BLIND * rng.lognormal(0, rng.choice([0.1, 0.5]), seats)
    return rules, line_up(rules, [max(int(stack), 3 * BIG_BLIND) for stack in stacks])


def _line(turn: Turn, rng: np.random.Generator) -> Iterator[Sample]:
    while not turn.solution.reaches_the_end:
        values = turn.solution.pot_values
        move = _odd_move(turn, rng) or _likely_move(turn, rng)
        if move.kind != "draw" and move not in turn.actions:
            turn = turn_after_unusual(turn, move)
            continue
        turn = turn.after(move)
        hand = turn.hand
        if hand.legal is None:
            return
        if not turn.is_solved:
            held = _shaken(turn, rng)
            turn = Turn(hand, solve(hand, Start.of(held), values))
            if not any(hand.bets):
                yield from _samples_at(turn, held)


def _likely_move(turn: Turn, rng: np.random.Generator) -> Action:
    chances = turn.chances
    weights = (chances @ turn.ranges[turn.hand.queue[0], : chances.shape[1]]).astype(float)
    weights **= _FLATTER
    if turn.actions and turn.actions[0] == FOLD and len(turn.hand.live) == 2:
        weights[0] = 0  # We are looking for pots, and for big ones too.
        weights **= _FLATTER
    column = int(rng.choice(len(weights), p=weights / weights.sum()))
    return turn.actions[column] if turn.actions else Action("draw", column)


def _odd_move(turn: Turn, rng: np.random.Generator) -> Action | None:
    hand = public_view(turn.hand)
    if hand.round or not hand.legal or not hand.legal.most or rng.random() > _ODD:
        return None
    if hand.legal.may_call and rng.random() < 0.5:
        return CALL
    return Action("raise", hand.pot_raise(rng.uniform(0, 2)))


def _shaken(turn: Turn, rng: np.random.Generator) -> Array:
    """Each range gets a little of every hand, leans to its stronger or weaker ones, and is shaken.

    Without the first, a hand that isn't there would seem to win a fortune, as nobody guards
    against it.
    """
    held, size = turn.ranges, rng.uniform(0, _JITTER)
    live = list(turn.hand.live)
    strengths = _shares(turn, held, live)
    for player, strength in zip(live, strengths, strict=True):
        little = np.exp(rng.uniform(-6, -2) + rng.uniform(0, 4) * strength)
        held[player] += little * _every_hand(turn.hand, player)
    lean = 6 * size * rng.normal(size=(len(live), 1)) * strengths
    held[live] *= np.exp(lean + size * rng.normal(size=lean.shape))
    held[live] /= held[live].sum(axis=1, keepdims=True)
    return held


def _every_hand(hand: Hand, player: int) -> Array:
    """The range of a player who never folds, and draws in the usual way."""
    cards = card_model(hand.rules.game)
    held = cards.dealt
    for stage in range(hand.rules.draws, pots.stage_of(hand, player), -1):
        usual = cards.usual[stage, : cards.draws.sizes[stage]]
        held = held[: len(usual)] @ cards.draws.table(stage, usual)
    return np.pad(held, (0, WIDEST - len(held)))


def _shares(turn: Turn, held: Array, players: list[int], finished: int | None = None) -> Array:
    """By player and class. A `finished` player's are by the level that they end with."""
    stages = np.array([pots.stage_of(turn.hand, each) * (each != finished) for each in players])
    found, scratch = np.zeros((len(players), WIDEST), "f"), np.zeros((4, WIDEST), "f")
    walk.shares(card_model(turn.hand.rules.game).draws, held[players], stages, scratch, found)
    return found


def _samples_at(turn: Turn, held: Array) -> Iterator[Sample]:
    hand, solution = turn.hand, turn.solution
    values = {player: solution.value_at(0, player, walk.FOLLOW) for player in hand.live}
    # A solve seeks out the places where the fit is too high, so its values add up to more than the
    # pot. Left so, the excess would grow with each phase.
    total = sum([held[player, : len(own)] @ own for player, own in values.items()])
    for player, own in values.items():
        in_reach = [pot for pot in side_pots(hand) if player in pot.contenders]
        chips, shares = sum([pot.amount for pot in in_reach]), np.zeros((2, WIDEST))
        for amount, contenders, _ in in_reach:
            for row, finished in enumerate((None, player)):
                found = _shares(turn, held, list(contenders), finished)
                shares[row] += amount / chips * found[contenders.index(player)]
        yield Sample(
            setting=pots.setting(hand, player),
            depths=pots.depths(hand, player, chips),
            held=held[player, : len(own)],
            share=shares[0, : len(own)],
            by_level=shares[1],
            value=own / total * pots.pot_of(hand) * hand.rules.big_blind / chips,
            exploitability=solution.exploitability,
            hides_in_range=_hides_in_range(hand, player)[: len(own)],
        )


def _hides_in_range(hand: Hand, player: int) -> Array:
    """By class: whether its worth may depend on the strength of the player's whole range.

    Not so the few hands that stand pat at the first of three draws, which gives them away.
    A fit that lets them gain from a weak range teaches the expert never to raise with them.
    """
    stage = pots.stage_of(hand, player)
    return np.asarray((card_model(hand.rules.game).usual[stage] > 0) | (stage < 3))
