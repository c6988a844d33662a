import logging

import pytest

from tests.tournaments.harness import TournamentHarness


@pytest.fixture
async def harness(new_database, caplog, request):
    harness = TournamentHarness(new_database)
    await harness.start()
    yield harness
    await harness.audit()
    await harness.db.close()
    if not request.node.get_closest_marker("logs_errors"):
        assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
