"""What the expert remembers of the public hand. Hands that agree in it are played alike.

The trainer compiles `spot_of` and the functions that it calls, so they keep to plain loops.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from math import log
from typing import NamedTuple

from bot.dealer import HandView

NOBODY = -1
# Before the draw, other positions count back from the button's 0.
SMALL_BLIND, BIG_BLIND = -1, -2
# In limit, no greater depth plays differently.
DEEP_LIMIT = 12.0
# A call as a share of the pot: a half against a bet of the pot.
PRICES = (0.02, 0.06, 0.12, 0.2, 0.33, 0.42, 0.5, 0.58, 0.67, 0.8, 0.9, 0.97)


@dataclass(slots=True)
class Facts:
    """The public hand at one player's turn. Chips are counted in `unit_of`."""

    limit: bool
    players: int
    big_blind: int
    round: int
    drawing: bool
    player: int
    waiting: bool  # Whether someone else has yet to answer the latest bet.
    closed: bool  # The player cannot raise or, at a draw, will have no more betting.
    pot: float
    to_call: float
    step: float  # In limit, this round's bet.
    depth: float  # The most that the player can lose in the hand to the main rival.
    raises: int  # In this round,
    aggressor: int  # and who made the latest.
    earlier_raises: int  # The same for the betting round before.
    earlier_aggressor: int
    live: list[bool]
    answered: list[int]  # The raises made when each last put chips in by choice, or else -1.
    took: list[int]  # Each player's latest draw, up to `most_drawn`.
    was_pat: list[bool]  # In the draw before that.


class Spot(NamedTuple):
    phase: int  # 0 for the first betting, 1 for the first draw, and so on.
    depth: int
    owed: int  # Bets to call, up to two.
    raises: int
    closed: int
    rivals: int  # Before the draw, only those who have come in.
    position: int  # After it, the players who act later.
    waiting: int
    raiser: int  # The position of the latest raiser before the draw.
    own_draw: int
    own_pat: int
    rival_draw: int
    rival_pat: int
    others_draw: int
    lead: int  # In the last betting: 1 if this player bet, 2 if raised. Negative for the rival.
    pot: int  # Each step is half as much again.


def most_drawn(draw: int) -> int:
    """Larger draws count as this many cards."""
    return 3 if draw == 1 else 2


def first_position(facts: Facts, player: int) -> int:
    if player <= facts.big_blind:
        return BIG_BLIND if player == facts.big_blind else SMALL_BLIND
    return min(facts.players - 1 - player, 3)


def main_rival(facts: Facts) -> int:
    """The bettor, or else whoever took fewest. In a draw, those who have drawn come first."""
    if facts.aggressor != NOBODY:
        return facts.aggressor
    found, least = NOBODY, 99
    for rival in range(facts.players):
        if facts.live[rival] and rival != facts.player:
            order = 2 * facts.took[rival] + int(rival != facts.earlier_aggressor)
            if facts.drawing and rival > facts.player:
                order += 10
            if order < least:
                found, least = rival, order
    return found


def spot_of(facts: Facts) -> Spot:
    me, rival = facts.player, main_rival(facts)
    rivals, later, others_draw = 0, 0, 2
    for other in range(facts.players):
        if facts.live[other] and other != me:
            rivals += int(facts.round > 0 or facts.answered[other] >= 0)
            later += int(other > me)
            if other != rival:
                others_draw = min(others_draw, facts.took[other])
    depth = round(min(facts.depth, DEEP_LIMIT) if facts.limit else facts.depth)
    owed = 0
    if facts.to_call > 0:
        owed = max(1, min(facts.raises - max(facts.answered[me], 0), 2))
    raises = min(facts.raises, 4 if facts.limit else 3)
    closed, waiting = int(facts.closed), int(facts.waiting)
    chips = facts.pot - facts.to_call
    if facts.limit and facts.raises and 0 < facts.to_call < facts.step:
        chips *= facts.step / facts.to_call  # A short call is like a larger pot.
    pot = round(log(max(chips, 1.0)) / log(1.5))
    if facts.round == 0:
        raiser = first_position(facts, facts.aggressor) if raises else 0
        position, rivals = first_position(facts, me), min(rivals, 2)
        pot = pot if raises > 1 and not facts.limit else 0
        return Spot(
            0, depth, owed, raises, closed, rivals, position, waiting, raiser, 0, 0, 0, 0, 0, 0, pot
        )

    lead = min(facts.earlier_raises, 2)
    if facts.earlier_aggressor != me:
        lead = -lead if facts.earlier_aggressor == rival else 0
    own_draw, rival_draw = facts.took[me], facts.took[rival]
    own_pat = int(facts.was_pat[me] and not facts.drawing and facts.players == 2)
    rival_pat = int(facts.was_pat[rival] and not (facts.drawing and rival > me))
    # Rarer hands are told apart less finely, so that each spot is met often enough to learn.
    if facts.players > 2:
        own_draw, rival_draw = min(own_draw, 2), min(rival_draw, 2)
    if rivals > 1:
        rival_pat, lead, pot = 0, max(-1, min(lead, 1)), pot - pot % 2
    if raises > 1 and not facts.limit:
        own_draw, rival_draw, lead = min(own_draw, 2), min(rival_draw, 2), 0
    return Spot(
        2 * facts.round - int(facts.drawing),
        depth,
        owed,
        raises,
        closed,
        min(rivals, 3),
        min(later, 2),
        waiting,
        0,
        own_draw,
        own_pat,
        rival_draw,
        rival_pat,
        others_draw,
        lead,
        pot,
    )


