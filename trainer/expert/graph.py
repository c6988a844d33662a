"""The public heads-up game for one seat, found by playing moves through the real dealer.

The hero makes the expert's moves. Its rival may also bet sizes that the expert never does. Hands
that the expert remembers alike share a node here, and `walk` takes them apart again.
"""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np

from bot import dealer
from bot.cards import DECK
from bot.dealer import Action, Hand, HandView, Rules
from bot.opponents.expert.sizes import column_actions, rival_raises
from bot.opponents.expert.spots import (
    Facts,
    Spot,
    facts_of,
    memory,
    most_drawn,
    price_level,
    spot_of,
)
from bot.opponents.expert.tables import Array
from bot.opponents.expert.translation import BIG_BLIND
from trainer.expert.draws import Draws

BET, DRAW, FOLDED, SHOWDOWN, SIGNAL = range(5)
MOST_EDGES = 14
NODE = np.dtype(
    [
        ("kind", np.int32),
        ("player", np.int32),  # Who acts, or who folded.
        ("stage", np.int32, 2),  # Each player's draws to come.
        ("edges", np.int32),
        ("raises", np.int32),  # The last of the edges.
        ("stake", np.float32),  # Big blinds that the player has paid, or the loser loses.
        ("start", np.int64),  # In a table of this player's nodes, by edge and class.
        ("span", np.int64),  # The rival's regrets at and under this node, with nothing shared.
        ("child", np.int32, MOST_EDGES),
    ],
    align=True,
)


class Turn(NamedTuple):
    """A node where a player acts."""

    node: int
    hand: HandView
    spot: Spot
    level: int
    pot: float
    edges: list[Action]
    edge_of: list[int]  # By the expert's column.


class Graph(NamedTuple):
    nodes: Array  # The root is last.
    turns: tuple[list[Turn], list[Turn]]  # By player. Later ones lead to earlier ones.
    room: tuple[int, int]  # By player: the length of a table of its nodes.
    signals: dict[int, Array]  # By start in the hero's table: chances that it does not choose.


class _Builder:
    def __init__(self, hero: int, draws: Draws, signals: Array | None) -> None:
        self.hero, self.sizes, self.signals = hero, draws.sizes.tolist(), signals
        self.signals_at: dict[int, Array] = {}
        self.numbers: dict[Hashable, int] = {}
        self.nodes: list[tuple[int, int, list[int], int, int, float, int, int, list[int]]] = []
        self.turns: tuple[list[Turn], list[Turn]] = ([], [])
        self.room = [0, 0]

    def visit(self, hand: Hand) -> int:
        """The number of the hand's node, once all that follows it has been numbered."""
        legal, left = hand.legal, hand.rules.draws - hand.round
        paid = [start - now for start, now in zip(hand.lineup.stacks, hand.stacks, strict=True)]
        if legal is None:
            kind, folder = SHOWDOWN if len(hand.live) == 2 else FOLDED, 1 - hand.live[0]
            end = (kind, folder, left, min(paid))
            if end not in self.numbers:
                self.numbers[end] = len(self.nodes)
                stake = min(paid) / BIG_BLIND
                self.nodes.append((kind, folder, [left, left], 0, 0, stake, 0, 0, [0] * MOST_EDGES))
            return self.numbers[end]

        view, player = dealer.public_view(hand), legal.player
        if (key := memory(view)) in self.numbers:
            return self.numbers[key]
        facts = facts_of(view)
        columns = self._columns(hand, view, facts)
        others = [] if player == self.hero else rival_raises(view, facts.raises)
        edges = list(dict.fromkeys(columns + others))
        children = [self.visit(dealer.act(hand, player, action)) for action in edges]
        if legal.drawing and player == self.hero and not (left or facts.closed):
            children = [self._signal(column, child) for column, child in enumerate(children)]
        stage = [left + (legal.drawing and each >= player) for each in range(2)]
        raises = sum(action.kind == "raise" for action in edges)
        kind, stake = DRAW if legal.drawing else BET, paid[player] / BIG_BLIND
        self.numbers[key] = number = self._add(kind, player, stage, children, raises, stake)
        edge_of = [edges.index(action) for action in columns]
        turn = Turn(number, view, spot_of(facts), price_level(facts), facts.pot, edges, edge_of)
        self.turns[player].append(turn)
        return number

    def _signal(self, column: int, child: int) -> int:
        """Every signal leads to the same node, so only a rival with full memory can use it."""
        if self.signals is None:
            return child
        chances = self.signals_at[self.room[self.hero]] = self.signals[column]
        return self._add(SIGNAL, self.hero, self.nodes[child][2], [child] * len(chances), 0, 0)

    def _add(
        self,
        kind: int,
        player: int,
        stage: list[int],
        children: list[int],
        raises: int,
        stake: float,
    ) -> int:
        edges, start = len(children), self.room[player]
        entries = edges * self.sizes[stage[player]]
        span = entries * (player != self.hero) + sum(self.nodes[child][7] for child in children)
        padded = children + [0] * (MOST_EDGES - edges)
        self.nodes.append((kind, player, stage, edges, raises, stake, start, span, padded))
        self.room[player] += entries
        return len(self.nodes) - 1

    def _columns(self, hand: Hand, view: HandView, facts: Facts) -> list[Action]:
        if not facts.drawing:
            return list(column_actions(view, facts.raises, min(hand.lineup.stacks)))
        held = hand.piles.held[facts.player]
        return [Action("draw", cards=held[:n]) for n in range(most_drawn(hand.round) + 1)]


def build_graph(
    rules: Rules, depth: int, hero: int, draws: Draws, signals: Array | None = None
) -> Graph:
    """With `signals`, the rival is shown one after the hero's last draw: see `blockers`."""
    builder = _Builder(hero, draws, signals)
    builder.visit(dealer.deal(rules, dealer.line_up(rules, [depth * BIG_BLIND] * 2), DECK))
    room = (builder.room[0], builder.room[1])
    return Graph(np.array(builder.nodes, NODE), builder.turns, room, builder.signals_at)
