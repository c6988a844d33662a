"""The expert's trainer: its model of the cards, its fit, and short runs of it."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import fmean

import numpy as np
import pytest

from bot.cards import DECK
from bot.errors import Refusal
from bot.opponents.expert import tables
from bot.opponents.expert.holdings import holding_of
from bot.opponents.expert.many_hands import holdings_of
from bot.opponents.expert.pots import DEPTHS
from trainer.expert.command import STRATEGIES, chosen, fit_pots, train
from trainer.expert.draws import model_cards
from trainer.expert.fit import Fit, miss
from trainer.expert.self_play import Sample, samples

pytestmark = pytest.mark.slow


def test_it_sorts_cards_as_the_bot_does():
    rng = Random(1)
    hands = [rng.sample(DECK[:: rng.choice((1, 2))], 5) for _ in range(5000)]
    assert holdings_of(np.array(hands)).tolist() == [holding_of(tuple(hand)) for hand in hands]


@pytest.mark.long
def test_the_shipped_cards_are_what_the_trainer_makes():
    shipped, made = tables.card_model("single-draw"), model_cards("single-draw")
    for one, other in zip([*shipped.draws, *shipped[1:]], [*made.draws, *made[1:]], strict=True):
        assert np.allclose(one, other)


def test_the_fit_finds_a_rule_that_is_planted():
    rng, fit = np.random.default_rng(0), Fit()

    def sample():
        share, depths = rng.random(32), rng.random(DEPTHS)
        value = share + depths[1] * (0.3 * share**2 - 0.2 * share.mean())
        held = np.full(32, 1 / 32)
        return Sample(7, list(depths), held, share, rng.random(32), value, 0, np.ones(32, bool))

    for _ in range(300):
        fit.add(sample())
    assert miss(fit.values(), sample()) < 0.005 < miss(Fit().values(), sample())


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_the_shipped_fit_is_nearer_the_truth_than_none(strategy, repeats):
    game, betting = STRATEGIES[strategy]
    values = tables.pot_values(game, betting)
    seeds = [[99, table] for table in range(1, 1 + repeats(1, long=3))]
    found = [sample for seed in seeds for sample in samples(game, betting, values, seed, lines=3)]
    fitted, none = (fmean(miss(fit, each) for each in found) for fit in (values, 0 * values))
    assert fitted < 0.7 * none


@pytest.mark.long
def test_training_is_repeatable_and_says_how_it_is_doing(capsys):
    with ThreadPoolExecutor(1) as pool:
        first, again = (fit_pots("single-draw", "limit", 1, 1, pool) for _ in range(2))
    assert first.any()
    assert np.array_equal(first, again)
    assert "batch 1 of 1: its solves are exploitable by 0." in capsys.readouterr().out


def test_names_choose_strategies_and_bad_input_is_refused(tmp_path):
    assert chosen([]) == list(STRATEGIES.values())
    assert chosen([" Pot-Limit "]) == [("single-draw", "pot-limit")]
    with pytest.raises(Refusal, match="No strategy is called 'badugi'"):
        train(["badugi"], 1, 1, tmp_path)
    with pytest.raises(Refusal, match="must be a folder"):
        train([], 1, 1, tmp_path / "missing")
    assert not [*tmp_path.iterdir()]
