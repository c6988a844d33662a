"""Computers think in real threads. Here the expert thinks until the test lets it answer."""

import asyncio
import threading

import pytest

from bot import opponents
from bot.dealer import CALL, FOLD
from bot.opponents import preload
from bot.runtime.heavy_jobs import LONGEST_RUN, HeavyJobs
from bot.tables import computer_seats, hands, host_controls, turns
from bot.tables.table import FINISH_WAIT
from bot.teaching.asking import asking_expert
from tests.tables.sleeping_clock import Laptop
from tests.tournaments.harness import TournamentHarness

PATIENCE = 20  # Seconds. Only so that a failure doesn't hang.
LONGEST_PAUSE = 1.2 * 1.3


class Gate:
    def __init__(self):
        self.open, self._arrivals = threading.Event(), threading.Semaphore(0)

    def pass_through(self):
        assert threading.current_thread() is not threading.main_thread()
        self._arrivals.release()
        assert self.open.wait(PATIENCE)

    async def reached(self):
        assert await asyncio.to_thread(self._arrivals.acquire, timeout=PATIENCE)


@pytest.fixture
async def harness(tmp_path):
    harness = TournamentHarness(tmp_path / "lowball.db")
    await harness.start()
    try:
        yield harness
        await harness.clock.settle()
        await harness.audit()
    finally:
        await harness.db.close()


@pytest.fixture
def thought(harness, monkeypatch):
    gate = Gate()

    def play(view, _):
        gate.pass_through()
        return view.own_turn().passive

    monkeypatch.setitem(opponents._PLAYERS, "expert", play)
    monkeypatch.setattr(preload, "prepare", lambda _: None)
    yield gate
    gate.open.set()


@pytest.fixture
def loading(thought, monkeypatch):
    gate = Gate()
    monkeypatch.setattr(preload, "prepare", lambda _: gate.pass_through())
    yield gate
    gate.open.set()


async def computers_turn(harness, level="expert", computers=1):
    await harness.open("A", practice=True)
    await harness.table.apply(computer_seats.start, computers, level)
    if not harness.view.actor.computer:
        await harness.play("A call")
    assert harness.view.actor.computer
    return harness.view.turn


async def next_change(harness):
    changed = asyncio.Event()
    harness.table.watchers.append(changed.set)
    await asyncio.wait_for(changed.wait(), PATIENCE)


async def test_thinking_takes_none_of_the_pause_and_adds_nothing_to_it(harness, thought):
    turn = await computers_turn(harness)
    due = harness.view.due
    await thought.reached()  # With the clock standing still.
    thought.open.set()
    await harness.clock.settle()
    assert (harness.view.turn, harness.view.due) == (turn, due)
    await harness.clock.advance(due - harness.clock.time)
    assert harness.view.turn.step == turn.step + 1


async def test_a_slow_thought_locks_nothing_and_is_played_when_it_ends(harness, thought):
    turn = await computers_turn(harness)
    await thought.reached()
    harness.clock.ring(LONGEST_PAUSE)
    await asyncio.wait_for(harness.join("B"), PATIENCE)
    assert harness.view.turn == turn
    thought.open.set()
    await harness.clock.settle()
    assert harness.view.turn.step == turn.step + 1


@pytest.mark.parametrize("ending", ["void", "close", "stop"])
async def test_a_move_for_a_turn_that_has_gone_is_dropped(harness, thought, ending, caplog):
    await computers_turn(harness)
    await thought.reached()
    harness.clock.ring(LONGEST_PAUSE)
    if ending == "stop":
        await harness.lobby.stop()
    else:
        await harness.table.apply(
            hands.void if ending == "void" else host_controls.call_off, "Over."
        )
    before = harness.view
    thought.open.set()
    await harness.clock.settle()
    assert (harness.view.turn, harness.view.hand) == (before.turn, before.hand)
    assert not caplog.records


