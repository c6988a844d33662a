import pytest

from tests.tables.room import Room


@pytest.fixture
async def room(tmp_path):
    room = Room(tmp_path / "lowball.db")
    await room.start()
    try:
        yield room
        await room.audit()
    finally:
        await room.db.close()
