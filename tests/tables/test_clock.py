import pytest

from bot.tables.lobby import OFFLINE


@pytest.fixture
async def sat_out(harness):
    """B has missed a check and a draw, in a hand that is now over."""
    await harness.open("AB")
    await harness.wait()
    await harness.play("A call")
    await harness.wait()
    assert not harness.player("B").away
    await harness.wait()
    await harness.finish()
    return harness


async def test_the_deal_waits_for_two_players_and_a_pause(harness):
    await harness.open("A")
    await harness.clock.advance(100)
    await harness.join("B")
    await harness.clock.advance(7.9)
    assert harness.view.hand is None
    await harness.clock.advance(0.2)
    assert harness.view.actor.name == "A"


async def test_out_of_time_facing_a_bet_is_a_fold(harness):
    await harness.open("AB")
    await harness.wait()
    await harness.clock.advance(44)
    assert harness.view.result is None
    await harness.clock.advance(1)
    assert [player.stack for player in harness.view.players] == [995, 1005]


async def test_acting_forgives_a_miss(harness):
    await harness.open("AB")
    await harness.wait()
    await harness.play("A call")
    await harness.wait()
    await harness.play("B draw 1, A draw 0")
    await harness.wait()
    assert not harness.player("B").away


async def test_two_misses_sit_a_player_out_until_they_join_again(sat_out):
    assert sat_out.view.result.shown
    assert (sat_out.player("B").away, sat_out.view.due) == (True, None)
    assert await sat_out.join("B") == 0
    await sat_out.wait()
    assert sat_out.view.turn.hand == 2


async def test_a_long_absence_cashes_out(sat_out):
    stack = sat_out.player("B").stack
    await sat_out.clock.advance(599)
    assert sat_out.player("B").seated
    await sat_out.clock.advance(2)
    assert await sat_out.balance("B") == (9000 + stack, 0)
    assert sat_out.player("A").seated


async def test_an_idle_table_closes_and_pays_back(harness):
    await harness.open("A")
    await harness.clock.advance(899)
    assert not harness.view.closed
    await harness.clock.advance(2)
    assert harness.view.closing == "No hand was dealt for 15 minutes."
    assert (harness.lobby.tables, await harness.balance("A")) == ({}, (10_000, 0))


async def test_an_abandoned_game_winds_itself_up(harness):
    await harness.open("ABCDEF")
    await harness.clock.advance(3600)
    assert harness.view.closed
    assert sum([(await harness.balance(name)).wallet for name in "ABCDEF"]) == 60_000


@pytest.mark.parametrize(("used", "left"), [(5, 40), (44, 30)])
async def test_clocks_stop_while_discord_is_away(harness, used, left):
    await harness.open("AB")
    await harness.wait()
    await harness.clock.advance(used)
    harness.table.hold(OFFLINE)
    await harness.clock.advance(5000)
    harness.table.release(OFFLINE)
    await harness.clock.advance(0.01)
    assert harness.view.turn == (1, 0)
    assert harness.view.due - harness.clock.time == pytest.approx(left, abs=0.1)
