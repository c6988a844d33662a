"""The action so far, in a line for each round."""

from bot.dealer import public_view
from bot.ui.screens.teaching.action_so_far import action_lines
from tests.dealer.script import NO_LIMIT, TRIPLE_DRAW, play, start

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]


def told(hand, moves, you, names=NAMES):
    lines = action_lines(public_view(play(hand, moves)), names, you)
    return [line.removeprefix("-# ") for line in lines]


def test_each_round_has_its_draws_and_then_its_bets():
    moves = "C fold, D fold, E raise 20, F fold, A fold, B call, B draw 2, E pat, B check, E bet 10"
    assert told(start(TRIPLE_DRAW, *[500] * 6), moves, 1) == [
        "**Deal** · 2 fold, Ed raises, 2 fold, you call",
        "**Draw 1** · you 2, Ed pat · you check, Ed bets",
    ]


def test_big_bets_have_their_sizes_and_names_stay_text():
    lines = told(start(NO_LIMIT, 100, 500), "B raise 30, A raise 100", 1, ["*A*", "B"])
    assert lines == [r"**Deal** · you raise to 30, \*A\* raises to 100 all in"]


def test_a_crowded_round_names_only_those_who_bet():
    moves = (
        "C call, D call, E call, F call, A call, B check, A draw 1, B draw 2, C pat, D draw 3,"
        " E draw 1, F draw 2, A check, B check, C bet 10, D call, E call, F call, A call, B call"
    )
    assert told(start(TRIPLE_DRAW, *[500] * 6), moves, 3)[1] == (
        "**Draw 1** · 1, 2, pat, you 3, 1, 2 · 2 check, Cy bets, you call, 4 call"
    )


def test_a_raising_war_is_cut_in_the_middle():
    moves = ", ".join(f"{'BA'[turn % 2]} raise {20 + 10 * turn}" for turn in range(200))
    [line] = told(start(NO_LIMIT, 9000, 9000), moves, 0)
    assert "you raise to 30, … 193 more …, " in line
    assert line.endswith("you raise to 2,010")
