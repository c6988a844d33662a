"""Hands that were once reviewed wrongly. Each file is named for the player to review."""

from pathlib import Path

import pytest

from bot.cards import parse_cards, spell
from bot.dealer import CALL, CHECK, FOLD, STAND_PAT, Action
from bot.history.phh_read import read_hand, split_hands
from bot.history.positions import decisions_in
from bot.history.replay import replay
from bot.opponents.hint import advise
from bot.teaching.grades import judge, review
from bot.teaching.reasons import explain
from bot.teaching.seats import seat_titles
from bot.ui.screens.teaching.position import story_of
from tests.dealer.script import LIMIT, NO_LIMIT, TRIPLE_DRAW, play, start
from tests.teaching.test_grades import drew, facing_a_last_bet, holding

HANDS = Path(__file__).with_name("hands")


def record_of(text):
    (fields,) = split_hands(text.encode()).values()
    return replay(read_hand(fields)).record


def text_of(name):
    return (HANDS / f"{name}.phh").read_text("utf-8")


def reviewed(name):
    return review(record_of(text_of(name)), int(name[1]) - 1)


@pytest.mark.parametrize(
    ("name", "decision", "grade"),
    [
        ("p2-calls-100-with-a-jack", 0, "blunder"),
        ("p3-opens-a-nine-and-calls-100", 0, "good"),
        ("p3-opens-a-nine-and-calls-100", 1, "blunder"),
        ("p2-folds-junk", 0, "good"),
        ("p2-plays-for-cents", 0, "good"),
        ("p6-limps-number-1", 0, "inaccuracy"),
        ("p2-bets-an-eight", 2, "good"),
        ("p6-opens-with-antes", 0, "good"),
        ("p6-shoves-7-big-blinds", 0, "good"),
    ],
)
def test_the_grade(name, decision, grade):
    assert reviewed(name)[decision].verdict.grade == grade


@pytest.mark.parametrize(
    ("name", "decision"),
    [("p2-bets-an-eight", 2), ("p6-opens-with-antes", 0), ("p3-opens-a-nine-and-calls-100", 0)],
)
def test_an_ordinary_raise_is_no_error_and_the_advice_is_one_too(name, decision):
    (_, view, _), verdict = reviewed(name)[decision]
    assert not verdict.is_error
    assert advise(view).play == verdict.best.action
    assert 0 < verdict.best.action.amount <= view.hand.pot_raise(2)


def test_a_last_call_loses_no_more_than_it_costs_and_nobody_is_left_to_act():
    (_, view, _), verdict = reviewed("p1-calls-one-big-blind")[-1]
    assert (verdict.is_error, verdict.loss) == (True, pytest.approx(1))
    assert "Nobody to act after you" in " ".join(story_of(view, seat_titles(view.hand.lineup)))


def test_a_fold_loses_no_more_than_could_be_won():
    ((_, verdict),) = reviewed("p1-folds-to-four-all-ins")
    assert verdict.grade == "blunder"
    assert 401.5 <= verdict.loss <= 500.5


def test_number_one_cannot_lose():
    view = holding(facing_a_last_bet(), "7c 5d 4h 3s 2c")
    for action in (FOLD, CALL, Action("raise", 40)):
        verdict = judge(view, action)
        assert "cannot lose" in explain(view, verdict)
        assert verdict.best.value >= view.hand.pot / 10


def test_a_snow_is_called_a_bluff():
    hand = play(drew(play(start(LIMIT, 1000, 1000), "B raise 20, A call"), 1, 0), "A check")
    view = holding(hand, "8c 8d 8h 2s 2c")
    verdict = judge(view, CHECK)
    assert (verdict.is_error, verdict.best.action.kind) == (True, "raise")
    assert "a bluff, called a snow" in explain(view, verdict)


def test_at_a_fuller_table_it_is_no_error_not_to_bluff():
    hand = play(start(NO_LIMIT, *[1000] * 6), "C fold, D call, E call, F call, A fold, B check")
    view = holding(play(drew(hand, 0, 2, 2, 1), "B check, D check, E check"), "Kd 7s 6h 4c 3s")
    assert judge(view, CHECK).grade == "good"


