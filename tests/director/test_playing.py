import pytest

from bot.dealer import CALL
from bot.director import running
from bot.errors import Refusal
from bot.tables import breaks, practice, seating, turns


async def test_those_who_bust_together_are_placed_by_their_starting_stacks(hall):
    await hall.begin(4, buy_in="101")
    most, least, more, some = await hall.restack(25_000, 2000, 8000, 5000)
    await hall.deal()
    await hall.all_in(hall.table, most, least, some, more)
    assert hall.places == {most: 1, more: 2, some: 3, least: 4}
    wallets = [await hall.wallet(player) for player in (most, more, some, least)]
    assert wallets == [10_169, 10_033, 9899, 9899]
    assert not hall.lobby.tables


async def test_equal_stacks_share_their_prizes(hall):
    await hall.begin(4, buy_in="101")
    await hall.deal()
    winner = hall.view.actor.id  # Not the big blind, whose ante leaves them short of the others.
    losers = sorted({1, 2, 3, 4} - {winner})
    await hall.all_in(hall.table, winner, *losers)
    assert hall.places == {winner: 1} | dict.fromkeys(losers, 2)
    assert [await hall.wallet(player) - 9899 for player in (*losers, winner)] == [45, 45, 44, 270]


async def test_blinds_rise_between_hands_and_the_game_changes(hall):
    await hall.begin(3, "mixed", speed="hyper")
    await hall.deal()
    await hall.clock.advance(200)
    assert hall.state.stretch.level == 2
    assert (hall.view.hand.rules.game, hall.view.hand.rules.big_blind) == ("triple-draw", 200)
    await hall.finish()
    await hall.deal()
    assert (hall.view.hand.rules.game, hall.view.hand.rules.big_blind) == ("single-draw", 150)


async def test_no_hand_is_dealt_in_a_break(hall):
    await hall.begin(2, stack="1m")
    await hall.deal()
    while hall.state.stretch.kind != "break":
        await hall.clock.advance(100)
        await hall.finish()
        await hall.clock.settle()
    hand, until = hall.view.turn.hand, hall.view.direction.until
    assert until == 30 + 3600 + 300
    await hall.clock.advance(until - hall.clock.time - 1)
    assert hall.view.turn.hand == hand
    await hall.clock.advance(1.1)
    assert (hall.view.turn.hand, hall.view.direction.level) == (hand + 1, 7)


async def test_an_absent_player_is_blinded_off(hall):
    await hall.begin(2)
    await hall.table.apply(breaks.plan_exit, 2, "next-hand")
    while not hall.state.over:
        await hall.clock.advance(7)
        if hall.view.actor:
            assert hall.view.actor.id == 1
            legal = hall.view.hand.legal
            move = CALL if legal.to_call else legal.passive
            await hall.table.apply(turns.take, 1, hall.view.turn, move)
        await hall.clock.settle()
    assert hall.places == {1: 1, 2: 2}


async def test_an_absent_player_can_come_back(hall):
    await hall.begin(3)
    await hall.table.apply(breaks.plan_exit, 2, "next-hand")
    await hall.clock.advance(700)
    await hall.lobby.join(hall.table, 2, "P2")
    assert not hall.view.find(2).away
    assert await hall.wallet(2) == 9500


async def test_chips_neither_come_nor_go_at_the_table(hall):
    await hall.begin(2)
    for attempt, why in [
        (hall.lobby.join(hall.table, 9, "Stranger"), "aren't at this table"),
        (hall.lobby.top_up(hall.table, 1, "500"), "no top-ups"),
        (hall.table.apply(seating.leave, 1), "can't be cashed out"),
        (hall.table.apply(practice.add_computer, 1), "chosen when it is created"),
    ]:
        with pytest.raises(Refusal, match=why):
            await attempt


async def test_a_pause_stops_the_turn_and_the_level(hall):
    await hall.begin(3)
    await hall.deal()
    await hall.director.apply(running.pause)
    turn, elapsed = hall.view.turn, hall.state.elapsed
    await hall.clock.advance(86_400)
    await hall.restart()
    await hall.director.apply(running.resume)
    view = hall.tables[0].view
    assert (view.turn, hall.state.elapsed, view.due) == (turn, elapsed, hall.clock.time + 600)


async def test_a_forgotten_pause_ends_after_a_week(hall):
    await hall.begin(2)
    await hall.director.apply(running.pause)
    await hall.clock.advance(7 * 86_400 + 31)
    assert hall.view.actor
    assert not hall.view.paused


async def test_an_outage_costs_no_level_time(hall):
    await hall.begin(3)
    await hall.deal()
    await hall.restart(outage=7200)
    assert hall.state.stretch.level == 1
    hall.director.hold("offline")
    await hall.clock.advance(1300)
    hall.director.release("offline")
    await hall.clock.advance(0.01)
    assert hall.state.elapsed < 5
