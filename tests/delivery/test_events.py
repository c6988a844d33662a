"""Scheduled tournaments on the server's calendar."""

import logging

import pytest

from bot.audit import audit
from bot.ui.permissions import INVITE
from tests.standin import BOT, scenario
from tests.standin.events import ACTIVE, COMPLETED, SCHEDULED
from tests.standin.models import FLAGS

# On server 1, @everyone has the owner's id, and discord.py lets it see everything.
SERVER, CHANNEL = 2, 21
EVENTS, HOUR, DAY = "scheduled-events", 3600, 86_400


def allow(scene, allowed=True):
    scene.discord.server(SERVER, permissions=INVITE.value | FLAGS["create_events"] * allowed)
    return scene.discord.calendar(SERVER)


def requests(scene):
    return [each.method for each in scene.discord.log if EVENTS in each.path]


def state(scene):
    return scene.bot.tournaments.on_server(SERVER)[0].state


async def announce(scene, players=0, channel=CHANNEL, **options):
    host = scene.guest(channel=channel, server=SERVER)
    await host.slash("tournament create", **{"game": "single-draw", "start": "in 2h"} | options)
    for _ in range(players):
        await scene.guest(channel=channel, server=SERVER).press("Register")
    await scene.wait(2)
    return host


async def opened(scene, host):
    number = scene.bot.tournaments.on_server(SERVER)[0].address.id
    shown = (await host.slash("tournament list")).message
    return (await host.press("tournament", shown, values=[number])).message


async def change(scene, host, **changes):
    shown = await opened(scene, host)
    answer = await host.submit(await host.press("Change", shown), changes, shown)
    if "for how long?" in answer.text:
        await host.press("This week only", answer.message)
    await scene.wait(2)


async def cancel(scene, host, ask="Cancel…", confirm="Cancel"):
    question = (await host.press(ask, await opened(scene, host))).message
    await host.press(confirm, question)
    await scene.wait(2)


async def records(scene):
    return await scene.bot.db.read("SELECT * FROM tournament_events")


@scenario
async def test_an_event_follows_its_tournament_through_changes_and_a_skipped_week(scene):
    calendar = allow(scene)
    host = await announce(scene, 2, name="*Club* night", repeat="weekly")
    [event] = calendar.open
    assert (event.name, event.start) == ("*Club* night", round(state(scene).deadline))
    assert event.location == f"https://discord.com/channels/{SERVER}/{CHANNEL}"
    assert "Buy-in 500" in event.description
    assert not any(word in event.description for word in ("Guest", "<@"))
    assert requests(scene) == ["GET", "POST"]  # None for those who register.

    await change(scene, host, name="Finals", start="in 2d", stack="2,500")
    [moved] = calendar.open
    assert (moved.id, moved.name, moved.start) == (event.id, "Finals", round(state(scene).deadline))
    assert moved.start > event.start + DAY
    assert "2,500 chips each" in moved.description

    await cancel(scene, host, "Skip", "Skip it")
    [following] = calendar.open
    assert following.id != event.id
    assert abs(following.start - event.start - 7 * DAY) <= 1
    await cancel(scene, host, confirm="Cancel it")
    assert (calendar.open, await records(scene)) == ([], [])


@scenario
async def test_an_early_start_begins_the_event_and_the_end_ends_it(scene):
    calendar = allow(scene)
    host = await announce(scene, 2)
    await host.press("Start now", (await host.press("Start")).message)
    await scene.wait(5)
    [event] = calendar.open
    assert event.status == ACTIVE
    await cancel(scene, host)
    assert (calendar.open, calendar.get(event.id).status) == ([], COMPLETED)


@scenario
async def test_the_end_is_put_back_while_play_goes_on(scene):
    calendar = allow(scene)
    await announce(scene, 2, start="in 1m", speed="hyper", stack="1000000", clock=600)
    [event] = calendar.open
    await scene.wait(120)
    await scene.restart(down=1600)  # Over half an hour is left, so only later play can move it.
    await scene.wait(1200)
    [later] = calendar.open
    assert (later.id, later.status) == (event.id, ACTIVE)
    assert later.end > event.end


@scenario
async def test_without_the_permission_nothing_is_asked_or_logged(scene, caplog):
    caplog.set_level(logging.WARNING)
    caplog.clear()
    host = await announce(scene)
    await scene.restart()
    await change(scene, host, start="in 3h")
    assert (requests(scene), await records(scene), caplog.messages) == ([], [], [])

    calendar = allow(scene)
    await scene.wait(60)
    assert len(calendar.open) == 1
    allow(scene, False)
    asked = requests(scene)
    await cancel(scene, host)
    await scene.restart()
    await scene.wait(60)
    assert (requests(scene), caplog.messages) == (asked, [])
    allow(scene)
    await scene.wait(2)
    assert (calendar.open, await records(scene)) == ([], [])


