import asyncio
import os
import sqlite3
from contextlib import closing

import discord
import pytest

from bot.audit import audit
from bot.store.database.backup import back_up
from bot.ui.permissions import INVITE
from tests.standin import TOKEN

pytestmark = pytest.mark.slow

PATIENCE = 60


async def ending(process):
    _, errors = await asyncio.wait_for(process.communicate(), PATIENCE)
    return process.returncode, errors.decode()


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "wrong"}, "Discord rejected DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": "“pasted”"}, "DISCORD_TOKEN has characters"),
        ({"LOWBALL_BANKROLL": "lots"}, "LOWBALL_BANKROLL is not valid"),
        ({"LOWBALL_DATABASE": f"{os.devnull}/lowball.db"}, "The database"),
    ],
)
async def test_a_failed_start_is_one_sentence(launch, settings, reason):
    status, errors = await ending(await launch(**settings))
    assert status == 1
    assert errors.startswith(reason)
    assert errors.count("\n") == 1
    assert ". " not in errors


async def test_no_network_is_one_sentence(remote, launch):
    await remote.server.close()
    status, errors = await ending(await launch())
    assert (status, errors) == (1, "Discord cannot be reached: check the network connection.\n")


async def test_the_gateway_may_reject_the_token_too(remote, launch):
    remote.hang_up_with = 4004
    status, errors = await ending(await launch())
    assert status == 1
    assert errors.splitlines()[-1].startswith("Discord rejected DISCORD_TOKEN")
    assert "Traceback" not in errors


async def test_it_syncs_invites_and_stops_cleanly_on_sigterm(remote, launch, tmp_path):
    process = await launch(forked=False, LOWBALL_LOG_LEVEL="DEBUG")
    await asyncio.wait_for(remote.identified.wait(), PATIENCE)
    process.terminate()
    status, log = await ending(process)

    assert (status, remote.close_code) == (0, 1000)
    synced = {command["name"] for command in remote.discord.commands}
    assert synced >= {"table", "play", "balance", "daily", "leaderboard"}
    privileged = discord.Intents(members=True, presences=True, message_content=True)
    assert not remote.intents & privileged.value
    assert f"client_id=42&scope=bot+applications.commands&permissions={INVITE.value}" in log
    assert not [word for word in (TOKEN, "Traceback", "ERROR", "Warning") if word in log]
    assert not (tmp_path / "lowball.db-wal").exists()


async def test_a_second_process_is_refused_until_the_first_is_killed(remote, launch, tmp_path):
    first = await launch()
    await asyncio.wait_for(remote.identified.wait(), PATIENCE)
    (tmp_path / "alias.db").symlink_to("lowball.db")
    status, errors = await ending(await launch(LOWBALL_DATABASE="alias.db"))
    assert status == 1
    assert errors.startswith("Another Lowball is already running on alias.db")

    back_up(tmp_path / "lowball.db", tmp_path / "copy.db")
    assert await audit(tmp_path / "lowball.db") == await audit(tmp_path / "copy.db") == []

    first.kill()
    await first.wait()
    remote.identified.clear()
    await launch()
    await asyncio.wait_for(remote.identified.wait(), PATIENCE)


async def test_a_database_from_a_newer_version_refuses_to_start(launch, tmp_path):
    with closing(sqlite3.connect(tmp_path / "lowball.db")) as db:
        db.execute("PRAGMA user_version = 9999")
    status, errors = await ending(await launch())
    assert (status, errors.count("\n")) == (1, 1)
    assert "newer version of Lowball" in errors
