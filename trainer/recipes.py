"""The settings behind the shipped strategies and the exploiter."""

from typing import NamedTuple

from bot.dealer import Game
from trainer.classes import Grain


class Recipe(NamedTuple):
    game: Game
    depths: tuple[int, ...]
    grains: tuple[Grain, ...]
    stages: tuple[int, ...]  # The grain for each betting round and the draw that follows it.
    iterations: int
    tremble: float  # How often the sampled player moves at random, so that odd lines are met.
    patience: float  # The regret, in big blinds, at which a move is tried half as often.
    stations: float = 0  # The share of hands in which the sampled player only checks and calls.


_ROUGH_HANDS = (246, 455, 784, 1278, 1718, 2378, 4138)

TRIPLE_DRAW = Recipe(
    "triple-draw",
    depths=(100,),
    grains=(
        Grain(
            made=(2, 4, 9, 18, 33, 52, 121),
            one=(2, 4, 10, 18, 28, 40, 56),
            two=(4, 10, 18, 28, 40),
            three=(4, 9, 15),
            strong=18,
        ),
        Grain(
            made=(1, 2, 4, 6, 9, 13, 18, 33, 52, 80, 121, 246, 455),
            one=(2, 4, 10, 18, 28, 45, 70, 120),
            two=(4, 10, 28, 56),
            three=(9,),
            strong=28,
        ),
        Grain(made=(1, 2, 3, 4, 6, 9, 13, 18, 23, 33, 42, 52, 80, 121, 180, *_ROUGH_HANDS)),
    ),
    stages=(0, 0, 1, 2),
    iterations=30_000_000,
    tremble=0.002,
    patience=20,
    stations=0.07,
)

SINGLE_DRAW = Recipe(
    "single-draw",
    depths=(6, 15, 40, 100, 250),
    grains=(
        Grain(
            made=(4, 18, 33, 52, 80, 121, 180, 246, 455, 784),
            one=(12, 30, 60, 100, 150, 220, 330),
            two=(12, 30, 60, 120),
            three=(8, 20),
            strong=100,
        ),
        Grain((4, 9, 18, 33, 52, 80, 121, 180, 246, 340, 455, 784, 1278, 1938, 2818, 4138)),
    ),
    stages=(0, 1),
    iterations=8_000_000,
    tremble=0.01,
    patience=200,
)

_FINE = Grain(
    made=(1, 2, 4, 6, 9, 13, 18, 23, 33, 52, 80, 121, 246, 455),
    one=(2, 4, 7, 10, 14, 18, 23, 28, 34, 40, 56, 70, 120),
    two=(2, 4, 7, 10, 14, 18, 28, 40, 56),
    three=(2, 4, 9, 15),
    strong=18,
    blockers=1,
)
_NINES_TO_ACES = (23, 28, 33, 42, 52, 66, 80, 100, 121, 180, 246, 340, 455, 784, 1278)
_FINAL = Grain(made=(*range(1, 19), *_NINES_TO_ACES, *range(1498, 4139, 440)))
EXPLOITER = TRIPLE_DRAW._replace(
    grains=(_FINE, _FINAL), stages=(0, 0, 0, 1), iterations=3_000_000, tremble=0, stations=0
)

RECIPES = {recipe.game: recipe for recipe in (TRIPLE_DRAW, SINGLE_DRAW)}
