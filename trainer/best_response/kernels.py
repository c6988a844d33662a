"""The search's inner loops. Chips are counted in big blinds."""

from typing import NamedTuple

import numpy as np
from numba import njit

from trainer.best_response.hands import DRAWN, HANDS, KEEPS, Outcomes

END = -1


class Tree(NamedTuple):
    """A betting round, by node. Each node's children lie together, after it."""

    seat: int  # Ours.
    player: np.ndarray  # Whose turn it is, or `END`.
    first: np.ndarray  # The first child,
    end: np.ndarray  # and one past the last.
    turn: np.ndarray  # A number for each of our turns.
    latest: np.ndarray  # Also by player: the node of their last move.
    reach: np.ndarray  # Also by class: the chance that whoever has just moved plays to here.
    paid: np.ndarray  # By us, since the deal.
    pots: np.ndarray  # Those that we may win at an end, the main pot first.
    contenders: np.ndarray  # Also by pot: a bit for each rival in it.
    implied: np.ndarray  # A guess at what it would cost to call down from an end.


@njit(cache=True, fastmath=True)
def showdowns(tree: Tree, ranges: np.ndarray, classes: np.ndarray) -> np.ndarray:
    """Our values at the ends of a last round, times the chance that the rivals play to them.

    Values and `classes` are by strength, and so are the `ranges` of each player.
    """
    players, size = ranges.shape
    values = np.zeros((len(tree.player), size), np.float32)
    beaten, share = np.empty((players, size), np.float32), np.empty(size, np.float32)
    for node in range(len(values)):
        if tree.player[node] != END:
            continue
        chance = 1.0
        for rival in range(players):
            latest, worse = tree.latest[node, rival], 0.0
            if rival == tree.seat or (latest == 0 and not tree.contenders[node, 0] >> rival & 1):
                continue
            for strength in range(size - 1, -1, -1):
                tied = ranges[rival, strength] * tree.reach[latest, classes[strength]]
                beaten[rival, strength] = worse + tied / 2
                worse += tied
            chance *= worse
            for strength in range(size):
                beaten[rival, strength] /= worse + 1e-30
        for pot in range(tree.pots.shape[1]):
            for strength in range(size):
                share[strength] = tree.pots[node, pot]
            for rival in range(players):
                if tree.contenders[node, pot] >> rival & 1:
                    for strength in range(size):
                        share[strength] *= beaten[rival, strength]
            for strength in range(size):
                values[node, strength] += share[strength]
        for strength in range(size):
            values[node, strength] = chance * (values[node, strength] - tree.paid[node])
    return values


@njit(cache=True, fastmath=True)
def back_up(tree: Tree, values: np.ndarray) -> np.ndarray:
    """Fill in the values of a round's turns from those of its ends, and return our best moves.

    They are by turn and hand, and count from the first child.
    """
    moves = np.zeros((tree.turn[-1] + 1, values.shape[1]), np.uint8)
    for node in range(len(values) - 1, -1, -1):
        row, first = values[node], tree.first[node]
        for child in range(first, tree.end[node]):
            other = values[child]
            if child == first:
                for hand in range(len(row)):
                    row[hand] = other[hand]
            elif tree.player[node] != tree.seat:
                for hand in range(len(row)):
                    row[hand] += other[hand]
            else:
                best = moves[tree.turn[node]]
                for hand in range(len(row)):
                    best[hand] = child - first if other[hand] > row[hand] else best[hand]
                    row[hand] = max(row[hand], other[hand])
    return moves


def reached(tree: Tree, moves: np.ndarray, own: np.ndarray) -> list[float]:
    """By node: the share of our `own` range that these moves take there."""
    ranges, shares = [own] * len(tree.player), [1.0] * len(tree.player)
    for node, player in enumerate(tree.player.tolist()):
        for place, child in enumerate(range(tree.first[node], tree.end[node])):
            ranges[child], shares[child] = ranges[node], shares[node]
            if player == tree.seat and shares[node]:
                ranges[child] = ranges[node] * (moves[tree.turn[node]] == place)
                shares[child] = float(ranges[child].sum())
    return shares


@njit(cache=True, fastmath=True)
def draw(range_: np.ndarray, keeps: np.ndarray, outcomes: Outcomes) -> np.ndarray:
    """What a range becomes when each hand draws to its keep."""
    kept, after = np.zeros(len(DRAWN), np.float32), np.zeros(HANDS, np.float32)
    for hand in range(HANDS):
        kept[keeps[hand]] += range_[hand]
    for keep in range(KEEPS):
        if kept[keep] > 0:
            for entry in range(outcomes.starts[keep], outcomes.starts[keep + 1]):
                after[outcomes.targets[entry]] += kept[keep] * outcomes.chances[entry]
    return after


@njit(cache=True, fastmath=True)
def keep_values(after: np.ndarray, outcomes: Outcomes, subsets: np.ndarray) -> np.ndarray:
    """Two rows by set of ranks: what keeping it is worth, and what the best keep within it is.

    `after` holds our values by count of cards and hand.
    """
    values = np.empty((2, len(subsets)), np.float32)
    for ranks in range(len(subsets)):
        value = np.float32(-1e30)
        if ranks < KEEPS:
            value, row = np.float32(0), after[min(DRAWN[ranks], len(after) - 1)]
            for entry in range(outcomes.starts[ranks], outcomes.starts[ranks + 1]):
                value += outcomes.chances[entry] * row[outcomes.targets[entry]]
        values[0, ranks] = value
        for place in range(5 if ranks else 0):
            value = max(value, values[1, subsets[ranks, place]])
        values[1, ranks] = value
    return values
