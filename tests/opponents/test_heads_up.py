"""The trained heads-up player, and the trainer behind it."""

import subprocess
import sys
from collections.abc import Iterator
from random import Random

import numpy as np
import pytest

from bot.cards.card import parse_cards
from bot.cards.ranking import rank_hand
from bot.dealer import (
    CALL,
    CHECK,
    FOLD,
    STAND_PAT,
    Action,
    Hand,
    Rules,
    SeatView,
    act,
    deal,
    line_up,
    seat_view,
    shuffled_deck,
)
from bot.opponents import heads_up
from bot.opponents.heads_up.strategy import path_of, read, shipped, write
from bot.opponents.heads_up.tree_position import counts_as_smaller
from trainer.exploiter import as_regrets, measure
from trainer.recipes import RECIPES, SINGLE_DRAW
from trainer.training import blank, train

TRIPLE = Rules("triple-draw", "limit", 5, 10)
SINGLE = Rules("single-draw", "no-limit", 5, 10)
WORST_NINE, WORST_NO_PAIR = 52, 1278


def dealt(rules: Rules, rng: Random, stacks: tuple[int, ...] = (1000, 1000)) -> Hand:
    return deal(rules, line_up(rules, stacks), shuffled_deck(rng.shuffle))


def any_move(view: SeatView, rng: Random) -> Action:
    legal = view.hand.legal
    if legal.drawing:
        return Action("draw", cards=view.cards[: rng.randint(0, 5)])
    if legal.most and rng.random() < 0.5:
        amounts = (legal.least, legal.most, view.hand.pot_raise(3 * rng.random()))
        return Action("raise", rng.choice(amounts))
    return CALL if legal.may_call else legal.passive


def self_play(rules: Rules, hands: int) -> Iterator[tuple[SeatView, Action | None]]:
    rng = Random(1)
    for _ in range(hands):
        hand = dealt(rules, rng)
        while hand.legal:
            view = seat_view(hand, hand.legal.player)
            action = heads_up.decide(view, rng)
            yield view, action
            hand = act(hand, view.player, action or hand.legal.passive)


def test_every_move_is_legal_whatever_the_stacks_and_options():
    """The dealer raises on an illegal one."""
    answered = []
    for seed in range(3000):
        rng = Random(seed)
        betting = rng.choice(["limit", "pot-limit", "no-limit"])
        big = rng.choice([1, 2, 10, 75])
        rules = Rules(
            "triple-draw" if betting == "limit" else "single-draw",
            *(betting, rng.randint(0, big), big, rng.choice([0, 0, 1, 3 * big])),
            big_blind_ante=rng.random() < 0.3,
            must_open=betting != "limit" and rng.random() < 0.3,
            max_bets=rng.choice([4, 4, None]),
        )
        stacks = [rng.randint(1, big * rng.choice([3, 20, 1000])) for _ in range(2)]
        lineup = line_up(rules, stacks, posts=rng.choice([(), (), (1,)]))
        hand = deal(rules, lineup, shuffled_deck(rng.shuffle))
        while hand.legal:
            view = seat_view(hand, hand.legal.player)
            action = heads_up.decide(view, rng)
            answered.append(action is not None)
            if action is None or view.player == seed % 3:
                action = any_move(view, rng)
            hand = act(hand, view.player, action)
    assert sum(answered) > len(answered) / 2


@pytest.mark.parametrize("rules", [TRIPLE, SINGLE], ids=lambda rules: rules.game)
def test_it_knows_its_own_lines_and_snows_and_breaks(rules):
    moves = list(self_play(rules, 3000))
    assert sum(action is None for _, action in moves) < len(moves) / 200
    draws = [(rank_hand(v.cards), a) for v, a in moves if a and a.kind == "draw"]
    assert any(number > WORST_NO_PAIR and action == STAND_PAT for number, action in draws)
    made = WORST_NINE if rules is TRIPLE else 246  # A jack is a made hand in Single Draw.
    assert any(number <= made and action.cards for number, action in draws)
    assert all(action == STAND_PAT for number, action in draws if number == 1)


@pytest.mark.parametrize("stack", [150, 1000, 7000])
@pytest.mark.parametrize(("cards", "answer"), [("7c5d4h3s2c", CALL), ("KcKdQhQsAc", FOLD)])
def test_it_answers_an_all_in(stack, cards, answer):
    rng = Random(0)
    hand = act(dealt(SINGLE, rng, (stack, stack)), 1, Action("raise", stack))
    view = seat_view(hand, 0)._replace(cards=parse_cards(cards))
    assert heads_up.decide(view, rng) == answer


def test_it_leaves_other_games_to_the_caller():
    rng = Random(0)
    three_dealt = act(dealt(TRIPLE, rng, (1000,) * 3), 2, FOLD)
    limit = act(act(dealt(Rules("single-draw", "limit", 5, 10), rng), 1, CALL), 0, CHECK)
    for hand in (three_dealt, limit):
        assert heads_up.decide(seat_view(hand, hand.legal.player), rng) is None


def test_odd_sizes_are_mapped_pseudo_harmonically():
    rng = Random(0)
    smaller = sum(counts_as_smaller(0.25, 0, 1, rng) for _ in range(10_000))
    assert smaller == pytest.approx(6000, abs=200)


def test_the_data_is_small_and_matches_the_recipes():
    assert sum(path_of(game).stat().st_size for game in RECIPES) <= 5_000_000
    for game, recipe in RECIPES.items():
        strategy = shipped(game)
        fresh = blank(recipe, strategy.tree)
        assert np.array_equal(fresh.classes, strategy.classes)
        assert np.array_equal(fresh.keeps, strategy.keeps)
        assert not strategy.weights[np.isinf(fresh.weights)].any()


def test_numpy_waits_for_the_data_and_numba_is_never_imported():
    script = (
        "import sys; from bot.opponents import heads_up; assert 'numpy' not in sys.modules;"
        "heads_up.load(); assert 'numba' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_training_is_repeatable_and_improves(tmp_path):
    recipe = SINGLE_DRAW._replace(depths=(6,), iterations=30_000)
    longer = train(recipe, seed=1)
    write(train(recipe, seed=1), tmp_path / "again.npz")
    assert np.array_equal(read(tmp_path / "again.npz").weights, longer.weights)
    shorter = train(recipe._replace(iterations=300), seed=1)
    mbb, margin = measure(as_regrets(longer, recipe), as_regrets(shorter, recipe), 10_000, seed=2)
    assert mbb > margin
