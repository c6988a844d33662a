"""Getting a level ready, so that its first real decision is as quick as the rest."""

from functools import cache
from random import Random

from bot.cards import DECK
from bot.dealer import GAME_SPECS, Rules, deal, line_up, seat_view
from bot.opponents import decide


@cache
def prepare(level: str) -> None:
    """A throwaway decision in each game loads whatever the level needs. It may take a second."""
    for spec in GAME_SPECS.values():
        rules = Rules(spec.game, spec.usual_betting, small_blind=1, big_blind=2)
        for players in (2, 3):
            hand = deal(rules, line_up(rules, [200] * players), DECK)
            decide(seat_view(hand, hand.queue[0]), Random(0), level)
