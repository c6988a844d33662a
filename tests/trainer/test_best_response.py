"""The best response, against planted rivals whose value is known and against the expert."""

import json
from itertools import combinations
from math import comb
from random import Random
from statistics import fmean
from types import SimpleNamespace

import numpy as np
import pytest

from bot import dealer
from bot.cards import DECK, parse_cards, rank_hand
from bot.dealer import Rules
from bot.opponents.expert.holdings import HOLDINGS, cards_with, holding_of
from bot.opponents.expert.many_hands import hand_numbers
from trainer.__main__ import main
from trainer.best_response.blockers import best_keep, dealt_beside, unblocked
from trainer.best_response.hands import HANDS, KEEPS, hands, outcomes
from trainer.best_response.leaks import Leaks
from trainer.best_response.measure import measure
from trainer.best_response.rival import Rival

pytestmark = pytest.mark.slow

NO_LIMIT = Rules("single-draw", "no-limit", 50, 100)
WITH_ANTE = Rules("single-draw", "no-limit", 50, 100, 150, big_blind_ante=True)
LIMIT = Rules("triple-draw", "limit", 50, 100)
EVERY_HAND = np.arange(HANDS, dtype=np.uint16)
ONE_CLASS, NO_KEEPS = np.zeros(HOLDINGS, int), np.zeros((HOLDINGS, 2), int)


def planted(rules, folds):
    """It stands pat and never bets. Whatever it holds, `folds(hand)` is its chance of folding."""

    def mix(hand):
        if not hand.legal.to_call:
            return {hand.legal.passive: 1.0}
        return {dealer.FOLD: folds(hand), dealer.CALL: 1.0 - folds(hand)}

    def policy_at(hand, seen_by):
        moves = mix(hand)
        chances = np.array([[1.0, 0.0] if hand.legal.drawing else [*moves.values()]])
        return SimpleNamespace(
            actions=(*moves,), chances=chances, classes=ONE_CLASS, keeps=NO_KEEPS
        )

    def play(view, rng):
        moves = mix(view.hand)
        return rng.choices([*moves], [*moves.values()])[0]

    return Rival(rules, policy_at, play)


def measured(rules, stacks, deals, folds, leaks=None, cut_off=0.2):
    rival = planted(rules, folds)
    return measure(rival, rules, stacks, cut_off=cut_off, deals=deals, seed=1, leaks=leaks)


def margin(found):
    return found.high - found.mbb


def run(monkeypatch, line):
    monkeypatch.setattr("sys.argv", ["trainer", *line.split()])
    with pytest.raises(SystemExit) as stopped:
        main()
    return stopped.value.code


@pytest.mark.parametrize(
    ("rules", "stacks", "mbb"),
    [
        (NO_LIMIT, [10_000] * 2, 750),
        (LIMIT, [10_000] * 3, 1000),
        (WITH_ANTE, [10_000, 2500, 6000, 900, 4000, 10_000], 2500),
    ],
)
def test_it_takes_every_blind_and_ante_from_rivals_that_always_fold(rules, stacks, mbb):
    found = measured(rules, stacks, 10, folds=lambda _: 1, cut_off=1)
    assert found.model_mbb == pytest.approx(mbb, rel=0.03)
    assert found.raw == pytest.approx((mbb, mbb, mbb))


def test_against_a_pat_caller_it_wins_what_can_be_worked_out_by_hand():
    """It sees the draw for a big blind, then bets the other nine on any hand above the median."""
    dealt = hands().dealt.astype(float)
    edge = 1 - 2 * dealt.cumsum() + dealt
    after = np.array([np.maximum(edge, 10 * edge)], np.float32)
    rng, won = Random(1), []
    for _ in range(1000):
        held = tuple(rng.sample(DECK, 5))
        kept = best_keep(held, held, after)
        stub = [card for card in DECK if card not in held]
        won += [after[0, rank_hand([*kept, *rng.sample(stub, 5 - len(kept))])] for _ in range(9)]
    found = measured(NO_LIMIT, [1000] * 2, 300, folds=lambda _: 0)
    assert found.model_mbb == pytest.approx(1000 * fmean(won), rel=0.04)
    assert found.score.mbb == pytest.approx(1000 * fmean(won), rel=0.08)
    assert margin(found.score) < 0.7 * margin(found.raw)


