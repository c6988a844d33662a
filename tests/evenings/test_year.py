from tests.evenings.year import play_year
from tests.standin import run


def test_a_league_runs_itself_for_a_year(tmp_path):
    happened = run(play_year(0, tmp_path))
    assert happened["tournaments"] == 52
    for each in ("late entries", "re-entries", "bans", "restarts", "weeks offline"):
        assert happened[each], each
