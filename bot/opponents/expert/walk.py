"""Discounted counterfactual regret minimisation over a public tree, for any number of seats.

The players take turns to `improve`: `back_up` finds what each of their moves wins against the
others' ranges, and `carry_down` finds their own ranges from their new strategy. The discounts
follow Brown and Sandholm (2019), and `layout.py` explains the arrays.

Ranges are taken as independent, as if each player had a deck of their own. All compiled code is in
this file, because Numba's cache doesn't notice a change in another.
"""

import numpy as np

from bot.opponents.expert.compiling import fast, inlined
from bot.opponents.expert.layout import Learning, Nodes, Play, States
from bot.opponents.expert.tables import GOOD, LEVELS, PLAYED_OUT, POOR, Array, Draws

LEARN, FOLLOW, BEST = range(3)  # What `back_up` does at the player's own turns.
LATER_COUNTS = 5  # In the average, a pass counts as its number to this power.
_FADING = 2.5  # How fast the first passes' regrets fade. With deep stacks they are wild.

# Everyone slips into other moves a little, and the less often the more a move costs. That gives
# sensible ranges to the lines that only people take.
_SLIP = np.float32(0.002)
_CHEAP = np.float32(0.03)  # The cost, as a share of the pot, that makes a slip a quarter as likely.
# Before the draw, a close decision leans to a fold by this many big blinds. The model of the cards
# supposes that every hand blocks low cards, and so flatters the worst.
_LEANING = np.float32(0.03)
_RAREST, _NEVER = np.float32(1e-6), np.float32(-1e30)
_ZERO, _HALF, _ONE, _TINY = np.float32(0), np.float32(0.5), np.float32(1), np.float32(1e-20)


@fast
def lay_out(states: States, nodes: Nodes, sizes: Array) -> None:
    """Unfolds the states into nodes, given the stages of the roots' rows."""
    seats = nodes.last_row.shape[1]
    nodes.state[0] = len(states.actor) - 1
    for player in range(seats):
        nodes.last_row[0, player] = player
        nodes.start[player + 1] = nodes.start[player] + sizes[nodes.stage[player]]
    row = seats
    for node in range(len(nodes.state)):
        state, child = nodes.state[node], node + 1
        actor, nodes.first_row[node] = states.actor[state], row
        for place in range(states.first_child[state], states.first_child[state + 1]):
            nodes.state[child] = states.children[place]
            for player in range(seats):
                nodes.last_row[child, player] = nodes.last_row[node, player]
            nodes.last_row[child, actor] = row
            stage = states.stage[state, actor]
            nodes.stage[row] = stage - states.drawing[state]
            nodes.start[row + 1] = nodes.start[row] + max(sizes[stage], sizes[nodes.stage[row]])
            row, child = row + 1, child + states.size[states.children[place]]
        live = states.live[state]
        for player in range(seats):
            if live >> player & 1 and live != 1 << player:
                nodes.is_shown[nodes.last_row[node, player]] = True


@fast
def improve(
    states: States,
    nodes: Nodes,
    draws: Draws,
    pot_values: Array,
    play: Play,
    learning: Learning,
    players: Array,
    first_pass: int,
    last_pass: int,
) -> None:
    for number in range(first_pass, last_pass + 1):
        keep = np.float32(number**1.5 / (number**1.5 + _FADING))
        weight = np.float32(float(number) ** LATER_COUNTS)
        for player in players:
            back_up(states, nodes, draws, pot_values, play, learning, player, 0, LEARN, keep)
            _let_others_join(nodes, draws, play, learning, player, keep, weight)
            carry_down(states, nodes, draws, play, learning.average, player, weight)


@fast
def carry_down(
    states: States,
    nodes: Nodes,
    draws: Draws,
    play: Play,
    average: Array,
    player: int,
    weight: np.float32,
) -> None:
    """The player's range after each of their moves, from their range at the root."""
    _measure(nodes, draws, play, player)
    for node in range(len(nodes.state)):
        state = nodes.state[node]
        if states.actor[state] != player:
            continue
        stage, first = states.stage[state, player], nodes.first_row[node]
        size = draws.sizes[stage]
        held = play.ranges[nodes.start[nodes.last_row[node, player]] :]
        for column in range(states.first_child[state + 1] - states.first_child[state]):
            start = nodes.start[first + column]
            chances, moved, summed = play.chances[start:], play.ranges[start:], average[start:]
            for each in range(size):
                moved[each] = held[each] * chances[each] + _TINY
                summed[each] += weight * moved[each]
            if states.drawing[state]:
                _draw_range(draws, stage, column, moved, play.scratch[0], moved)
            _measure(nodes, draws, play, first + column)


