"""A tournament's clocks when the machine sleeps, or its clock is set back."""

import pytest

from bot.director import entering, running
from bot.director.state import LONGEST_WAIT
from tests.tables.laptop import HOUR, LEAPS, Laptop

leaps = pytest.mark.parametrize("leap", LEAPS.values(), ids=LEAPS)


@pytest.fixture(autouse=True)
def on_a_laptop(monkeypatch):
    monkeypatch.setattr("tests.tables.room.FakeClock", Laptop)


@leaps
async def test_the_level_clock_counts_only_time_awake(hall, leap):
    await hall.begin(3)
    await hall.deal()
    await hall.director.catch_up()
    level, elapsed, turn = hall.state.stretch.level, hall.state.elapsed, hall.view.turn
    leap(hall.clock)
    await hall.clock.advance(100)
    await hall.director.catch_up()
    assert hall.state.elapsed == pytest.approx(elapsed + 100, abs=1)
    assert (hall.state.stretch.level, hall.view.turn) == (level, turn)


@leaps
@pytest.mark.parametrize("paused", [True, False])
async def test_the_week_to_resume_or_to_start_counts_only_time_awake(hall, leap, paused):
    await (hall.begin(2) if paused else hall.announce(2))
    if paused:
        await hall.director.apply(running.pause)
    leap(hall.clock)
    await hall.clock.advance(100)
    assert hall.state.deadline - hall.clock.time == pytest.approx(LONGEST_WAIT - 100, abs=1)


@pytest.mark.parametrize(
    ("leap", "left"), list(zip(LEAPS.values(), [300, 300, 4 * HOUR + 300], strict=True)), ids=LEAPS
)
async def test_a_scheduled_start_keeps_its_time_of_day(hall, leap, left):
    await hall.announce(2, start=3 * HOUR + 300)
    leap(hall.clock)
    await hall.clock.advance(left - 2)
    assert hall.state.phase == "registering"
    await hall.clock.advance(4)
    assert hall.state.phase == "seating"


async def test_a_start_that_was_slept_through_is_postponed(hall):
    await hall.announce(2, start=HOUR)
    hall.clock.sleep(3 * HOUR)
    await hall.clock.advance(61)
    assert hall.state.remark == "The bot was away at the start time."


async def test_the_wait_for_tables_is_no_longer_when_saved_in_the_future(hall):
    await hall.announce(2)
    await hall.director.apply(entering.start)
    await hall.director.stop()
    await hall.restart(-HOUR)
    await hall.clock.advance(entering.LATE + 1)
    assert hall.state.remark == "Its tables could not be opened."
