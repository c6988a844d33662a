"""`lowball doctor`, against the strict stand-in over HTTP."""

import asyncio
import os
import re
import shutil
import sqlite3
import ssl
import subprocess
from contextlib import closing
from types import SimpleNamespace

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.connecting import CERTIFICATE, ENDPOINT
from bot.cli.doctor import read_channel
from bot.store.database.connection import Database
from bot.store.database.schema import migrations
from bot.ui.permissions import INVITE
from tests.standin import DM, TOKEN

pytestmark = pytest.mark.slow

HERE = 11
PATIENCE = 60


def flags(*names):
    return discord.Permissions(**dict.fromkeys(names, True)).value


@pytest.fixture(autouse=True)
def world(remote, tmp_path, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", f"http://{remote.address}")
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith("LOWBALL_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("LOWBALL_DATABASE", "lowball.db")
    remote.discord.channel(HERE)
    return remote.discord


async def doctor(*words):
    """Gives the lines that fail, and all that was printed."""
    invoke = CliRunner().invoke
    result = await asyncio.to_thread(invoke, app, ["doctor", *words], catch_exceptions=False)
    failures = re.findall(r"^FAIL +(.*)", result.output, re.MULTILINE)
    assert result.exit_code == bool(failures), result.output
    assert TOKEN not in result.output
    return failures, result.output


async def trial(channel=HERE):
    return await doctor("--channel", f"<#{channel}>")


def threads(world):
    return [channel for channel in world.channels.values() if channel.parent]


def left_behind(world):
    return [message for channel in world.channels for message in world.messages(channel)]


async def test_a_sound_setup_passes_and_nothing_is_changed(remote, world, tmp_path):
    failures, output = await doctor()
    subjects = re.findall(r"^(?:ok|note) +(.*?):", output, re.MULTILINE)
    assert subjects == [
        *("Python", "Settings", "Database", "Token", "Endpoint URL", "Install settings"),
        *['Server "Server 1"'] * 2,
    ]
    assert (failures, list(tmp_path.iterdir())) == ([], [])
    assert ({request.method for request in world.log}, remote.socket) == ({"GET"}, None)
    world.check()


async def test_a_table_a_picture_and_a_thread_are_posted_edited_and_cleared_away(world):
    shown = []
    world.watchers.append(lambda m: shown.append((m.id, m.text, m.files, m.buttons, m.pings)))
    failures, output = await trial()
    assert (failures, left_behind(world)) == ([], [])
    ids, texts, files, buttons, pings = zip(*shown, strict=True)
    assert (ids[::2], len(set(ids))) == (ids[1::2], 3)
    assert all(posted != edited for posted, edited in zip(texts[::2], texts[1::2], strict=True))
    assert [len(names) for names in files] == [0, 0, 1, 1, 0, 0]
    assert files[2] != files[3]
    assert {"fold", "join"} <= {button.verb for button in buttons[0]}
    assert {button.id.split(":")[2] for row in buttons for button in row} == {"0"}
    assert not any(pings)
    assert [thread.archived for thread in threads(world)] == [True]
    assert "not deleted: that takes Manage Threads" in output
    world.check()


async def test_an_edit_is_timed_with_a_picture_and_without(world):
    world.slow_uploads(1.6, method="PATCH")
    failures, output = await trial()
    timed = re.findall(r"^(\w+) +Table (in words|as a picture): .* took ([\d,]+) ms", output, re.M)
    assert [line[:2] for line in timed] == [("ok", "in words"), ("note", "as a picture")]
    assert int(timed[1][2].replace(",", "")) >= 1600
    assert (failures, left_behind(world)) == ([], [])
    assert "tables use words instead" in output


async def test_with_manage_threads_the_thread_is_deleted(world):
    world.server(1, permissions=INVITE.value | flags("manage_threads"))
    failures, output = await trial()
    assert (failures, threads(world)) == ([], [])
    assert "Thread: Started and deleted." in output
    world.check()


async def test_the_channel_may_be_a_thread(world):
    await trial()
    [thread] = threads(world)
    failures, output = await trial(thread.id)
    assert (failures, left_behind(world), threads(world)) == ([], [], [thread])
    assert "Table as a picture: Posted, edited and deleted." in output
    world.check()


@pytest.mark.parametrize(
    ("denied", "failure"),
    [
        ("view_channel", "Channel: The bot cannot see that channel"),
        ("send_messages", "Channel: The bot lacks Send Messages:"),
        ("attach_files", "Table as a picture: The bot lacks Attach Files:"),
        ("create_public_threads", "Thread: The bot lacks Create Public Threads:"),
        ("send_messages_in_threads", "Thread: The bot lacks Send Messages in Threads:"),
    ],
)
async def test_a_permission_that_the_channel_denies_is_named(world, denied, failure):
    world.channel(12, denied=flags(denied))
    [found], _ = await trial(12)
    assert found.startswith(failure)
    assert (left_behind(world), world.statuses[403]) == ([], denied == "view_channel")


async def test_failed_edits_are_still_cleared_away(world):
    world.fail(400, 50035, method="PATCH", path="messages")
    failures, _ = await trial()
    assert [line.split(":")[0] for line in failures] == [
        *("Table in words", "Table as a picture", "Table in a thread")
    ]
    assert "refused to edit it (HTTP 400, code 50035)" in failures[0]
    assert (left_behind(world), threads(world)[0].archived) == ([], True)


async def test_what_cannot_be_deleted_is_linked(world):
    world.fail(503, method="DELETE", times=1)
    [failure], _ = await trial()
    [message] = left_behind(world)
    assert f"/channels/1/{HERE}/{message.id} for you to delete" in failure


async def test_a_long_rate_limit_is_reported_and_not_waited_for(world):
    world.rate_limit(64.57, method="POST", path="threads")
    [failure], _ = await trial()
    assert "try again in 65 seconds" in failure


@pytest.mark.parametrize(
    ("channel", "advice"), [(99, "No channel has"), (DM + 5, "a channel with a chat")]
)
async def test_an_id_that_is_no_servers_channel(world, channel, advice):
    world.dm(5)
    [failure], _ = await trial(channel)
    assert advice in failure


@pytest.mark.parametrize(
    "pasted",
    [
        *("123", " 123\n", "<#123>", "#123", "<# 123 >", "\u00a0123"),
        *("https://discord.com/channels/9/123", "https://ptb.discord.com/channels/9/123/456"),
        *("<https://discordapp.com/channels/9/123/>", "discord.com/channels/9/123"),
    ],
)
def test_a_channel_is_read_as_it_is_pasted(pasted):
    assert read_channel(pasted) == 123


@pytest.mark.parametrize("pasted", ["", "#poker", "<@123>", "-1", "12 34", "9" * 5000, TOKEN])
def test_anything_else_is_refused_unquoted_before_any_request(world, pasted):
    result = CliRunner().invoke(app, ["doctor", "--channel", pasted])
    assert (result.exit_code, len(world.log)) == (1, 0)
    assert result.output.startswith("--channel takes")
    assert TOKEN not in result.output


async def test_each_server_has_its_own_verdict(world):
    world.channel(12, denied=flags("view_channel"))
    world.channel(21, 2, denied=flags("send_messages"))
    world.channel(31, 3, denied=flags("attach_files"))
    [failure], output = await doctor()
    assert failure.startswith('Server "Server 2": The bot can deal in no channel: allow it')
    assert '"Server 1": The bot can deal in 1 of 2 channels.' in output
    assert re.search(r"note +Server .Server 3.: .* no pictures .* allow Attach Files", output)


@pytest.mark.parametrize(
    ("scopes", "permissions", "line"),
    [
        (["applications.commands"], 0, "FAIL  Install settings: Add App gives a server the comm"),
        (["applications.commands", "bot"], 0, "note  Install settings: Add App doesn't ask for"),
        (["applications.commands", "bot"], INVITE.value, "ok    Install settings: Add App adds"),
        (["bot"], flags("administrator"), "ok    Install settings: Add App adds"),
    ],
)
async def test_the_install_settings_must_add_the_bot(world, scopes, permissions, line):
    install = {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions)}}
    world.application["integration_types_config"] = {"0": install, "1": {}}
    _, output = await doctor()
    assert line in output


