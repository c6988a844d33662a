"""The shipped expert: its moves, their values, and mistakes that it must never make."""

from collections import Counter
from itertools import product
from math import isfinite
from random import Random
from statistics import fmean, stdev

import pytest

from bot.cards import parse_cards
from bot.dealer import (
    CALL,
    FOLD,
    STAND_PAT,
    Action,
    act,
    deal,
    line_up,
    seat_view,
    settle,
    shuffled_deck,
)
from bot.errors import Refusal
from bot.opponents import expert
from bot.opponents.expert import choices, moves, tables
from bot.opponents.match import entrant
from tests.dealer.script import LIMIT, NO_LIMIT, POT_LIMIT, TRIPLE_DRAW, after_the_draw, play, start
from tests.opponents.test_levels import any_hand

STRUCTURES = (TRIPLE_DRAW, LIMIT, POT_LIMIT, NO_LIMIT)
every_table = pytest.mark.parametrize(
    ("rules", "seats"),
    [
        pytest.param(rules, seats, id=f"{rules.game}-{rules.betting}-{seats}")
        for rules, seats in product(STRUCTURES, (2, 3, 6))
    ],
)


def turn(hand, cards=""):
    view = seat_view(hand, hand.legal.player)
    return view._replace(cards=parse_cards(cards)) if cards else view


def by_action(view):
    return {move.action: move for move in choices(view)}


def positions(hands, names=("expert", "expert", "solid", "random")):
    players = [entrant(name).play for name in names]
    for seed in range(hands):
        rng = Random(seed)
        hand = any_hand(rng)
        while hand.legal:
            yield (view := turn(hand))
            hand = act(hand, view.player, rng.choice(players)(view, rng), rng.shuffle)


@pytest.mark.slow
def test_every_position_has_legal_moves_with_frequencies_and_values(repeats):
    for view in positions(repeats(2, long=12)):
        found, legal = moves(view), view.own_turn()
        assert sum(move.frequency for move in found) == pytest.approx(1), view
        assert found[0].frequency == max(move.frequency for move in found)
        assert len({move.action for move in found}) == len(found)
        for move in found:
            legal.verify(move.action)
            assert isfinite(move.value), view
            assert move.margin > 0 or move.action == FOLD
        if legal.drawing:
            assert len(found) == 32
        elif legal.most:
            assert {legal.least, legal.most} <= {move.action.amount for move in found}


@pytest.mark.slow
def test_it_plays_each_move_as_often_as_it_says(repeats):
    mixed = [view for view in positions(16) if 0.2 < choices(view)[0].frequency < 0.8]
    assert len(mixed) > 3
    for view in mixed[: repeats(4, long=20)]:
        rng = Random(1)
        played = Counter(expert.play(view, rng) for _ in range(600))
        for move in choices(view):
            assert played[move.action] / 600 == pytest.approx(move.frequency, abs=0.08)
            assert move.frequency or not played[move.action]


def test_a_raise_of_any_legal_size_can_be_valued():
    view, odd = turn(after_the_draw(NO_LIMIT, 1000, 1000), "7c 5d 4c 3c 2c"), Action("raise", 333)
    found = {move.action: move for move in moves(view, also=odd)}
    assert found[odd].frequency == 0
    assert 2 < found[odd].value < 35
    with pytest.raises(Refusal):
        moves(view, also=Action("raise", 5000))


@pytest.mark.parametrize("rules", [TRIPLE_DRAW, NO_LIMIT], ids=lambda rules: rules.game)
@pytest.mark.slow
def test_the_values_are_what_it_goes_on_to_win(rules, repeats):
    """Its own moves are valued too highly or too low by less than chance and their margins."""
    rng, errors, claims = Random(5), [], []
    for _ in range(repeats(12, long=150)):
        hand, claimed = deal(rules, line_up(rules, [1000, 1000]), shuffled_deck(rng.shuffle)), None
        while hand.legal:
            view = turn(hand)
            action = expert.play(view, rng)
            if hand.round == rules.draws and not hand.legal.drawing and not claimed:
                claimed = view.player, hand.stacks[view.player], by_action(view)[action].value
            hand = act(hand, view.player, action, rng.shuffle)
        if claimed:
            player, stack, value = claimed
            errors.append((settle(hand).stacks[player] - stack) / 10 - value)
            claims.append(value)
    assert fmean(claims) > 1
    assert abs(fmean(errors)) < 3 * stdev(errors) / len(errors) ** 0.5 + 0.05 * fmean(claims)


@every_table
def test_it_does_not_call_a_raise_to_draw_five(rules, seats):
    """Except from the big blind in limit, where the price makes that break even."""
    hand = start(rules, *[1000] * seats)
    hand = act(hand, hand.legal.player, Action("raise", turn(hand).hand.pot_raise()))
    while hand.legal:
        call = by_action(turn(hand, "Ac Kd Kh Qs Jc"))[CALL]
        cheap = rules.betting == "limit" and hand.legal.player == hand.lineup.big_blind
        assert call.value < call.margin if cheap else call.frequency == 0
        hand = act(hand, hand.legal.player, FOLD)


def test_it_never_folds_or_breaks_the_best_hand_nor_folds_for_free(repeats):
    for view in positions(repeats(8, long=50)):
        best = by_action(view._replace(cards=parse_cards("7c 5d 4c 3c 2h")))
        if view.own_turn().drawing:
            assert best[STAND_PAT].frequency == pytest.approx(1), view
        else:
            assert best[FOLD].frequency == 0, view
            assert view.own_turn().to_call or by_action(view)[FOLD].frequency == 0, view


@pytest.mark.parametrize("rules", [TRIPLE_DRAW, NO_LIMIT], ids=lambda rules: rules.game)
def test_it_sees_flush_draws(rules):
    hand = play(start(rules, 1000, 1000), "B raise 20, A call")
    king = Action("draw", cards=parse_cards("Kc"))
    suited, mixed = (by_action(turn(hand, f"Kc 7h 4h 3h {two}"))[king] for two in ("2h", "2d"))
    assert suited.value < mixed.value - 0.1
    assert moves(turn(hand, "7h 7c 4h 3h 2h"))[0].action.cards == parse_cards("7h")


@pytest.mark.parametrize("first_round", ["B call, A check", "B raise 20, A call"])
def test_it_does_not_waste_the_best_draw_on_an_early_snow(first_round):
    hand = act(play(start(TRIPLE_DRAW, 1000, 1000), first_round), 0, STAND_PAT)
    assert by_action(turn(hand, "Kc 7d 4h 3s 2c"))[STAND_PAT].frequency == 0


def test_what_is_shipped_is_small():
    assert sum(path.stat().st_size for path in tables.FOLDER.iterdir()) < 3_000_000
