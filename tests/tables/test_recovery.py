import sqlite3
from contextlib import closing

import pytest

from bot.errors import Refusal
from bot.store.database import StoreError
from bot.tables import turns


async def test_a_restart_after_every_action_changes_nothing_even_across_a_reshuffle(room):
    await room.open("ABCDEF")
    await room.wait()
    while actor := room.view.actor:
        legal = room.view.hand.legal
        move = "draw 5" if legal.drawing else "call" if legal.to_call else "check"
        await room.play(f"{actor.name} {move}")
        before = room.view.hand, room.view.result, [room.panel(name).cards for name in "ABCDEF"]
        await room.restart()
        assert (room.view.hand, room.view.result, [room.panel(n).cards for n in "ABCDEF"]) == before
    assert any(event.kind == "reshuffle" for event in room.view.hand.log)
    await room.audit()
    await room.wait()
    assert (room.view.turn.hand, room.view.at(1).name) == (2, "D")


async def test_a_long_outage_costs_neither_the_turn_nor_the_marks(room):
    await room.open("AB")
    await room.wait()
    await room.table.apply(turns.mark, ord("A"), 1, 0, 0, True)
    await room.restart(outage=86_400)
    assert room.view.turn == (1, 0)
    assert room.view.due - room.clock.time == pytest.approx(45, abs=0.1)
    assert room.panel("A").marks == room.panel("A").cards[:1]


async def test_a_damaged_table_is_refunded_without_logging_its_state(room, caplog):
    await room.open("AB")
    await room.wait()
    await room.db.write("UPDATE tables SET state = json_set(state, '$.hand.deck', '7c5d')")
    await room.restart()
    assert (room.table, await room.balance("A")) == (None, (10_000, 0))
    assert "damaged" in caplog.text
    assert "7c5d" not in caplog.text


async def test_a_failing_database_changes_nothing_and_stops_the_clock(room):
    await room.open("AB")
    await room.wait()
    await room.db.write("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(room.db.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError):
            await room.play("A fold")
        await room.clock.advance(100)
    await room.clock.advance(10)
    assert room.view.turn == (1, 0)
    await room.play("A fold")
    assert room.player("A").stack == 995


async def test_a_bug_calls_off_the_hand_and_three_close_the_table(room):
    await room.open("AB")
    for _ in range(3):
        assert not room.view.closed
        await room.wait()
        await room.play(f"{room.view.actor.name} raise 20")
        with pytest.raises(Refusal, match="No chips were lost"):
            await room.table.apply(lambda change: 1 / 0)
        assert "called off" in room.view.notice
    assert room.view.closed
    assert [await room.balance(name) for name in "AB"] == [(10_000, 0)] * 2


async def test_a_stopped_table_takes_no_clicks_and_runs_no_clock(room):
    await room.open("AB")
    await room.wait()
    await room.lobby.stop()
    with pytest.raises(Refusal, match="restarting"):
        await room.play("A fold")
    await room.clock.advance(100)
    assert room.view.turn == (1, 0)
