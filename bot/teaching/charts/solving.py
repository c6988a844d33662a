"""Asking the expert what it does with every starting hand."""

from functools import cache, lru_cache
from math import comb, prod

import numpy as np

from bot import dealer
from bot.cards import DECK
from bot.dealer import Action, Game, Hand, act, deal, line_up, public_view
from bot.opponents.expert.holdings import HOLDINGS, holding_of
from bot.opponents.expert.many_hands import FLUSH, MIXED, Holding, every_holding
from bot.opponents.expert.policy import policy_at
from bot.opponents.expert.tables import Array
from bot.teaching.charts.chart import CALL, FOLD, MOVES, RAISE, Cell, Chart, section_of
from bot.teaching.charts.groups import GROUPS, place_of
from bot.teaching.charts.situation import BIG_BLIND, FIRST_IN, Situation

_MOVE_OF = {"raise": RAISE, "call": CALL, "fold": FOLD}
_REST = ("Anything else", "")
_WORTH_NAMING = 0.1  # Of the raises, for a size.


def _ways(holding: Holding) -> int:
    """How many of the 2,598,960 deals it stands for."""
    if len(set(holding.ranks)) < 5:
        return prod(comb(4, holding.ranks.count(rank)) for rank in set(holding.ranks))
    flushes, four_flushes = 4, 4 * 3
    return {MIXED: 4**5 - flushes - 5 * four_flushes, FLUSH: flushes}.get(holding.odd, four_flushes)


@cache
def _holdings(game: Game) -> tuple[Array, dict[tuple[str, str], list[int]]]:
    """The chance of each, and those in each cell. The card model's chances allow for blockers."""
    dealt = np.zeros(HOLDINGS)
    cells: dict[tuple[str, str], list[int]] = {}
    for holding in every_holding():
        cards = holding.cards
        index = holding_of(cards)
        dealt[index] = _ways(holding) / comb(len(DECK), 5)
        cells.setdefault(place_of(game, cards) or _REST, []).append(index)
    return dealt, cells


def _deals_by_action(hand: Hand) -> tuple[tuple[Action, ...], Array]:
    """By holding and action: the share of all deals."""
    policy = policy_at(public_view(hand))
    return policy.actions, _holdings(hand.rules.game)[0][:, None] * policy.chances[policy.classes]


def _raises(hand: Hand) -> list[Action]:
    """The most usual first, leaving out the rare ones."""
    actions, deals = _deals_by_action(hand)
    shares = {a: s for a, s in zip(actions, deals.sum(axis=0), strict=True) if a.kind == "raise"}
    least = _WORTH_NAMING * sum(shares.values())
    return sorted((a for a in shares if shares[a] >= least), key=lambda a: -shares[a])


def hand_at(situation: Situation) -> Hand:
    """The opener makes the expert's most usual raise, and the others fold."""
    rules = situation.rules
    hand = deal(rules, line_up(rules, [situation.stack * BIG_BLIND] * situation.seats), DECK)
    for seat in range(situation.seats - 1, situation.seat, -1):
        move = _raises(hand)[0] if seat == situation.opener else dealer.FOLD
        hand = act(hand, hand.queue[0], move)
    return hand


@lru_cache(maxsize=128)
def chart_of(situation: Situation) -> Chart:
    hand, holdings = hand_at(situation), _holdings(situation.game)[1]
    actions, deals = _deals_by_action(hand)
    by_move = deals @ np.eye(len(MOVES))[[_MOVE_OF[action.kind] for action in actions]]

    def cell(name: str, label: str) -> Cell:
        shares = by_move[holdings[name, label]].sum(axis=0)
        return Cell(label, float(shares.sum()), tuple((shares / shares.sum()).tolist()))

    sections = [
        section_of(name, [cell(name, label) for label in labels if (name, label) in holdings])
        for name, labels in ((group.name, group.labels) for group in GROUPS[situation.game])
    ]
    player = hand.queue[0]
    return Chart(
        situation,
        price=0 if situation.opener == FIRST_IN else hand.wager.price,
        raises=tuple(action.amount for action in _raises(hand)),
        all_in=hand.stacks[player] + hand.bets[player],
        opener_all_in=0 in hand.stacks,
        sections=(*sections, section_of(_REST[0], [cell(*_REST)])),
    )