def test_it_finds_a_leak_after_the_draw_and_builds_the_pot_for_it():
    """Two rivals call anything before the draw, and fold to anything after it."""
    leaks = Leaks()
    found = measured(NO_LIMIT, [2000] * 3, 20, folds=lambda hand: hand.round, leaks=leaks)
    assert found.raw.mbb > 10_000  # Without a raise before the draw it would be 2,000.
    assert found.model_mbb == pytest.approx(found.raw.mbb, rel=0.1)
    assert max(leaks.found.values()).instead.startswith("raise")


def test_the_listed_gains_add_up_to_the_models_figure():
    leaks = Leaks()
    found = measured(NO_LIMIT, [1000] * 2, 0, folds=lambda _: 0.3, leaks=leaks, cut_off=0.05)
    gains = sum(leak.gain for leak in leaks.found.values())
    assert 1000 * gains / 2 == pytest.approx(found.model_mbb, rel=0.01)


def candid(rules):
    """It mostly stands pat and raises with a good hand, and otherwise draws three and folds."""
    numbers = hand_numbers()
    classes = (numbers > 246).astype(int)
    ranks = np.bitwise_or.reduce(1 << (hands().cards[numbers] >> 2).astype(int), axis=1)
    rest = ranks & (ranks - 1)
    keeps = np.stack([ranks, ranks - (rest & (rest - 1))], axis=1)

    def policy_at(hand, seen_by):
        legal = hand.legal
        strong = dealer.Action("raise", hand.pot_raise()) if legal.most else dealer.CALL
        actions = () if legal.drawing else (strong, legal.passive)
        chances = np.array([[0.9, 0.1], [0.1, 0.9]] if hand.round else [[0.9, 0.1], [0.5, 0.5]])
        return SimpleNamespace(actions=actions, chances=chances, classes=classes, keeps=keeps)

    def play(view, rng):
        policy, holding = policy_at(view.hand, view.player), holding_of(view.cards)
        (column,) = rng.choices((0, 1), policy.chances[classes[holding]])
        if policy.actions:
            return policy.actions[column]
        kept = cards_with(view.cards, keeps[holding, 1]) if column else view.cards
        return view.draw_keeping(kept)

    return Rival(rules, policy_at, play)


def test_luck_averages_zero_even_if_the_model_is_wrong():
    """The model takes the rival to stand pat with the hands that it draws to."""
    rival = candid(NO_LIMIT)
    rival.draws = lambda _: np.array([[0.1, 0.9], [0.9, 0.1]], np.float32)
    found = measure(rival, NO_LIMIT, [2000] * 2, cut_off=0.5, deals=400, seed=2)
    assert abs(found.score.mbb - found.model_mbb) > 2 * margin(found.score)
    assert abs(found.score.mbb - found.raw.mbb) < margin(found.raw)


def test_taking_out_the_luck_leaves_what_a_true_model_claims():
    found = measure(candid(NO_LIMIT), NO_LIMIT, [2000, 1200, 600], cut_off=0.05, deals=150, seed=2)
    assert abs(found.score.mbb - found.model_mbb) < 1.5 * margin(found.score)
    assert margin(found.score) < margin(found.raw) / 3


def test_a_rival_is_dealt_more_sevens_when_we_hold_no_low_card():
    dealt = dealt_beside((EVERY_HAND > 4).astype(np.uint16), 2)
    unsuited = 4 * (4**5 - 4) / comb(47, 5)
    assert dealt[0, rank_hand(parse_cards("Kc Kd Qh Js Tc"))] == pytest.approx(unsuited, rel=1e-3)
    assert dealt[0, rank_hand(parse_cards("7c 7d 7h 7s Tc"))] == 0


