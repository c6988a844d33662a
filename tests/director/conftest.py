import logging

import pytest

from tests.director.hall import Hall


@pytest.fixture
async def hall(tmp_path, caplog, request):
    hall = Hall(tmp_path / "lowball.db")
    await hall.start()
    yield hall
    await hall.audit()
    await hall.db.close()
    if not request.node.get_closest_marker("logs_errors"):
        assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
