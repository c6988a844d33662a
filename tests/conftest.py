"""What every test shares: `--long`, an interpreter set up for speed, and costly set-up."""

import asyncio
import gc
import os
import sys
import tempfile
from functools import cache, lru_cache
from importlib import import_module

import pytest

# Without cached bytecode, each process that a test starts would compile the whole bot.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Every core has a worker already, so numpy's own threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

MEMORY = "/dev/shm"


def pytest_configure():
    """Keep temporary files in memory where there is room, or each commit waits for the disk."""
    if sys.platform == "linux" and "TMPDIR" not in os.environ and os.access(MEMORY, os.W_OK):
        memory = os.statvfs(MEMORY)
        if memory.f_bavail * memory.f_frsize > 2**31 and not memory.f_flag & os.ST_NOEXEC:
            os.environ["TMPDIR"] = tempfile.tempdir = MEMORY


def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests in a browser or another process often only wait."""
    return (os.cpu_count() or 1) + 1


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="play every repeat, as .ci/run does")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("long"):
        left_out = [item for item in items if item.get_closest_marker("long")]
        items[:] = [item for item in items if not item.get_closest_marker("long")]
        config.hook.pytest_deselected(items=left_out)


def pytest_collection_finish():
    """As `lowball run` does, spare the collector from searching every module again and again."""
    gc.freeze()
    gc.set_threshold(10_000, 5, 100)


@pytest.fixture(scope="session")
def repeats(pytestconfig):
    """`repeats(300, long=3000)` is 300, or 3000 under `--long`."""
    return lambda usual, *, long: long if pytestconfig.getoption("long") else usual


@pytest.fixture(scope="session", autouse=True)
def cogs_imported_once():
    """discord.py runs every cog's module again for each bot, which is most of a bot's start.

    The tests that start `lowball run` or `lowball demo` load the cogs in the usual way.
    """

    async def load_extension(bot, name):
        await import_module(name).setup(bot)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("discord.ext.commands.bot.BotBase.load_extension", load_extension)
        yield


@pytest.fixture(scope="session", autouse=True)
def pictures_drawn_once():
    """Every bot draws the same 52 emojis as it starts, and most tests deal the same first hand."""
    from bot.ui.pictures import card_emoji, table_picture

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("bot.ui.transport.emojis.card_emoji", cache(card_emoji))
        patch.setattr("bot.ui.pictures.table_picture", lru_cache(maxsize=2048)(table_picture))
        yield


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """The bytes of a database that has had every migration."""
    from bot.store.database.connection import Database

    async def migrate(database):
        await database.open()
        await database.close()

    path = tmp_path_factory.mktemp("empty") / "lowball.db"
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(migrate(Database(path)))
    return path.read_bytes()


@pytest.fixture
def new_database(tmp_path, empty_database):
    """The path of an empty database. Copying one is several times as quick as migrating it."""
    (path := tmp_path / "lowball.db").touch(0o600)
    path.write_bytes(empty_database)
    return path
