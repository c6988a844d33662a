"""Whatever is refused is refused with the reason."""

from dataclasses import replace

import pytest

from bot.dealer import CHECK, FOLD, STAND_PAT, IllegalAction
from bot.errors import Refusal
from tests.dealer.script import (
    EIGHT,
    LIMIT,
    NO_LIMIT,
    POT_LIMIT,
    SEVEN,
    TRIPLE_DRAW,
    after_the_draw,
    play,
    start,
)


@pytest.mark.parametrize(
    ("rules", "script", "reason"),
    [
        (NO_LIMIT, "B raise 19", "19 is too little: the range is 20 to 2,000"),
        (NO_LIMIT, "B raise 2001", "2,001 is too much: the range is 20 to 2,000"),
        (NO_LIMIT, "B raise -20", "-20 is too little: the range is 20 to 2,000"),
        (POT_LIMIT, "B raise 31", "31 is too much: the range is 20 to 30"),
        (LIMIT, "B raise 30", "30 is too much: the only amount is 20"),
        (LIMIT, "A check", "another player's turn"),
        (LIMIT, "B check", "it is 5 to call"),
        (LIMIT, "B call, A call", "nothing to call"),
        (LIMIT, "B pat", "not time to draw"),
        (LIMIT, "B call, A check, A fold", "time to draw, not to bet"),
        (LIMIT, "B call, A check, B pat", "another player's turn"),
        (LIMIT, "B call, A check, A draw 8d", "only cards in their hand"),
        (LIMIT, "B call, A check, A draw 7c 7c", "each once"),
        (LIMIT, "B fold, A check", "hand is over"),
        (NO_LIMIT, "B raise 2000, A raise 3000", "No opponent has the chips"),
        (NO_LIMIT, "B call, A raise 3000, B raise 2000", "not enough chips"),
    ],
)
def test_an_illegal_move(rules, script, reason):
    hand = start(rules, 3000, 2000, hands=[SEVEN, EIGHT])
    with pytest.raises(IllegalAction, match=reason):
        play(hand, script)


def test_a_raise_that_a_short_all_in_did_not_reopen():
    hand = play(after_the_draw(NO_LIMIT, 500, 35, 500), "A bet 30, B raise 35, C call")
    with pytest.raises(IllegalAction, match="does not reopen"):
        play(hand, "A raise 100")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"betting": "no-limit"}, "Triple Draw is a limit game"),
        ({"betting": "pot-limit"}, "Triple Draw is a limit game"),
        ({"must_open": True}, "Single Draw only"),
        ({"small_blind": 11}, "no less than the small blind"),
        ({"small_blind": 0, "big_blind": 0}, "at least 1"),
        ({"ante": -1}, "cannot be negative"),
    ],
)
def test_rules_that_make_no_game(change, reason):
    with pytest.raises(Refusal, match=reason):
        replace(TRIPLE_DRAW, **change)


@pytest.mark.parametrize(
    ("rules", "players", "seats"), [(TRIPLE_DRAW, 1, 6), (TRIPLE_DRAW, 7, 6), (NO_LIMIT, 8, 7)]
)
def test_too_few_or_too_many_players(rules, players, seats):
    with pytest.raises(Refusal, match=f"2 to {seats} players, not {players}"):
        start(rules, *[100] * players)


def test_the_passive_move_folds_only_to_a_bet():
    hand = start(LIMIT, 100, 100)
    turns = [hand, play(hand, "B call"), play(hand, "B call, A check")]
    assert [turn.legal.passive for turn in turns] == [FOLD, CHECK, STAND_PAT]
