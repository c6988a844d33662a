"""Every card is as likely as any other in every position, by a seeded chi-squared test."""

from collections import Counter
from random import Random, SystemRandom

from bot.dealer import secure_shuffle, shuffled_deck
from tests.dealer.script import TRIPLE_DRAW, E, play, start

SHUFFLES = 10_000


def deviations(orders):
    """How many standard deviations the table of cards by position lies from uniform."""
    size = len(orders[0])
    assert len({card for order in orders for card in order}) == size
    counts = Counter(pair for order in orders for pair in enumerate(order))
    expected = len(orders) / size
    chi_squared = sum(count**2 for count in counts.values()) / expected - len(orders) * size
    # A permutation fills each row and column once, which scales the usual statistic.
    freedom = (size - 1) ** 2
    return (chi_squared * (size - 1) / size - freedom) / (2 * freedom) ** 0.5


def test_the_shuffle_is_uniform_by_position():
    shuffle = Random(27).shuffle
    assert abs(deviations([shuffled_deck(shuffle) for _ in range(SHUFFLES)])) < 3


def test_the_reshuffle_is_uniform_by_position():
    hand = play(start(TRIPLE_DRAW, *[100] * 6), "C call, D call, E call, F fold, A call, B check")
    hand = play(hand, "A draw 5, B draw 5, C draw 5, D draw 5")
    shuffle = Random(27).shuffle
    after = [play(hand, "E draw 5", shuffle).piles for _ in range(SHUFFLES)]
    # E's first two cards are the last of the old deck.
    assert abs(deviations([piles.held[E][2:] + piles.deck for piles in after])) < 3


def test_the_classic_biased_shuffle_would_be_noticed():
    rng = Random(27)

    def swap_each_with_any(cards):
        for here in range(len(cards)):
            there = rng.randrange(len(cards))
            cards[here], cards[there] = cards[there], cards[here]

    assert deviations([shuffled_deck(swap_each_with_any) for _ in range(SHUFFLES)]) > 10


def test_the_dealers_default_is_the_same_algorithm_on_the_systems_randomness():
    assert secure_shuffle.__func__ is Random.shuffle
    assert isinstance(secure_shuffle.__self__, SystemRandom)
