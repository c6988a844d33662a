"""The luck in a hand, to take out of its result.

At the deal, each draw and each bet of a rival's, luck is a guess at the worth of what happened,
less the mean guess over what could have: other cards from the real stub, or the rival's other bets
with its real hand. That averages zero whatever the guess, so a poor model cannot bias the score.
It can only leave the interval wide.
"""

from collections.abc import Sequence

import numpy as np
from numba import njit

from bot.cards import Cards, rank_hand
from bot.dealer import Action, Hand
from bot.opponents.expert.holdings import holding_of
from trainer.best_response.equity import Finishes, finishes
from trainer.best_response.hands import ADDENDS, hands
from trainer.best_response.kernels import END, Tree
from trainer.best_response.lines import pot_of
from trainer.best_response.response import Response

REDEALS = 30  # For each big blind in the pot.
MOST_REDEALS = 1000
_NO_PLAN = np.zeros((0, 0), np.uint8)


def of_cards(
    response: Response,
    hand: Hand,
    kept: Sequence[Cards],
    stub: Cards,
    rng: np.random.Generator,
) -> float:
    """Once each live player's `kept` cards have been filled up from the `stub`."""
    tries = min(int(REDEALS * pot_of(hand)), MOST_REDEALS)
    cards = np.full((len(kept), 5), -1)
    for player in hand.live:
        cards[player, : len(kept[player])] = kept[player]
    dice = rng.random((tries, sum([5 - len(kept[player]) for player in hand.live])))
    redeals = _redeal(cards, np.array(hand.live), np.array(stub), dice, hands().numbers)
    worth = _worth(response, [response.node] * (tries + 1), [_numbers(hand), redeals])
    return float(worth[0] - worth[1:].mean())


def of_bet(response: Response, hand: Hand, action: Action) -> float:
    """As a rival is about to make this move."""
    rival, player = response.line.rival, hand.queue[0]
    held = rival.classes[response.line.draws_left(player)][holding_of(hand.piles.held[player])]
    chances = {move: float(row[held]) for move, row in rival.bets(hand).items() if row[held]}
    if chances.get(action) == 1:
        return 0
    nodes = response.round.children(response.node)
    starts = [nodes.get(move, response.node) for move in (action, *chances)]
    worth = _worth(response, starts, [_numbers(hand)] * len(starts))
    return float(worth[0] - worth[1:] @ [*chances.values()] / sum(chances.values()))


def _numbers(hand: Hand) -> np.ndarray:
    return np.array([[rank_hand(cards) if cards else 0 for cards in hand.piles.held]])


def _worth(response: Response, starts: list[int], deals: list[np.ndarray]) -> np.ndarray:
    line, moves = response.start, response.moves
    left = line.draws_left(line.seat)
    return _play_out(
        response.round.tree,
        np.array(starts),
        np.concatenate(deals),
        line.rival.sortings[left].classes,
        _NO_PLAN if moves is None else moves,
        finishes(line.hand.rules.draws, left),
        left == 0,
    )


@njit(cache=True)
def _redeal(
    kept: np.ndarray, live: np.ndarray, stub: np.ndarray, dice: np.ndarray, numbers: np.ndarray
) -> np.ndarray:
    """By try and player: the hand made. A card to be drawn is -1 in `kept`."""
    found = np.zeros((len(dice), len(kept)), np.int64)
    for attempt in range(len(dice)):
        top = 0
        for player in live:
            total, suits = 0, 0
            for card in kept[player]:
                if card < 0:
                    pick = top + int(dice[attempt, top] * (len(stub) - top))
                    card = stub[pick]
                    stub[pick], stub[top] = stub[top], card
                    top += 1
                total += ADDENDS[card >> 2]
                suits |= 1 << (card & 3)
            found[attempt, player] = numbers[int(suits & (suits - 1) == 0), total]
    return found


@njit(cache=True, fastmath=True)
def _play_out(
    tree: Tree,
    starts: np.ndarray,
    deals: np.ndarray,
    classes: np.ndarray,
    moves: np.ndarray,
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