def test_every_draw_ends_somewhere():
    starts, targets, chances = outcomes(3)
    assert np.add.reduceat(chances, starts[:-1].astype(int)) == pytest.approx([1] * KEEPS, abs=1e-4)
    assert targets.min() == 1


def test_of_a_pair_it_throws_the_card_that_could_make_a_flush():
    after = np.array([EVERY_HAND <= 18], np.float32)
    for held in ("7h 7c 4h 3h 2h", "7c 7h 4h 3h 2h"):
        cards = parse_cards(held)
        assert {*best_keep(cards, cards, after)} == {*parse_cards("7c 4h 3h 2h")}


def test_it_does_not_draw_to_cards_that_it_has_thrown():
    after = np.array([np.where(EVERY_HAND <= 4, 1, 0.05 * (EVERY_HAND <= 52))], np.float32)
    held = parse_cards("9c 7h 4d 3s 2h")
    assert len(best_keep(held, held, after)) == 4
    assert best_keep(held, held + parse_cards("5c5d5h5s6c6d6h6s"), after) == held


def test_the_rival_cannot_hold_cards_that_we_have_seen():
    seen = [card for card in DECK if card >= 26]
    counted = np.bincount([rank_hand(cards) for cards in combinations(DECK[:26], 5)])
    found = unblocked(hands().dealt, tuple(seen), EVERY_HAND)
    paired = slice(1279, 4139)
    assert found[paired] == pytest.approx(counted[paired] / counted.sum(), rel=1e-2)


def test_the_command_measures_the_expert(monkeypatch, capsys):
    line = "best-response single-draw --against expert --stack 4 --hands 200 --json"
    assert run(monkeypatch, line) == 0
    found = json.loads(capsys.readouterr().out)
    assert -300 < found["ci95"][0] < found["mbb"] < found["ci95"][1] < 400
    assert found["raw_ci95"][0] < found["raw_mbb"] < found["raw_ci95"][1]
    assert (found["hands"], found["seed"], found["against"]) == (200, 27, "expert")


def test_the_command_can_give_the_models_figure_alone(monkeypatch, capsys):
    line = "best-response single-draw --stack 3,5,4 --ante 1.5 --hands 0 --cut-off 500 --lines 2"
    assert run(monkeypatch, line) == 0
    figure, *lines = capsys.readouterr().out.splitlines()
    assert "at 3 seats and 3, 5, 4 big blinds, with an ante of 1.5." in figure
    assert [" seat " in line for line in lines] == [True, True]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("best-response", "Missing argument"),
        ("best-response badugi", "'badugi'"),
        ("best-response triple-draw --betting no-limit", "is a limit game"),
        ("best-response single-draw --against solid", "'solid'"),
        ("best-response single-draw --stack 1", "'--stack'"),
        ("best-response single-draw --stack 100,deep", "'--stack'"),
        ("best-response single-draw --stack 100,25 --seats 3", "lists 2 stacks"),
        ("best-response single-draw --seats 1", "players"),
        ("best-response triple-draw --seats 7", "players"),
        ("best-response single-draw --ante -1", "'--ante'"),
        ("best-response single-draw --ante nan", "'--ante'"),
        ("best-response single-draw --cut-off 0", "'--cut-off'"),
        ("best-response single-draw --hands 99", "'--hands'"),
        ("best-response single-draw --seed -1", "'--seed'"),
        ("best-response single-draw --iterations 5", "No such option"),
        ("train --iterations 0", "'--iterations'"),
        ("train badugi", "No strategy is called 'badugi'"),
    ],
)
def test_bad_input_is_refused(monkeypatch, capsys, line, words):
    assert run(monkeypatch, line) == 2
    assert words in capsys.readouterr().err
