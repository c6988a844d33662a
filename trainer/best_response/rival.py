"""The player to be beaten, and how it sorts its hands."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple, Protocol

import numpy as np

from bot import dealer
from bot.cards import DECK
from bot.dealer import Action, Hand, HandView, Rules, SeatView, public_view
from trainer.best_response.blockers import dealt_beside
from trainer.best_response.hands import HANDS, SET_OF_MASK, strengths

_TURNS_KEPT = 50_000


class Policy(Protocol):
    """How every holding is played at one turn. At a draw, a column is a count of cards."""

    @property
    def actions(self) -> tuple[Action, ...]: ...  # By column, when betting.
    @property
    def chances(self) -> np.ndarray: ...  # By class and column.
    @property
    def classes(self) -> np.ndarray: ...  # By holding.
    @property
    def keeps(self) -> np.ndarray: ...  # By holding and column: a bit for each rank kept.


class Sorting(NamedTuple):
    """With a certain number of draws to come."""

    classes: np.ndarray  # By hand.
    keeps: np.ndarray  # By column and hand: a place in `SETS`.
    size: int  # How many classes there are.


class Rival:
    def __init__(
        self,
        rules: Rules,
        policy_at: Callable[[HandView, int], Policy],
        play: Callable[[SeatView, Random], Action],
    ) -> None:
        self._policy_at, self.play = policy_at, play
        self._ours: int | None = None
        self._bets = lru_cache(maxsize=_TURNS_KEPT)(self._bets_at)
        self.sortings: dict[int, Sorting] = {}  # By the draws to come.
        self.classes: dict[int, np.ndarray] = {}  # The same, and by holding, which knows suits.
        hand = dealer.deal(rules, dealer.line_up(rules, [10 * rules.big_blind] * 2), DECK)
        while legal := hand.legal:  # A hand that is checked down meets every sorting.
            policy, left = (
                self.policy_at(public_view(hand)),
                rules.draws - hand.round + legal.drawing,
            )
            self.classes[left] = policy.classes
            self.sortings[left] = Sorting(
                policy.classes[:HANDS].astype(np.uint16),
                np.ascontiguousarray(SET_OF_MASK[policy.keeps[:HANDS]].T),
                len(policy.chances),
            )
            hand = dealer.act(hand, legal.player, dealer.CALL if legal.may_call else legal.passive)
        first, _, size = self.sortings[rules.draws]
        self.dealt = dealt_beside(first, size)  # By class and our hand.
        last = self.sortings[0].classes
        self.strength = strengths(last)  # By hand.
        self.class_of_strength = np.zeros(self.strength[-1] + 1, np.uint16)
        self.class_of_strength[self.strength[1:]] = last[1:]

    def leave_seat(self, seat: int) -> None:
        """To the response. A policy there only guides it, so another seat's guess will do."""
        self._ours = seat
        self._bets.cache_clear()

    def policy_at(self, hand: HandView) -> Policy:
        others = [player for player in (*hand.queue, *hand.live) if player != self._ours]
        return self._policy_at(hand, others[0])

    def bets(self, hand: Hand) -> dict[Action, np.ndarray]:
        """Each different move, with the chance that each class makes it."""
        return self._bets(public_view(hand))

    def _bets_at(self, hand: HandView) -> dict[Action, np.ndarray]:
        policy, found = self.policy_at(hand), dict[Action, np.ndarray]()
        for action, chances in zip(policy.actions, policy.chances.T, strict=True):
            found[action] = found[action] + chances if action in found else chances
        return found

    def draws(self, hand: Hand) -> np.ndarray:
        """The chances by count of cards and class. The last count stands for any more."""
        return np.ascontiguousarray(self.policy_at(public_view(hand)).chances.T, np.float32)
