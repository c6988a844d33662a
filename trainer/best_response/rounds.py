"""The tree of one betting round, grown by playing moves through the real dealer."""

from typing import NamedTuple

import numpy as np

from bot import dealer
from bot.dealer import Action, Hand, public_view, side_pots
from trainer.best_response.equity import bets_to_come
from trainer.best_response.hands import HANDS
from trainer.best_response.kernels import END, Tree
from trainer.best_response.lines import PLAUSIBLE, PLAUSIBLE_EARLY_BET, SLIP, Line, importance

# Our raises besides the expert's, as parts of the pot. The first two are the most and the least.
# Each costs the expert a solve. So a turn has the first only if it is this many times above the
# cut-off, and one more each time that it doubles.
SIZES = (2000, 0, 1.4, 0.35, 2.8, 0.6, 0.18, 0.85, 4)
SIZES_FROM = (1, 0.25)  # In an early round, and in the last.
# The expert's own moves seldom cost it a solve, so they are followed down to this share of the
# cut-off, or of the round's importance if that is less.
MOVES_DOWN_TO = 0.03


class Round(NamedTuple):
    tree: Tree
    actions: list[Action]  # By node: the move that leads to it. The root's means nothing.
    # Also by hand, in the first round: what the search wins from an end beyond a guess at it.
    surplus: np.ndarray = np.zeros((0, HANDS), np.float32)

    def children(self, node: int) -> dict[Action, int]:
        return {self.actions[n]: n for n in range(self.tree.first[node], self.tree.end[node])}


class Node(NamedTuple):
    hand: Hand
    action: Action
    reach: np.ndarray  # By class: the chance that whoever has just moved plays to here.
    share: float  # The same, over that player's range.
    latest: tuple[int, ...]  # By player: the node of their last move.
    weight: float
    cut: bool = False  # The rivals yet to act are taken to give up, and we may only call.


def grow(line: Line, cut_off: float) -> tuple[Round, list[Node]]:
    """From any position to the end of its betting round. The nodes are in breadth-first order."""
    seat, start = line.seat, line.hand
    classes, _, size = line.rival.sortings[line.draws_left(seat)]
    by_class = {p: np.bincount(classes, range_, size) for p, range_ in line.ranges.items()}
    plausible = PLAUSIBLE_EARLY_BET if line.draws_left(seat) else PLAUSIBLE
    least = min(cut_off, line.importance)
    nodes = [Node(start, dealer.CHECK, np.ones(size), 1, (0,) * len(start.stacks), line.weight)]
    players, firsts, ends = [], [], []
    for node in nodes:
        hand = node.hand
        firsts.append(len(nodes))
        if _is_betting(hand) and seat in hand.live:
            player = hand.queue[0]
            own, before = player == seat, nodes[node.latest[player]]
            for action, chances in _moves(line, node, cut_off).items():
                reach = before.reach * (chances + SLIP if own else chances)
                share = float(reach @ by_class[player])
                if share < 1e-20:
                    continue
                weight = node.weight * max(share / before.share, plausible * own)
                child = dealer.act(hand, player, action)
                rare = _is_betting(child) and importance(child, weight) < MOVES_DOWN_TO * least
                if own and rare and action.amount:
                    continue
                cut = node.cut or (rare and not own)
                latest = (*node.latest[:player], len(nodes), *node.latest[player + 1 :])
                nodes.append(Node(child, action, reach, share, latest, weight, cut))
        players.append(hand.queue[0] if len(nodes) > firsts[-1] else END)
        ends.append(len(nodes))
    actions = [node.action for node in nodes]
    return Round(_packed(seat, nodes, players, firsts, ends), actions), nodes


def _moves(line: Line, node: Node, cut_off: float) -> dict[Action, np.ndarray | float]:
    """With the chance that the expert makes each. We may also make some that it never does."""
    hand = node.hand
    assert hand.legal
    if hand.legal.player != line.seat:
        return {hand.legal.passive: 1} if node.cut else {**line.rival.bets(hand)}
    plain = [dealer.CALL, dealer.FOLD] if hand.legal.to_call else [dealer.CHECK]
    if node.cut:
        return dict.fromkeys(plain, 1 / len(plain))
    above = importance(hand, node.weight) / cut_off / SIZES_FROM[hand.round == hand.rules.draws]
    sizes = [size for place, size in enumerate(SIZES) if above >= 2**place and hand.legal.most]
    odd = [Action("raise", public_view(hand).pot_raise(size)) for size in sizes]
    return {**dict.fromkeys(plain + odd, 0.0), **line.rival.bets(hand)}


def _is_betting(hand: Hand) -> bool:
    return hand.legal is not None and not hand.legal.drawing


def _packed(
    seat: int, nodes: list[Node], players: list[int], firsts: list[int], ends: list[int]
) -> Tree:
    start, count = nodes[0].hand, len(nodes)
    pots = np.zeros((count, len(start.live)), np.float32)
    contenders, implied = np.zeros(pots.shape, np.uint8), np.zeros(count, np.float32)
    for number, node in enumerate(nodes):
        if players[number] == END and seat in node.hand.live:
            implied[number] = bets_to_come(node.hand, seat)
            for place, pot in enumerate(p for p in side_pots(node.hand) if seat in p.contenders):
                pots[number, place] = pot.amount / start.rules.big_blind
                contenders[number, place] = sum([1 << p for p in pot.contenders if p != seat])
    paid = [start.lineup.stacks[seat] - node.hand.stacks[seat] for node in nodes]
    return Tree(
        seat=seat,
        player=np.array(players, np.int32),
        first=np.array(firsts, np.int32),
        end=np.array(ends, np.int32),
        turn=np.cumsum([player == seat for player in players], dtype=np.int32) - 1,
        latest=np.array([node.latest for node in nodes], np.int32),
        reach=np.array([node.reach for node in nodes], np.float32),
        paid=np.array(paid, np.float32) / start.rules.big_blind,
        pots=pots,
        contenders=contenders,
        implied=implied,
    )