@fast
def back_up(
    states: States,
    nodes: Nodes,
    draws: Draws,
    pot_values: Array,
    play: Play,
    learning: Learning,
    player: int,
    top: int,
    mode: int,
    keep: np.float32,
) -> None:
    """Fills `won` for the player's moves under the node `top`, and for their last one before it."""
    end = top + states.size[nodes.state[top]]
    _clear(nodes, play, nodes.last_row[top, player], 1)
    for node in range(top, end):
        state = nodes.state[node]
        if states.actor[state] == player:
            count = states.first_child[state + 1] - states.first_child[state]
            _clear(nodes, play, nodes.first_row[node], count)
    for node in range(end - 1, top - 1, -1):
        state = nodes.state[node]
        if states.actor[state] == player:
            _decide(states, nodes, draws, play, learning, node, mode, keep)
        elif states.live[state] >> player & 1:
            _settle(states, nodes, draws, pot_values, play, node, player)


@fast
def shares(draws: Draws, ranges: Array, stages: Array, scratch: Array, out: Array) -> None:
    """By player and class: the share of a pot that all of these players contest."""
    for player in range(len(stages)):
        wins = scratch[1]
        for level in range(LEVELS):
            wins[level] = 1
        for rival in range(len(stages)):
            if rival != player:
                _count_beaten(draws, stages[rival], ranges[rival], scratch, scratch[2])
                for level in range(LEVELS):
                    wins[level] *= scratch[2, level]
        _draw_values(draws, stages[player], PLAYED_OUT, wins, scratch[0], out[player])


@inlined
def _decide(
    states: States,
    nodes: Nodes,
    draws: Draws,
    play: Play,
    learning: Learning,
    node: int,
    mode: int,
    keep: np.float32,
) -> None:
    state = nodes.state[node]
    player, first = states.actor[state], nodes.first_row[node]
    stage, count = states.stage[state, player], states.first_child[state + 1]
    size, count = draws.sizes[stage], count - states.first_child[state]
    reach, value = _rivals_reach(nodes, play, node, player), play.scratch[1]
    for each in range(size):
        value[each] = _NEVER if mode == BEST else _ZERO
    for column in range(count):
        start = nodes.start[first + column]
        won, chances = play.won[start:], play.chances[start:]
        allowed = draws.allowed[stage * states.drawing[state], column % PLAYED_OUT]
        if states.drawing[state]:
            _draw_values(draws, stage, column, won, play.scratch[0], won)
        elif column == 0 and states.folds[state]:
            lost = reach * states.gained[state, player]
            for each in range(size):
                won[each] = lost
        if mode == BEST:
            for each in range(size):
                value[each] = max(value[each], won[each] if allowed[each] else _NEVER)
        else:
            for each in range(size):
                value[each] += chances[each] * won[each]
    before = play.won[nodes.start[nodes.last_row[node, player]] :]
    for each in range(size):
        before[each] += value[each]
    if mode == LEARN:
        _match_regrets(states, nodes, draws, play, learning, node, reach, keep)