@scenario
async def test_only_a_tournament_with_a_start_and_a_public_channel_is_listed(scene):
    calendar, discord, view = allow(scene), scene.discord, FLAGS["view_channel"]
    discord.channel(CHANNEL, SERVER)
    discord.overwrite(CHANNEL, BOT, allowed=view)
    discord.channel(CHANNEL, denied=view)
    host = await announce(scene)
    thread = discord.thread(CHANNEL, host.id)
    await announce(scene, channel=thread.id, start="in 5h")
    discord.archive(thread.id)
    await scene.restart()
    await scene.wait(5)
    assert requests(scene) == []
    for denied, listed in ((0, 2), (view, 0), (0, 2)):
        discord.channel(CHANNEL, denied=denied)
        await scene.wait(10)
        assert len(calendar.open) == listed
    await change(scene, host, start="")
    assert [event.location.rpartition("/")[2] for event in calendar.open] == [str(thread.id)]


@scenario
async def test_an_event_that_an_admin_deletes_stays_deleted_until_next_week(scene):
    calendar = allow(scene)
    host = await announce(scene, repeat="weekly")
    calendar.remove(*calendar.open)
    await change(scene, host, start="in 3d")
    await scene.restart(down=DAY)
    await change(scene, host, name="Again")
    assert calendar.open == []
    await cancel(scene, host, "Skip", "Skip it")
    assert len(calendar.open) == len(await records(scene)) == 1


@pytest.mark.parametrize("away", [2.5 * HOUR, DAY])
@scenario
async def test_a_tournament_that_an_outage_postponed_is_listed_again_once_it_has_a_start(
    scene, away
):
    calendar = allow(scene)
    host = await announce(scene, 2)
    await scene.restart(down=away)
    await scene.wait(10)
    assert calendar.open == []
    await change(scene, host, start="in 1h")
    assert [event.status for event in calendar.open] == [SCHEDULED]


@scenario
async def test_an_event_that_has_begun_is_replaced_when_its_tournament_moves(scene):
    calendar = allow(scene)
    host = await announce(scene)
    calendar.open[0].status = ACTIVE
    await change(scene, host, start="in 1d")
    [event] = calendar.open
    assert (event.status, event.start) == (SCHEDULED, round(state(scene).deadline))


@pytest.mark.parametrize("then", ["wait", "restart", "cancel"])
@scenario
async def test_a_lost_response_makes_no_second_event_and_leaves_none_behind(scene, then):
    calendar = allow(scene)
    scene.discord.disconnect(after=True, method="POST", path=EVENTS, times=1)
    host = await announce(scene)
    if then == "cancel":
        scene.discord.fail(503, path=EVENTS)
        await cancel(scene, host)
    if then != "wait":
        await scene.stop()
        scene.discord.heal()
        await scene.restart()
    await scene.wait(100)
    assert len(calendar.made) == 1
    assert len(calendar.open) == len(await records(scene)) == (then != "cancel")


@scenario
async def test_a_deletion_whose_response_is_lost_is_not_taken_for_an_admins(scene):
    calendar = allow(scene)
    host = await announce(scene)
    scene.discord.disconnect(after=True, method="DELETE", path=EVENTS, times=1)
    await change(scene, host, start="")
    assert calendar.open == []
    await change(scene, host, start="in 1h")
    assert len(calendar.open) == 1


@scenario
async def test_a_server_error_after_the_event_was_made_is_not_repeated_blindly(scene):
    calendar = allow(scene)

    @scene.discord.inject
    def made_but_failed(request):
        if request.method == "POST" and EVENTS in request.path and not calendar.made:
            calendar.create(request.body)
            return 502, 0
        return None

    await announce(scene)
    await scene.wait(100)
    assert len(calendar.made) == 1


@scenario
async def test_a_full_calendar_is_waited_out_and_others_events_are_left_alone(scene):
    calendar = allow(scene)
    others = [calendar.add(7, description="Lowball tournament 1") for _ in range(100)]
    await announce(scene)
    assert calendar.made == []
    calendar.remove(others.pop())
    await scene.wait(60)
    assert [event.id for event in calendar.open] == [each.id for each in others] + calendar.made
    assert len(calendar.made) == 1


@pytest.mark.parametrize("trouble", ["hang", "429", "400"])
@scenario
async def test_trouble_with_events_does_not_hold_up_the_tournament(scene, trouble, caplog):
    allow(scene)
    {
        "hang": lambda: scene.discord.hang(path=EVENTS),
        "429": lambda: scene.discord.rate_limit(500, path=EVENTS),
        "400": lambda: scene.discord.fail(400, 50035, method="POST", path=EVENTS),
    }[trouble]()
    await announce(scene, 2, start="in 2m")
    await scene.wait(120)
    assert state(scene).phase == "playing"
    assert 1 <= len(requests(scene)) <= 8
    assert sum("events of server" in line for line in caplog.messages) == (trouble != "429")


@scenario
async def test_the_audit_finds_an_event_on_the_wrong_server(scene):
    allow(scene)
    await announce(scene)
    await scene.bot.db.write("UPDATE tournament_events SET guild_id = 9")
    assert await audit(scene.path) == [
        "Tournament 1 has an event on the calendar of another server, 9."
    ]
