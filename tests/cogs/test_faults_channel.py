"""The table's message or its channel is lost, while the bot watches or while it is away."""

from contextlib import asynccontextmanager

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.director.audit import audit
from tests.cogs.club import offers, told

SENDING = discord.Permissions(send_messages=True, send_messages_in_threads=True).value


@asynccontextmanager
async def online(club):
    yield club.env.backend
    await club.env.settle()


@asynccontextmanager
async def offline(club):
    club.env.backend.subscribers.clear()
    yield club.env.backend
    await club.restart()
    await club.wait(1)


async def move_to_a_thread(club):
    channel = club.bot.get_channel(club.channel.id)
    await channel.create_thread(name="game", type=discord.ChannelType.public_thread)
    await club.env.settle()
    [club.channel] = club.channel.threads


def channel_deleted(discord_side, club, hall):
    discord_side.delete_channel(club.channel.id)


def thread_locked(discord_side, club, hall):
    discord_side.edit_channel(club.channel.id, {}, thread_metadata={"locked": True})


def permission_withdrawn(discord_side, club, hall):
    discord_side.set_overwrite(hall.id, Overwrite(club.bot.user.id, 1, deny=SENDING))


def bot_removed(discord_side, club, hall):
    discord_side.remove_guild(club.guild.id)


@pytest.mark.parametrize("when", [online, offline])
@pytest.mark.parametrize(
    ("place", "loss"),
    [
        *[("channel", loss) for loss in (channel_deleted, permission_withdrawn, bot_removed)],
        *[("thread", loss) for loss in (channel_deleted, permission_withdrawn, thread_locked)],
    ],
)
async def test_losing_the_channel_voids_the_hand_and_pays_everyone_back(club, place, loss, when):
    hall = club.channel
    if place == "thread":
        await move_to_a_thread(club)
    await club.deal(3)
    await club.press(club.ann, "Raise")
    async with when(club) as discord_side:
        loss(discord_side, club, hall)
    assert not club.bot.lobby.tables
    assert [await club.wallet(player) for player in club.players[:3]] == [(10_000, 0)] * 3
    assert await audit(club.settings.database) == []


@pytest.mark.parametrize("when", [online, offline])
async def test_a_deleted_table_message_is_reposted(club, when):
    await club.deal(2)
    hand, old = club.view.hand, club.board.id
    async with when(club) as discord_side:
        discord_side.delete_message(club.channel.id, old)
    assert (club.board.id != old, club.view.hand) == (True, hand)
    await club.press(club.ann, "Call")


@pytest.mark.parametrize("when", [online, offline])
async def test_a_thread_that_is_only_archived_plays_on(club, when):
    await move_to_a_thread(club)
    await club.deal(2)
    hand = club.view.hand
    async with when(club) as discord_side:
        discord_side.edit_channel(club.channel.id, {}, thread_metadata={"archived": True})
    assert club.view.hand == hand
    assert offers(club.board, "Call")


@pytest.mark.parametrize("command", ["table open", "play", "tournament create"])
async def test_a_private_thread_needs_the_bot_in_it_before_any_chip_moves(club, command):
    thread = await club.bot.get_channel(club.channel.id).create_thread(name="secret")
    await thread.add_user(club.ann)
    await club.env.settle()
    [club.channel] = club.channel.threads
    club.env.inject_error("*", f"/channels/{thread.id}*", status=403, code=50001, times=None)
    answer = await club.slash(club.ann, command, game="triple-draw")
    assert f"Mention <@{club.bot.user.id}> here" in told(answer)
    assert club.bot.lobby.tables == club.bot.circuit.directors == {}

    club.env.backend.faults.clear()
    await club.slash(club.ann, command, game="triple-draw")
    assert club.bot.lobby.tables or club.bot.circuit.directors
