from fractions import Fraction as F
from random import Random

from bot.store.challenge.matchpoints import Entry, score, shares


def first_hand(*nets, ended=True):
    return [own.get(1) for own in shares([Entry({1: net}) for net in nets], ended)]


def test_what_counts_is_whom_you_beat_and_a_tie_is_half():
    assert first_hand(1_000, 20, 20, -10) == [1, F(1, 2), F(1, 2), 0]
    assert first_hand(21, 20, 20, -1_000) == [1, F(1, 2), F(1, 2), 0]


def test_an_unfinished_hand_is_last_only_once_it_is_too_late_to_finish():
    assert first_hand(10, -1_000, None) == [1, F(1, 2), None]
    assert first_hand(10, -1_000, None, ended=False) == [1, 0, None]


def test_a_hand_never_begun_scores_nothing_and_helps_nobody():
    full, other = dict.fromkeys(range(1, 9), 10), dict.fromkeys(range(1, 9), 20)
    found = shares([Entry(full), Entry(other), Entry({1: 30, 2: 30})], ended=True)
    assert [score(own) for own in found] == [0, 8_750, 2_500]


def test_someone_without_a_rank_gets_a_score_and_changes_nobodys():
    found = shares([Entry({1: 10}), Entry({1: 30}), Entry({1: 20}, compared=False)], True)
    assert [own[1] for own in found] == [0, 1, F(1, 2)]


def test_the_average_on_a_hand_is_always_a_half():
    rng = Random(0)
    for size in range(1, 40):
        assert sum(first_hand(*(rng.randint(-3, 3) for _ in range(size)))) == F(size, 2)
