"""`lowball audit` and `lowball backup`, beside open tables."""

import asyncio
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from tests.tables.room import Room


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LOWBALL_DATABASE", "lowball.db")
    return tmp_path


@pytest.fixture
async def room(folder):
    room = Room(folder / "lowball.db")
    await room.start()
    await room.open("AB")
    await room.wait()
    await room.play("A raise 20")
    yield room
    await room.db.close()


async def lowball(*words):
    result = await asyncio.to_thread(CliRunner().invoke, app, words, catch_exceptions=False)
    return result.exit_code, result.output.strip()


async def test_audit_exits_non_zero_on_a_mismatch(room):
    assert await lowball("audit") == (0, "The books in lowball.db balance.")
    await room.db.write("UPDATE accounts SET balance = balance + 1 WHERE kind = 'house'")
    status, report = await lowball("audit")
    assert status == 1
    assert "sum to 1, not to zero" in report


async def test_a_restored_backup_carries_on_the_hand(room, folder):
    before = room.view.hand, room.panel("B").cards
    status, name = await lowball("backup")
    await room.play("B fold")
    assert (status, (folder / name).stat().st_mode & 0o777) == (0, 0o600)
    assert (await lowball("audit", name))[0] == 0

    await room.db.close()
    (folder / name).replace(folder / "lowball.db")
    await room.restart()
    assert (room.view.hand, room.panel("B").cards) == before
    await room.play("B call")
    await room.finish()
    await room.audit()


@pytest.mark.parametrize("name", ["notes.txt", "lowball.db", "lowball.db-wal"])
async def test_a_backup_never_overwrites(room, folder, name):
    (folder / "notes.txt").write_text("Mine.")
    assert await lowball("backup", name) == (1, f"{name} exists already: choose another name.")
    assert (folder / "notes.txt").read_text() == "Mine."


async def test_a_backup_goes_into_a_folder_that_exists(room, folder):
    assert "cannot be written" in (await lowball("backup", "safe/copy.db"))[1]
    (folder / "safe").mkdir()
    _, name = await lowball("backup", "safe")
    assert [file.name for file in (folder / "safe").iterdir()] == [Path(name).name]


@pytest.mark.parametrize("command", ["audit", "backup"])
@pytest.mark.parametrize("content", [None, "", "Not a database."])
async def test_a_missing_or_foreign_database_is_an_error(folder, command, content):
    if content is not None:
        (folder / "lowball.db").write_text(content)
    status, said = await lowball(command)
    assert status == 1
    assert ("no database at" if content is None else "cannot be used") in said
    assert len(list(folder.iterdir())) == (content is not None)
