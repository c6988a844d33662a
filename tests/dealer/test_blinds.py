"""Forced bets, and whose turn it is."""

from dataclasses import replace

import pytest

from bot.dealer import IllegalAction, settle
from tests.dealer.script import (
    EIGHT,
    LIMIT,
    NINE,
    NO_LIMIT,
    SEVEN,
    TRIPLE_DRAW,
    A,
    B,
    C,
    D,
    play,
    pots,
    raise_range,
    showdown,
    start,
)

ANTE = replace(NO_LIMIT, ante=2)
BIG_BLIND_ANTE = replace(NO_LIMIT, ante=10, big_blind_ante=True)


def test_round_one_starts_left_of_the_big_blind_and_the_rest_left_of_the_button():
    hand = start(TRIPLE_DRAW, 100, 100, 100, 100)
    assert (hand.bets, hand.legal.player) == ((5, 10, 0, 0), C)
    hand = play(hand, "C call, D call, A fold, B check, B pat, C pat, D pat")
    assert (hand.legal.player, hand.legal.drawing) == (B, False)


def test_the_big_blind_may_raise_when_nobody_has():
    hand = play(start(NO_LIMIT, 100, 100, 100), "C call, A call")
    assert (hand.legal.player, hand.legal.to_call, raise_range(hand)) == (B, 0, (20, 100))


def test_the_big_blind_wins_when_all_fold():
    assert settle(play(start(NO_LIMIT, 100, 100, 100), "C fold, A fold")).stacks == (95, 105, 100)


def test_heads_up_the_button_posts_the_small_blind_and_acts_first_then_last():
    hand = start(TRIPLE_DRAW, 100, 100)
    assert (hand.bets, hand.legal.player) == ((10, 5), B)
    hand = play(hand, "B call, A check")
    assert (hand.legal.player, hand.legal.drawing) == (A, True)
    hand = play(hand, "A pat, B pat")
    assert (hand.legal.player, hand.legal.drawing) == (A, False)


def test_with_no_small_blind_the_first_player_has_the_big_one():
    hand = start(NO_LIMIT, 100, 100, 100, small_blind=False)
    assert (hand.bets, hand.legal.player) == ((10, 0, 0), B)
    assert raise_range(play(hand, "B call, C call")) == (20, 100)


def test_a_posted_blind_is_live():
    hand = start(NO_LIMIT, 100, 100, 100, 100, posts=[D])
    assert (hand.bets, hand.legal.player) == ((5, 10, 0, 10), C)
    hand = play(hand, "C call")
    assert (hand.legal.to_call, raise_range(hand)) == (0, (20, 100))


def test_a_returning_player_in_the_big_blind_pays_once():
    assert start(NO_LIMIT, 100, 100, 100, posts=[B]).bets == (5, 10, 0)


@pytest.mark.parametrize(("rules", "most"), [(LIMIT, 20), (NO_LIMIT, 100)])
def test_a_short_big_blind_leaves_the_others_the_whole_blind_to_pay(rules, most):
    hand = start(rules, 100, 4, 100, hands=[EIGHT, SEVEN, NINE])
    assert (hand.legal.to_call, raise_range(hand)) == (10, (20, most))
    result = showdown(play(hand, "C call, A call"))
    assert (pots(result), result.stacks) == ([(12, "ABC"), (12, "AC")], (102, 12, 90))


def test_against_a_short_big_blind_alone_the_call_is_what_was_posted():
    hand = start(NO_LIMIT, 8, 100)
    assert (hand.legal.to_call, raise_range(hand)) == (3, None)


def test_a_small_blind_that_covers_the_big_one_has_nothing_to_decide():
    hand = start(NO_LIMIT, 3, 100, hands=[SEVEN, EIGHT])
    assert hand.legal.drawing
    assert showdown(hand).stacks == (6, 97)


def test_a_raise_over_a_short_big_blind_is_measured_from_the_whole_blind():
    assert raise_range(play(start(NO_LIMIT, 100, 4, 100), "C raise 30")) == (50, 100)


def test_a_posted_blind_must_be_called_even_after_its_owner_folds():
    hand = play(start(NO_LIMIT, 100, 3, 100, posts=[C]), "C fold")
    assert (hand.legal.player, hand.legal.to_call) == (A, 5)


def test_a_blind_that_covers_everyone_still_has_its_turn():
    hand = start(NO_LIMIT, 8, 10, 100, posts=[C])
    assert (hand.legal.player, hand.legal.to_call, raise_range(hand)) == (C, 0, None)


def test_antes_are_dead_money():
    hand = start(ANTE, 100, 100, 100)
    assert (hand.stacks, hand.bets, hand.legal.to_call) == ((93, 88, 98), (5, 10, 0), 10)
    assert settle(play(hand, "C fold, A fold")).stacks == (93, 109, 98)


def test_the_ante_is_paid_before_the_blind():
    assert start(ANTE, 100, 10, 100).bets == (5, 8, 0)


def test_all_in_for_part_of_an_ante_wins_that_much_from_each():
    hand = start(ANTE, 100, 100, 1, hands=[EIGHT, NINE, SEVEN])
    result = showdown(play(hand, "A call, B check"))
    assert (pots(result), result.stacks) == ([(3, "ABC"), (22, "AB")], (110, 88, 3))


def test_the_big_blind_antes_for_the_table():
    hand = start(BIG_BLIND_ANTE, 100, 100, 100)
    assert (hand.stacks, hand.bets) == ((95, 80, 100), (5, 10, 0))


def test_a_big_blind_ante_is_paid_after_the_blind():
    hand = start(BIG_BLIND_ANTE, 100, 14, 100, hands=[EIGHT, SEVEN, NINE])
    assert hand.bets == (5, 10, 0)
    assert showdown(play(hand, "C call, A call")).stacks == (90, 34, 90)


def test_all_of_a_big_blind_ante_is_in_the_main_pot():
    hand = start(BIG_BLIND_ANTE, 100, 100, 3, hands=[EIGHT, NINE, SEVEN])
    result = showdown(play(hand, "C call, A call, B check"))
    assert (pots(result), result.stacks) == ([(19, "ABC"), (14, "AB")], (104, 80, 19))


def test_a_player_with_no_chips_is_not_dealt_in():
    with pytest.raises(IllegalAction, match="no chips"):
        start(NO_LIMIT, 100, 0)
