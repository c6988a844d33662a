"""A computer player that goes by rules of thumb, and knows only what its seat may know."""

import random

from bot.dealer import Action, SeatView
from bot.opponents.betting import choose_bet
from bot.opponents.drawing import choose_draw

__all__ = ["decide"]


def decide(view: SeatView, rng: random.Random) -> Action:
    """A legal move for the seat whose turn it is."""
    legal = view.hand.legal
    if legal is None or legal.player != view.player:
        raise ValueError("It is not this seat's turn.")
    return choose_draw(view) if legal.drawing else choose_bet(view, legal, rng)
