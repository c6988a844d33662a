"""A view depends on nothing that its holder may not know."""

import pytest

from bot.cards import parse_cards
from bot.dealer import public_view, seat_view
from tests.dealer.script import (
    EIGHT,
    KING,
    NINE,
    NO_LIMIT,
    SEVEN,
    TRIPLE_DRAW,
    A,
    B,
    C,
    play,
    pots,
    stand_pat,
    start,
)

SCRIPTS = {
    "to a showdown": "C raise 30, A call, B call, A draw 2, B draw 1, C pat, "
    "A check, B bet 20, C call, A call",
    "with folds": "C call, A call, B fold, A draw 2, C draw 3, A bet 10, C fold",
    "all-in": "C raise 100, A call, B call, A draw 2, B draw 5, C draw 1",
}


@pytest.mark.parametrize("script", SCRIPTS.values(), ids=SCRIPTS)
def test_swapping_rivals_cards_changes_neither_a_seats_view_nor_the_public_one(script):
    one = start(NO_LIMIT, 60, 100, 100, hands=[KING, SEVEN, EIGHT], deck="Ac Ad Jc Jd Jh")
    other = start(NO_LIMIT, 60, 100, 100, hands=[KING, NINE, SEVEN], deck="Ac Ad Tc Td Th")
    assert seat_view(one, A) == seat_view(other, A)
    assert seat_view(one, B) != seat_view(other, B)
    for step in script.split(","):
        one, other = play(one, step), play(other, step)
        assert public_view(one) == public_view(other)
        assert seat_view(one, A) == seat_view(other, A)


def test_a_seat_sees_its_cards_high_to_low_and_what_it_threw_and_drew():
    hand = start(TRIPLE_DRAW, 100, 100, hands=[KING], deck="7d Ac 5c")
    hand = play(hand, "B call, A check, A draw Ks Qd, B pat, A check, B check, A draw Ac")
    view = seat_view(hand, A)
    assert view.cards == parse_cards("7d 5c 4s 3s 2s")
    assert (view.thrown, view.drawn) == (parse_cards("Ks Qd Ac"), parse_cards("5c"))
    assert (view.hand.draws(A), view.hand.draws(B)) == ((2, 1), (0,))


def test_a_folded_seat_holds_no_cards():
    assert seat_view(play(start(NO_LIMIT, 100, 100, 100), "C fold"), C).cards == ()


def test_the_pot_includes_bets_and_is_listed_in_parts_once_an_all_in_splits_it():
    hand = play(start(NO_LIMIT, 200, 200, 30), "C raise 30, A raise 80")
    assert (public_view(hand).pot, public_view(hand).pots) == (120, ())
    view = public_view(play(stand_pat(play(hand, "B call")), "A bet 10"))
    assert (view.pot, pots(view)) == (200, [(90, "ABC"), (100, "AB")])
