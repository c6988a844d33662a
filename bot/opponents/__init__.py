"""Computer players. Each knows only what its seat may know."""

from collections.abc import Callable
from random import Random
from typing import Literal, get_args

from bot.dealer import Action, SeatView
from bot.opponents import easy, solid

__all__ = ["LEVELS", "Level", "Player", "decide"]

Player = Callable[[SeatView, Random], Action]

Level = Literal["easy", "solid", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


def play_expert(view: SeatView, rng: Random) -> Action:
    from bot.opponents import expert  # Not at the top: most commands never need NumPy.

    return expert.play(view, rng)


_PLAYERS: dict[str, Player] = {"easy": easy.play, "solid": solid.play, "expert": play_expert}


def decide(view: SeatView, rng: Random, level: str = "solid") -> Action:
    """A legal move for the seat whose turn it is."""
    view.own_turn()
    return _PLAYERS[level](view, rng)