@inlined
def _match_regrets(
    states: States,
    nodes: Nodes,
    draws: Draws,
    play: Play,
    learning: Learning,
    node: int,
    reach: np.float32,
    keep: np.float32,
) -> None:
    """Each move's chance becomes its share of the regret at not having made it more.

    A move's regret counts for less the more it risks beside the pot. That leads to the same
    equilibria, but a huge bet, which should be rare, no longer swings between never and often.
    """
    state, first = nodes.state[node], nodes.first_row[node]
    player = states.actor[state]
    stage, count = states.stage[state, player], states.first_child[state + 1]
    size, count = draws.sizes[stage], count - states.first_child[state]
    value, regretted, total = play.scratch[1], play.scratch[2], play.scratch[3]
    pot = np.float32(learning.pot + 2 * abs(states.gained[state, player]))
    cheap = _ONE / (_CHEAP * reach * pot)
    leaning = _LEANING * reach * (states.folds[state] and stage == len(draws.sizes) - 1)
    first_chances = play.chances[nodes.start[first] :]
    for each in range(size):
        value[each] += leaning * first_chances[each]
        regretted[each], total[each] = _TINY, _ZERO
    for column in range(count):
        start = nodes.start[first + column]
        won, regrets, chances = play.won[start:], learning.regrets[start:], play.chances[start:]
        allowed = draws.allowed[stage * states.drawing[state], column % PLAYED_OUT]
        child = states.children[states.first_child[state] + column]
        risked = max(states.gained[state, player] - states.gained[child, player], _ZERO)
        weight = pot / (pot + risked)
        lean = leaning if column == 0 else _ZERO
        for each in range(size):
            old = regrets[each]
            new = old * (keep if old > 0 else _HALF) + won[each] + lean - value[each]
            regrets[each] = new * allowed[each]
            chances[each] = weight * max(regrets[each], _ZERO)
            regretted[each] += chances[each]
    for column in range(count):
        start = nodes.start[first + column]
        chances, regrets = play.chances[start:], learning.regrets[start:]
        allowed = draws.allowed[stage * states.drawing[state], column % PLAYED_OUT]
        for each in range(size):
            cost = min(max(-regrets[each], _ZERO) * cheap * _HALF, np.float32(1e3))
            rarity = _ONE + cost * cost
            slip = allowed[each] * _SLIP / (rarity * rarity) + _RAREST
            chances[each] = chances[each] / regretted[each] + slip
            total[each] += chances[each]
    for column in range(count):
        chances = play.chances[nodes.start[first + column] :]
        for each in range(size):
            chances[each] /= total[each]


@inlined
def _let_others_join(
    nodes: Nodes,
    draws: Draws,
    play: Play,
    learning: Learning,
    player: int,
    keep: np.float32,
    weight: np.float32,
) -> None:
    start, reach = nodes.start[player], _rivals_reach(nodes, play, 0, player)
    joining, staying = learning.joining[player, 0], learning.joining[player, 1]
    for each in range(draws.sizes[nodes.stage[player]]):
        gain = play.won[start + each] / reach - learning.enough[player, each]
        chance = joining[each] / (joining[each] + staying[each] + _TINY)
        joining[each] = max(keep * joining[each] + (_ONE - chance) * gain, _ZERO)
        staying[each] = max(keep * staying[each] - chance * gain, _ZERO)
        chance = joining[each] / (joining[each] + staying[each] + _TINY)
        held = learning.held[player, each] + chance * learning.others[player, each]
        play.ranges[start + each] = held
        learning.average[start + each] += weight * held


@inlined
def _settle(
    states: States,
    nodes: Nodes,
    draws: Draws,
    pot_values: Array,
    play: Play,
    node: int,
    player: int,
) -> None:
    """Adds what a leaf pays to the player's last move."""
    state, row = nodes.state[node], nodes.last_row[node, player]
    stage, reach = nodes.stage[row], _rivals_reach(nodes, play, node, player)
    size, won, gained = (
        draws.sizes[stage],
        play.won[nodes.start[row] :],
        states.gained[state, player],
    )
    if states.live[state] == 1 << player:
        gained = reach * (gained + states.pots[state, 0])
        for each in range(size):
            won[each] += gained
        return
    paid, wins, pot = play.scratch[1], play.scratch[2], _TINY
    for level in range(LEVELS):
        paid[level] = 0
    for place in range(states.pots.shape[1]):
        contenders = states.contenders[state, place]
        if not contenders >> player & 1:
            break
        amount = states.pots[state, place]
        pot += amount
        for level in range(LEVELS):
            wins[level] = amount
        for rival in range(states.pots.shape[1]):
            if rival != player and contenders >> rival & 1:
                beaten = play.beaten[nodes.last_row[node, rival]]
                for level in range(LEVELS):
                    wins[level] *= beaten[level]
        for level in range(LEVELS):
            paid[level] += wins[level]
    rivals = np.sqrt(abs(_ONE - paid[GOOD] / pot)), np.sqrt(abs(_ONE - paid[POOR] / pot))
    if stage:
        _draw_values(draws, stage, PLAYED_OUT, paid, play.scratch[0], paid)
    if states.depths[state, player, 0]:
        fits, depths = pot_values[states.setting[state, player]], states.depths[state, player]
        _add_betting(fits, depths, play.ranges[nodes.start[row] :][:size], rivals, pot, paid, wins)
    for each in range(size):
        won[each] += reach * (gained + paid[each])


