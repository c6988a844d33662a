"""What the expert does at a public hand with each class of cards, and what each move wins."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bot.dealer import Action, HandView
from bot.opponents.expert import tables
from bot.opponents.expert.sizes import column_actions
from bot.opponents.expert.spots import Facts, facts_of, price_level, spot_of, unit_of
from bot.opponents.expert.tables import Array, Classes, Phase, Strategy
from bot.opponents.expert.translation import Reading, readings

# Stacks may be this many times deeper than those trained before the largest raise is held back.
_DEEPER = 1.6


class Policy(NamedTuple):
    """Its columns are `actions` when betting, and the number of cards at a draw."""

    actions: tuple[Action, ...]
    sorting: Classes
    phase: Phase
    spots: list[int]  # The trained ones that stand for the real one,
    shares: Array  # and by those and class, how much each counts.
    distance: float  # 0 if each was trained just as it is.
    pot: float  # In big blinds.

    @property
    def classes(self) -> Array:
        return self.sorting.of

    @property
    def keeps(self) -> Array:
        return self.sorting.keeps

    @property
    def chances(self) -> Array:
        """By class and column."""
        return self.chances_of(slice(None)).T

    def chances_of(self, hand_class: int | slice) -> Array:
        rows = [
            shares[hand_class] * tables.unpack_chances(self.phase.chances[spot, :, hand_class])
            for spot, shares in zip(self.spots, self.shares, strict=True)
        ]
        return np.asarray(sum(rows))

    @property
    def values(self) -> Array:
        """Big blinds won from now on, by class and column. NaN where no such move was trained."""
        spots, phase = self.spots, self.phase
        won = tables.unpack_value(phase.best[spots])[:, None] - tables.unpack_loss(
            phase.losses[spots]
        )
        if self.actions and self.actions[0].kind == "fold":
            won -= won[:, :1]  # A fold wins exactly nothing.
        shares = self.shares[:, None] * ~np.isnan(won)
        scaled = np.nan_to_num(won) * (self.pot / phase.pot[spots])[:, None, None]
        with np.errstate(invalid="ignore"):
            return np.asarray((shares * scaled).sum(axis=0) / shares.sum(axis=0)).T

    @property
    def margin(self) -> float:
        """How far the values may be off, in big blinds."""
        trained = float(self.phase.margin[self.spots] @ self.shares.mean(axis=1))
        return self.pot * (trained + 0.03 * self.distance)


@lru_cache(maxsize=256)
def policy_at(hand: HandView) -> Policy:
    """For the player whose turn it is."""
    rules, facts, unit = hand.rules, facts_of(hand), unit_of(hand)
    strategy = tables.strategy(tables.name_for(rules, facts.players))
    depth, facts.depth = facts.depth, strategy.nearest_depth(facts.depth)
    found = ([] if facts.limit else readings(hand, facts)) or [Reading(facts)]
    spots, distances = zip(*[_nearest(strategy, each.facts) for each in found], strict=True)
    phase = strategy.phases[2 * hand.round - facts.drawing]
    shares = np.ones((len(found), phase.chances.shape[2]), np.float32)
    if len(found) > 1:
        for row, reading in zip(shares, found, strict=True):
            row *= reading.share * _chance_to_reach(strategy, reading)
        shares /= shares.sum(axis=0)
    actions: tuple[Action, ...] = ()
    if not facts.drawing:
        actions = column_actions(hand, facts.raises, unit * min(depth, _DEEPER * facts.depth))
    sorting = tables.classes(rules.game)[rules.draws - hand.round + facts.drawing]
    pot = facts.pot * unit / rules.big_blind
    return Policy(actions, sorting, phase, [*spots], shares, min(distances), pot)


def _nearest(strategy: Strategy, facts: Facts) -> tuple[int, float]:
    return strategy.nearest(spot_of(facts), price_level(facts))


def _chance_to_reach(strategy: Strategy, reading: Reading) -> Array:
    """By class. A hand keeps to the reading in which it would have bet as it did."""
    chance = np.ones(1, np.float32)
    for turn, columns in reading.earlier:
        codes = strategy.phases[2 * turn.round].chances[_nearest(strategy, turn)[0]]
        chance = chance * (tables.unpack_chances(codes)[columns].sum(axis=0) + 1e-4)
    return chance
