"""The textbook player."""

from random import Random

from bot.dealer import Action, SeatView
from bot.opponents.betting import choose_bet
from bot.opponents.drawing import choose_draw


def play(view: SeatView, rng: Random) -> Action:
    legal = view.hand.legal
    return choose_bet(view, legal, rng) if legal and not legal.drawing else choose_draw(view)
