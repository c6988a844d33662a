"""One hand or draw against another, by seeded simulation."""

from random import Random

from bot.cards import DECK, Cards, rank_hand
from bot.errors import Refusal

TRIALS = 4000
POLICY = "Five cards stand pat. A draw keeps each new unpaired card up to a nine, and never breaks."


def showdown(one: Cards, other: Cards, dead: Cards, draws: int) -> tuple[float, float]:
    """The first hand's chances to win and to tie."""
    deck = [card for card in DECK if card not in one + other + dead]
    needed = (10 - len(one + other)) * draws
    if needed > len(deck):
        raise Refusal("Too many cards are dead: the deck could run out.")
    rng, wins, ties = Random(0), 0, 0
    for _ in range(TRIALS):
        stub = rng.sample(deck, needed)
        mine, theirs = _play(one, stub, draws), _play(other, stub, draws)
        wins += mine < theirs
        ties += mine == theirs
    return wins / TRIALS, ties / TRIALS


def _play(keep: Cards, stub: list[int], draws: int) -> int:
    held = list(keep)
    for left in reversed(range(draws)):
        for card in [stub.pop() for _ in range(5 - len(held))]:
            if not left or (card >> 2 <= 7 and all(card >> 2 != each >> 2 for each in held)):
                held.append(card)
    return rank_hand(held)
