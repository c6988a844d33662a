"""The daily post and the challenge's standings, through a day and through Discord's failures."""

from datetime import UTC, timedelta
from functools import cache
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.audit import audit
from bot.store.league import daily_posts
from bot.store.league.periods import day_of, end_of
from bot.teaching import puzzle_choice
from bot.teaching.puzzles import make_puzzle
from bot.ui.presenters.daily_posts import BETWEEN_EDITS
from tests.challenge.playing import folder, play, same_deals  # noqa: F401
from tests.standin import CHANNEL, SERVER, scenario
from tests.store.challenge_days import add_day, beating

HOUR = 3600
EDITS = {"method": "PATCH", "path": "^channels"}


@cache
def _puzzle():
    return make_puzzle(Random(1), 1, 1000)


@pytest.fixture(autouse=True)
def one_puzzle(monkeypatch):
    monkeypatch.setattr(puzzle_choice, "make_puzzle", lambda *_: _puzzle())


async def posted(scene):
    admin = scene.guest()
    await admin.slash("admin daily-puzzle")
    [post] = await scene.until(scene.messages)
    await scene.wait(BETWEEN_EDITS + 5)
    return admin, post


async def finish(scene, losses, wait=BETWEEN_EDITS + 1, **options):
    """As if they had played today."""
    day = await add_day(scene.bot.db, SERVER, day_of(scene.now), losses, **options)
    for watcher in scene.bot.challenges.watchers:
        watcher(day)
    await scene.wait(wait)


async def past_midnight(scene, seconds):
    await scene.wait(end_of(day_of(scene.now), UTC) + seconds - scene.now)


def edits(scene):
    return [each for each in scene.discord.log if each.method == "PATCH" and each.limited]


@scenario
async def test_a_day_from_its_post_to_its_final_standings(scene):
    ann, first = await posted(scene)
    assert "Nobody has finished" in first.text
    await finish(scene, {1: beating(8), 2: [30] * 7}, name="@everyone <@{}>")
    assert "🥇" in first.text
    assert "56.2%\n-# 1 playing · Expert 0.0%" in first.text
    assert "<@1>" not in first.text.replace("\\<", "")

    await past_midnight(scene, 60)
    _, second = scene.messages()
    assert "Yesterday, so far" in second.text
    assert "the last hands" in first.text
    await scene.wait(15 * 60)
    assert "final standings" in first.text
    assert [line[-5:] for line in first.text.splitlines()[1:3]] == ["87.5%", "56.2%"]
    assert [button.label for button in first.buttons] == ["Leaderboard"]
    assert "🏆 Yesterday: " in second.text
    assert "87.5%" in second.text
    assert not any(post.pings or post.role_pings or post.files for post in (first, second))
    answer = await ann.press("Leaderboard", first)
    assert answer.message.viewer == ann.id
    assert "You aren't ranked" in answer.text

    await past_midnight(scene, 60)
    kept = await scene.bot.db.read("SELECT message_id FROM daily_posts ORDER BY 1")
    assert [each for (each,) in kept] == [post.id for post in scene.messages()[1:]]
    assert await audit(scene.path) == []
    await scene.bot.db.write("UPDATE daily_posts SET day = 0 WHERE message_id = ?", second.id)
    assert await audit(scene.path) == [f"Server {SERVER}: its daily post {second.id} has no date."]


@pytest.mark.long
@pytest.mark.usefixtures("same_deals")
@scenario
async def test_real_play_reaches_the_post(scene):
    ann, post = await posted(scene)
    today = await scene.bot.challenges.today(SERVER)
    await play(scene.bot.challenges, today.id, ann.id, "Ann", folder)
    await scene.until(lambda: "🥇 **Ann**" in post.text)
    bob = scene.guest()
    await ann.slash("admin ban", player=bob, reason="Two accounts")
    assert "banned" in (await bob.press("Play", post)).text
    await ann.slash("admin unban", player=bob, reason="One")
    answer = await bob.press("Play", post)
    assert not answer.redrew
    await scene.until(lambda: bob.screen("panel"))


@scenario
async def test_a_rush_on_an_old_post_is_a_few_edits_and_a_restart_is_none(scene):
    _, post = await posted(scene)
    await scene.wait(2 * HOUR)
    for user in range(1, 41):
        await finish(scene, {user: [200 - user] * 8}, wait=1.5)
    await scene.wait(BETWEEN_EDITS)
    assert "🥇 **Player 40**" in post.text
    assert "35 more" in post.text
    assert len(edits(scene)) == 3
    await scene.restart()
    await scene.wait(HOUR)
    assert len(edits(scene)) == 3
    assert not scene.discord.statuses[429]


@scenario
async def test_a_restart_loses_no_edit_and_no_post(scene):
    _, post = await posted(scene)
    await finish(scene, {1: beating(8)}, wait=0)
    await scene.restart()
    await scene.until(lambda: "Player 1" in post.text, within=5)
    await scene.restart(down=24 * HOUR)
    await scene.until(lambda: "final standings" in post.text)
    assert "Yesterday: **Player 1**" in scene.messages()[1].text