@pytest.mark.parametrize("kind", ["voice", "news", "forum"])
async def test_a_server_may_let_the_bot_into_one_channel_of_another_kind(world, kind):
    world.server(2, permissions=INVITE.value | flags("connect"))
    place = world.channel(21, 2, kind=kind)
    if kind == "forum":
        world.channel(21, denied=flags("send_messages"))  # That is for starting posts.
        place = world.thread(21, 5)
    failures, output = await trial(place.id)
    assert (failures, left_behind(world)) == ([], [])
    assert ("Table in a thread: Posted" in output) == (kind == "news")
    world.check()


async def test_a_voice_channel_needs_connect(world):
    world.channel(12, kind="voice")
    [failure], _ = await trial(12)
    assert failure.startswith("Channel: The bot lacks Connect:")


async def test_a_bot_on_no_server_gets_its_invite_link(world):
    world.servers.clear()
    [failure], _ = await doctor()
    assert f"permissions={INVITE.value}" in failure


@pytest.mark.parametrize(
    ("name", "value", "failure"),
    [
        ("DISCORD_TOKEN", "", "Token: DISCORD_TOKEN is not set"),
        ("DISCORD_TOKEN", f"{TOKEN}x", "Token: Discord rejected DISCORD_TOKEN"),
        ("DISCORD_TOKEN", f"“{TOKEN}”", "Token: DISCORD_TOKEN has characters"),
        ("LOWBALL_BACKUPS", TOKEN, "Settings: LOWBALL_BACKUPS is not valid"),
        ("LOWBALL_DATABASE", ".", "Database: . cannot be a file"),
        ("LOWBALL_DATABASE", f"{os.devnull}/a.db", f"Database: {os.devnull}/a.db cannot be a file"),
    ],
)
async def test_a_bad_setting_is_named(monkeypatch, name, value, failure):
    monkeypatch.setenv(name, value)
    [found], _ = await doctor()
    assert found.startswith(failure)


