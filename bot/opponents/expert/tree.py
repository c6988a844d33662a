"""The public tree from one position on, found by playing each move through the real dealer.

Chips don't depend on how many cards were drawn, so many nodes share one state of the chips, and
the dealer is asked only once for each. Amounts are in big blinds.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bot.dealer import FOLD, STAND_PAT, Action, Hand, Legal, act, side_pots
from bot.opponents.expert import pots, walk
from bot.opponents.expert.layout import LEAF, Nodes, States
from bot.opponents.expert.scope import Scope, considered, in_outline, phase_of, scope_at
from bot.opponents.expert.tables import card_model, columns_at


class Tree(NamedTuple):
    states: States
    nodes: Nodes
    # By state: its bets, or none at a draw. None where some were left out, or the solve stops.
    actions: list[tuple[Action, ...] | None]
    last_phase: int


class _Used(NamedTuple):
    """How much of the scope a line has used in this phase."""

    players: frozenset[int] = frozenset()
    raises: int = 0


class _State(NamedTuple):
    hand: Hand
    children: list[int]
    actions: tuple[Action, ...] | None = None
    actor: int = LEAF
    folds: bool = False  # Whether its first move is a fold.
    size: int = 1  # The nodes from it on.


@lru_cache(maxsize=64)
def tree_at(hand: Hand) -> Tree:
    scope = scope_at(hand)
    builder = _Builder(hand, scope)
    builder.state_of(hand, _Used())
    found = builder.states
    states = _as_arrays(found, hand)
    return Tree(states, _nodes(states, hand), [state.actions for state in found], scope.last_phase)


class _Builder:
    def __init__(self, root: Hand, scope: Scope) -> None:
        self.root, self.scope = root, scope
        self.states: list[_State] = []  # Each comes after its children, so the root is last.
        self.known: dict[tuple[object, ...], int] = {}

    def state_of(self, hand: Hand, used: _Used) -> int:
        key = (hand.round, hand.live, hand.stacks, hand.queue, hand.legal, hand.wager, used)
        if key not in self.known:
            self.states.append(self._explore(hand, used))
            self.known[key] = len(self.states) - 1
        return self.known[key]

    def _explore(self, hand: Hand, used: _Used) -> _State:
        legal = hand.legal
        if legal is None or phase_of(hand) > self.scope.last_phase:
            return _State(hand, [])
        is_full = len(used.players | {legal.player}) > self.scope.players
        is_outline = self.scope.is_outline and hand.round > self.root.round
        every: list[Action] = []
        kept = every
        if legal.drawing:
            if is_full:
                return _State(hand, [])
            children = [self._after(hand, legal, STAND_PAT, used)] * columns_at(hand.round)
        else:
            every = considered(hand, legal)
            may_raise = used.raises < self.scope.raises and not is_full
            kept = [action for action in every if may_raise or action.kind != "raise"]
            # The last to come in may still call, or others would count on shutting them out.
            if is_full and not self._is_last_in(hand, used):
                kept = every[:1]
            kept = in_outline(hand, kept, used.raises) if is_outline else kept
            children = [self._after(hand, legal, action, used) for action in kept]
            if len(kept) == 1:
                return self.states[children[0]]._replace(actions=None)
        actions = tuple(kept) if kept == every and not is_outline else None
        size = 1 + sum([self.states[child].size for child in children])
        return _State(hand, children, actions, legal.player, legal.passive == FOLD, size)

    def _is_last_in(self, hand: Hand, used: _Used) -> bool:
        return used.raises <= 1 and set(hand.queue[1:]) <= used.players

    def _after(self, hand: Hand, legal: Legal, action: Action, used: _Used) -> int:
        after = act(hand, legal.player, action)
        if phase_of(after) != phase_of(hand):
            used = _Used()
        elif action.kind not in ("fold", "check"):
            used = _Used(used.players | {legal.player}, used.raises + (action.kind == "raise"))
        return self.state_of(after, used)


def _as_arrays(found: list[_State], root: Hand) -> States:
    count, seats, blind = len(found), len(root.stacks), root.rules.big_blind
    hands = [state.hand for state in found]
    states = States(
        actor=np.array([state.actor for state in found], np.int32),
        drawing=np.array([bool(hand.legal and hand.legal.drawing) for hand in hands]),
        folds=np.array([state.folds for state in found]),
        size=np.array([state.size for state in found], np.int32),
        first_child=np.cumsum([0, *[len(state.children) for state in found]], dtype=np.int32),
        children=np.array([child for state in found for child in state.children], np.int32),
        gained=((np.array([hand.stacks for hand in hands]) - root.stacks) / blind).astype("f"),
        stage=np.zeros((count, seats), np.int32),
        live=np.zeros(count, np.int32),
        pots=np.zeros((count, seats), np.float32),
        contenders=np.zeros((count, seats), np.int32),
        setting=np.zeros((count, seats), np.int32),
        depths=np.zeros((count, seats, pots.DEPTHS), np.float32),
    )
    for number, state in enumerate(found):
        if state.children:
            states.stage[number, state.actor] = pots.stage_of(state.hand, state.actor)
        else:
            _describe_leaf(states, number, state.hand)
    return states


def _describe_leaf(states: States, number: int, hand: Hand) -> None:
    states.live[number], in_play = _bits(hand.live), side_pots(hand)
    for place, pot in enumerate(in_play):
        states.pots[number, place] = pot.amount / hand.rules.big_blind
        states.contenders[number, place] = _bits(pot.contenders)
    for player in hand.live if hand.legal else ():
        in_reach = sum([pot.amount for pot in in_play if player in pot.contenders])
        states.stage[number, player] = pots.stage_of(hand, player)
        states.setting[number, player] = pots.setting(hand, player)
        states.depths[number, player] = pots.depths(hand, player, in_reach or 1)


def _bits(players: tuple[int, ...]) -> int:
    return sum([1 << player for player in players])


def _nodes(states: States, root: Hand) -> Nodes:
    count, seats = int(states.size[-1]), len(root.stacks)
    rows = seats + count - 1
    nodes = Nodes(
        state=np.zeros(count, np.int32),
        last_row=np.zeros((count, seats), np.int32),
        first_row=np.zeros(count, np.int32),
        start=np.zeros(rows + 1, np.uint32),
        stage=np.zeros(rows, np.int32),
        is_shown=np.zeros(rows, np.bool_),
    )
    nodes.stage[:seats] = [pots.stage_of(root, player) for player in range(seats)]
    walk.lay_out(states, nodes, card_model(root.rules.game).draws.sizes)
    return nodes
