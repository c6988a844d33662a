"""A process forked from one that has imported the bot, which saves a second at each start."""

import asyncio
import multiprocessing
import os
import signal
from contextlib import chdir
from functools import cache
from pathlib import Path

from bot.cli import app

ROOT = Path(__file__).parents[1]
STDOUT, STDERR = 1, 2


@cache
def processes():
    from multiprocessing import forkserver

    forkserver.set_forkserver_preload(["bot.cli", "bot.demo.pages", "tests.evenings.evening"])
    with chdir(ROOT):  # The server imports from the folder that it starts in.
        forkserver.ensure_running()
    return multiprocessing.get_context("forkserver")


def lowball(*words):
    app(list(words))


def _child(function, arguments, stream, pipe, cwd, env):
    os.dup2(pipe.fileno(), stream)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    function(*arguments)


class Forked:
    """Calls `function(*arguments)`, and is handled like one of asyncio's subprocesses.

    `output` is a file of what it writes to `stream`.
    """

    def __init__(self, function, *arguments, stream, cwd=ROOT, env=os.environ):
        reader, writer = processes().Pipe(duplex=False)
        self._process = processes().Process(
            target=_child, args=(function, arguments, stream, writer, cwd, dict(env))
        )
        with reader, writer:
            self._process.start()
            self.output = os.fdopen(os.dup(reader.fileno()), "rb")

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self._process.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def join(self):
        self._process.join()
        self.output.close()
        return self.returncode

    async def wait(self):
        return await asyncio.to_thread(self.join)

    async def communicate(self):
        errors = await asyncio.to_thread(self.output.read)
        await self.wait()
        return None, errors
