"""Grades and their reasons, over real hands."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.cards import DECK, parse_cards
from bot.dealer import CALL, CHECK, FOLD, STAND_PAT, Action, Swap, act, seat_view, settle
from bot.history.positions import Position, decisions_in
from bot.history.record import HandRecord
from bot.opponents.expert import Move
from bot.opponents.match import entrant, play_hand
from bot.teaching.grades import Verdict, judge, review
from bot.teaching.reasons import explain, times
from bot.teaching.rival_hands import chance_to_be_best
from tests.dealer.script import LIMIT, NO_LIMIT, TRIPLE_DRAW, play, start
from tests.opponents.test_levels import any_hand


def played(seed, names=("expert", "solid", "easy", "random")):
    """A record of any kind of table, and each turn as its player saw it."""
    rng, turns = Random(seed), []
    hand = any_hand(rng)
    while hand.legal:
        view = seat_view(hand, hand.legal.player)
        turns.append((view, entrant(rng.choice(names)).play(view, rng)))
        hand = act(hand, view.player, turns[-1][1], rng.shuffle)
    return HandRecord.of(hand, settle(hand)), turns


def holding(hand, cards):
    return seat_view(hand, hand.legal.player)._replace(cards=parse_cards(cards))


def drew(hand, *counts):
    for count in counts:
        player = hand.legal.player
        hand = act(hand, player, Action("draw", cards=hand.piles.held[player][:count]))
    return hand


def facing_a_last_bet(rival_drew=1):
    return play(
        drew(play(start(LIMIT, 1000, 1000), "B raise 20, A call"), rival_drew, 1), "A bet 20"
    )


def test_a_record_gives_back_each_turn_as_it_was_seen():
    for seed in range(150):
        record, turns = played(seed, ("solid", "easy", "random"))
        for player in range(len(record.dealt)):
            found = decisions_in(record.seen_by(player), player)
            own = [(n, view, a) for n, (view, a) in enumerate(turns) if view.player == player]
            assert [each[:2] for each in found] == [each[:2] for each in own], seed
            assert [set(each.action.cards) for each in found] == [set(a.cards) for *_, a in own]
            assert all(Position.of(each.view).view() == each.view for each in found)


@pytest.mark.slow
def test_swapping_a_rivals_cards_leaves_a_review_identical():
    def told(record):
        return [(each, explain(each.decision.view, each.verdict)) for each in review(record, 0)]

    for seed in range(4):
        record, rng = played(seed)[0], Random(seed)

        def other(player, cards, rng=rng):
            return tuple(rng.sample(DECK, len(cards))) if player else cards

        dealt = tuple(other(player, cards) for player, cards in enumerate(record.dealt))
        swaps = tuple(Swap(p, other(p, out), other(p, new)) for p, out, new in record.swaps)
        assert told(replace(record, dealt=dealt, swaps=swaps)) == told(record)


@pytest.mark.slow
def test_every_reason_is_short_and_whole_and_every_grade_comes_up(repeats):
    grades = Counter()
    for seed in range(repeats(12, long=40)):
        record = played(seed)[0]
        for decision, verdict in review(record, 0):
            reason = explain(decision.view, verdict)
            assert re.fullmatch(r"[A-Z][^\n]{20,230}\.", reason), reason
            assert not re.search(r"nan|\.\.|  |None", reason), reason
            decision.view.own_turn().verify(verdict.best.action)
            grades[verdict.grade] += 1
    assert set(grades) >= {"good", "inaccuracy", "mistake", "blunder"}


@pytest.mark.slow
def test_the_experts_own_moves_are_hardly_ever_mistakes(repeats):
    grades = Counter(
        judge(view, action).grade
        for seed in range(repeats(10, long=80))
        for view, action in played(seed, ["expert"])[1]
    )
    assert grades["mistake"] + grades["blunder"] < 0.01 * grades.total()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["solid", pytest.param("easy", marks=pytest.mark.long)])
def test_no_limit_reviews_charge_about_what_the_moves_give_up(name, repeats):
    """A loose call must not be charged with poor play after it that the player never made.

    What a hand's moves win less than the expert's mix adds up, on average, to what it loses.
    So should what they are charged, beyond what that mix would be.
    """
    table, charged, given_up = [entrant(name), entrant("expert")], 0, 0
    hands = repeats(60, long=600)
    for seed in range(hands):
        seat = seed % 2
        hand = play_hand(table[:: 1 - 2 * seat], NO_LIMIT, [1000, 1000], str(seed))
        for _, verdict in review(HandRecord.of(hand, settle(hand)), seat):
            mix = sum(m.frequency * verdict._replace(played=m).loss for m in verdict.options)
            charged += verdict.loss - mix
            given_up += sum(m.frequency * m.value for m in verdict.options) - verdict.played.value
    assert charged / hands == pytest.approx(
        given_up / hands, rel=0.25, abs=0.04
    )  # Big blinds a hand.


@pytest.mark.parametrize(
    ("frequency", "loss", "margin", "grade", "rough"),
    [
        (0.1, 0.5, 0.1, "good", False),
        (0.9, 5, 0.1, "blunder", False),
        (0.9, 5, 6, None, True),
        (0, 0.1, 3, None, True),
        (0, 0.14, 0.01, "good", False),
        (0, 0.16, 0.01, "inaccuracy", False),
        (0, 0.7, 0.01, "mistake", False),
        (0, 0.7, 0.5, "mistake", True),
        (0, 0.7, 0.8, None, True),
        (0.09, 2.1, 0.01, "blunder", False),
    ],
)
def test_the_grades(frequency, loss, margin, grade, rough):
    fold, call = Move(FOLD, frequency, 0, 0), Move(CALL, 1 - frequency / 2, loss, margin)
    verdict = Verdict(fold, call, [fold, call])
    assert (verdict.grade, verdict.is_rough) == (grade, rough)


def test_a_folded_ten_is_told_its_price_and_its_chance():
    view = holding(facing_a_last_bet(), "Tc 9d 6h 4s 2c")
    verdict = judge(view, FOLD)
    assert (verdict.is_error, verdict.best.action, verdict.habit) == (True, CALL, "folding")
    assert re.fullmatch(
        r"You needed to win 1 time in 4\. Against a player who drew one and bet,"
        r" 10-9 low wins \d times? in \d+\.",
        explain(view, verdict),
    )


@pytest.mark.parametrize(
    ("before", "rivals"),
    [
        ("C fold", "Against the big blind"),
        ("C call, A fold", "Against a player who only called"),
        ("C call", "Against 2 players"),
        ("C call, A call", "Against 2 players"),
    ],
)
def test_an_unraised_pot_names_the_rivals_who_are_in_it(before, rivals):
    view = holding(play(start(LIMIT, 1000, 1000, 1000), before), "8d 6h 4s 3c 2d")
    raised = judge(view, Action("raise", view.own_turn().least))
    assert explain(view, raised._replace(options=[raised.played, Move(CALL, 0, 0, 0)])).startswith(
        rivals
    )


def test_a_good_move_is_never_weighed_against_a_needless_fold():
    checked_to = play(drew(play(start(LIMIT, 1000, 1000), "B raise 20, A call"), 0, 1), "A check")
    view, bet = holding(checked_to, "9c 9d 6h 4s 2c"), Action("raise", 20)
    for good, other in [(CHECK, bet), (bet, CHECK)]:
        options = [Move(good, 1, 1, 0), Move(FOLD, 0, 0, 0), Move(other, 0, -0.5, 0)]
        reason = explain(view, Verdict(options[0], options[0], options))
        assert re.search(r"ing wins about 10 chips and (bett|check)ing loses about 5\.$", reason)


def test_a_draw_is_judged_by_the_cards_kept():
    view = holding(play(start(TRIPLE_DRAW, 1000, 1000), "B raise 20, A call"), "Ac Kd 7h 4s 2c")
    right, wrong = (
        judge(view, view.draw_keeping(parse_cards(k))) for k in ("7h 4s 2c", "Ac 4s 2c")
    )
    assert (right.grade, wrong.is_error, wrong.habit) == ("good", True, "keeping")
    assert explain(view, wrong).startswith("An ace is the highest card. Keeping 7-4-2 makes")
    assert judge(view, STAND_PAT).habit == "standing"


def test_the_rivals_range_follows_their_draw_and_agrees_with_the_values():
    def chance(rival_drew):
        hand = drew(
            play(start(TRIPLE_DRAW, 1000, 1000), "B raise 20, A raise 30, B call"), rival_drew
        )
        return chance_to_be_best(holding(hand, "Jc 9d 6h 4s 2c"))

    assert chance(0) + 0.05 < chance(1)
    view = holding(facing_a_last_bet(), "Tc 9d 6h 4s 2c")
    implied = (judge(view, CALL).played.value * 10 + 20) / 80
    assert chance_to_be_best(view) == pytest.approx(implied, abs=0.08)


def test_chances_in_words():
    chances = (0.004, 0.125, 0.26, 0.5, 0.66, 0.9, 0.995)
    assert list(map(times, chances)) == [
        *("almost never", "1 time in 8", "1 time in 4", "1 time in 2", "2 times in 3"),
        *("9 times in 10", "nearly always"),
    ]
