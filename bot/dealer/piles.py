"""Moving cards: the deal, discards and the reshuffle."""

from collections.abc import Callable
from random import SystemRandom

from bot.cards import DECK, Card, Cards
from bot.dealer.actions import IllegalAction
from bot.dealer.hand import Piles, Swap, replaced

Shuffle = Callable[[list[Card]], None]
secure_shuffle: Shuffle = SystemRandom().shuffle


def shuffled_deck(shuffle: Shuffle = secure_shuffle) -> Cards:
    deck = list(DECK)
    shuffle(deck)
    return tuple(deck)


def deal_out(deck: Cards, players: int) -> Piles:
    """Five cards at a time from the top, so that a stacked deck reads hand by hand."""
    hands = tuple([deck[start : start + 5] for start in range(0, 5 * players, 5)])
    return Piles(hands, hands, deck[5 * players :], (), ())


def muck_hand(piles: Piles, player: int) -> Piles:
    dealt, held, deck, muck, swaps = piles
    return Piles(dealt, replaced(held, player, ()), deck, muck + held[player], swaps)


def swap_cards(piles: Piles, player: int, thrown: Cards, shuffle: Shuffle) -> Piles:
    dealt, held, deck, muck, swaps = piles
    count = len(thrown)
    kept = [*held[player]]
    for card in thrown:
        if card not in kept:
            raise IllegalAction("A player can throw only cards in their hand, each once.")
        kept.remove(card)
    if count > len(deck):
        # The cards just thrown join the muck afterwards, so they cannot come straight back.
        stock = list(muck)
        shuffle(stock)
        deck, muck = (*deck, *stock), ()
    drawn = deck[:count]
    if count:
        held = replaced(held, player, tuple(kept) + drawn)
    swaps += (Swap._make((player, thrown, drawn)),)
    return Piles._make((dealt, held, deck[count:], muck + thrown, swaps))
