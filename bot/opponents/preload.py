"""Getting a level ready, so that its first real decision is as quick as the rest."""

from functools import cache
from itertools import product
from random import Random

from bot.cards import DECK
from bot.dealer import GAME_SPECS, Rules, deal, line_up, seat_view
from bot.opponents import decide


@cache
def prepare(level: str) -> None:
    """A throwaway decision at each kind of table loads what the level needs. It takes a second."""
    for spec in GAME_SPECS.values():
        for betting, players in product(spec.bettings, (2, 3)):
            rules = Rules(spec.game, betting, small_blind=1, big_blind=2)
            hand = deal(rules, line_up(rules, [200] * players), DECK)
            decide(seat_view(hand, hand.queue[0]), Random(0), level)
