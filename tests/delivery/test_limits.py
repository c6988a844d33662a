"""Discord's limits. Every scenario also fails on any invalid request that it didn't inject."""

import asyncio

import pytest

from tests.standin import CHANNEL, DM, scenario


def openings(scene):
    return [
        each
        for each in scene.discord.log
        if each.path == "users/@me/channels" and each.status == 200
    ]


@pytest.mark.parametrize("seconds", [35, 64.57])
@scenario
async def test_play_goes_on_when_a_long_global_429_ends(scene, seconds):
    guests = await scene.table(3)
    await scene.play()
    penalty = scene.discord.rate_limit(seconds)
    await scene.wait(seconds + 15)
    assert penalty.hits
    assert scene.view().turn == (2, 0), "somebody was timed out"
    assert all("hand 2" in guest.screen("dm").text for guest in guests)
    assert "hand 2" in guests[0].screen("board").text


@scenario
async def test_a_restart_redraws_many_tables_in_turn_and_times_nobody_out(scene):
    channels = range(100, 130)
    for channel in channels:
        await scene.table(6, channel=channel, server=1 + channel % 3, clock=600)
    await scene.wait(300)
    turns = [scene.view(channel).turn for channel in channels]
    await scene.restart(down=3600)
    await scene.wait(20)
    assert [scene.view(channel).turn for channel in channels] == turns
    for channel in channels:
        [table] = [message for message in scene.messages(channel) if message.buttons]
        assert f"<t:{round(scene.view(channel).due)}:R>" in table.text
    assert not scene.discord.statuses[429]


@pytest.mark.parametrize("wait", [64.57, pytest.param(0, marks=pytest.mark.long)])
@scenario
async def test_a_hundred_dms_are_opened_at_registration_and_slowly(scene, wait):
    host, *others = guests = [scene.guest() for _ in range(100)]
    card = (await host.slash("tournament create", game="triple-draw")).message
    answers = await asyncio.gather(*(guest.press("Register", card) for guest in [host, *others]))
    assert all("You're registered" in answer.text for answer in answers)
    scene.discord.rate_limit(wait)
    await scene.wait(wait + 120)
    times = [each.at for each in openings(scene)]
    assert len(times) == 100
    assert times[-1] - times[0] > 80

    await host.press("Start", card)
    await scene.wait(50)
    assert all("You have" in guest.screen("dm").text for guest in guests)


@pytest.mark.parametrize("status", [400, 403])
@scenario
async def test_a_dm_opened_too_fast_is_tried_again(scene, status):
    scene.discord.fail(status, 40003, path="users/@me/channels", times=3)
    guests = await scene.table(2)
    await scene.wait(5)
    assert all("You have" in guest.screen("dm").text for guest in guests)


@scenario
async def test_a_dm_channel_that_discord_does_not_know_is_opened_anew(scene):
    await scene.bot.db.write("INSERT INTO profiles (user_id, dm_channel) VALUES (101, 5)")
    scene.discord.fail(404, 10003, path="channels/5/")
    ann, _ = await scene.table(2)
    assert "You have" in ann.screen("dm").text
    stored = await scene.bot.db.read("SELECT dm_channel FROM profiles WHERE user_id = 101")
    assert stored == [(DM + ann.id,)]


@scenario
async def test_the_table_and_the_dms_come_while_follow_ups_are_refused(scene):
    guests = await scene.table(["dm", "board"])
    await scene.play()
    scene.discord.rate_limit(60, method="POST", path="^webhooks")
    earlier = [guest.screen("dm") for guest in guests]
    await scene.wait(10)
    assert "hand 2" in guests[0].screen("board").text
    assert "hand 2" in guests[0].dms[-2].text
    for guest, last_hand in zip(guests, earlier, strict=True):
        assert guest.screen("dm") is not last_hand
        assert "You have" in guest.screen("dm").text


@scenario(hand_pause=1)
async def test_quick_hands_stay_under_a_channels_follow_ups(scene):
    guests = await scene.table(["panel"] * 6)
    for _ in range(100):
        view = await scene.until(lambda: scene.view().actor and scene.view())
        await scene.wait(0.7)
        await scene.until(lambda: scene.guests[view.actor.id].next_press(scene.rng))  # noqa: B023
        await scene.guests[view.actor.id].press("fold")
    await scene.wait(5)
    assert scene.view().turn.hand == 21
    assert all("You have" in guest.screen("panel").text for guest in guests)


@pytest.mark.parametrize("habit", ["board", "panel", "dm"])
@scenario
async def test_no_message_is_left_replying_to_a_deleted_one(scene, habit, repeats):
    ann, bob, _ = await scene.table([habit] * 3)
    for _ in range(repeats(2, long=3)):
        await scene.play()
        await scene.move()
        for _ in range(5):
            bob.chat()
        await scene.move()
        await ann.slash("table show")
        await ann.press("cards", ann.screen("board"))
    await bob.press("leave")
    await scene.wait(5)
    assert not scene.discord.orphans
    assert sum(bool(message.buttons) for message in scene.messages()) == 1
    assert sum(bool(message.buttons) for message in ann.private) == 1


@scenario
async def test_tables_of_computers_are_silent_until_someone_watches(scene):
    host = scene.guest()
    card = (await host.slash("tournament create", game="triple-draw", computers=17)).message
    await host.press("Start", card)
    await scene.wait(20)
    tables = list(scene.bot.lobby.tables.values())
    quiet = [table.address.channel for table in tables if not table.view.find(host.id)]
    scene.discord.log.clear()
    await scene.wait(80)
    assert len(quiet) == 2
    assert all(scene.view(channel).turn.hand > 3 for channel in quiet)
    paths = [each.path for each in scene.discord.log]
    assert not [path for path in paths if any(str(channel) in path for channel in quiet)]

    [message] = scene.messages(quiet[0])
    await scene.guest(channel=quiet[0]).press("Watch here", message)
    await scene.wait(60)
    assert scene.messages(quiet[0]) == [message]
    assert f"hand {scene.view(quiet[0]).turn.hand}" in message.text


@scenario
async def test_a_podium_is_posted_with_the_bots_own_token(scene):
    ann, _ = await scene.table(2)
    await scene.play()
    question = (await ann.slash("admin end-season")).message
    await ann.press("end-season", question)
    await scene.wait(1)
    assert "Season 1" in scene.messages(CHANNEL)[-1].text
    assert not scene.messages(CHANNEL)[-1].reply_to


@scenario
async def test_a_table_that_keeps_moving_leaves_everyone_a_panel(scene):
    ann, _, cy = await scene.table(["panel"] * 3)
    for _ in range(40):
        await cy.slash("table show")
        await scene.wait(0.5)
    assert ann.screen("panel")


@scenario
async def test_a_message_that_is_an_hour_old_is_edited_slowly(scene):
    ann, *_ = await scene.table(["panel", "dm", "dm", "dm"])
    await ann.slash("table pause")
    await scene.wait(3700)
    await scene.play(folds=0)
    assert not scene.discord.statuses[429]
