"""What makes a position a puzzle."""

from random import Random
from statistics import fmean, median

import pytest

from bot.opponents import expert
from bot.opponents.advice import usual_move
from bot.opponents.expert import choices
from bot.teaching.grades import alike, judge
from bot.teaching.puzzles import THEMES, make_puzzle, solves

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def made(repeats):
    return [make_puzzle(Random(number), number, 1200) for number in range(repeats(12, long=24))]


def test_every_theme_comes_in_both_games(made):
    assert len({(each.theme, each.position.rules.game) for each in made}) == 2 * len(THEMES)
    assert len({each.position for each in made}) == len(made)


def test_one_move_solves_it_and_every_unlike_move_is_an_error(made):
    for puzzle in made:
        view = puzzle.position.view()
        best = usual_move(view, options := choices(view)).action
        assert solves(judge(view, best))
        for move in options:
            if not alike(move.action, best):
                verdict = judge(view, move.action)
                assert verdict.is_error, puzzle
                assert not solves(verdict)


@pytest.mark.long
def test_a_seed_gives_the_same_one_and_a_higher_rating_a_harder_one(made):
    assert make_puzzle(Random(3), 3, 1200) == made[3]
    easy, hard = (
        fmean(make_puzzle(Random(n), n, rating).difficulty for n in range(12))
        for rating in (600, 2000)
    )
    assert hard > easy + 200


def test_it_asks_about_few_positions_since_each_may_have_to_be_solved(monkeypatch):
    play, asked, counts = expert.play, set(), []
    monkeypatch.setattr(expert, "play", lambda view, rng: asked.add(view.hand) or play(view, rng))
    for number in range(12):
        asked.clear()
        make_puzzle(Random(number), number, 1200)
        counts.append(len(asked))
    assert 0 < median(counts) < 40
