"""Tables and tournaments in voice, announcement and forum channels."""

import pytest
from discord import Permissions

from bot.ui.permissions import INVITE
from tests.standin import BOT, SERVER, scenario

HERE = 20
CONNECT = Permissions(connect=True).value
SEND = Permissions(send_messages=True).value
KINDS = ["voice", "stage_voice", "news", "forum", "media"]
WISHES = ["All in", "Call", "Check", "Stand pat"]


def place(scene, kind):
    """Where people type. @everyone may connect, as on a new server."""
    scene.discord.server(SERVER, permissions=INVITE.value | CONNECT)
    scene.discord.channel(HERE, kind=kind)
    return scene.discord.thread(HERE, 101).id if kind in ("forum", "media") else HERE


async def play_tournament(scene, channel, players):
    """Everyone goes all in until one is left. Gives the channels that had tables."""
    guests = [scene.guest(channel=channel) for _ in range(players)]
    options = {"game": "single-draw", "speed": "hyper", "stack": "1000", "clock": 10}
    card = (await guests[0].slash("tournament create", **options)).message
    for guest in guests:
        await guest.press("Register", card)
        await scene.wait(2)
    await guests[0].press("Start", card)
    lobby, used = scene.bot.lobby, set()
    await scene.until(lambda: lobby.tables)
    deadline = scene.now + 3600
    while scene.bot.tournaments.directors:
        assert scene.now < deadline
        for table in list(lobby.tables.values()):
            used.add(table.address.channel)
            if table.view.actor:
                guest = scene.guest(table.view.actor.id, channel=table.address.channel)
                board = guest.screen("board")
                labels = [button.label for button in board.buttons] if board else []
                if moves := [each for wish in WISHES for each in labels if each.startswith(wish)]:
                    await guest.press(moves[0], board)
        await scene.wait(4)
    [(paid,)] = await scene.bot.db.read("SELECT count(*) FROM accounts WHERE balance > 10000")
    assert paid
    return used


@pytest.mark.parametrize("kind", KINDS)
@scenario
async def test_a_table_plays_across_a_restart_where_admins_allow_only_that_channel(scene, kind):
    channel, admin = place(scene, kind), scene.guest(900)
    await admin.slash("admin settings")
    await admin.press("Allow only", values=[HERE])
    assert f"only in <#{HERE}>" in (await admin.slash("play")).text
    await scene.table(["board", "panel", "dm"], channel=channel)
    await scene.play(channel=channel)
    await scene.restart()
    await scene.play(channel=channel)
    await admin.slash("admin close-table", channel=scene.discord.channels[channel])
    await scene.wait(400)
    assert not scene.bot.lobby.tables
    assert not scene.discord.channels[channel].archived
    assert scene.discord.statuses.keys() <= {200, 204}


@pytest.mark.slow
@pytest.mark.parametrize(
    "kind", ["voice", *(pytest.param(k, marks=pytest.mark.long) for k in ("news", "forum"))]
)
@scenario
async def test_a_tournament_of_one_table_is_played_to_the_end(scene, kind):
    channel = place(scene, kind)
    assert await play_tournament(scene, channel, 3) == {channel}


@pytest.mark.slow
@scenario
async def test_a_tournament_in_an_announcement_channel_gets_threads(scene):
    used = await play_tournament(scene, place(scene, "news"), 8)
    assert [scene.discord.channels[each].kind.name for each in used] == ["news_thread"] * 2


@pytest.mark.parametrize("kind", ["voice", "forum"])
@scenario
async def test_where_no_thread_can_start_a_second_table_is_refused(scene, kind):
    channel = place(scene, kind)
    [host] = await scene.table(1, channel=channel)
    assert "has a table already" in (await host.slash("table open", game="single-draw")).text
    assert "one table" in (await host.slash("tournament create", game="mixed", computers=9)).text


@pytest.mark.parametrize("command", ["table open", "tournament create", "play"])
@scenario
async def test_a_locked_voice_channel_is_refused_before_anything_is_taken(scene, command):
    scene.discord.channel(place(scene, "voice"), denied=CONNECT)
    answer = await scene.guest(channel=HERE).slash(command, game="triple-draw")
    assert "**Connect**" in answer.text
    assert not scene.messages(HERE)


@scenario
async def test_locking_a_voice_channel_closes_its_table(scene):
    await scene.table(2, channel=place(scene, "voice"))
    scene.discord.channel(HERE, denied=CONNECT)
    await scene.wait(2)
    assert not scene.bot.lobby.tables


@scenario
async def test_a_forum_in_which_the_bot_may_not_start_posts_still_deals(scene):
    post = place(scene, "forum")
    scene.discord.overwrite(HERE, BOT, denied=SEND)
    await scene.table(2, channel=post)
    await scene.restart()
    await scene.play(channel=post)
    scene.discord.delete_channel(HERE)
    await scene.wait(2)
    assert not scene.bot.lobby.tables
