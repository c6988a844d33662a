"""The option under which the first player in must raise."""

from dataclasses import replace

import pytest

from bot.dealer import IllegalAction
from tests.dealer.script import (
    LIMIT,
    NO_LIMIT,
    POT_LIMIT,
    play,
    raise_range,
    start,
)

MUST_OPEN = replace(NO_LIMIT, must_open=True)


@pytest.mark.parametrize("rules", [LIMIT, POT_LIMIT, NO_LIMIT])
def test_the_first_player_in_raises_to_two_big_blinds(rules):
    hand = start(replace(rules, must_open=True), 100, 100, 100)
    assert hand.legal.least == 20
    with pytest.raises(IllegalAction, match="must raise to two big blinds"):
        play(hand, "C call")


def test_the_small_blind_is_bound_too():
    assert not play(start(MUST_OPEN, 100, 100, 100), "C fold").legal.may_call


def test_once_it_is_opened_the_others_may_call():
    hand = play(start(MUST_OPEN, 100, 100, 100), "C raise 20, A call, B call")
    assert hand.stacks == (80, 80, 80)


def test_an_all_in_call_for_less_is_allowed_and_opens_nothing():
    hand = play(start(MUST_OPEN, 100, 100, 7), "C call")
    assert (hand.bets, hand.legal.may_call) == ((5, 10, 7), False)


def test_a_stack_short_of_two_big_blinds_opens_all_in():
    hand = start(MUST_OPEN, 100, 100, 15)
    assert (hand.legal.may_call, raise_range(hand)) == (False, (15, 15))


def test_the_rule_ends_at_the_draw():
    hand = play(start(MUST_OPEN, 100, 100), "B raise 20, A call, A pat, B pat, A bet 10, B call")
    assert hand.stacks == (70, 70)
