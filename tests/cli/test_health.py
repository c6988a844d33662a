"""`lowball health`, beside a real `lowball run`."""

import asyncio
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.health import STALE_AFTER
from bot.store.database.connection import Database, StoreError
from bot.store.database.health import try_writing
from tests.standin import Discord, Loopback

pytestmark = pytest.mark.slow

PATIENCE = 60


class ClosableGateway(Loopback):
    def __init__(self, discord):
        super().__init__(discord)
        self.open = asyncio.Event()
        self.open.set()

    async def _gateway(self, http):
        await self.open.wait()
        return await super()._gateway(http)


@pytest.fixture
async def remote():
    async with ClosableGateway(Discord()) as loopback:
        yield loopback


@pytest.fixture(autouse=True)
def database(tmp_path, monkeypatch):
    monkeypatch.setenv("LOWBALL_DATABASE", str(tmp_path / "lowball.db"))
    return tmp_path / "lowball.db"


def health():
    result = CliRunner().invoke(app, ["health"], catch_exceptions=False)
    return result.exit_code, result.output


async def comes_to(status, words):
    for _ in range(5 * PATIENCE):
        if words in (found := health())[1]:
            break
        await asyncio.sleep(0.2)
    assert (found[0], words in found[1]) == (status, True), found


@pytest.fixture
async def process(launch):
    process = await launch()
    await comes_to(0, "its database works")
    return process


async def test_it_fails_while_the_gateway_is_down_and_after_a_stop(remote, process):
    remote.open.clear()
    await remote.socket.close(code=4000)
    await comes_to(1, "not connected to Discord")
    remote.open.set()
    await comes_to(0, "its database works")
    process.terminate()
    assert await process.wait() == 0
    await comes_to(1, "No bot is running")


async def test_it_fails_while_the_database_can_be_read_but_not_written(process, database):
    with closing(sqlite3.connect(database)) as other:
        other.execute("BEGIN IMMEDIATE")
        await comes_to(1, "cannot use its database")
    await comes_to(0, "its database works")


@pytest.mark.parametrize("sent", ["SIGSTOP", pytest.param("SIGKILL", marks=pytest.mark.long)])
async def test_it_fails_once_a_dead_or_stuck_bot_has_missed_its_reports(process, database, sent):
    process.send_signal(getattr(signal, sent))
    await asyncio.sleep(0.3)
    then = time.time() - STALE_AFTER - 1
    os.utime(f"{database}-health", (then, then))
    await asyncio.sleep(0.3)  # A live bot would have reported again.
    assert health()[0] == 1
    assert "dead or stuck" in health()[1]


async def test_the_trial_write_meets_a_disk_that_takes_no_more(database):
    resource = pytest.importorskip("resource")
    db = Database(database)
    await db.open()
    await try_writing(db)
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, before[1]))
    try:
        with pytest.raises(StoreError):
            await try_writing(db)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
        await db.close()


def test_it_creates_nothing_and_does_not_wait_for_discord_py(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "bot", "health"]
    result = subprocess.run(command, capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert (result.returncode, list(tmp_path.iterdir())) == (1, [])
    assert "typer" in imported
    assert not imported & {"discord", "aiohttp", "numpy", "PIL"}
