import pytest

from bot.tables.lobby import OFFLINE


@pytest.fixture
async def sat_out(room):
    """B has missed a check and a draw, in a hand that is now over."""
    await room.open("AB")
    await room.wait()
    await room.play("A call")
    await room.wait()
    assert not room.player("B").away
    await room.wait()
    await room.finish()
    return room


async def test_the_deal_waits_for_two_players_and_a_pause(room):
    await room.open("A")
    await room.clock.advance(100)
    await room.join("B")
    await room.clock.advance(7.9)
    assert room.view.hand is None
    await room.clock.advance(0.2)
    assert room.view.actor.name == "A"


async def test_out_of_time_facing_a_bet_is_a_fold(room):
    await room.open("AB")
    await room.wait()
    await room.clock.advance(44)
    assert room.view.result is None
    await room.clock.advance(1)
    assert [player.stack for player in room.view.players] == [995, 1005]


async def test_acting_forgives_a_miss(room):
    await room.open("AB")
    await room.wait()
    await room.play("A call")
    await room.wait()
    await room.play("B draw 1, A draw 0")
    await room.wait()
    assert not room.player("B").away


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


async def test_an_idle_table_closes_and_pays_back(room):
    await room.open("A")
    await room.clock.advance(899)
    assert not room.view.closed
    await room.clock.advance(2)
    assert room.view.closing == "No hand was dealt for 15 minutes."
    assert (room.lobby.tables, await room.balance("A")) == ({}, (10_000, 0))


async def test_an_abandoned_game_winds_itself_up(room):
    await room.open("ABCDEF")
    await room.clock.advance(3600)
    assert room.view.closed
    assert sum([(await room.balance(name)).wallet for name in "ABCDEF"]) == 60_000


@pytest.mark.parametrize(("used", "left"), [(5, 40), (44, 30)])
async def test_clocks_stop_while_discord_is_away(room, used, left):
    await room.open("AB")
    await room.wait()
    await room.clock.advance(used)
    room.table.hold(OFFLINE)
    await room.clock.advance(5000)
    room.table.release(OFFLINE)
    await room.clock.advance(0.01)
    assert room.view.turn == (1, 0)
    assert room.view.due - room.clock.time == pytest.approx(left, abs=0.1)
