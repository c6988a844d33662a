"""The action so far, in a line for each round."""

from bot.dealer import public_view
from bot.ui.screens.phone import SMALL_LINE
from bot.ui.screens.teaching.action_so_far import ROOM, action_lines, newest_within
from tests.dealer.script import NO_LIMIT, TRIPLE_DRAW, play, start

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]


def told(hand, moves, you, names=NAMES, room=ROOM):
    lines = action_lines(public_view(play(hand, moves)), names, you, room)
    return [line.removeprefix("-# ") for line in lines]


def test_each_round_has_its_draws_and_then_its_bets():
    moves = "C fold, D fold, E raise 20, F fold, A fold, B call, B draw 2, E pat, B check, E bet 10"
    assert told(start(TRIPLE_DRAW, *[500] * 6), moves, 1) == [
        "**Deal** · 2 fold, Ed raises, 2 fold, you call",
        "**Draw 1** · you +2, Ed pat · you check, Ed bets",
    ]


def test_big_bets_have_their_sizes_and_names_stay_text():
    lines = told(start(NO_LIMIT, 100, 500), "B raise 30, A raise 100", 1, ["*A*", "B"])
    assert lines == [r"**Deal** · you raise to 30, \*A\* raises to 100 all in"]


def test_the_less_room_there_is_the_less_is_said_of_checks_and_calls():
    moves = (
        "C call, D call, E call, F call, A call, B check, A draw 1, B draw 2, C pat, D draw 3,"
        " E draw 1, F draw 2, A check, B check, C bet 10, D raise 20, E raise 30, F fold, A call,"
        " B call, C call, D call"
    )
    hand, names = start(TRIPLE_DRAW, *[500] * 6), [name * 2 for name in NAMES]
    drawn = "**Draw 1** · 1 2 P **3** 1 2 · "
    assert told(hand, moves, 3, names, 20 * SMALL_LINE)[1].count(" calls") == 3
    assert [told(hand, moves, 3, names, lines * SMALL_LINE)[1] for lines in (5, 4)] == [
        f"{drawn}2 check, CyCy bets, you raise, EdEd raises, FloFlo folds, 3 call, you call",
        f"{drawn}CyCy bets, you raise, EdEd raises, 4 call, 1 out",
    ]
    long_names = [name * 8 for name in NAMES]
    assert told(hand, moves, 3, long_names, 0)[1] == f"{drawn}{'Ed' * 8} 3-bets, 4 call, 1 out"


def test_a_raising_war_is_told_by_its_last_raise():
    moves = ", ".join(f"{'BA'[turn % 2]} raise {20 + 10 * turn}" for turn in range(200))
    assert told(start(NO_LIMIT, 9000, 9000), moves, 0) == ["**Deal** · you 201-bet to 2,010"]


def test_a_crowded_round_without_a_bet_is_counted_and_then_the_oldest_goes():
    moves = (
        "C call, D fold, E call, F call, A call, B check, A draw 1, B draw 2, C pat, E draw 1,"
        " F draw 2, A check, B check, C check, E check, F check"
    )
    hand = public_view(play(start(TRIPLE_DRAW, *[500] * 6), moves))
    lines = action_lines(hand, [name * 3 for name in NAMES], 1, SMALL_LINE)
    assert lines == [
        "-# **Deal** · 4 call, 1 out, 1 check",
        "-# **Draw 1** · 1 **2** P 1 2 · 5 check",
    ]
    assert newest_within(2 * SMALL_LINE, lines) == lines
    assert newest_within(SMALL_LINE, lines) == newest_within(0, lines) == lines[1:]
