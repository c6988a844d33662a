"""The wall clock leaps. Time asleep counts as offline, and a clock set back delays nothing."""

import asyncio

import pytest

from bot.tables import breaks, hosting
from tests.tables.laptop import HOUR, LEAPS, Laptop

leaps = pytest.mark.parametrize("leap", LEAPS.values(), ids=LEAPS)


@pytest.fixture(autouse=True)
def on_a_laptop(monkeypatch):
    monkeypatch.setattr("tests.tables.room.FakeClock", Laptop)


async def happens_after(room, seconds, happened):
    await room.clock.advance(seconds - 2)
    assert not happened()
    await room.clock.advance(4)
    assert happened()


def seconds_left(room):
    return pytest.approx(room.view.due - room.clock.time, abs=1.1)


@leaps
async def test_a_turn_keeps_its_time(room, leap):
    await room.open("AB", clock=300)
    await room.wait()
    leap(room.clock)
    await happens_after(room, 300, lambda: room.player("A").misses)


@leaps
async def test_a_click_that_comes_before_any_timer_finds_the_time_given_back(room, leap):
    await room.open("AB")
    await room.wait()
    await room.clock.advance(5)
    await room.join("C")
    leap(room.clock)
    await room.join("D")
    assert seconds_left(room) == 40
    await room.clock.advance(10)
    assert seconds_left(room) == 30


@leaps
async def test_the_next_deal_comes_on_time(room, leap):
    await room.open("AB")
    leap(room.clock)
    await room.clock.advance(5)
    assert not room.view.actor
    await room.clock.advance(4)
    assert room.view.actor


@leaps
async def test_an_idle_table_closes_after_fifteen_minutes_awake(room, leap):
    await room.open("A")
    await room.clock.advance(120)
    leap(room.clock)
    await happens_after(room, 780, lambda: room.view.closed)


@leaps
async def test_sitting_out_lasts_ten_minutes_awake(room, leap):
    await room.open("A")
    await room.table.apply(lambda change: breaks.sit_out(change, change.table.seats[0]))
    leap(room.clock)
    await happens_after(room, 600, lambda: not room.player("A"))


@leaps
async def test_a_pause_lasts_an_hour_awake(room, leap):
    await room.open("AB")
    await room.table.apply(hosting.pause)
    leap(room.clock)
    await happens_after(room, HOUR, lambda: not room.view.paused)


@pytest.mark.parametrize("outage", [3 * HOUR, -HOUR])
async def test_a_pause_keeps_its_length_across_a_restart(room, outage):
    await room.open("AB")
    await room.table.apply(hosting.pause)
    await room.table.stop()
    await room.restart(outage)
    await happens_after(room, HOUR, lambda: not room.view.paused)


async def test_a_table_saved_in_the_future_deals_on_time(room):
    await room.open("AB")
    await room.table.stop()
    await room.restart(-HOUR)
    await happens_after(room, 8, lambda: room.view.actor)


@leaps
async def test_a_leap_during_a_commit_is_not_lost(room, leap):
    await room.open("AB", clock=300)
    await room.wait()
    async with room.db.transaction():
        click = asyncio.create_task(room.table.apply(lambda change: None))
        await asyncio.sleep(0)
        leap(room.clock)
        room.clock.later(0, lambda: None)
        for _ in range(3):
            await asyncio.sleep(0)
        assert not click.done()
    await click
    await room.clock.advance(1)
    assert seconds_left(room) == 299


@leaps
@pytest.mark.parametrize("noticed", [False, True])
async def test_a_leap_and_an_outage_are_each_given_back_once(room, leap, noticed):
    await room.open("A")
    await room.clock.advance(120)
    before = room.clock.time
    leap(room.clock)
    if noticed:
        await room.table.apply(lambda change: None)
    room.table.hold("gateway", since=before if noticed else None)
    await room.clock.advance(100)
    room.table.release("gateway")
    await happens_after(room, 780, lambda: room.view.closed)


async def test_time_that_passes_quietly_is_no_leap(room, caplog):
    await room.open("A")
    await happens_after(room, 900, lambda: room.view.closed)
    assert not caplog.records
