"""The chances of making a hand."""

from bot.odds.draw_chances import Chances, make_chances

__all__ = ["Chances", "make_chances"]