@pytest.fixture
async def database(tmp_path):
    db = Database(tmp_path / "lowball.db")
    await db.open()
    await db.close()
    return db.path


@pytest.mark.parametrize("page", [0, 5])
async def test_a_damaged_database_fails_and_is_left_as_it_is(database, page):
    with database.open("rb+") as file:
        file.seek(4096 * page)
        file.write(bytes(4096))
    before = database.read_bytes()
    [failure], _ = await doctor()
    assert re.fullmatch("Database: .* restore a backup.", failure)
    assert database.read_bytes() == before


async def test_a_database_from_a_newer_version_fails(database):
    with closing(sqlite3.connect(database)) as connection:
        connection.execute(f"PRAGMA user_version = {len(migrations()) + 1}")
    [failure], _ = await doctor()
    assert "newer version of Lowball" in failure


async def test_a_full_disk_fails(database, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=4096))
    [failure], _ = await doctor()
    assert "is full" in failure


async def test_it_passes_beside_a_running_bot_that_is_writing(remote, world, launch):
    process = await launch()
    await asyncio.wait_for(remote.identified.wait(), PATIENCE)
    socket, commands = remote.socket, world.commands
    with closing(sqlite3.connect("lowball.db")) as writer:
        writer.execute("BEGIN IMMEDIATE")
        failures, output = await doctor()
    assert (failures, "lowball.db is sound." in output) == ([], True)
    assert (await trial())[0] == []
    assert (remote.socket, world.commands, process.returncode) == (socket, commands, None)
    world.check()


async def last_words(process):
    _, errors = await asyncio.wait_for(process.communicate(), PATIENCE)
    assert (process.returncode, b"Traceback" in errors) == (1, False)
    return errors.decode().splitlines()[-1]


async def test_doctor_and_run_name_an_endpoint_url(remote, world, launch):
    world.application["interactions_endpoint_url"] = "https://example.invalid/clicks"
    assert (await doctor())[0] == [f"Endpoint URL: {ENDPOINT}"]
    assert (await last_words(await launch()), remote.socket) == (ENDPOINT, None)


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
async def test_doctor_and_run_name_a_certificate_failure(launch, monkeypatch):
    making = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out cert"
    await asyncio.to_thread(subprocess.run, making.split(), check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("cert", "key")
    server = Server(web.Application(), host="127.0.0.1")
    await server.start_server(ssl=context)
    try:
        address = f"https://127.0.0.1:{server.port}"
        monkeypatch.setattr(discord.http.Route, "BASE", address)
        assert (await doctor())[0] == [f"Token: {CERTIFICATE}"]
        assert await last_words(await launch(address)) == CERTIFICATE
    finally:
        await server.close()


async def test_no_network_is_named(remote):
    await remote.server.close()
    assert (await doctor())[0] == [
        "Token: Discord cannot be reached: check the network connection."
    ]


async def test_it_says_whether_tournaments_go_on_each_calendar(world):
    world.server(2, permissions=INVITE.value | flags("create_events"))
    world.channel(21, 2)
    failures, output = await doctor()
    assert failures == []
    assert 'note  Server "Server 1": Scheduled tournaments stay off its calendar' in output
    assert 'ok    Server "Server 2": Scheduled tournaments go on its calendar.' in output
