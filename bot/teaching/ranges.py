"""How often a hand is best just now, against the ranges that the expert puts the rivals on."""

import numpy as np

from bot.cards import rank_hand
from bot.dealer import SeatView
from bot.opponents.expert.following import turn_at
from bot.opponents.expert.many_hands import hand_numbers
from bot.opponents.expert.pots import stage_of
from bot.opponents.expert.tables import WIDEST, card_model


def chance_to_be_best(view: SeatView) -> float:
    """A tie counts as half."""
    turn, cards = turn_at(view.hand), card_model(view.hand.rules.game)
    is_beaten = (1 + np.sign(hand_numbers() - rank_hand(view.cards))) / 2
    chance, ranges = 1.0, turn.ranges
    for rival in view.rivals:
        classes = cards.classes[stage_of(turn.hand, rival)]
        sizes = np.maximum(np.bincount(classes, minlength=WIDEST), 1)
        chance *= float(ranges[rival] @ (np.bincount(classes, is_beaten, WIDEST) / sizes))
    return chance
