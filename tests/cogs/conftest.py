import logging

import pytest
from simcord import Env

from bot.client import create_bot
from bot.teaching.puzzles import make_puzzle
from tests.cogs.server import Server, StackedDecks, settings_for

SHORT = 5  # Seconds. A click sits out shorter timers; the others wait for `server.wait`.
SLOW_MACHINE = 30  # Seconds of real work that one click or wait may take.
LOOK_EVERY = 0.005  # Seconds between simcord's looks at whether the bot has finished.


@pytest.fixture
def virtual_timers(monkeypatch):
    """simcord waits for timers on the wall clock. Here a click jumps to the short ones instead."""
    settle, short = Env._settle_internal, []

    def note_if_short(env, timer, *_):
        if timer.when - env._virtual_time < min(SHORT, env.settle_timeout):
            short.append(timer)

    async def settle_and_jump(env, **options):
        await settle(env, **options | {"idle": LOOK_EVERY})
        deadline = env._loop.time() + env.settle_timeout
        while not env._advancing:
            short[:] = [t for t in short if t in env._work.callbacks and not t.handle.cancelled()]
            if not short:
                break
            await env._advance_to(min(timer.when for timer in short), deadline)

    monkeypatch.setattr(Env, "_schedule_timer", note_if_short)
    monkeypatch.setattr(Env, "_settle_internal", settle_and_jump)
    # Time never leaps here, and looking for a leap each minute makes a day take a second.
    monkeypatch.setattr("bot.runtime.scheduler.CHECK_EVERY", 3600.0)


@pytest.fixture(scope="session", autouse=True)
def puzzles_made_once():
    """Every test begins on the same day, and finding that day's puzzle can take 1,500 hands."""
    made = {}

    def remembering(rng, number, rating, *drill):
        if (key := (rng.getstate(), number, rating, *drill)) not in made:
            made[key] = make_puzzle(rng, number, rating, *drill)
        return made[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("bot.teaching.puzzle_choice.make_puzzle", remembering)
        yield


@pytest.fixture
def rng():
    return StackedDecks(27)


@pytest.fixture
def simcord_bot(new_database, rng, virtual_timers):
    return create_bot(settings_for(new_database.parent), rng=rng)


@pytest.fixture
def server(simcord_env, rng, caplog, request):
    simcord_env.settle_timeout = SLOW_MACHINE
    yield Server(simcord_env, simcord_env.bot.settings, rng)
    if not request.node.get_closest_marker("logs_errors"):
        errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
        assert not errors, logging.Formatter().format(errors[0])


@pytest.fixture
def admin(server):
    return server.member("Morgan", manage_guild=True)