@scenario
async def test_a_deleted_post_stays_deleted_and_the_next_day_has_one(scene):
    _, post = await posted(scene)
    scene.discord.delete_message(post)
    for user in 1, 2:
        await finish(scene, {user: beating(8)})
    assert (len(edits(scene)), scene.messages()) == (1, [])
    await past_midnight(scene, HOUR)
    [post] = scene.messages()
    assert "Yesterday: **Player 1** and **Player 2**" in post.text


@pytest.mark.parametrize(("status", "code", "within"), [(503, 0, 60), (403, 50001, HOUR)])
@scenario
async def test_an_edit_is_made_once_an_outage_or_a_lost_permission_is_over(
    scene, status, code, within
):
    _, post = await posted(scene)
    scene.discord.fail(status, code, **EDITS)
    await finish(scene, {1: beating(8)}, wait=300)
    assert len(edits(scene)) <= (1 if code else 11)
    scene.discord.heal()
    await scene.until(lambda: "Player 1" in post.text, within=within, every=10)


@scenario
async def test_a_post_that_is_moved_leaves_a_link(scene):
    admin, old = await posted(scene)
    await scene.guest(admin.id, channel=CHANNEL + 1).slash("admin daily-puzzle")
    await finish(scene, {1: beating(8)})
    [new] = scene.messages(CHANNEL + 1)
    assert "Player 1" in new.text
    assert f"/{CHANNEL + 1}/{new.id})" in old.text
    assert not old.buttons


@scenario
async def test_a_new_time_zone_waits_for_the_challenge_under_way(scene):
    admin, post = await posted(scene)
    await finish(scene, {1: beating(8)})
    await admin.slash("admin settings", timezone="Pacific/Kiritimati")
    await past_midnight(scene, -60)
    assert scene.messages() == [post]
    await scene.wait(120)
    assert "Yesterday: **Player 1**" in scene.messages()[1].text


@pytest.mark.parametrize("zone", ["Asia/Kolkata", "Asia/Kathmandu"])
@scenario
async def test_the_post_comes_at_a_midnight_that_is_not_on_the_hour(scene, zone):
    await scene.guest().slash("admin settings", timezone=zone)
    _, post = await posted(scene)
    await scene.wait(end_of(day_of(scene.now, ZoneInfo(zone)), ZoneInfo(zone)) - 5 - scene.now)
    assert scene.messages() == [post]
    await scene.wait(60)
    assert len(scene.messages()) == 2
    assert "no scores" in post.text


@scenario
async def test_strikes_and_forgetting_reach_the_post_and_the_leaderboard(scene):
    admin, post = await posted(scene)
    bob = scene.guest()

    async def shown():
        await scene.wait(BETWEEN_EDITS + 1)
        board = await admin.press("Leaderboard", scene.messages()[-1])
        return [f"Player {bob.id}" in each.text for each in (scene.messages()[-1], board)]

    await finish(scene, {bob.id: beating(8)})
    await admin.slash("admin strike", player=bob, reason="A spare account")
    assert await shown() == [False, False]
    await admin.slash("admin restore", player=bob, reason="It wasn't")
    assert await shown() == [True, True]
    await bob.slash("forget-me")
    await bob.press("Forget me")
    assert await shown() == [False, False]
    assert "Anonymous" in post.text
    await past_midnight(scene, HOUR)
    await finish(scene, {bob.id: beating(8)})
    assert await shown() == [False, False]
    assert "ranked again" in (await bob.press("Leaderboard", post)).text


@scenario
async def test_the_podium_has_the_days_that_ended_in_the_season(scene):
    admin, today = scene.guest(), day_of(scene.now)
    await add_day(scene.bot.db, SERVER, today - timedelta(days=1), {7: beating(6)}, name="={}")
    await add_day(scene.bot.db, SERVER, today, {8: beating(8)})
    await admin.slash("admin end-season")
    await admin.press("End season")
    [podium] = await scene.until(scene.messages)
    assert "Daily challenge" in podium.text
    assert "75.0%" in podium.text
    assert "Player 8" not in podium.text
    board = (await admin.press("Full standings")).message
    assert "75.0% · 1 day" in board.text
    assert "**Player 8** 100.0%" in (await admin.press("Period", board, values=[0])).text
    assert "Net chips" in (await admin.press("Measure", board, values=[0])).text
    assert "With today so far" in (await admin.press("Measure", board, values=[6])).text


@scenario
async def test_a_server_with_no_post_is_not_looked_at_again_and_again(scene, monkeypatch):
    looks, kept = [], daily_posts.kept
    monkeypatch.setattr(daily_posts, "kept", lambda *args: looks.append(args) or kept(*args))
    await past_midnight(scene, -1)
    await finish(scene, {1: beating(8)}, wait=HOUR / 2)
    assert len(looks) == 1