def price_level(facts: Facts) -> int:
    """Bets are played alike if they are nearest to the same one of `PRICES`. Limit has one."""
    price, level = facts.to_call / facts.pot if facts.raises and not facts.limit else 0.0, 0
    while level + 1 < len(PRICES) and 2 * price > PRICES[level] + PRICES[level + 1]:
        level += 1
    return level


def unit_of(hand: HandView) -> float:
    """The big blind. With big bets, antes and posts swell it, which is like shorter stacks."""
    if hand.rules.betting == "limit":
        return hand.rules.bet_size(0)
    return max((sum(hand.lineup.antes) + sum(hand.lineup.blinds)) / 1.5, hand.rules.big_blind)


def facts_of(hand: HandView) -> Facts:
    legal, players = hand.legal, len(hand.stacks)
    if legal is None:
        raise ValueError("The hand is over.")
    raisers: list[list[int]] = [[] for _ in range(hand.round + 2)]
    answered, took, was_pat, drawn = [-1] * players, [0] * players, [False] * players, set()
    for event in hand.log:
        if event.kind == "draw":
            was_pat[event.player] = event.player in drawn and not took[event.player]
            took[event.player] = min(event.amount, most_drawn(event.round))
            drawn.add(event.player)
        elif event.kind in ("bet", "raise", "call"):
            if event.kind != "call":
                raisers[event.round].append(event.player)
            if event.round == hand.round:
                answered[event.player] = len(raisers[hand.round])
    now, earlier = raisers[hand.round], raisers[hand.round - 1]
    me, unit, limit = legal.player, unit_of(hand), hand.rules.betting == "limit"
    rivals = [player for player in hand.live if player != me]
    stacks = hand.lineup.stacks
    depth = min(stacks[me], stacks[now[-1]] if now else max(stacks[rival] for rival in rivals))
    if limit:
        depth = min(stacks[me], max(stacks[rival] for rival in rivals))
    pot, to_call = hand.pot_to_win(me, legal.to_call) if now else hand.pot, legal.to_call
    betting_left = hand.stacks[me] and any(hand.stacks[rival] for rival in rivals)
    return Facts(
        limit,
        players,
        hand.lineup.big_blind,
        hand.round,
        legal.drawing,
        me,
        waiting=bool(now) and len(hand.queue) > 1,
        closed=not (betting_left if legal.drawing else legal.most),
        pot=pot / unit,
        to_call=to_call / unit,
        step=hand.rules.bet_size(hand.round) / unit,
        depth=depth / unit,
        raises=len(now),
        aggressor=now[-1] if now else NOBODY,
        earlier_raises=len(earlier),
        earlier_aggressor=earlier[-1] if earlier else NOBODY,
        live=[player in hand.live for player in range(players)],
        answered=answered,
        took=took,
        was_pat=was_pat,
    )


def memory(hand: HandView) -> Hashable:
    """Heads-up, hands that agree in this are played alike now, and after any equal moves."""
    facts = facts_of(hand)
    # Whether a player stood pat before is forgotten at their next draw.
    pats = [
        pat and not (facts.drawing and player >= facts.player)
        for player, pat in enumerate(facts.was_pat)
    ]
    turn = (hand.round, facts.drawing, hand.queue, hand.stacks, hand.bets, facts.raises)
    lead = (min(facts.earlier_raises, 2), facts.earlier_aggressor)
    return (*turn, *lead, *facts.took, *pats)
