"""An answer in `/solve`, with figures that are made up so that no processor can change them."""

from bot.dealer import CALL, FOLD, Action
from bot.opponents.expert import Move
from bot.teaching.solving import ORDINARY_SIZE, Answer, _caution
from bot.teaching.spot_lines import read_line
from bot.ui.screens.teaching.position import move_made
from bot.ui.screens.teaching.spot import spot_screen

SPOT = read_line("single draw 40bb ante 1.5 bb J9542: btn raises 3bb")
RAISE, ALL_IN = Action("raise", 110), Action("raise", 385)


def shown(all_in_share, all_in_value):
    moves = [
        Move(RAISE, 1 - all_in_share, 3.35, 0.1),
        Move(ALL_IN, all_in_share, all_in_value, 0.1),
        Move(CALL, 0, 3, 0.1),
        Move(FOLD, 0, 0, 0),
    ]
    parts = spot_screen(1, SPOT, Answer(moves, "", _caution(moves), {})).components
    return str(parts), [each["label"] for each in parts[-2]["components"]]


def test_a_frequent_all_in_is_named_has_a_button_and_is_compared_with_the_advice():
    words, labels = shown(0.98, 3.36)
    assert "All in · 98% · +33.6" in words
    assert ORDINARY_SIZE in words
    assert labels == ["Call 20", "To 110", "All in", "Raise…"]


def test_a_rare_all_in_has_no_button_and_one_that_wins_more_is_not_called_the_same():
    words, labels = shown(0.02, 3.36)
    assert ORDINARY_SIZE not in words
    assert labels == ["Call 20", "Raise to 110", "Raise…"]
    assert ORDINARY_SIZE not in shown(0.98, 5)[0]


def test_reviews_puzzles_and_votes_name_an_all_in_too():
    assert move_made(SPOT.view(), ALL_IN) == "raised to 385 all in"
    assert move_made(SPOT.view(), RAISE) == "raised to 110"
