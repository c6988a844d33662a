"""What a new solve knows of everyone's hands.

It can't simply trust the ranges that the last one gave, since a rival may have played any hand
that way. So each other hand may join a range, if it would win more there than by playing as it
should have. The new strategy must then guard against it. This is the re-solving of Burch, Johanson
and Bowling (2014), with the "gifts" of Brown and Sandholm (2017).
"""

import numpy as np

from bot.dealer import CALL, FOLD, Action, Hand
from bot.opponents.expert.pots import pot_of, stage_of
from bot.opponents.expert.solution import Start
from bot.opponents.expert.tables import Array
from bot.opponents.expert.turn import Turn

_MOST_OTHERS = 10  # Beside the hands that belong in a range.
# After a draw in a crowd, the last solve's values are too rough to say who would gain by joining.
# With as many others, rivals who had capped the betting were taken to hold mostly nothing.
_MOST_IN_A_CROWD = 0.3
# A seat knows that it has no other hands, and would play worse by counting on them. But a person
# who is reviewed may have one, and its value would be absurd if rivals never guarded against it.
# So the seat's own join only to gain more than this share of the pot.
_OWN_GAIN = 0.25
_MOST_AFTER_UNUSUAL = 50
_TRUST_IN_A_LIMP = 0.2  # How much the likely hands count, beside any that would gain by limping.
_NEARLY = 0.07  # Big blinds.
_LEAST_TRUST = 0.02
# After a limp or a large raise, this share of its range counts this much more.
_BEST, _FAVOUR = 0.05, 7


def start_at(turn: Turn, seat: int) -> Start:
    start = _guarded(turn)
    start.enough[seat] += _OWN_GAIN * pot_of(turn.hand)
    return start


def _guarded(turn: Turn) -> Start:
    start = Start.of(turn.ranges)
    most = _MOST_IN_A_CROWD if turn.hand.round and len(turn.hand.live) > 2 else _MOST_OTHERS
    for player in turn.hand.live:
        own = turn.solution.range_at(turn.node, player)
        every, lost = _had_all_played_so(turn, player)
        size, rest = len(own), np.maximum(every - own, 0)
        start.others[player, :size] = rest / max(own.sum(), rest.sum() / most)
        start.enough[player, :size] = turn.value(player) + lost
    return start


def after_unusual(before: Turn, move: Action, hand: Hand) -> Start:
    """For the `hand` after a limp, an odd size or a needless fold."""
    player, start = before.hand.queue[0], Start.of(before.ranges)
    if move == FOLD:
        return start
    held, others, enough = (each[player] for each in start)
    usual, paid = _guarded(before), before.hand.stacks[player] - hand.stacks[player]
    others += usual.others[player] + held
    enough += usual.enough[player] + paid / hand.rules.big_blind
    likely = _would_limp(before) if move == CALL else _would_raise(before, move)
    held[: len(likely)] *= likely
    others /= max(held.sum(), others.sum() / _MOST_AFTER_UNUSUAL)
    held /= held.sum()
    return start


def _would_limp(turn: Turn) -> Array:
    """By class: those that are worth a raise, or nearly, and above all the best, as a trap."""
    raising = turn.value_after(turn.actions[1], turn.hand.queue[0])
    playable = np.exp(np.minimum(raising, 0) / _NEARLY)
    return _favouring_the_best(turn, playable, _TRUST_IN_A_LIMP * playable)


def _would_raise(turn: Turn, move: Action) -> Array:
    """By class: those that raise as usual, trusted less the more this raise exceeds theirs."""
    sizes = np.array([action.amount for action in turn.actions])
    pot = pot_of(turn.hand) * turn.hand.rules.big_blind
    trust = np.clip(((pot + 2 * sizes) / (pot + 2 * move.amount)) ** 2, _LEAST_TRUST, 1)
    raises = turn.chances[sizes > 0]
    return _favouring_the_best(turn, raises.sum(axis=0), trust[sizes > 0] @ raises)


def _favouring_the_best(turn: Turn, played: Array, trusted: Array) -> Array:
    """Both are by class, and no class is trusted more than it is `played`."""
    player = turn.hand.queue[0]
    best_first = np.argsort(-turn.value(player))
    held = (played * turn.ranges[player, : len(played)])[best_first]
    best = best_first[np.cumsum(held) - held < _BEST * held.sum()]
    trusted[best] = np.minimum(_FAVOUR * trusted, played)[best]
    return trusted


def _had_all_played_so(turn: Turn, player: int) -> tuple[Array, Array]:
    """The range if every hand had made these moves since the root, and what each lost by it."""
    solution = turn.solution
    states, nodes, *_ = solution.tree
    value, stage = solution.value_at(0, player), stage_of(solution.root, player)
    held, others, enough = (each[player, : len(value)] for each in solution.start)
    every, lost = held + others, np.maximum(enough - value, 0) * (others > held)
    for node, column in turn.path:
        state = nodes.state[node]
        if states.actor[state] == player and states.drawing[state]:
            every, stage = every @ solution.draws.table(stage, column), stage - 1
            lost = np.zeros_like(every)  # Any class can be made by a hand that has lost nothing.
        elif states.actor[state] == player:
            values = solution.move_values(node)
            lost = lost + values.max(axis=0) - values[column]
    return every, lost
