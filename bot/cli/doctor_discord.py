"""The doctor's checks on Discord. They use no gateway, so a running bot is not disturbed."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import TypeVar

import discord

from bot.cli.connecting import explained, require_no_endpoint
from bot.cli.findings import Findings
from bot.dealer import CALL
from bot.errors import Refusal
from bot.store.games.venue import Address, Venue
from bot.tables import hands, seat_changes
from bot.tables.draft import TableConfig, TableDraft
from bot.tables.options import table_options
from bot.tables.table_state import TableState
from bot.tables.views import table_view
from bot.ui import permissions
from bot.ui.components import Screen
from bot.ui.screens.table.message import table_screen
from bot.ui.transport.payload import Markup, Payload, payload_of
from bot.ui.transport.session import UPLOAD_PATIENCE

T = TypeVar("T")
Channel = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread

REQUEST_TIMEOUT = 45.0  # Seconds for one request, with its retries.
LONGEST_WAIT = 30.0  # For a rate limit. discord.py allows no less.
SERVER_PAUSE = 0.5  # A running bot has the same allowance of requests.
THREAD_NAME = "Lowball doctor test"
# No table has the id 0, so a running bot refuses any click on these buttons.
NOWHERE = Address(0, Venue(), 0)

PICTURES = {"attach_files": "Attach Files"}
THREADS = {
    "create_public_threads": "Create Public Threads",
    "send_messages_in_threads": "Send Messages in Threads",
}
INVITED = {"view_channel": "View Channels", "send_messages": "Send Messages"} | PICTURES | THREADS


async def check_discord(findings: Findings, token: str, channel: int | None) -> None:
    """Refuses if it cannot log in. Each later check has a line of its own."""
    intents = discord.Intents.none()
    async with discord.Client(intents=intents, max_ratelimit_timeout=LONGEST_WAIT) as client:
        await _ask("log the bot in", client.login(token))
        findings.ok("Token", f"Discord knows the bot as {client.user}.")
        with findings.checking("Endpoint URL"):
            require_no_endpoint(client)
            findings.ok("Endpoint URL", "None is set, so clicks come to the bot.")
        with findings.checking("Install settings"):
            _check_install(findings, client)
        with findings.checking("Servers"):
            await _check_servers(findings, client)
        if channel is not None:
            with findings.checking("Channel"):
                await _try_channel(findings, client, channel)


async def _ask(doing: str, request: Awaitable[T]) -> T:
    with explained(doing):
        return await asyncio.wait_for(request, REQUEST_TIMEOUT)


def _check_install(findings: Findings, client: discord.Client) -> None:
    """What the Add App button on the bot's profile gives a server."""
    app, subject = client.application, "Install settings"
    assert app
    config = app.guild_integration_config
    install = (config and config.oauth2_install_params) or app.install_params
    where = "on the developer portal's Installation page, under Guild Install"
    if app.custom_install_url:
        findings.ok(subject, "Add App opens your own link.")
    elif install is None:
        findings.ok(subject, "There is no Add App button, so servers use the invite link.")
    elif "bot" not in install.scopes:
        raise Refusal(
            f"Add App gives a server the commands but no bot to deal: {where}, add the scope bot"
            f" and the permissions {', '.join(INVITED.values())}. Or set Install Link to None."
        )
    elif not install.permissions.administrator and (
        lacks := _lacking(install.permissions, INVITED)
    ):
        findings.note(subject, f"Add App doesn't ask for {', '.join(lacks)}: add that {where}.")
    else:
        findings.ok(subject, "Add App adds the bot, with its permissions.")


async def _check_servers(findings: Findings, client: discord.Client) -> None:
    async def servers() -> list[discord.Guild]:
        return [guild async for guild in client.fetch_guilds(limit=None, with_counts=False)]

    guilds = await _ask("list the bot's servers", servers())
    if not guilds:
        raise Refusal(f"The bot is on no server yet: open {permissions.invite_link(client)}")
    for guild in guilds:
        if guild is not guilds[0]:
            await asyncio.sleep(SERVER_PAUSE)
        subject = f'Server "{guild.name}"'
        with findings.checking(subject):
            await _check_server(findings, subject, await _bot_on(client, guild.id))


async def _bot_on(client: discord.Client, server: int) -> discord.Member:
    """With the server's roles, which working out permissions needs."""
    assert client.user
    guild = await _ask("describe the server", client.fetch_guild(server, with_counts=False))
    return await _ask("list the bot's roles", guild.fetch_member(client.user.id))


async def _check_server(findings: Findings, subject: str, me: discord.Member) -> None:
    channels = await _ask("list the channels", me.guild.fetch_channels())
    granted = {
        each: _granted(each, me)
        for each in channels
        if not isinstance(each, discord.CategoryChannel)
    }
    usable = [each for each in granted if not permissions.missing(granted[each], each)]
    where = "under Server Settings, Roles, or in a channel's own permissions"
    if not usable:
        raise Refusal(
            f"The bot can deal in no channel: allow it View Channel and Send Messages {where}."
        )
    findings.ok(subject, f"The bot can deal in {len(usable)} of {len(granted)} channels.")
    with_threads = [each for each in usable if isinstance(each, discord.TextChannel)]
    losses = (
        (usable, PICTURES, "there are no pictures or exports"),
        (with_threads, THREADS, "a tournament has one table"),
    )
    for places, needs, loss in losses:
        if lacks := [names for each in places if (names := _lacking(granted[each], needs))]:
            wanted = " and ".join(sorted(set().union(*lacks)))
            findings.note(subject, f"In {len(lacks)} of them {loss}: allow {wanted} {where}.")
    if me.guild_permissions.create_events:
        findings.ok(subject, "Scheduled tournaments go on its calendar.")
    else:
        findings.note(
            subject,
            "Scheduled tournaments stay off its calendar: to list them, allow Create Events"
            " under Server Settings, Roles.",
        )


