import pytest

from tests.dealer.script import (
    NO_LIMIT,
    POT_LIMIT,
    C,
    after_the_draw,
    play,
    raise_range,
    start,
)


def test_the_least_bet_is_the_big_blind_whatever_went_before():
    hand = play(start(NO_LIMIT, 500, 500), "B raise 100, A call, A pat, B pat")
    assert raise_range(hand) == (10, 400)


def test_the_least_raise_is_the_last_full_bet_or_raise():
    hand = start(NO_LIMIT, 500, 500, 500)
    assert raise_range(hand) == (20, 500)
    assert raise_range(play(hand, "C raise 35")) == (60, 500)
    assert raise_range(play(hand, "C raise 35, A raise 100")) == (165, 500)


def test_a_player_may_go_all_in_for_less_than_the_least():
    hand = after_the_draw(NO_LIMIT, 4, 500, 500)
    assert raise_range(hand) == (4, 4)
    assert raise_range(play(hand, "A bet 4")) == (14, 500)


def test_a_short_all_in_leaves_the_size_of_a_raise_as_it_was():
    hand = play(after_the_draw(NO_LIMIT, 500, 130, 500), "A bet 100, B raise 130")
    assert raise_range(hand) == (230, 500)


@pytest.mark.parametrize("rules", [NO_LIMIT, POT_LIMIT])
@pytest.mark.parametrize(("all_in", "least"), [(59, 0), (60, 90)])
def test_only_a_full_raise_reopens_the_betting(rules, all_in, least):
    hand = play(after_the_draw(rules, 500, all_in, 500), f"A bet 30, B raise {all_in}, C call")
    assert (hand.legal.to_call, hand.legal.least) == (all_in - 30, least)


def test_short_all_ins_reopen_the_betting_to_whoever_faces_a_full_raise_in_total():
    hand = after_the_draw(NO_LIMIT, 900, 125, 900, 200, 900)
    hand = play(hand, "A bet 100, B raise 125, C call, D raise 200, E call")
    assert raise_range(hand) == (300, 900)
    hand = play(hand, "A call")
    assert (hand.legal.player, hand.legal.to_call, raise_range(hand)) == (C, 75, None)


def test_a_short_all_in_leaves_the_big_blind_its_option():
    assert raise_range(play(start(NO_LIMIT, 500, 500, 14), "C raise 14, A call")) == (24, 500)


def test_a_short_stack_calls_for_what_it_has():
    hand = play(after_the_draw(NO_LIMIT, 500, 40, 500), "A bet 100")
    assert (hand.legal.to_call, raise_range(hand)) == (40, None)
    assert play(hand, "B call").legal.to_call == 100


def test_nobody_may_raise_when_no_opponent_can_answer():
    hand = play(after_the_draw(NO_LIMIT, 100, 500, 80), "A bet 100")
    assert (hand.legal.to_call, raise_range(hand)) == (100, None)


def test_nobody_may_bet_when_every_opponent_is_all_in():
    assert play(start(NO_LIMIT, 500, 50), "B raise 50, A call, A pat, B pat").legal is None


def test_an_all_in_for_less_than_the_least_bet_does_not_let_a_checker_raise():
    hand = play(after_the_draw(NO_LIMIT, 500, 4, 500), "A check, B bet 4, C call")
    assert (hand.legal.to_call, raise_range(hand)) == (4, None)


def test_the_last_player_with_chips_is_not_asked_to_check():
    assert play(start(NO_LIMIT, 500, 500, 10), "C call, A fold").legal.drawing
