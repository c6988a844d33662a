"""Where an error was made, and how errors add up to leaks."""

import pytest

from bot.cards import DECK
from bot.dealer import FOLD, Action, Rules, act, deal, line_up, seat_view
from bot.store.games.venue import Venue
from bot.store.league.statistics import Scope
from bot.store.teaching.reviews import Error, Place, Review
from bot.teaching.leaks import leaks_in, place_of
from bot.ui.screens.teaching.leaks import leaks_screen

RULES = Rules("single-draw", "no-limit", 5, 10)


@pytest.mark.parametrize(
    ("stack", "moves", "place"),
    [
        (1000, [], (0, "early", "opening")),
        (1000, [FOLD] * 2, (0, "cutoff", "opening")),
        (1000, [FOLD, FOLD, Action("raise", 30)], (0, "button", "facing-a-raise")),
        (200, [FOLD] * 4, (0, "small-blind", "short-stacks")),
        (1000, [FOLD] * 4 + [Action("raise", 30)], (0, "big-blind", "facing-a-raise")),
    ],
)
def test_an_error_has_its_round_seat_and_theme(stack, moves, place):
    hand = deal(RULES, line_up(RULES, [stack] * 6), DECK)
    for move in moves:
        hand = act(hand, hand.legal.player, move)
    assert place_of(seat_view(hand, hand.legal.player), "folding") == place


def review(number, loss, seat="button", theme="thin-value", habit="betting", game="triple-draw"):
    return Review(number, game, 1, 0, [Error(number, 9, habit, loss, place=Place(6, seat, theme))])


def test_a_leak_is_named_after_what_costs_most_and_not_what_is_commonest():
    costly = review(3, 5, theme="calling-down", habit="calling")
    others = [review(4, 6, game="single-draw"), review(5, 0.5, seat="cutoff")]
    leaks = leaks_in([review(1, 1), review(2, 1), costly, *others])
    assert [leak.loss for leak in leaks] == [7, 6, 0.5]
    assert (leaks[0].habit, leaks[0].theme) == ("calling", "calling-down")
    assert [error.number for error in leaks[0].errors] == [3, 1, 2]


def test_leaks_with_one_drill_have_different_ids_and_a_page_past_the_end_is_the_last():
    seats = ("early", "cutoff", "button", "small-blind")
    reviews = [review(number, 9 - number, seat) for number, seat in enumerate(seats, 1)]
    first, last = (leaks_screen(Venue(1), Scope(), reviews, page).components for page in (0, 7))
    ids = [each["custom_id"] for row in first for each in row.get("components", ())]
    assert len(set(ids)) == len(ids) == 7
    assert "4. **After draw 3, small blind**" in str(last)
