"""Computer players. Each knows only what its seat may know."""

from collections.abc import Callable
from random import Random
from typing import Literal, get_args

from bot.dealer import Action, SeatView
from bot.opponents import easy, expert, solid

__all__ = ["LEVELS", "Level", "Player", "decide"]

Player = Callable[[SeatView, Random], Action]

Level = Literal["easy", "solid", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
_PLAYERS: dict[str, Player] = {"easy": easy.play, "solid": solid.play, "expert": expert.play}


def decide(view: SeatView, rng: Random, level: str = "solid") -> Action:
    """A legal move for the seat whose turn it is."""
    legal = view.hand.legal
    if legal is None or legal.player != view.player:
        raise ValueError("It is not this seat's turn.")
    return _PLAYERS[level](view, rng)
