"""Following a hand from the deal to the present turn, and solving again wherever that is needed.

A new solve begins where the last one stopped or left out a move, where one can now see further,
and after an unusual move. Each seat follows the hand for itself, because it knows
how it has played and can only suppose how the others have. Nothing here depends on anyone's cards,
so the same betting always gets the same answer.
"""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from bot.cards import DECK
from bot.dealer import Action, HandView, Lineup, Rules, act, deal
from bot.opponents.expert.scope import as_considered, scope_at
from bot.opponents.expert.solution import Start, solve
from bot.opponents.expert.starts import after_unusual, start_at
from bot.opponents.expert.tables import Array, card_model, pot_values
from bot.opponents.expert.turn import Turn

# A draw is known only by its number of cards, which stands in `amount`.
Line = tuple[Action, ...]
_REMEMBERED = 1024  # Turns. Several share a solution, which takes up to 2 MB.


def turn_at(hand: HandView, move: Action | None = None, seen_by: int | None = None) -> Turn:
    """Now, or once this `move` is made. By default it is seen by the player whose turn it is."""
    line = (*_moves_in(hand), *([move] if move else []))
    seat = hand.queue[0] if seen_by is None else seen_by
    return _turn_after(hand.rules, _lineup_of(hand), line, seat)


def first_turn(rules: Rules, lineup: Lineup, values: Array) -> Turn:
    hand = deal(rules, lineup, DECK)
    held = np.tile(card_model(rules.game).dealt, (len(lineup.stacks), 1))
    return Turn(hand, solve(hand, Start.of(held), values))


@lru_cache(maxsize=64)  # Seats that agreed before the move still do.
def turn_after_unusual(before: Turn, move: Action) -> Turn:
    hand = act(before.hand, before.hand.queue[0], move)
    return Turn(hand, solve(hand, after_unusual(before, move, hand), before.solution.pot_values))


def remember(count: int) -> None:
    """Keep at least this many turns from now on, for a job that meets the same ones often."""
    global _turn_after
    if count > (_turn_after.cache_info().maxsize or 0):
        _turn_after = lru_cache(maxsize=count)(_follow)


def _follow(rules: Rules, lineup: Lineup, line: Line, seat: int) -> Turn:
    if not line:
        return _dealt(rules, lineup)
    before = _turn_after(rules, lineup, line[:-1], seat)
    move = as_considered(before.hand, line[-1])
    if move.kind != "draw" and move not in before.actions:
        return turn_after_unusual(before, move)
    turn = before.after(move)
    if turn.hand.legal is None:
        return turn
    sees_further = scope_at(turn.hand).last_phase > turn.solution.tree.last_phase
    if turn.is_solved and not sees_further and not before.is_rare_draw(move):
        return turn
    return Turn(turn.hand, solve(turn.hand, start_at(turn, seat), turn.solution.pot_values))


_turn_after = lru_cache(maxsize=_REMEMBERED)(_follow)


@lru_cache(maxsize=64)
def _dealt(rules: Rules, lineup: Lineup) -> Turn:
    return first_turn(rules, lineup, pot_values(rules.game, rules.betting))


def _lineup_of(hand: HandView) -> Lineup:
    """At limit, all stacks that can't run out are alike."""
    rules, lineup = hand.rules, hand.lineup
    if rules.betting != "limit" or not rules.max_bets:
        return lineup
    bets = sum(map(rules.bet_size, range(rules.draws + 1))) * (rules.max_bets + 1)
    deep = max(lineup.antes) + max(lineup.blinds) + bets
    return lineup._replace(stacks=tuple([min(stack, deep) for stack in lineup.stacks]))


def _moves_in(hand: HandView) -> Iterator[Action]:
    for kind, _, _, amount, _ in hand.log:
        if kind == "draw":
            yield Action(kind, amount)
        elif kind == "bet" or kind == "raise":
            yield Action("raise", amount)
        elif kind in ("fold", "check", "call"):
            yield Action(kind)