@pytest.mark.parametrize(("seats", "before"), [(2, ""), (6, ""), (6, "C fold, D fold, E fold")])
def test_opening_all_in_for_100_is_an_error_with_the_best_hand_or_the_worst(seats, before):
    hand = start(NO_LIMIT, *[1000] * seats)
    for cards in ("7c 5d 4h 3s 2c", "Kc Kd Qh Qs Jc"):
        view = holding(play(hand, before) if before else hand, cards)
        assert judge(view, Action("raise", 1000)).is_error


def test_cards_that_are_only_shown_are_reviewed_as_far_back_as_they_were_held():
    record = record_of(text_of("p1-stands-pat-and-shows"))
    pat, drawer = decisions_in(record, 0), decisions_in(record, 1)
    assert [each.action for each in pat] == [CALL, STAND_PAT, CHECK, CALL]
    assert {each.view.cards for each in pat} == {parse_cards("9c 8d 6h 4s 2d")}
    assert [(spell(each.view.cards), each.action.amount) for each in drawer] == [("Kc7d5h3s2c", 60)]


def test_an_unknown_discard_leaves_the_later_decisions():
    text = text_of("p2-bets-an-eight").replace("7d7c5s5h3d", "7d??5s5h3d").replace("7c5h", "??5h")
    ((decision, verdict),) = review(record_of(text), 1)
    assert (decision.action.amount, spell(decision.view.thrown)) == (45, "5h")
    assert explain(decision.view, verdict)


@pytest.mark.parametrize(
    ("cards", "kept"), [("Jc 9d 8h 3s 2c", "9d 8h 3s 2c"), ("Ac 8d 7h 4s 2c", "8d 7h 4s 2c")]
)
def test_a_draw_that_the_expert_never_makes_is_not_overvalued(cards, kept):
    hand = play(start(NO_LIMIT, *[1000] * 6), "C fold, D raise 22, E call, F fold, A fold, B fold")
    view = holding(drew(hand, 1), cards)
    verdict = judge(view, view.draw_keeping(parse_cards(kept)))
    three = max(move.value for move in verdict.options if len(move.action.cards) == 3)
    assert (verdict.grade, three < verdict.played.value - 0.5) == ("good", True)


def test_a_hand_that_should_have_been_folded_is_not_told_to_snow():
    hand = play(start(TRIPLE_DRAW, *[1000] * 6), "C raise 20, D fold, E call, F fold, A fold")
    view = holding(drew(play(hand, "B fold"), 2), "Qc Jd Th Ts 6c")
    assert advise(view).play.cards


def test_it_does_not_advise_keeping_high_cards_so_as_to_look_strong():
    view = holding(
        drew(play(start(TRIPLE_DRAW, 1000, 1000), "B call, A check"), 2), "As Kc 8h 6h 6d"
    )
    assert judge(view, view.draw_keeping(parse_cards("8h 6d"))).grade == "good"
    assert len(advise(view).play.cards) == 3


def test_rivals_who_capped_the_betting_and_stood_pat_are_not_taken_to_hold_nothing():
    _, verdict = reviewed("p6-misses-against-two-pat-hands")[6]
    assert verdict.best.action.kind != "raise"
    assert max(move.value for move in verdict.options) < 2


@pytest.mark.parametrize("cards", ["7c 5d 4h 3s 2c", "8c 6d 4h 3s 2c"])
def test_a_pat_hand_in_the_big_blind_raises_again_in_triple_draw(cards):
    hand = play(start(TRIPLE_DRAW, *[1000] * 3), "C raise 20, A fold")
    assert advise(holding(hand, cards)).play.kind == "raise"


def test_a_hand_that_should_have_been_folded_is_not_told_to_bluff():
    _, verdict = reviewed("p6-calls-junk-before-the-draw")[1]
    assert verdict.best.action.kind != "raise"
