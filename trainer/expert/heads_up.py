"""A heads-up strategy at one depth: both seats trained, then valued against each other."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from bot.opponents.expert.tables import Array, Strategy, unpack_chances
from bot.opponents.match import entrant
from trainer.expert import blockers
from trainer.expert.draws import count_draws
from trainer.expert.graph import build_graph
from trainer.expert.packing import Trained, pack, rounded
from trainer.expert.recipes import Part
from trainer.expert.rivals import expert_table, tabulate
from trainer.expert.seat import Seat
from trainer.expert.walk import walk_game

# How often each player calls or draws as it never would. Without that, neither learns to play on
# from a beginner's loose call, and a review would charge the call with the blunders that follow.
_SLIP = 1e-3
# A value's margin as a share of the pot, and what is added where no expert plays as the rival did.
_MARGIN, _STRANGE_RIVAL = 0.02, 0.3


def train_heads_up(part: Part, seed: int, advance: Callable[[], object]) -> list[Trained]:
    rules = part.rules
    draws, classes = count_draws(rules.game)
    # Both multiply the work of a pass, and Triple Draw's is thirty times as long already.
    signals, slip = (blockers.signals(rules.game), _SLIP) if rules.draws == 1 else (None, 0)

    def trained(hero: int) -> tuple[Seat, list[Array]]:
        seat = Seat(build_graph(rules, part.depth, hero, draws, signals), hero, draws)
        fixed = [
            (share, tabulate(entrant(name).play, seat.graph, 1 - hero, draws, seed))
            for name, share in part.shares.items()
        ]
        averages = seat.train(part.length, slip, fixed, advance)
        return seat, [_as_shipped(each, part.least_chance) for each in averages]

    with ThreadPoolExecutor() as threads:
        seats, averages = zip(*threads.map(trained, range(2)), strict=True)
    counts = [len(each.typical[0]) for each in classes]

    def found(
        seat: Seat, chances: list[Array], values: list[Array], margins: list[Array]
    ) -> list[Trained]:
        spots: list[Trained] = []
        for phase, group in enumerate(seat.groups):
            count = counts[rules.draws - phase // 2]
            won = np.where(group.offered[:, :, None], values[phase], np.nan)
            spots += map(
                Trained,
                *(group.spots, group.levels, group.pot),
                *(chances[phase][:, :, :count], won[:, :, :count], margins[phase]),
            )
        return spots

    unvalued = [
        each
        for seat, chances in zip(seats, averages, strict=True)
        for each in found(seat, chances, chances, [group.pot for group in seat.groups])
    ]
    strategy = Strategy(pack(unvalued, part.least_chance))
    return [
        each
        for seat, chances in zip(seats, averages, strict=True)
        for each in found(seat, chances, *_values(seat, chances, strategy))
    ]


def _as_shipped(chances: Array, least: float) -> Array:
    return unpack_chances(rounded(chances.swapaxes(0, 1), least)).swapaxes(0, 1)


def _values(
    seat: Seat, chances: list[Array], strategy: Strategy
) -> tuple[list[Array], list[Array]]:
    """What each move wins from the expert in the other seat, and each spot's margin."""
    seat.set_play(chances)
    joints = []
    for slips in (False, True):
        rival = expert_table(strategy, seat.graph, 1 - seat.run.hero, seat.draws, slips)
        walk_game(seat.run._replace(rival=rival), seat.draws)
        gains = seat.take_gains()
        joints.append(seat.take(seat.run.joint))
    values, margins = [], []
    for gain, usual, joint in zip(gains, *joints, strict=True):
        values.append(gain / np.maximum(joint[:, None], 1e-36))
        strange = 1 - usual.sum(axis=1) / np.maximum(joint.sum(axis=1), 1e-36)
        margins.append(_MARGIN + _STRANGE_RIVAL * strange.clip(0, 1))
    return values, margins
