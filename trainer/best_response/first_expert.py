"""The strategies of `bot.opponents.heads_up`, as a rival."""

from collections import Counter
from collections.abc import Hashable
from random import Random

import numpy as np

from bot import dealer
from bot.dealer import Action, HandView, Legal, Rules, SeatView
from bot.errors import Refusal
from bot.opponents import heads_up, multiway
from bot.opponents.heads_up.strategy import ALL_IN, CALL, FOLD, MOST_DRAWN, shipped
from bot.opponents.heads_up.tree_position import TreePosition, follow
from trainer.best_response.rival import Policy
from trainer.recipes import RECIPES

READINGS = 5


class _EvenRolls(Random):
    """One of `READINGS` series that together spread each roll evenly."""

    def restart(self, series: int) -> "_EvenRolls":
        self.series, self.rolls = series, 0
        return self

    def random(self) -> float:
        self.rolls += 1
        return (self.series * self.rolls % READINGS + 0.5) / READINGS


class FirstExpert:
    """It reads an odd bet as one of two sizes, in secret. The model averages the readings."""

    def __init__(self, rules: Rules) -> None:
        if (rules.betting == "limit") != (rules.spec.usual_betting == "limit"):
            raise Refusal(f"The first expert has no strategy for limit {rules.spec.name}.")
        self.strategy = shipped(rules.game)
        self.classes = [self.strategy.classes[stage] for stage in RECIPES[rules.game].stages]
        self.rolls = _EvenRolls()

    def play(self, view: SeatView, rng: Random) -> Action:
        return heads_up.decide(view, rng) or multiway.play(view, rng)

    def mix(self, view: SeatView, rng: Random, tries: int) -> dict[Action, float]:
        counted = Counter(self.play(view, rng) for _ in range(tries))
        return {action: times / tries for action, times in counted.items()}

    def memory(self, hand: HandView) -> Hashable:
        if hand.rules.betting == "limit" and hand.legal:
            (place,) = self._places(hand, hand.legal)
            if place:
                return place, hand.stacks
        return tuple(
            event._replace(amount=min(event.amount, MOST_DRAWN)) if event.kind == "draw" else event
            for event in hand.log
        )

    def policy(self, hand: HandView) -> Policy:
        """Where it falls back on rules, it is taken to call, or to stand pat."""
        legal, strategy = hand.legal, self.strategy
        if legal is None:
            raise ValueError("The hand is over.")
        classes = self.classes[hand.round - legal.drawing]
        size = int(classes.max()) + 1
        actions: list[Action] = []
        blocks = []
        for place, share in self._places(hand, legal).items():
            weights = np.zeros((size, strategy.weights.shape[1]), np.float32)
            if place:
                weights += strategy.weights[strategy.first_row[place.node] :][:size]
            weights[:, 0 if legal.drawing else CALL] += 1e-6
            blocks.append(share * weights / weights.sum(axis=1, keepdims=True))
            if not legal.drawing:
                actions += [self._bet(hand, legal, place, c) for c in range(weights.shape[1])]
        chances = (
            np.sum(blocks, axis=0)[:, : MOST_DRAWN + 1] if legal.drawing else np.hstack(blocks)
        )
        return Policy(tuple(actions), classes, chances, strategy.keeps)

    def _places(self, hand: HandView, legal: Legal) -> dict[TreePosition | None, float]:
        """Where it may take the hand to stand, with the chance of each."""
        readings = 1 if hand.rules.betting == "limit" else READINGS
        found = Counter(
            follow(self.strategy.tree, hand, legal.player, self.rolls.restart(series))
            for series in range(readings)
        )
        return {place: times / readings for place, times in found.items()}

    def _bet(self, hand: HandView, legal: Legal, place: TreePosition | None, column: int) -> Action:
        if place and column == FOLD and legal.to_call and not place.token_bet:
            return dealer.FOLD
        if place and legal.most:
            if column == ALL_IN or (column == CALL and place.all_in):
                return Action("raise", legal.most)
            if column > CALL:
                size = float(self.strategy.tree.size[place.node, column])
                return Action("raise", hand.pot_raise(size + 1e-6))
        return dealer.CALL if legal.may_call else legal.passive
