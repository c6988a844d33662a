"""Finding a real hand's place in the trained tree, whose stacks and bet sizes are only a few."""

from math import log
from random import Random
from typing import NamedTuple

from bot.dealer import Event, HandView
from bot.opponents.heads_up.strategy import ALL_IN, BET, CALL, DRAW, MOST_DRAWN, RAISE, Tree


class TreePosition(NamedTuple):
    node: int
    all_in: bool  # In the tree, which the real hand may not be.
    token_bet: bool  # The latest bet was so small that it counts as none.


def counts_as_smaller(size: float, smaller: float, larger: float, rng: Random) -> bool:
    """Ganzfried and Sandholm's pseudo-harmonic mapping, for sizes as parts of the pot."""
    return rng.random() * (larger - smaller) * (1 + size) < (larger - size) * (1 + smaller)


def _root(tree: Tree, hand: HandView) -> int:
    """The nearest depth. Antes and posts swell the pot, which is like having shorter stacks."""
    lineup = hand.lineup
    pot = max(sum(lineup.antes) + sum(lineup.blinds), 1)
    depth = 1.5 * min(lineup.stacks) / pot
    return int(tree.roots[min(enumerate(tree.depths), key=lambda d: abs(log(d[1] / depth)))[0]])


def _raise_column(
    tree: Tree, node: int, size: float, all_in: bool, rng: Random | None
) -> tuple[int, bool] | None:
    """The raise that stands for a real one, and whether that was a token. Nearest, if no `rng`."""
    columns = [c for c in range(RAISE, tree.child.shape[1]) if tree.child[node, c] >= 0]
    if not columns:
        return None
    sizes = {column: float(tree.size[node, column]) for column in columns}
    if all_in and ALL_IN in sizes and 2 * size > sizes[ALL_IN]:
        return ALL_IN, False
    if rng is None:
        return min(columns, key=lambda column: abs(log(sizes[column] / size))), False
    below = None
    for column in columns:
        if size <= sizes[column]:
            if not counts_as_smaller(size, sizes[below] if below else 0, sizes[column], rng):
                return column, False
            return below or column, below is None
        below = column
    return columns[-1], False


def _sizes(hand: HandView) -> list[tuple[Event, float, bool]]:
    """Each choice so far. For a raise: its part of the pot, and whether it puts a player all-in."""
    found, pot, bets, stacks = [], 0, [0, 0], list(hand.lineup.stacks)
    for event in hand.log:
        kind, player, chips = event.kind, event.player, 0
        if kind in ("bet", "raise"):
            price, reach = max(bets), min(stacks[0] + bets[0], stacks[1] + bets[1])
            extra = max(min(event.amount, reach) - price, 1)
            found.append((event, extra / max(pot + price - bets[player], 1), event.amount >= reach))
            chips = event.amount - bets[player]
        elif kind in ("ante", "blind", "call", "return"):
            chips = -event.amount if kind == "return" else event.amount
        if kind in ("check", "call", "draw"):
            found.append((event, 0, False))
        pot += chips
        stacks[player] -= chips
        if kind == "draw":
            bets = [0, 0]
        elif kind != "ante":
            bets[player] += chips
    return found


def follow(tree: Tree, hand: HandView, player: int, rng: Random) -> TreePosition | None:
    """Where the hand stands for the player to act, or None if it has left the tree."""
    node, all_in, token_bet = _root(tree, hand), False, False
    for event, size, shove in _sizes(hand):
        drew = event.kind == "draw"
        if tree.kind[node] != (DRAW if drew else BET) or tree.player[node] != event.player:
            return None
        column = min(event.amount, MOST_DRAWN) if drew else CALL
        if size:
            found = _raise_column(tree, node, size, shove, None if event.player == player else rng)
            if found is None:
                return None
            column, token_bet = found
            all_in = column == ALL_IN
        node = int(tree.child[node, column])
    drawing = hand.legal is not None and hand.legal.drawing
    if tree.kind[node] != (DRAW if drawing else BET) or tree.player[node] != player:
        return None
    return TreePosition(node, all_in, token_bet)
