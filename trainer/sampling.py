"""External-sampling Monte Carlo counterfactual regret minimisation, compiled.

The learner tries all of its moves and the rival samples one. The tree is walked breadth first
and the values are then summed backwards, because Numba's recursion is slow.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from bot.opponents.heads_up.strategy import BET, CALL, DRAW, FOLDED, Strategy
from trainer.deals import LINES, deal, draw, roll

BARRED = -np.inf  # The regret of a move that does not exist.
ROOM = 1 << 17  # More than the branches that one deal can have.
LEAST_TRIED = 0.04


class Settings(NamedTuple):
    learning: bool
    tremble: float
    patience: float
    stations: float = 0.0


@njit(inline="always")
def _match(regrets: np.ndarray, row: int, odds: np.ndarray, evenly: bool) -> None:
    """Play each move in proportion to its positive regret, or evenly if none has any."""
    total = 0.0
    for column in range(len(odds)):
        odds[column] = max(regrets[row, column], 0.0)
        total += odds[column]
    if evenly or total == 0:
        total = 0.0
        for column in range(len(odds)):
            odds[column] = regrets[row, column] > BARRED
            total += odds[column]
    for column in range(len(odds)):
        odds[column] /= total


@njit(inline="always")
def _pick(odds: np.ndarray, chance: float) -> int:
    picked = 0
    for column in range(len(odds)):
        if odds[column] > 0 and chance >= 0:
            picked = column
            chance -= odds[column]
    return picked


@njit(error_model="numpy")
def run(
    learner: Strategy,
    rival: Strategy,
    played: np.ndarray,
    numbers: np.ndarray,
    dice: np.ndarray,
    deals: int,
    settings: Settings,
) -> np.ndarray:
    """Play each deal from both seats, and return the learner's mean winnings in each.

    The `weights` of both strategies are regrets, and in self-play they are one array.
    `played` sums the rival's odds, and so becomes the average strategy.
    """
    tree, regrets = learner.tree, learner.weights
    deck, held = np.arange(52), np.zeros((2, LINES, 6), np.int64)
    odds, won = np.zeros(regrets.shape[1]), np.zeros(deals)
    nodes, lines = np.zeros(ROOM, np.int64), np.zeros((ROOM, 2), np.int64)
    parents, moves = np.zeros(ROOM, np.int64), np.zeros(ROOM, np.int64)
    rows, chances, values = np.zeros(ROOM, np.int64), np.zeros(ROOM), np.zeros(ROOM)
    for turn in range(2 * deals):
        seat = turn % 2
        if seat == 0:
            deal(deck, held, numbers, dice)
        nodes[0] = tree.roots[turn // 2 % len(tree.roots)]
        station = settings.stations > 0 and roll(dice) < settings.stations
        at, count = 0, 1
        while at < count:
            node = nodes[at]
            player = tree.player[node]
            if tree.kind[node] >= FOLDED:
                lead = held[1 - seat, lines[at, 1 - seat], 5] - held[seat, lines[at, seat], 5]
                if tree.kind[node] == FOLDED:
                    lead = -1 if player == seat else 1
                values[at] = tree.stake[node] * ((lead > 0) - (lead < 0))
                at += 1
                continue

            hand = held[player, lines[at, player], 5]
            if player == seat:
                row = learner.first_row[node] + learner.classes[learner.stage[node], hand]
                _match(regrets, row, odds, False)
                rows[at], values[at] = row, 0
                first, last = 0, len(odds)
            elif station and tree.kind[node] == BET:
                first, last = CALL, CALL + 1
            else:
                row = rival.first_row[node] + rival.classes[rival.stage[node], hand]
                _match(rival.weights, row, odds, False)
                for column in range(0 if station else played.shape[1]):
                    played[row, column] += odds[column]
                if roll(dice) < settings.tremble:
                    _match(rival.weights, row, odds, True)
                first = _pick(odds, roll(dice))
                last = first + 1

            for column in range(first, last):
                to = at  # The rival's move carries the branch on. The learner's start new ones.
                if player == seat:
                    if odds[column] == 0:
                        if not settings.learning or regrets[row, column] == BARRED:
                            continue
                        tried = settings.patience / (settings.patience - regrets[row, column])
                        if roll(dice) > max(tried, LEAST_TRIED):
                            continue
                    to, count = count, count + 1
                    parents[to], moves[to], chances[to] = at, column, odds[column]
                    lines[to, 0], lines[to, 1] = lines[at, 0], lines[at, 1]
                nodes[to] = tree.child[node, column]
                if tree.kind[node] == DRAW:
                    line = lines[to, player] = 4 * lines[to, player] + 1 + column
                    if held[player, line, 5] == 0:
                        draw(deck, held, numbers, learner.keeps, player, line, tree.round[node])
            at += player == seat

        for at in range(count - 1, 0, -1):
            values[parents[at]] += chances[at] * values[at]
        if settings.learning:
            for at in range(1, count):
                regrets[rows[parents[at]], moves[at]] += values[at] - values[parents[at]]
        won[turn // 2] += values[0] / 2
    return won
