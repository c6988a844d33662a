"""A guess at what the response wins with everyone's cards face up, for measuring luck."""

import numpy as np
from numba import njit

from trainer.best_response.equity import Finishes, finishes
from trainer.best_response.kernels import END, Tree
from trainer.best_response.response import Response

_NO_PLAN = np.zeros((0, 0), np.uint8)


def worth(response: Response, deals: np.ndarray, starts: list[int] | None = None) -> np.ndarray:
    """In big blinds. Each deal has a hand for each player, and `starts` at the present node."""
    line, moves = response.start, response.moves
    left = line.draws_left(line.seat)
    return _play_out(
        response.round.tree,
        np.full(len(deals), response.node) if starts is None else np.array(starts),
        deals,
        line.rival.sortings[left].classes,
        _NO_PLAN if moves is None else moves,
        response.round.surplus,
        finishes(line.hand.rules.draws, left),
        left == 0,
    )


@njit(cache=True, fastmath=True)
def _play_out(
    tree: Tree,
    starts: np.ndarray,
    deals: np.ndarray,
    classes: np.ndarray,
    moves: np.ndarray,
    surplus: np.ndarray,
    ends: Finishes,
    last: bool,
) -> np.ndarray:
    """What each deal wins us from its starting node, judged at the end of the round."""
    won, share = np.zeros(len(starts)), np.empty(ends.chances.shape[1], np.float32)
    nodes, chances = np.empty(len(tree.player), np.int64), np.empty(len(tree.player))
    for number in range(len(won)):
        deal, count = deals[number], 1
        own, nodes[0], chances[0] = deal[tree.seat], starts[number], 1.0
        while count:
            count -= 1
            node, chance = nodes[count], chances[count]
            player = tree.player[node]
            if player == END:
                won[number] += chance * _at_end(tree, node, deal, ends, last, share)
                won[number] += chance * surplus[node, own] if len(surplus) else 0
            elif player == tree.seat and len(moves):
                nodes[count] = tree.first[node] + moves[tree.turn[node], own]
                count += 1
            else:
                held, total = int(classes[deal[player]]), 1e-30
                for child in range(tree.first[node], tree.end[node]):
                    total += tree.reach[child, held]
                for child in range(tree.first[node], tree.end[node]):
                    likely = chance * tree.reach[child, held] / total
                    if likely > 1e-3:
                        nodes[count], chances[count] = child, likely
                        count += 1
    return won


@njit(cache=True, fastmath=True)
def _at_end(
    tree: Tree, node: int, deal: np.ndarray, ends: Finishes, last: bool, share: np.ndarray
) -> float:
    own, won, implied = deal[tree.seat], 0.0, tree.implied[node]
    for pot in range(tree.pots.shape[1]):
        if tree.pots[node, pot] == 0:
            break
        wins, players = 1.0, 1
        for strength in range(0 if last else len(share)):
            share[strength] = ends.chances[ends.row[own], strength]
        for rival in range(len(deal)):
            if tree.contenders[node, pot] >> rival & 1:
                players += 1
                if last:
                    wins *= (own < deal[rival]) + (own == deal[rival]) / 2
                    continue
                wins, loses = 0.0, ends.loses[ends.row[deal[rival]]]
                for strength in range(len(share)):
                    share[strength] *= loses[strength]
                    wins += share[strength]
        won += wins * tree.pots[node, pot] + (0 if pot else implied * (wins * players - 1))
    return float(won - tree.paid[node])