def _granted(channel: discord.abc.GuildChannel, me: discord.Member) -> discord.Permissions:
    """A channel's own method drops Attach Files with Send Messages, which threads don't need."""
    return discord.abc.GuildChannel.permissions_for(channel, me)


def _lacking(granted: discord.Permissions, needs: dict[str, str]) -> list[str]:
    return [name for flag, name in needs.items() if not getattr(granted, flag)]


def _require(lacking: list[str]) -> None:
    if lacking:
        names = " and ".join(lacking)
        raise Refusal(f"The bot lacks {names}: allow it under Edit Channel, Permissions.")


async def _try_channel(findings: Findings, client: discord.Client, number: int) -> None:
    channel = await _ask("describe the channel", _find_channel(client, number))
    me = await _bot_on(client, channel.guild.id)
    # Fetched again through the server, whose roles it then knows. A thread follows its parent.
    governing = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
    fetched = await _ask("describe the channel", me.guild.fetch_channel(governing))
    assert not isinstance(fetched, discord.Thread)
    granted = _granted(fetched, me)
    _require(permissions.missing(granted, channel))
    findings.ok("Channel", f"The bot may post in #{channel.name}, on {me.guild.name}.")

    hand = sample_hand(1)
    words = [_payload(screen, attach=False) for screen in hand[:2]]
    with findings.checking("Table in words"):
        await _try_message(findings, "Table in words", channel, *words)
    with findings.checking("Table as a picture"):
        _require(_lacking(granted, PICTURES))
        pictures = [_payload(screen, attach=True) for screen in (hand[0], hand[-1])]
        await _try_message(findings, "Table as a picture", channel, *pictures)
    if not isinstance(channel, discord.TextChannel):
        findings.note(
            "Thread", "None can start here: a tournament of several tables needs a text channel."
        )
        return
    with findings.checking("Thread"):
        _require(_lacking(granted, THREADS))
        async with _test_thread(findings, channel, granted) as made:
            with findings.checking("Table in a thread"):
                await _try_message(findings, "Table in a thread", made, *words)


def sample_hand(number: int) -> list[Screen]:
    """The table message at each move. The last is the showdown."""
    table = TableState(table_options("triple-draw", practice=True), 0, 0, 0)
    change = TableDraft(NOWHERE, table, 0, TableConfig(rng=Random(number)), lambda: number)
    for player in (1, 2):
        seat = seat_changes.sit(table, player, f"Test player {player}")
        change.fund(seat, table.options.usual_buy_in)
    hands.start(change)
    screens = [table_screen(table_view(NOWHERE, table))]
    while table.dealer and (legal := table.dealer.legal):
        hands.play(change, CALL if legal.to_call else legal.passive)
        screens.append(table_screen(table_view(NOWHERE, table)))
    return screens


def _payload(screen: Screen, *, attach: bool) -> Payload:
    return payload_of(
        screen, Markup(), screen.picture.draw() if attach and screen.picture else None
    )


async def _find_channel(client: discord.Client, number: int) -> Channel:
    try:
        channel = await client.fetch_channel(number)
    except discord.NotFound:
        raise Refusal(
            "No channel has that id: right-click the channel and choose Copy Link."
        ) from None
    except discord.Forbidden:
        raise Refusal(
            "The bot cannot see that channel: invite it to the server and allow it View Channel"
            " there. To add it to a private thread, mention it in the thread."
        ) from None
    if not isinstance(channel, Channel):
        raise Refusal("A table cannot be posted there: choose a channel with a chat, or a post.")
    if isinstance(channel, discord.Thread) and channel.locked:
        raise Refusal("That thread is locked: unlock it, or choose another channel.")
    return channel


async def _try_message(
    findings: Findings, subject: str, channel: Channel, posted: Payload, edited: Payload
) -> None:
    message = await _ask("post it", channel.send(**posted.to_send()))
    deleted = False
    try:
        start = time.perf_counter()
        await _ask("edit it", message.edit(**edited.to_edit()))
        seconds = time.perf_counter() - start
    finally:
        with findings.checking(f"{subject}, left at {message.jump_url} for you to delete"):
            await _ask("delete it", _delete(message))
            deleted = True
    done = f"Posted, edited and deleted. The edit took {1000 * seconds:,.0f} ms."
    if deleted and edited.data and seconds > UPLOAD_PATIENCE:
        findings.note(subject, f"{done} Over {UPLOAD_PATIENCE} seconds, tables use words instead.")
    elif deleted:
        findings.ok(subject, done)


@asynccontextmanager
async def _test_thread(
    findings: Findings, channel: discord.TextChannel, granted: discord.Permissions
) -> AsyncIterator[discord.Thread]:
    kinds = discord.ChannelType
    public = kinds.news_thread if channel.is_news() else kinds.public_thread
    starting = channel.create_thread(name=THREAD_NAME, type=public)
    thread = await _ask("start a thread", starting)
    try:
        yield thread
    finally:
        with findings.checking(f"Thread, left at {thread.jump_url} for you to delete"):
            if granted.manage_threads:
                await _ask("delete it", _delete(thread))
                findings.ok("Thread", "Started and deleted.")
            else:
                await _ask("archive it", thread.edit(archived=True))
                findings.note(
                    "Thread",
                    "Started and archived, but not deleted: that takes Manage Threads, which"
                    f" the bot lacks and doesn't need. You can delete it at {thread.jump_url}",
                )


async def _delete(made: discord.Message | discord.Thread) -> None:
    with suppress(discord.NotFound):  # Someone was quicker.
        await made.delete()