@inlined
def _add_betting(
    fits: Array,
    depths: Array,
    held: Array,
    rivals: tuple[np.float32, np.float32],
    pot: np.float32,
    paid: Array,
    share: Array,
) -> None:
    """Adds to `paid` what the betting to come is worth, by the fit that `pots.py` describes."""
    mean, reach = _ZERO, _TINY
    for each in range(len(held)):
        share[each] = paid[each] / pot
        mean += held[each] * share[each]
        reach += held[each]
    mean /= reach
    for depth in range(len(depths)):
        fit, weight = fits[depth], pot * depths[depth]
        for each in range(len(held)):
            own = share[each]
            added = fit[0, each] + own * (fit[1, each] + own * fit[2, each])
            added += mean * (fit[3, each] + own * fit[4, each] + mean * fit[5, each])
            paid[each] += weight * (added + rivals[0] * fit[6, each] + rivals[1] * fit[7, each])
    for each in range(len(held)):
        paid[each] = max(paid[each], _ZERO)


@inlined
def _rivals_reach(nodes: Nodes, play: Play, node: int, player: int) -> np.float32:
    reach = _ONE
    for rival in range(nodes.last_row.shape[1]):
        if rival != player:
            reach *= play.reach[nodes.last_row[node, rival]]
    return reach + _TINY


@inlined
def _clear(nodes: Nodes, play: Play, row: int, count: int) -> None:
    won = play.won[nodes.start[row] : nodes.start[row + count]]
    for each in range(len(won)):
        won[each] = 0


@inlined
def _measure(nodes: Nodes, draws: Draws, play: Play, row: int) -> None:
    held, reach = play.ranges[nodes.start[row] :], _ZERO
    for each in range(draws.sizes[nodes.stage[row]]):
        reach += held[each]
    play.reach[row] = reach
    if nodes.is_shown[row]:
        _count_beaten(draws, nodes.stage[row], held, play.scratch, play.beaten[row])


@inlined
def _count_beaten(draws: Draws, stage: int, held: Array, scratch: Array, out: Array) -> None:
    """A tie counts as half."""
    if stage:
        _draw_range(draws, stage, PLAYED_OUT, held, scratch[0], scratch[3])
        held = scratch[3]
    worse = _TINY
    for level in range(LEVELS - 1, -1, -1):
        out[level] = worse + _HALF * held[level]
        worse += held[level]
    for level in range(LEVELS):
        out[level] /= worse


@inlined
def _extent(draws: Draws, stage: int, column: int) -> tuple[int, int, int]:
    """A draw's first row, one past its last, and the number of classes after it."""
    after = LEVELS if column == PLAYED_OUT else draws.sizes[stage - 1]
    return draws.rows[stage, column, 0], draws.rows[stage, column, 1], after


@inlined
def _draw_range(
    draws: Draws, stage: int, column: int, held: Array, pooled: Array, out: Array
) -> None:
    """From a range before a draw to the range after it. `out` may be `held`."""
    first, last, after = _extent(draws, stage, column)
    row_of = draws.row[stage, column]
    for row in range(last - first):
        pooled[row] = 0
    for each in range(draws.sizes[stage]):
        pooled[row_of[each]] += held[each]
    for each in range(after):
        out[each] = 0
    for row in range(last - first):
        weight, makes = pooled[row], draws.makes[first + row]
        for each in range(after):
            out[each] += weight * makes[each]


@inlined
def _draw_values(
    draws: Draws, stage: int, column: int, won: Array, pooled: Array, out: Array
) -> None:
    """From what each class wins after a draw to what each wins before it. `out` may be `won`."""
    first, last, after = _extent(draws, stage, column)
    row_of = draws.row[stage, column]
    for row in range(last - first):
        makes, total = draws.makes[first + row], _ZERO
        for each in range(after):
            total += won[each] * makes[each]
        pooled[row] = total
    for each in range(draws.sizes[stage]):
        out[each] = pooled[row_of[each]]


@fast
def normalise(states: States, nodes: Nodes, weights: Array, scratch: Array) -> None:
    """Makes the moves at each node add up to 1."""
    for node in range(len(nodes.state)):
        state, first = nodes.state[node], nodes.first_row[node]
        last = first + states.first_child[state + 1] - states.first_child[state]
        if first == last:
            continue
        size, total = nodes.start[first + 1] - nodes.start[first], scratch[0]
        for each in range(size):
            total[each] = 0
        for row in range(first, last):
            moved = weights[nodes.start[row] :]
            for each in range(size):
                moved[each] += _TINY
                total[each] += moved[each]
        for row in range(first, last):
            moved = weights[nodes.start[row] :]
            for each in range(size):
                moved[each] /= total[each]
