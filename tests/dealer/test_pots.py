"""Uncalled bets, side pots, splits and the showdown."""

import pytest

from bot.cards import parse_cards
from bot.dealer import Event, IllegalAction, settle
from tests.dealer.script import (
    EIGHT,
    KING,
    NINE,
    NO_LIMIT,
    SEVEN,
    SEVEN_AGAIN,
    SEVEN_TOO,
    A,
    B,
    C,
    after_the_draw,
    play,
    pots,
    showdown,
    stand_pat,
    start,
)


def test_an_uncalled_bet_goes_back_and_the_winner_does_not_show():
    hand = play(start(NO_LIMIT, 100, 100, 100), "C raise 60, A fold, B fold")
    result = settle(hand)
    assert hand.log[-1] == Event("return", C, 0, 50)
    assert (result.won(C), result.stacks, result.shown) == (25, (95, 90, 115), ())


def test_the_part_of_a_bet_that_a_short_call_leaves_goes_back():
    hand = play(start(NO_LIMIT, 40, 500, hands=[SEVEN, EIGHT]), "B raise 200, A call")
    assert hand.stacks == (0, 460)
    assert showdown(hand).stacks == (80, 460)


@pytest.mark.parametrize(
    ("hands", "stacks"),
    [
        ([SEVEN, EIGHT, NINE, KING], (80, 90, 100, 100)),
        ([KING, NINE, EIGHT, SEVEN], (0, 0, 0, 370)),
        ([EIGHT, SEVEN, KING, NINE], (0, 170, 0, 200)),
    ],
)
def test_each_pot_goes_to_the_best_hand_that_paid_it_in_full(hands, stacks):
    hand = start(NO_LIMIT, 20, 50, 100, 200, hands=hands)
    result = showdown(play(hand, "C raise 100, D call, A call, B call"))
    assert pots(result) == [(80, "ABCD"), (90, "BCD"), (100, "CD")]
    assert result.stacks == stacks


def test_a_folded_hand_leaves_its_chips_in_both_pots_and_wins_neither():
    hand = start(NO_LIMIT, 200, 200, 30, hands=[NINE, SEVEN, EIGHT])
    hand = stand_pat(play(hand, "C raise 30, A raise 80, B call"))
    result = settle(play(hand, "A bet 50, B fold"))
    assert (pots(result), result.stacks) == ([(90, "AC"), (100, "A")], (220, 120, 90))
    assert [player for player, _ in result.shown] == [A, C]


def test_a_tie_shares_the_pot():
    hand = after_the_draw(NO_LIMIT, 100, 100, 100, hands=[SEVEN, EIGHT, SEVEN_TOO])
    assert showdown(hand).stacks == (115, 100, 115)


def test_a_tie_for_the_main_pot_leaves_the_side_pot_whole():
    hand = start(NO_LIMIT, 20, 100, 100, hands=[SEVEN, SEVEN_TOO, EIGHT])
    assert showdown(play(hand, "C raise 100, A call, B call")).stacks == (30, 190, 0)


def test_the_odd_chip_goes_left_of_the_button_not_to_the_bettor():
    hand = start(NO_LIMIT, 100, 100, 100, hands=[EIGHT, SEVEN, SEVEN_TOO])
    hand = play(hand, "C call, A fold, B check, B pat, C pat, B check, C bet 10, B call")
    assert settle(hand).stacks == (95, 103, 102)


def test_two_odd_chips_go_one_each():
    hand = start(NO_LIMIT, 100, 100, 100, 100, hands=[EIGHT, SEVEN, SEVEN_TOO, SEVEN_AGAIN])
    assert showdown(play(hand, "C call, D call, A fold, B check")).stacks == (95, 102, 102, 101)


@pytest.mark.parametrize(
    ("betting", "order"),
    [
        ("A check, B check, C check", [A, B, C]),
        ("A check, B bet 10, C call, A call", [B, C, A]),
        ("A bet 10, B call, C raise 20, A call, B call", [C, A, B]),
        ("A check, B check, C bet 10, A fold, B call", [C, B]),
    ],
)
def test_the_last_to_bet_or_raise_shows_first_and_then_everyone(betting, order):
    hands = [NINE, SEVEN, EIGHT]
    result = settle(play(after_the_draw(NO_LIMIT, 100, 100, 100, hands=hands), betting))
    assert result.shown == tuple((player, parse_cards(hands[player])) for player in order)


@pytest.mark.parametrize("amount", [30, 100])
def test_a_raise_before_the_final_round_does_not_decide_who_shows_first(amount):
    hand = play(start(NO_LIMIT, 100, 100, 100), f"C raise {amount}, A fold, B call")
    assert [player for player, _ in showdown(hand).shown] == [B, C]


def test_a_mucked_hand_in_a_record_loses_unseen():
    hand = play(after_the_draw(NO_LIMIT, 100, 100, hands=[SEVEN, EIGHT]), "A check, B check")
    result = settle(hand, mucked=[A])
    assert (result.stacks, result.shown) == ((100, 120), ((B, parse_cards(EIGHT)),))


def test_all_in_hands_are_not_shown_before_the_last_draw_is_over():
    with pytest.raises(IllegalAction, match="not over"):
        settle(play(start(NO_LIMIT, 100, 100), "B raise 100, A call, A pat"))
