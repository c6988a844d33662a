"""The wall clock leaps. Time asleep counts as offline, and a clock set back delays nothing."""

import asyncio

import pytest

from bot.tables import host_controls, sitting_out
from tests.tables.sleeping_clock import HOUR, LEAPS, Laptop

leaps = pytest.mark.parametrize("leap", LEAPS.values(), ids=LEAPS)


@pytest.fixture(autouse=True)
def on_a_laptop(monkeypatch):
    monkeypatch.setattr("tests.tables.harness.FakeClock", Laptop)


async def happens_after(harness, seconds, happened):
    await harness.clock.advance(seconds - 2)
    assert not happened()
    await harness.clock.advance(4)
    assert happened()


def seconds_left(harness):
    return pytest.approx(harness.view.due - harness.clock.time, abs=1.1)


@leaps
async def test_a_turn_keeps_its_time(harness, leap):
    await harness.open("AB", clock=300)
    await harness.wait()
    leap(harness.clock)
    await happens_after(harness, 300, lambda: harness.player("A").misses)


@leaps
async def test_a_click_that_comes_before_any_timer_finds_the_time_given_back(harness, leap):
    await harness.open("AB")
    await harness.wait()
    await harness.clock.advance(5)
    await harness.join("C")
    leap(harness.clock)
    await harness.join("D")
    assert seconds_left(harness) == 40
    await harness.clock.advance(10)
    assert seconds_left(harness) == 30


@leaps
async def test_the_next_deal_comes_on_time(harness, leap):
    await harness.open("AB")
    leap(harness.clock)
    await harness.clock.advance(5)
    assert not harness.view.actor
    await harness.clock.advance(4)
    assert harness.view.actor


@leaps
async def test_an_idle_table_closes_after_fifteen_minutes_awake(harness, leap):
    await harness.open("A")
    await harness.clock.advance(120)
    leap(harness.clock)
    await happens_after(harness, 780, lambda: harness.view.closed)


@leaps
async def test_sitting_out_lasts_ten_minutes_awake(harness, leap):
    await harness.open("A")
    await harness.table.apply(lambda change: sitting_out.sit_out(change, change.table.seats[0]))
    leap(harness.clock)
    await happens_after(harness, 600, lambda: not harness.player("A"))


@leaps
async def test_a_pause_lasts_an_hour_awake(harness, leap):
    await harness.open("AB")
    await harness.table.apply(host_controls.pause)
    leap(harness.clock)
    await happens_after(harness, HOUR, lambda: not harness.view.paused)


@pytest.mark.parametrize("outage", [3 * HOUR, -HOUR])
async def test_a_pause_keeps_its_length_across_a_restart(harness, outage):
    await harness.open("AB")
    await harness.table.apply(host_controls.pause)
    await harness.table.stop()
    await harness.restart(outage)
    await happens_after(harness, HOUR, lambda: not harness.view.paused)


async def test_a_table_saved_in_the_future_deals_on_time(harness):
    await harness.open("AB")
    await harness.table.stop()
    await harness.restart(-HOUR)
    await happens_after(harness, 8, lambda: harness.view.actor)


@leaps
async def test_a_leap_during_a_commit_is_not_lost(harness, leap):
    await harness.open("AB", clock=300)
    await harness.wait()
    async with harness.db.transaction():
        click = asyncio.create_task(harness.table.apply(lambda change: None))
        await asyncio.sleep(0)
        leap(harness.clock)
        harness.clock.later(0, lambda: None)
        for _ in range(3):
            await asyncio.sleep(0)
        assert not click.done()
    await click
    await harness.clock.advance(1)
    assert seconds_left(harness) == 299


@leaps
@pytest.mark.parametrize("noticed", [False, True])
async def test_a_leap_and_an_outage_are_each_given_back_once(harness, leap, noticed):
    await harness.open("A")
    await harness.clock.advance(120)
    before = harness.clock.time
    leap(harness.clock)
    if noticed:
        await harness.table.apply(lambda change: None)
    harness.table.hold("gateway", since=before if noticed else None)
    await harness.clock.advance(100)
    harness.table.release("gateway")
    await happens_after(harness, 780, lambda: harness.view.closed)


async def test_time_that_passes_quietly_is_no_leap(harness, caplog):
    await harness.open("A")
    await happens_after(harness, 900, lambda: harness.view.closed)
    assert not caplog.records
