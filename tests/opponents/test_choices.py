"""Spots in which any sensible player does the same thing."""

import random

import pytest

from bot.cards import RANKS, rank_of, spell
from bot.dealer import CALL, FOLD, STAND_PAT, seat_view
from bot.opponents import decide
from tests.dealer.script import NO_LIMIT, TRIPLE_DRAW, after_the_draw, play, stand_pat, start

JUNK = "Ac Ad Kh Ks Qc"


def choice(hand, seed=0):
    return decide(seat_view(hand, hand.legal.player), random.Random(seed))


def choices(hand):
    return [choice(hand, seed) for seed in range(100)]


def first_draw(cards):
    return choice(play(start(TRIPLE_DRAW, 500, 500, hands=[cards]), "B call, A check"))


def ranks(action):
    return "".join(RANKS[rank_of(card) - 2] for card in action.cards)


@pytest.mark.parametrize(
    ("cards", "thrown"),
    [
        pytest.param("7c 5d 4h 3s 2c", "", id="number one"),
        pytest.param("8c 6d 4h 3s 2c", "", id="an eight"),
        pytest.param("Kc 7d 4h 3s 2c", "K", id="a high card"),
        pytest.param("9c 7d 4h 3s 2c", "9", id="a nine, with three draws to come"),
        pytest.param("Ac 5d 4h 3s 2c", "A", id="the ace is high"),
        pytest.param("7c 4d 3h 2s 2c", "2", id="a pair"),
        pytest.param("7c 7d 2h 2s Qc", "Q72", id="two pair"),
        pytest.param("7c 6d 5h 4s 3c", "6", id="a straight"),
        pytest.param("Kc 6d 5h 4s 3c", "K6", id="an open-ended draw"),
        pytest.param("Kd 7c 4c 3c 2c", "K7", id="a flush draw"),
        pytest.param(JUNK, "AAKKQ", id="nothing"),
    ],
)
def test_the_first_of_three_draws(cards, thrown):
    assert ranks(first_draw(cards)) == thrown


def test_of_a_pair_it_throws_the_card_that_could_make_a_flush():
    assert spell(first_draw("7c 4c 3c 2c 2d").cards) == "2c"


@pytest.mark.parametrize(("rival", "thrown"), [("draw 2", ""), ("draw 1", ""), ("pat", "J")])
def test_a_jack_stands_pat_on_the_last_draw_unless_the_rival_has(rival, thrown):
    hand = start(NO_LIMIT, 500, 500, hands=[JUNK, "Jc 7d 4h 3s 2c"])
    assert ranks(choice(play(hand, f"B call, A check, A {rival}"))) == thrown


def test_a_nine_stands_pat_on_the_last_draw():
    hand = start(NO_LIMIT, 500, 500, hands=["9c 7d 4h 3s 2c"])
    assert choice(play(hand, "B call, A check")) == STAND_PAT


def test_it_bets_and_raises_number_one():
    hand = after_the_draw(NO_LIMIT, 500, 500, hands=["7c 5d 4h 3s 2c"])
    assert {action.kind for action in choices(hand)} == {"raise"}
    assert {action.kind for action in choices(play(hand, "A check, B bet 20"))} == {"raise"}


def test_it_calls_all_in_with_number_one():
    hand = start(NO_LIMIT, 500, 500, hands=["7c 5d 4h 3s 2c"])
    assert set(choices(play(hand, "B raise 500"))) == {CALL}


def against_pat_hands(players, cards, draws):
    """A limped Triple Draw pot in which everyone has stood pat. A holds `cards`, and is first."""
    hand = after_the_draw(TRIPLE_DRAW, *[500] * players, hands=[cards])
    for _ in range(draws - 1):
        hand = stand_pat(play(hand, ", ".join(f"{name} check" for name in "ABCDEF"[:players])))
    return hand


@pytest.mark.parametrize("cards", ["8c 7d 6h 5s 3c", "8c 6d 4h 3s 2c", "7c 6d 5h 4s 2c"])
@pytest.mark.parametrize("draws", [1, 2, 3])
@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_it_never_folds_a_made_eight_to_one_bet(players, draws, cards):
    hand, names = against_pat_hands(players, cards, draws), "ABCDEF"[:players]
    bet = hand.legal.least
    checks = ", ".join(f"{name} check" for name in names[:-1])
    assert FOLD not in choices(play(hand, f"{checks}, {names[-1]} bet {bet}"))
    raised = f"{checks}, {names[-1]} bet {bet}, A raise {2 * bet}"
    calls = "".join(f", {name} call" for name in names[1:-1])
    assert FOLD not in choices(play(hand, f"{raised}{calls}, {names[-1]} raise {3 * bet}"))


def test_it_may_fold_an_eight_to_a_bet_and_two_raises_from_pat_hands():
    hand = against_pat_hands(4, "8c 7d 6h 5s 3c", draws=3)
    assert set(choices(play(hand, "A check, B bet 20, C raise 40, D raise 60"))) == {FOLD}


@pytest.mark.parametrize("bet", [10, 30, 60, 500])
def test_it_never_folds_a_made_eight_to_one_bet_in_no_limit(bet):
    hand = after_the_draw(NO_LIMIT, 500, 500, 500, hands=["8c 7d 6h 5s 3c"])
    assert FOLD not in choices(play(hand, f"A check, B bet {bet}, C call"))


def test_it_folds_junk_at_a_full_table_and_to_an_all_in():
    full = start(TRIPLE_DRAW, *[500] * 6, hands=["7c 5d 4h 3s 2c", "8d 6h 4d 3d 2d", JUNK])
    assert set(choices(full)) == {FOLD}
    assert set(choices(play(start(NO_LIMIT, 500, 500, hands=[JUNK]), "B raise 500"))) == {FOLD}


def test_it_bluffs_now_and_then_and_never_folds_for_free():
    kinds = [action.kind for action in choices(after_the_draw(NO_LIMIT, 500, 500, hands=[JUNK]))]
    assert set(kinds) == {"check", "raise"}
    assert kinds.count("raise") < 25


def test_it_will_not_decide_out_of_turn():
    with pytest.raises(ValueError, match="not this seat's turn"):
        decide(seat_view(start(NO_LIMIT, 500, 500), 0), random.Random(0))
