"""`lowball audit` and `lowball backup`, beside open tables."""

import asyncio
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from tests.tables.harness import TableHarness


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LOWBALL_DATABASE", "lowball.db")
    return tmp_path


@pytest.fixture
async def harness(folder):
    harness = TableHarness(folder / "lowball.db")
    await harness.start()
    await harness.open("AB")
    await harness.wait()
    await harness.play("A raise 20")
    yield harness
    await harness.db.close()


async def lowball(*words):
    result = await asyncio.to_thread(CliRunner().invoke, app, words, catch_exceptions=False)
    return result.exit_code, result.output.strip()


async def test_audit_exits_non_zero_on_a_mismatch(harness):
    assert await lowball("audit") == (0, "The books in lowball.db balance.")
    await harness.db.write("UPDATE accounts SET balance = balance + 1 WHERE kind = 'house'")
    status, report = await lowball("audit")
    assert status == 1
    assert "sum to 1, not to zero" in report


async def test_a_restored_backup_carries_on_the_hand(harness, folder):
    before = harness.view.hand, harness.panel("B").cards
    status, name = await lowball("backup")
    await harness.play("B fold")
    assert (status, (folder / name).stat().st_mode & 0o777) == (0, 0o600)
    assert (await lowball("audit", name))[0] == 0

    await harness.db.close()
    (folder / name).replace(folder / "lowball.db")
    await harness.restart()
    assert (harness.view.hand, harness.panel("B").cards) == before
    await harness.play("B call")
    await harness.finish()
    await harness.audit()


@pytest.mark.parametrize("name", ["notes.txt", "lowball.db", "lowball.db-wal"])
async def test_a_backup_never_overwrites(harness, folder, name):
    (folder / "notes.txt").write_text("Mine.")
    assert await lowball("backup", name) == (1, f"{name} exists already: choose another name.")
    assert (folder / "notes.txt").read_text() == "Mine."


async def test_a_backup_goes_into_a_folder_that_exists(harness, folder):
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
