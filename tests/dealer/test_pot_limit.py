"""The most is a call, plus the pot after that call."""

from dataclasses import replace

from bot.dealer import public_view
from tests.dealer.script import (
    POT_LIMIT,
    D,
    after_the_draw,
    play,
    raise_range,
    stand_pat,
    start,
)


def test_the_first_raise_at_5_10_is_to_35_at_most():
    assert raise_range(start(POT_LIMIT, 500, 500, 500)) == (20, 35)


def test_a_blind_calls_only_the_difference():
    assert raise_range(start(POT_LIMIT, 500, 500)) == (20, 30)
    assert raise_range(play(start(POT_LIMIT, 500, 500, 500), "C raise 35")) == (60, 35 + 80)


def test_after_the_draw_the_pot_holds_the_earlier_round():
    hand = after_the_draw(POT_LIMIT, 500, 500, 500)
    assert raise_range(hand) == (10, 30)
    assert raise_range(play(hand, "A bet 30")) == (60, 30 + 90)
    assert raise_range(play(hand, "A bet 30, B call")) == (60, 30 + 120)


def test_short_blinds_count_in_full():
    assert raise_range(start(POT_LIMIT, 2, 4, 500, 500)) == (20, 35)


def test_after_the_draw_a_short_blind_counts_for_what_it_was():
    hand = stand_pat(play(start(POT_LIMIT, 500, 4, 500), "C call, A call"))
    assert raise_range(hand) == (10, 24)


def test_a_small_blind_that_nobody_posts_does_not_count():
    assert raise_range(start(POT_LIMIT, 500, 500, 500, small_blind=False)) == (20, 30)


def test_antes_and_posted_blinds_count():
    assert raise_range(start(replace(POT_LIMIT, ante=2), 500, 500, 500)) == (20, 41)
    assert raise_range(start(POT_LIMIT, 500, 500, 500, 500, posts=[D])) == (20, 45)


def test_the_stack_is_a_limit_too():
    assert raise_range(start(POT_LIMIT, 500, 500, 28)) == (20, 28)


def test_a_part_of_the_pot_is_measured_after_the_call_and_kept_legal():
    view = public_view(play(after_the_draw(POT_LIMIT, 500, 500, 500), "A bet 30"))
    assert [view.pot_raise(part) for part in (0.1, 0.5, 1, 2)] == [60, 75, 120, 120]
