"""`lowball run` in a process of its own, and the stand-in for Discord that it talks to."""

import asyncio
import os
import sys

import pytest

from tests.cli import driver
from tests.forked import ROOT, STDERR, Forked
from tests.standin import TOKEN, Discord, Loopback


@pytest.fixture
async def remote():
    async with Loopback(Discord()) as loopback:
        yield loopback


@pytest.fixture
async def launch(remote, tmp_path):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("LOWBALL_", "DISCORD_"))}
    usual = {"DISCORD_TOKEN": TOKEN, "LOWBALL_DATABASE": "lowball.db"}
    usual["PYTHONPATH"] = str(ROOT)
    started = []

    async def launch(address=remote.address, *, forked=True, **settings):
        """Unless `forked`, it is a new Python, with nothing imported."""
        place = {"cwd": tmp_path, "env": inherited | usual | settings}
        if forked:
            process = Forked(driver.run, address, stream=STDERR, **place)
        else:
            process = await asyncio.create_subprocess_exec(
                sys.executable, driver.__file__, address, stderr=asyncio.subprocess.PIPE, **place
            )
        started.append(process)
        return process

    yield launch
    for process in started:
        if process.returncode is None:
            process.kill()
        await process.wait()
