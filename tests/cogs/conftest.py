import logging

import pytest
from simcord import Env

from bot.client import create_bot
from tests.cogs.server import Server, StackedDecks, settings_for

SHORT = 5  # Seconds. A click sits out shorter timers; the others wait for `server.wait`.
SLOW_MACHINE = 30  # Seconds of real work that one click or wait may take.


@pytest.fixture
def virtual_long_timers(monkeypatch):
    """simcord arms timers on the wall clock too, where a slow test would run into them."""
    arm = Env._schedule_timer

    def arm_if_short(env, timer, *rest):
        if timer.when - env._virtual_time < min(SHORT, env.settle_timeout):
            arm(env, timer, *rest)

    monkeypatch.setattr(Env, "_schedule_timer", arm_if_short)


@pytest.fixture
def rng():
    return StackedDecks(27)


@pytest.fixture
def simcord_bot(tmp_path, rng, virtual_long_timers):
    return create_bot(settings_for(tmp_path), rng=rng)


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
