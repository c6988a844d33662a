"""What a rival's own cards tell it about the hero's hand after the last draw.

Classes are dealt from separate decks, so in training nobody holds a blocker. A real rival does,
and bluffs or calls when its cards make good hands less likely. So the rival is shown one of
three signals, which shift the odds of the hero's classes as much as six or seven known cards would.
"""

from functools import cache

import numpy as np

from bot.dealer import Game
from bot.opponents.expert.many_hands import after_drawing, holdings_of
from bot.opponents.expert.tables import Array
from trainer.expert.hand_classes import NOT_TRIED, sort_holdings

DEALS = 400_000
# How much the unseen share of a rank varies over a rival's hands: a standard deviation of 0.17,
# and a little more for the lesser shifts that three signals leave out.
SPREAD = 0.2


@cache
def signals(game: Game) -> Array:
    """By the hero's column at the last draw, signal and final class: the chance of the signal."""
    before, after = sort_holdings(game, 1), sort_holdings(game, 0)
    decks = np.random.default_rng(27).permuted(np.tile(np.arange(52), (DEALS, 1)), axis=1)
    cards, fresh, found = decks[:, :5], decks[:, 5:10], []
    held = holdings_of(cards)
    for column in range(before.levels.shape[1]):
        final = after_drawing(cards, before.keeps[held, column], fresh) if column else cards
        tried = before.levels[before.of[held], column] != NOT_TRIED
        seen = np.hstack([cards, np.where(final == cards, 52, final)])[tried]
        classes = after.of[holdings_of(final[tried])]
        ranks = np.zeros((len(after.levels), 14))
        np.add.at(ranks, (classes[:, None], seen >> 2), 1)
        found.append(_signals_for(ranks[:, :13] / np.bincount(classes)[:, None]))
    return np.array(found, np.float32)


def _signals_for(ranks: Array) -> Array:
    """`ranks` is by class and rank: how many cards its hands have taken from the deck.

    The signals are spread evenly round the two directions in which the classes differ most.
    """
    directions, sizes, _ = np.linalg.svd(ranks - ranks.mean(axis=0), full_matrices=False)
    angles = np.arange(3) * 2 * np.pi / 3
    leanings = np.sqrt(2) * np.column_stack([np.cos(angles), np.sin(angles)])
    return np.asarray((1 + SPREAD * leanings @ (directions * sizes)[:, :2].T) / 3)
