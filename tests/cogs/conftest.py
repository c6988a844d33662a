import logging

import pytest

from bot.client import create_bot
from tests.cogs.club import Club, StackedDecks, settings_for


@pytest.fixture
def rng():
    return StackedDecks(27)


@pytest.fixture
def simcord_bot(tmp_path, rng):
    return create_bot(settings_for(tmp_path), rng=rng)


@pytest.fixture
def club(simcord_env, rng, caplog, request):
    yield Club(simcord_env, simcord_env.bot.settings, rng)
    if not request.node.get_closest_marker("logs_errors"):
        errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
        assert not errors, logging.Formatter().format(errors[0])


@pytest.fixture
def admin(club):
    return club.member("Morgan", manage_guild=True)
