"""The abstract game's public tree, found by playing every allowed move through the real dealer."""

from bisect import bisect
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np

from bot import dealer
from bot.cards.card import DECK
from bot.dealer import Action, Game, Hand, Rules
from bot.opponents.heads_up import strategy as columns
from bot.opponents.heads_up.strategy import Tree

BIG_BLIND = 20
# Raises as parts of the pot, by round and by the raises made in it. All-in is always allowed.
SIZES = (((0.5, 1.0, 3.0), (1.0, 2.5), (0.8,)), ((0.35, 0.9, 2.5), (0.9,)))
# In limit, pots between two of these numbers of big blinds are played alike.
POT_STEPS = (4, 6, 8, 12, 18)


class Memory(NamedTuple):
    """What the players remember of the log."""

    raises: int  # In this round.
    aggressor: int | None  # In the round before.
    draws: tuple[int, ...]  # Each player's latest.


def remembered(hand: Hand) -> Memory:
    raises, aggressor, draws = 0, None, [0, 0]
    for event in hand.log:
        if event.kind == "draw":
            early = event.round == 1 < hand.rules.draws
            draws[event.player] = min(event.amount, 3 if early else 2)
        elif event.kind in ("bet", "raise"):
            raises += event.round == hand.round
            if event.round == hand.round - 1:
                aggressor = event.player
    return Memory(raises, aggressor, tuple(draws))


def moves(hand: Hand, legal: dealer.Legal, raises: int) -> dict[int, Action]:
    """The moves of the abstract game, by column."""
    if legal.drawing:
        held = hand.piles.held[legal.player]
        return {n: Action("draw", cards=held[:n]) for n in range(columns.MOST_DRAWN + 1)}
    found = {columns.CALL: dealer.CHECK}
    if legal.to_call:
        found = {columns.FOLD: dealer.FOLD, columns.CALL: dealer.CALL}
    if legal.most and hand.rules.betting == "limit":
        found[columns.RAISE] = Action("raise", legal.most)
    elif legal.most:
        view, sizes = dealer.public_view(hand), SIZES[hand.round]
        for column, size in enumerate(sizes[raises] if raises < len(sizes) else (), columns.RAISE):
            if (amount := view.pot_raise(size)) < 0.6 * legal.most:
                found[column] = Action("raise", amount)
        found[columns.ALL_IN] = Action("raise", legal.most)
    return found


class _TreeBuilder:
    def __init__(self, width: int) -> None:
        self.width = width
        self.numbers: dict[Hashable, int] = {}
        self.spots: dict[Hashable, int] = {}
        self.nodes: list[tuple[int, int, int, float, list[int], list[float], int]] = []

    def visit(self, hand: Hand) -> int:
        """The number of the hand's node, once all that follows it has been numbered."""
        legal, child, size = hand.legal, [-1] * self.width, [0.0] * self.width
        paid = [start - left for start, left in zip(hand.lineup.stacks, hand.stacks, strict=True)]
        key: Hashable
        if legal is None:
            kind = columns.SHOWDOWN if len(hand.live) == 2 else columns.FOLDED
            key = end = (kind, 1 - hand.live[0], 0, min(paid) / BIG_BLIND)
            if key not in self.numbers:
                self.numbers[key] = len(self.nodes)
                self.nodes.append((*end, child, size, -1))
            return self.numbers[key]

        memory = remembered(hand)
        situation = (hand.lineup.stacks, hand.round, legal.player, legal.drawing, hand.bets, memory)
        pot = sum(paid) - sum(hand.bets)
        key = (situation, pot)
        if key not in self.numbers:
            for column, action in moves(hand, legal, memory.raises).items():
                child[column] = self.visit(dealer.act(hand, legal.player, action))
                if action.kind == "raise":
                    size[column] = (action.amount - hand.wager.price) / (sum(paid) + legal.to_call)
            level = bisect(POT_STEPS, pot / BIG_BLIND) if hand.rules.betting == "limit" else pot
            spot = self.spots.setdefault((situation, level), len(self.spots))
            kind = columns.DRAW if legal.drawing else columns.BET
            self.numbers[key] = len(self.nodes)
            self.nodes.append((kind, legal.player, hand.round, 0, child, size, spot))
        return self.numbers[key]


def build_tree(game: Game, depths: Sequence[int]) -> Tree:
    rules = Rules(game, dealer.spec_of(game).usual_betting, BIG_BLIND // 2, BIG_BLIND)
    builder = _TreeBuilder(1 + (columns.MOST_DRAWN if rules.betting == "limit" else columns.ALL_IN))
    lineups = [dealer.line_up(rules, [depth * BIG_BLIND] * 2) for depth in depths]
    roots = [builder.visit(dealer.deal(rules, lineup, DECK)) for lineup in lineups]
    types = (np.int8, np.int8, np.int8, np.float32, np.int32, np.float32, np.int32)
    fields = zip(zip(*builder.nodes, strict=True), types, strict=True)
    tables = [np.array(values, dtype) for values, dtype in fields]
    return Tree(np.array(depths, np.int32), np.array(roots, np.int32), *tables)
