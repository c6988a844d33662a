"""From a real big-bet hand to the trained hands that are most like it.

The hand is played again on a model table with the trained stacks, and each raise becomes one of
the two trained sizes around it. So the expert's range is always one that it was trained with.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from bot import dealer
from bot.cards import DECK
from bot.dealer import Action, Event, HandView, Rules
from bot.opponents.expert.sizes import column_actions, rival_raises
from bot.opponents.expert.spots import Facts, facts_of, most_drawn

BIG_BLIND = 20  # At the model table.
_LEAST_SHARE, _MOST_READINGS = 0.02, 8


class _Line(NamedTuple):
    """A hand at the model table. A draw's amount is its count of cards."""

    rules: Rules
    players: int
    depth: int
    actions: tuple[Action, ...] = ()

    def then(self, action: Action) -> "_Line":
        return self._replace(actions=(*self.actions, action))


class Reading(NamedTuple):
    """A turn at the model table."""

    facts: Facts
    share: float = 1
    # The player's bets with the cards that it now holds: each turn, and the columns of its move.
    earlier: tuple[tuple[Facts, list[int]], ...] = ()


def readings(hand: HandView, facts: Facts) -> list[Reading]:
    """The model turns like this one. There are none if short stacks have changed who acts."""
    betting = hand.rules.betting if facts.players == 2 else "no-limit"
    rules = Rules(hand.rules.game, betting, BIG_BLIND // 2, BIG_BLIND)
    lines = {_Line(rules, facts.players, round(facts.depth)): 1.0}
    for event, part in _moves(hand):
        lines = _following(lines, event, part, event.player == facts.player or facts.players > 2)
    return [
        Reading(turn, share, tuple(_own_bets(line, turn)))
        for line, share in lines.items()
        if (turn := _facts(line))
        and (turn.player, turn.round, turn.drawing) == (facts.player, facts.round, facts.drawing)
        and (turn.closed == facts.closed or not facts.drawing)
    ]


def _own_bets(line: _Line, now: Facts) -> Iterator[tuple[Facts, list[int]]]:
    for done, action in enumerate(line.actions):
        before = line._replace(actions=line.actions[:done])
        turn, wanted = _facts(before), (now.player, now.round - now.drawing, False)
        if turn and (turn.player, turn.round, turn.drawing) == wanted:
            yield turn, [column for column, each in enumerate(_columns(before)) if each == action]


def _moves(hand: HandView) -> Iterator[tuple[Event, float]]:
    """Each move so far, and for a raise its size as a part of the pot."""
    bets, pot = list(hand.lineup.blinds), sum(hand.lineup.antes) + sum(hand.lineup.blinds)
    for event in hand.log:
        player, price, part = event.player, max(bets), 0.0
        if event.kind in ("bet", "raise"):
            part = (event.amount - price) / (pot + price - bets[player])
            pot, bets[player] = pot + event.amount - bets[player], event.amount
        elif event.kind == "call":
            pot, bets[player] = pot + event.amount, bets[player] + event.amount
        elif event.kind == "draw":
            bets = [0] * len(bets)
        elif event.kind not in ("check", "fold"):
            continue
        yield event, part


def _following(
    lines: dict[_Line, float], event: Event, part: float, own_sizes: bool
) -> dict[_Line, float]:
    found: dict[_Line, float] = {}
    for line, share in lines.items():
        for action, chance in _choices(line, event, part, own_sizes):
            found[line.then(action)] = share * chance
    likeliest = sorted(found, key=found.__getitem__, reverse=True)[:_MOST_READINGS]
    return {line: found[line] for line in likeliest}


def _choices(line: _Line, event: Event, part: float, own_sizes: bool) -> list[tuple[Action, float]]:
    """Between two sizes, the shares are Ganzfried and Sandholm's pseudo-harmonic mapping."""
    legal = _hand(line).legal
    if not legal or (legal.player, legal.drawing) != (event.player, event.kind == "draw"):
        return []
    if event.kind == "draw":
        return [(Action("draw", min(event.amount, most_drawn(event.round))), 1)]
    if event.kind == "fold":
        return [(dealer.FOLD, 1)]
    if event.kind in ("check", "call"):
        return [(dealer.CALL if legal.to_call else dealer.CHECK, 1)]
    if not (sizes := _sizes(line, own_sizes)):
        return []
    if event.all_in and event.round == 0 and line.players == 2:
        return [(sizes[max(sizes)], 1)]  # What counts most is that no betting follows.
    below = max((size for size in sizes if size <= part), default=min(sizes))
    above = min((size for size in sizes if size >= part), default=below)
    share = 1.0
    if below < above:
        share = (above - part) * (1 + below) / ((above - below) * (1 + part))
    both = ((sizes[below], share), (sizes[above], 1 - share))
    return [(action, chance) for action, chance in both if chance > _LEAST_SHARE]


# These caches are small, since each pass of the garbage collector reads whatever is new in them.
@lru_cache(maxsize=256)
def _sizes(line: _Line, own: bool) -> dict[float, Action]:
    """The trained raises, by their part of the pot. A heads-up rival has more than the expert."""
    view, facts = dealer.public_view(_hand(line)), _facts(line)
    if not (view.legal and facts):
        return {}
    actions = [*_columns(line), *([] if own else rival_raises(view, facts.raises))]
    pot = view.pot + view.legal.to_call
    return {(each.amount - view.price) / pot: each for each in actions if each.kind == "raise"}


@lru_cache(maxsize=256)
def _columns(line: _Line) -> tuple[Action, ...]:
    view = dealer.public_view(_hand(line))
    return column_actions(view, facts_of(view).raises, line.depth * BIG_BLIND)


@lru_cache(maxsize=256)
def _facts(line: _Line) -> Facts | None:
    hand = _hand(line)
    return facts_of(dealer.public_view(hand)) if hand.legal else None


@lru_cache(maxsize=256)
def _hand(line: _Line) -> dealer.Hand:
    if not line.actions:
        stacks = [line.depth * BIG_BLIND] * line.players
        return dealer.deal(line.rules, dealer.line_up(line.rules, stacks), DECK)
    hand, action = _hand(line._replace(actions=line.actions[:-1])), line.actions[-1]
    player = hand.queue[0]
    if action.kind == "draw":
        action = Action("draw", cards=hand.piles.held[player][: action.amount])
    return dealer.act(hand, player, action, lambda cards: None)
