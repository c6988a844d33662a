"""Fixed bets, the cap and the half-bet rule. After the draw of LIMIT, the bet is 20."""

from dataclasses import replace

import pytest

from bot.dealer import IllegalAction
from tests.dealer.script import (
    EIGHT,
    LIMIT,
    SEVEN,
    TRIPLE_DRAW,
    after_the_draw,
    play,
    raise_range,
    showdown,
    stand_pat,
    start,
)


@pytest.mark.parametrize(("rules", "sizes"), [(TRIPLE_DRAW, [10, 20, 20]), (LIMIT, [20])])
def test_the_bet_doubles_halfway_through_the_hand(rules, sizes):
    hand = start(rules, 500, 500)
    assert raise_range(hand) == (20, 20)
    hand = play(hand, "B call, A check")
    for size in sizes:
        hand = stand_pat(hand)
        assert raise_range(hand) == (size, size)
        hand = play(hand, "A check, B check")
    assert hand.legal is None


def test_the_big_blind_is_the_first_of_four_bets():
    hand = play(start(TRIPLE_DRAW, 500, 500, 500), "C raise 20, A raise 30, B raise 40")
    assert (hand.legal.to_call, raise_range(hand)) == (20, None)


def test_a_bet_and_three_raises_is_the_cap_heads_up_too():
    hand = play(after_the_draw(LIMIT, 500, 500), "A bet 20, B raise 40, A raise 60, B raise 80")
    with pytest.raises(IllegalAction, match="capped at 4 bets"):
        play(hand, "A raise 100")


def test_the_cap_starts_afresh_each_round():
    hand = play(start(TRIPLE_DRAW, 500, 500), "B raise 20, A raise 30, B raise 40, A call")
    assert raise_range(play(stand_pat(hand), "A bet 10, B raise 20, A raise 30")) == (40, 40)


def test_a_game_may_have_no_cap():
    hand = start(replace(LIMIT, max_bets=None), 500, 500)
    assert raise_range(play(hand, "B raise 20, A raise 30, B raise 40")) == (50, 50)


def test_number_one_may_check_and_raise():
    hand = after_the_draw(LIMIT, 100, 100, hands=[SEVEN, EIGHT])
    assert showdown(play(hand, "A check, B bet 20, A raise 40, B call")).stacks == (160, 60)


@pytest.mark.parametrize(("all_in", "raised_to"), [(4, 20), (9, 20), (10, 30), (15, 35)])
def test_half_a_bet_is_raised_and_less_is_completed(all_in, raised_to):
    hand = play(after_the_draw(LIMIT, all_in, 500, 500), f"A bet {all_in}")
    assert (hand.legal.to_call, raise_range(hand)) == (all_in, (raised_to, raised_to))


@pytest.mark.parametrize(("all_in", "reraise"), [(29, None), (30, (50, 50))])
def test_only_half_a_raise_or_more_reopens_the_betting(all_in, reraise):
    hand = play(after_the_draw(LIMIT, 500, all_in, 500), f"A bet 20, B raise {all_in}, C call")
    assert (hand.legal.to_call, raise_range(hand)) == (all_in - 20, reraise)


def test_less_than_half_a_bet_does_not_let_a_checker_raise():
    hand = play(after_the_draw(LIMIT, 500, 4, 500), "A check, B bet 4, C call")
    assert (hand.legal.to_call, raise_range(hand)) == (4, None)


def test_completing_a_short_raise_reopens_the_betting():
    hand = play(after_the_draw(LIMIT, 500, 24, 500), "A bet 20, B raise 24, C raise 40")
    assert raise_range(hand) == (60, 60)


def test_half_a_bet_counts_towards_the_cap():
    hand = after_the_draw(LIMIT, 15, 500, 500)
    assert raise_range(play(hand, "A bet 15, B raise 35, C raise 55, B raise 75")) is None


def test_a_completed_bet_counts_once_towards_the_cap():
    hand = play(after_the_draw(LIMIT, 4, 500, 500), "A bet 4, B raise 20, C raise 40, B raise 60")
    assert raise_range(hand) == (80, 80)
    assert raise_range(play(hand, "C raise 80")) is None


def test_short_all_ins_reopen_the_betting_to_whoever_faces_half_a_bet_in_total():
    hand = after_the_draw(LIMIT, 500, 26, 500, 32, 500)
    hand = play(hand, "A bet 20, B raise 26, C call, D raise 32, E call")
    assert (hand.legal.to_call, raise_range(hand)) == (12, (52, 52))
    hand = play(hand, "A call")
    assert (hand.legal.to_call, raise_range(hand)) == (6, None)
