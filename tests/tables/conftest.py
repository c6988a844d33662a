import pytest

from tests.tables.harness import TableHarness


@pytest.fixture
async def harness(tmp_path):
    harness = TableHarness(tmp_path / "lowball.db")
    await harness.start()
    try:
        yield harness
        await harness.audit()
    finally:
        await harness.db.close()
