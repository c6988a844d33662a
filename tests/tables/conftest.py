import pytest

from tests.tables.harness import TableHarness


@pytest.fixture
async def harness(new_database):
    harness = TableHarness(new_database)
    await harness.start()
    try:
        yield harness
        await harness.audit()
    finally:
        await harness.db.close()
