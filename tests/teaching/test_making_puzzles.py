"""What makes a position a puzzle."""

from random import Random
from statistics import fmean

import pytest

from bot.errors import Refusal
from bot.opponents.advice import usual_move
from bot.opponents.expert import choices
from bot.teaching.grades import alike, judge
from bot.teaching.puzzles import ANSWERS, answer_of, make_puzzle, solves
from bot.teaching.themes import THEMES, games_with, theme_at

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def made(repeats):
    return [make_puzzle(Random(number), number, 1200) for number in range(repeats(10, long=20))]


def test_the_themes_and_their_games_take_turns(made, repeats):
    assert tuple(each.theme for each in made[: len(THEMES)]) == THEMES
    assert len({(each.theme, each.position.rules.game) for each in made}) == repeats(10, long=19)
    assert len({each.position for each in made}) == len(made)
    for each in made:
        assert theme_at(each.position.view(), may_snow=each.theme == "snowing") == each.theme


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
    gaps = [
        make_puzzle(Random(n), n, 2000).difficulty - make_puzzle(Random(n), n, 600).difficulty
        for n in range(20)
    ]
    assert min(gaps) >= 0
    assert fmean(gaps) > 100  # About 200. Some positions have only hands of one difficulty.


@pytest.mark.parametrize(
    ("theme", "game"),
    [
        pytest.param(theme, game, marks=[] if quick else [pytest.mark.long])
        for theme in ("snowing", "facing-a-raise", "short-stacks", "three-way")
        for game in games_with(theme)
        for quick in [(theme, game) == ("snowing", "single-draw")]
    ],
)
def test_a_chosen_theme_has_more_than_one_answer(theme, game):
    answers = set()
    for seed in range(10):
        puzzle = make_puzzle(Random(seed), seed, 1200, theme, game)
        assert (puzzle.theme, puzzle.position.rules.game) == (theme, game)
        view = puzzle.position.view()
        answers.add(answer_of(theme, view, usual_move(view, choices(view)).action))
        if len(answers) > 1:
            break
    assert len(answers & set(ANSWERS[theme])) > 1


def test_a_search_that_fails_moves_to_another_theme_only_if_none_was_chosen(monkeypatch):
    monkeypatch.setattr("bot.teaching.puzzles._fits", lambda theme, *_: theme == "short-stacks")
    monkeypatch.setattr("bot.teaching.puzzles._MOST_SOLVES", 4)
    with pytest.raises(Refusal, match="No clear puzzle"):
        make_puzzle(Random(1), 0, 1200, "three-way", "single-draw")
    number = THEMES.index("three-way")
    assert make_puzzle(Random(1), number, 1200, game="single-draw").theme == "short-stacks"
