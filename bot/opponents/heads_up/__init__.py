"""The expert's play in hands dealt heads-up, from strategies that `trainer` wrote."""

from bot.opponents.heads_up.move_choice import decide
from bot.opponents.heads_up.strategy import shipped

__all__ = ["decide", "load"]


def load() -> None:
    """Read the data now, so that no decision has to wait for it."""
    shipped("triple-draw")
    shipped("single-draw")
