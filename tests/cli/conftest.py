"""`lowball run` in a process of its own, and the stand-in for Discord that it talks to."""

import asyncio
import os
import sys
from pathlib import Path

import pytest

from tests.standin import TOKEN, Discord, Loopback


@pytest.fixture
async def remote():
    async with Loopback(Discord()) as loopback:
        yield loopback


@pytest.fixture
async def launch(remote, tmp_path):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("LOWBALL_", "DISCORD_"))}
    usual = {"DISCORD_TOKEN": TOKEN, "LOWBALL_DATABASE": "lowball.db"}
    usual["PYTHONPATH"] = str(Path(__file__).parents[2])
    started = []

    async def launch(address=remote.address, **settings):
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, Path(__file__).with_name("driver.py"), address),
            cwd=tmp_path,
            env=inherited | usual | settings,
            stderr=asyncio.subprocess.PIPE,
        )
        started.append(process)
        return process

    yield launch
    for process in started:
        if process.returncode is None:
            process.kill()
            await process.wait()
