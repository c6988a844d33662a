"""Getting a level ready, so that its first real decision is as quick as the rest."""

from functools import cache
from random import Random

from bot.cards import DECK
from bot.dealer import Rules, deal, line_up, seat_view
from bot.opponents import decide


@cache
def prepare(level: str) -> None:
    """A throwaway decision in each game loads whatever the level needs. It may take a second."""
    for rules in (Rules("triple-draw", "limit", 1, 2), Rules("single-draw", "no-limit", 1, 2)):
        for players in (2, 3):
            hand = deal(rules, line_up(rules, [200] * players), DECK)
            decide(seat_view(hand, hand.queue[0]), Random(0), level)
