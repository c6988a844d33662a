import pytest

from tests.evenings.evening import play_evening
from tests.evenings.kills import kill_repeatedly


@pytest.mark.parametrize("seed", range(4))
async def test_an_evening_of_mishaps_loses_no_chip(seed, tmp_path):
    happened = await play_evening(seed, 200, tmp_path)
    assert happened["hands"] >= 200
    assert {"double_click", "late_click", "failed_sends", "restart"} <= happened.keys()


def test_every_confirmed_move_outlives_sigkill(tmp_path):
    assert kill_repeatedly(tmp_path / "lowball.db", 8) > 8
