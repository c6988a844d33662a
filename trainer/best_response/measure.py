"""Solve both seats, then play the response against the real rival through the real dealer."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from rich.console import Console
from rich.progress import Progress

from bot.dealer import Action, Rules, SeatView, settle
from bot.opponents.match import Entrant, Score, play_hand, score
from trainer.best_response.luck import Luck
from trainer.best_response.response import Response
from trainer.best_response.rival import Rival
from trainer.best_response.solver import Solver
from trainer.best_response.tree import Tree


class Measurement(NamedTuple):
    score: Score  # With the luck taken out.
    raw: Score  # Chips alone, as `lowball match` counts them.
    model_mbb: float
    hands: int


def measure(rival: Rival, rules: Rules, stack: int, deals: int, seed: int) -> Measurement:
    """What the response wins when both players start with `stack` chips."""
    with Progress(console=Console(stderr=True)) as progress:
        advance = partial(progress.advance, progress.add_task("Solving", total=2))
        solvers = [Solver(Tree(rival, rules, stack, seat)) for seat in range(2)]
        claimed = fmean([solver.solve(advance) for solver in solvers])
        played = _duplicate([Response(solver) for solver in solvers], rules, stack, deals, seed)
        raw, fair = zip(*progress.track(played, deals, description="Playing"), strict=True)
    return Measurement(score(fair), score(raw), 1000 * claimed, 2 * deals)


def _duplicate(
    responses: Sequence[Response], rules: Rules, stack: int, deals: int, seed: int
) -> Iterator[tuple[float, float]]:
    """The deals of `match.duplicate`: the mbb won from each, then the same less its luck."""
    turns: list[tuple[SeatView, Action]] = []

    def watched(view: SeatView, rng: Random) -> Action:
        action = responses[0].tree.rival.play(view, rng)
        if action.kind != "draw":
            turns.append((view, action))
        return action

    lucks = [Luck(response, 2 * seed + seat) for seat, response in enumerate(responses)]
    for number in range(deals):
        won = luck = 0.0
        for seat, response in enumerate(responses):
            table = [Entrant("The expert", watched)]
            table.insert(seat, Entrant("The best response", response.play))
            turns.clear()
            hand = play_hand(table, rules, [stack, stack], f"{seed} {number}")
            won += (settle(hand).stacks[seat] - stack) / rules.big_blind
            luck += lucks[seat].of(hand, turns)
        yield 500 * won, 500 * (won - luck)
