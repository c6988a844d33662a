import pytest

from tests.challenge.playing import same_deals  # noqa: F401
from tests.evenings.month import SHORT, play_month
from tests.standin import run

pytestmark = pytest.mark.slow


@pytest.mark.usefixtures("same_deals")
def test_the_standings_equal_the_books_through_a_change_of_the_clocks(tmp_path):
    happened, _ = run(play_month(0, tmp_path, SHORT))
    assert happened["days"] == len(SHORT.days)
    for each in ("restarts", "bans", "left unfinished", "challenges between friends"):
        assert happened[each], each
