"""Choosing a challenge's deals.

One that the button would fold at once is left out, which tells neither seat anything: the button
sees its own cards, and the big blind sees that it didn't fold. One that the big blind would fold
is only made rarer, or the button would know that a raise is always called. The player's seat has
no part in the choice, so the cards favour neither the player nor the expert.
"""

from random import Random

from bot.challenge import dealing
from bot.dealer import FOLD, GAMES, shuffled_deck
from bot.store.challenge.sets import HANDS, Deal
from bot.tables.options import table_options

BLIND_FOLDS_KEPT = 0.4


def make(seed: bytes) -> list[Deal]:
    """One game's hands and then the other's, with the button changing sides. It asks the expert."""
    rng = Random(seed)
    deals = []
    for index in range(HANDS):
        options = table_options(GAMES[index * len(GAMES) // HANDS])
        while True:
            deck, luck = shuffled_deck(rng.shuffle), rng.getrandbits(63)
            deal = Deal(options.rules, options.usual_buy_in, 1 - index % 2, deck, luck)
            if _is_kept(deal, rng):
                break
        deals.append(deal)
    return deals


def _is_kept(deal: Deal, rng: Random) -> bool:
    hand = dealing.start(deal)
    if (opening := dealing.choose(deal, hand)) == FOLD:
        return False
    answer = dealing.choose(deal, dealing.act(deal, hand, opening))
    return answer != FOLD or rng.random() < BLIND_FOLDS_KEPT
