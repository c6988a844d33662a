"""The strongest level: a trained strategy where there is one, and equity elsewhere."""

from random import Random

from bot.dealer import Action
from bot.dealer import SeatView
from bot.opponents import heads_up
from bot.opponents import multiway


def play(view: SeatView, rng: Random) -> Action:
    return heads_up.decide(view, rng) or multiway.play(view, rng)
