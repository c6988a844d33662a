import pytest

from tests.evenings.evening import play_evening
from tests.evenings.kills import kill_repeatedly
from tests.evenings.steps import WEIGHTS
from tests.evenings.tournament import play_tournament
from tests.standin import run

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in (1, 2, 3))])
def test_an_evening_of_mishaps_loses_no_chip(seed, tmp_path, repeats):
    hands = repeats(50, long=150)
    happened = run(play_evening(seed, hands, tmp_path))
    assert happened["hands"] >= hands
    assert {mishap.__name__ for mishap in WEIGHTS} <= happened.keys()
    assert {"triple-draw", "single-draw"} <= happened.keys()


@pytest.mark.parametrize(
    "players", [8, *(pytest.param(n, marks=pytest.mark.long) for n in (2, 6, 15, 20, 100))]
)
def test_a_tournament_plays_to_its_end_through_mishaps(players, tmp_path):
    happened = run(play_tournament(players, players, tmp_path))
    assert happened["hands"] > players / 2
    if players >= 20:
        assert happened["moves"] > players / 2
        assert {"crash_after_a_hand", "crash_before_the_links", "failed_sends"} <= happened.keys()


def test_every_confirmed_move_outlives_sigkill(tmp_path, repeats):
    kills = repeats(3, long=8)
    assert kill_repeatedly(tmp_path / "lowball.db", kills) > kills
