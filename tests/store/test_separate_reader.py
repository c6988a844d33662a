import pytest

from bot.store.database import SeparateReader, StoreError
from tests.store.results import walk


async def test_it_reads_what_is_committed_without_the_shared_connections(db):
    await walk(db, 1, 2, times=3)
    await db.close()
    assert await SeparateReader(db.path).read("SELECT count(*) + ? FROM hands", 1) == [(4,)]


async def test_a_failure_is_a_refusal(db):
    with pytest.raises(StoreError):
        await SeparateReader(db.path).read("SELECT * FROM nowhere")
