"""After a restart, a computer's strategy is loaded before its first turn, in another thread."""

import sys

import pytest

from bot.opponents.heads_up.strategy import shipped
from bot.opponents.warming import prepare
from bot.tables import practice


@pytest.mark.parametrize("where", ["table", "tournament"])
async def test_a_restart_loads_the_experts_strategy_off_the_event_loop(hall, where):
    if where == "table":
        await hall.open("A", practice=True)
        await hall.table.apply(practice.start, 1, "expert")
    else:
        await hall.announce(1, computers=3, level="expert")
    prepare.cache_clear()
    shipped.cache_clear()
    on_the_loop = set()
    sys.setprofile(lambda frame, *_: on_the_loop.add(frame.f_code))  # Of this thread only.
    try:
        await hall.restart()
    finally:
        sys.setprofile(None)
    assert shipped.cache_info().currsize == 2
    assert shipped.__wrapped__.__code__ not in on_the_loop
