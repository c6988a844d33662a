import asyncio

import pytest

from bot.errors import Refusal
from bot.tables import hosting, practice
from bot.tables.options import table_options
from tests.tables.room import GUILD


async def test_chips_go_to_the_seat_and_come_back(room):
    await room.open("A")
    assert await room.balance("A") == (9000, 1000)
    assert await room.top_up("A", "max") == 1000
    with pytest.raises(Refusal, match="already at this table's most"):
        await room.top_up("A")
    assert await room.leave("A") == 2000
    assert await room.balance("A") == (10_000, 0)


@pytest.mark.parametrize("typed", ["abc", "-5", "12.5", "199", "201bb"])
async def test_a_bad_buy_in_names_the_range_and_takes_no_seat(room, typed):
    await room.open()
    with pytest.raises(Refusal, match="200 to 2,000"):
        await room.join("A", typed)
    assert room.view.players == ()


async def test_three_clicks_race_for_two_seats(room):
    await room.open(seats=2)
    outcomes = await asyncio.gather(*map(room.join, "AABC"), return_exceptions=True)
    assert outcomes.count(1000) == len(room.view.players) == 2
    assert sum(isinstance(outcome, Refusal) for outcome in outcomes) == 2


async def test_one_wallet_cannot_buy_in_twice_at_once(room):
    options = table_options("single-draw", big_blind="100")
    tables = [await room.lobby.open(GUILD, channel, 1, options) for channel in (1, 2)]
    joins = [room.lobby.join(table, ord("A"), "A") for table in tables]
    await asyncio.gather(*joins, return_exceptions=True)
    assert await room.balance("A") == (0, 10_000)
    assert sum(len(table.view.players) for table in tables) == 1


async def test_joining_and_topping_up_leave_the_hand_alone(room):
    await room.open("AB")
    await room.wait()
    before = room.view
    await room.join("C")
    await room.top_up("A", "500")
    assert (room.view.hand, room.view.due) == (before.hand, before.due)
    assert (room.player("A").added, room.player("C").position) == (500, None)
    await room.play("A fold")
    assert room.player("A").stack == 1495


async def test_closing_waits_for_the_hand(room):
    await room.open("AB")
    await room.wait()
    assert not await room.table.apply(hosting.close, "Bedtime.")
    with pytest.raises(Refusal, match="closes when the hand ends"):
        await room.join("C")
    await room.play("A fold")
    assert room.lobby.tables == {}
    assert [await room.balance(name) for name in "AB"] == [(9995, 0), (10_005, 0)]


async def test_practice_touches_no_wallet_and_ends_with_its_player(room):
    await room.open("A", practice=True)
    await room.table.apply(practice.start, 2, "solid")
    await room.leave("A")
    await room.clock.advance(60)
    assert room.view.closed
    assert await room.db.read("SELECT count(*) FROM hands") == [(1,)]
    assert await room.db.read("SELECT * FROM transfers") == []


async def test_a_channel_has_one_table_and_a_server_a_limit(room):
    await room.open()
    with pytest.raises(Refusal, match="has a table already"):
        await room.open()
    for channel in (1, 2):
        await room.lobby.open(GUILD, channel, 1, room.view.options)
    with pytest.raises(Refusal, match="limit of 3"):
        await room.lobby.open(GUILD, 3, 1, room.view.options)