async def test_a_move_is_not_carried_into_the_next_hand(harness, thought, monkeypatch):
    moves = [CALL, FOLD]

    def play(view, _):
        thought.pass_through()
        return moves.pop() if moves else view.own_turn().passive

    monkeypatch.setitem(opponents._PLAYERS, "expert", play)
    await computers_turn(harness)
    await thought.reached()
    await harness.table.apply(hands.void, "Over.")
    await harness.table.apply(hands.start)
    if not harness.view.actor.computer:
        await harness.play("A raise 20")
    thought.open.set()
    turn = harness.view.turn
    await harness.wait()
    assert harness.view.turn.step > turn.step
    assert not harness.view.result


async def test_a_decision_that_raises_calls_off_the_hand(harness, thought, monkeypatch, caplog):
    monkeypatch.setitem(opponents._PLAYERS, "expert", lambda *_: 1 / 0)
    await computers_turn(harness)
    await harness.wait()
    assert "called off and all bets returned" in harness.view.notice
    assert "ZeroDivisionError" in caplog.text


async def test_a_fold_is_answered_while_slow_computers_finish_the_hand(harness, thought):
    thought.open.set()
    await harness.open("A", practice=True)
    await harness.table.apply(computer_seats.start, 2, "expert")
    while harness.view.actor.computer:
        await harness.wait()
    thought.open.clear()
    folding = asyncio.create_task(
        harness.table.apply(turns.take, ord("A"), harness.view.turn, FOLD)
    )
    await next_change(harness)
    harness.clock.ring(FINISH_WAIT)
    await asyncio.wait_for(folding, PATIENCE)
    assert harness.view.actor
    thought.open.set()
    await harness.clock.settle()  # With no pauses.
    assert harness.view.result


async def test_whoever_shuts_a_table_finds_it_closed_however_slow_its_computers(harness, thought):
    await computers_turn(harness)

    async def shut():
        await harness.table.apply(host_controls.shut, "Over.")
        return harness.view.closed

    shutting = asyncio.create_task(shut())
    await next_change(harness)
    harness.clock.ring(2 * FINISH_WAIT)
    await asyncio.sleep(0.01)
    thought.open.set()
    assert await shutting


async def test_a_person_does_not_queue_behind_tables_of_computers(harness, thought, monkeypatch):
    alone = set()

    def play(view, _):
        if view.cards in alone:
            thought.pass_through()
        return view.own_turn().passive

    await harness.begin(1, computers=17, level="expert")
    (ours,) = [table for table in harness.tables if table.view.find(1)]
    others = [table for table in harness.tables if table is not ours]
    for table in others:
        table.watchers.append(
            lambda t=table: t.view.actor and alone.add(t.panel(t.view.actor).seat.cards)
        )
    monkeypatch.setitem(opponents._PLAYERS, "expert", play)
    async with asyncio.timeout(PATIENCE / 2):
        while not (ours.view.turn.step > 2 and all(table.view.actor for table in others)):
            if ours.view.actor and ours.view.actor.id == 1:
                await ours.apply(turns.take, 1, ours.view.turn, ours.view.hand.legal.passive)
            harness.clock.ring(1)
            await asyncio.sleep(0.005)
    assert [table.view.turn.step for table in others] == [0, 0]


async def test_only_the_expert_waits_for_the_expert_to_load(harness, thought, loading):
    thought.open.set()
    preload.start_loading_expert()
    await loading.reached()
    turn = await computers_turn(harness, "solid")
    await asyncio.wait_for(harness.wait(), PATIENCE / 2)
    assert harness.view.turn != turn


async def test_a_hint_waits_for_the_loading_outside_its_time_limit(loading):
    laptop, jobs = Laptop(0), HeavyJobs()

    async def hint():
        async with asking_expert(jobs, 1) as in_thread:
            return await in_thread(loading.open.is_set)

    asked = asyncio.create_task(hint())
    await loading.reached()
    await laptop.advance(2 * LONGEST_RUN)
    async with jobs.admit(2, quick=True) as in_thread:
        assert await in_thread(lambda: "odds") == "odds"
    loading.open.set()
    assert await asked
    jobs.close()
