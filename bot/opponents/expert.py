"""The strongest level: a trained strategy where there is one, and equity elsewhere."""

from random import Random

from bot.dealer import Action, SeatView
from bot.opponents import heads_up, multiway


def play(view: SeatView, rng: Random) -> Action:
    return heads_up.decide(view, rng) or multiway.play(view, rng)
