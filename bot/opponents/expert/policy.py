"""What the expert does at a public hand with each class of cards."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bot.dealer import Action, HandView
from bot.opponents.expert.following import turn_at
from bot.opponents.expert.pots import stage_of
from bot.opponents.expert.tables import Array, card_model

# A move that a solve makes less often than this is a slip. Dropping any more would cost the expert
# its bluffs, which are a small part of very many hands.
_SELDOM = 0.003


class Policy(NamedTuple):
    """Its columns are `actions` when betting, and the number of cards at a draw."""

    actions: tuple[Action, ...]
    chances: Array  # By class and column.
    classes: Array  # By holding.
    keeps: Array  # By holding and column: a bit for each rank to keep.


@lru_cache(maxsize=256)
def policy_at(hand: HandView, seen_by: int | None = None) -> Policy:
    """For the player whose turn it is, or else what another seat supposes of them."""
    turn, cards = turn_at(hand, seen_by=seen_by), card_model(hand.rules.game)
    chances = np.where(turn.chances < _SELDOM, 0, turn.chances)
    stage = stage_of(turn.hand, hand.queue[0])
    return Policy(
        turn.actions, (chances / chances.sum(axis=0)).T, cards.classes[stage], cards.keeps[stage]
    )
