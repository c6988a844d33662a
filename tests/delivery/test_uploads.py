"""Play never waits for a picture. Every scenario also checks that each click was answered."""

import asyncio
from itertools import combinations, groupby

import pytest

from bot.ui import pictures
from bot.ui.transport.uploads import LONGEST_REST, SHORTEST_REST
from tests.evenings.checks import showing
from tests.standin import CHANNEL, scenario
from tests.standin.guests import verbs
from tests.standin.models import FLAGS

pytestmark = pytest.mark.slow

PROMPTLY = 2.2  # Seconds. A clock stops after 3.
TROUBLES = {
    "slow": lambda discord: discord.slow_uploads(2.5),
    "very late": lambda discord: discord.slow_uploads(25),
    "slow response": lambda discord: discord.slow_uploads(8, after=True),
    "hanging": lambda discord: discord.hang(uploads=True),
    "dropped": lambda discord: discord.disconnect(uploads=True),
    "response lost": lambda discord: discord.disconnect(uploads=True, after=True),
    "server error": lambda discord: discord.fail(500, uploads=True),
    "limited": lambda discord: discord.fail(403, 400001, uploads=True),
}
each_trouble = pytest.mark.parametrize("trouble", TROUBLES.values(), ids=TROUBLES)


def tables(scene, channel=CHANNEL):
    return [message for message in scene.messages(channel) if not message.content]


def record_looks(scene):
    """Gives a list that gains the time, and whether it has a picture, at each change of a table."""
    looks = []

    def note(message):
        if message.channel == CHANNEL and "cards" in verbs(message) and not message.viewer:
            looks.append((scene.now, bool(message.files)))

    scene.discord.watchers.append(note)
    return looks


def can_move(scene, guest):
    turn = ":".join(map(str, (scene.view().address.id, *scene.view().turn)))
    offered = verbs(guest.screen(guest.habit))
    return any(turn in offered.get(verb, "") for verb in ("check", "call", "pat"))


async def step(scene):
    """The player to act soon has their buttons, and checks, calls or stands pat."""
    guest = scene.guests[(await scene.until(lambda: scene.view().actor)).id]
    await scene.until(lambda: can_move(scene, guest), within=PROMPTLY)
    view, message = scene.view(), guest.screen(guest.habit)
    assert view.due > scene.now + view.options.clock - 2 * PROMPTLY
    offered = verbs(message)
    answer = await guest.click(
        message, offered.get("check") or offered.get("call") or offered["pat"]
    )
    assert answer.body
    assert scene.view().turn != view.turn
    await scene.wait(1)
    return answer


async def play_for(scene, seconds):
    end = scene.now + seconds
    while scene.now < end:
        await step(scene)
        await scene.wait(8)
        if scene.view().actor:
            await scene.move(folds=1)


@pytest.mark.parametrize(
    "habit", ["panel", *(pytest.param(each, marks=pytest.mark.long) for each in ("board", "dm"))]
)
@each_trouble
@scenario
async def test_a_hand_is_played_promptly_and_ends_up_right(scene, trouble, habit):
    await scene.table([habit, "board"], game="single-draw")
    assert tables(scene)[-1].files
    before = tables(scene)
    fault = trouble(scene.discord)
    while scene.view().actor:
        await step(scene)
    assert fault.hits
    assert tables(scene) == before
    await scene.guests[101].slash("table pause")
    await scene.wait(130)
    assert showing(scene, scene.view()) is tables(scene)[-1]


@each_trouble
@scenario
async def test_the_next_hand_is_posted_promptly_and_once(scene, trouble):
    ann, _ = await scene.table(["panel", "panel"], clock=120)
    await scene.guests[scene.view().actor.id].press("Fold")
    await scene.wait(1)
    before, fault = len(tables(scene)), trouble(scene.discord)
    await scene.until(lambda: scene.view().actor)
    await scene.until(lambda: len(tables(scene)) > before, within=PROMPTLY)
    await step(scene)
    await scene.wait(30)
    assert fault.hits
    assert len(tables(scene)) == before + 1
    assert showing(scene, scene.view()) is tables(scene)[-1]
    assert sum(bool(verbs(each)) for each in ann.private) == 1


@scenario
async def test_a_picture_that_lands_on_a_newer_edit_is_covered_at_once(scene):
    await scene.table(["panel"] * 3, clock=120)
    looks = record_looks(scene)
    scene.discord.slow_uploads(10, method="PATCH")
    for _ in range(3):
        await step(scene)
    await scene.wait(15)
    *_, (_, newer), (landed, late), (covered, last) = looks
    assert (newer, late, last) == (False, True, False)
    assert covered - landed < 0.5
    assert showing(scene, scene.view()) is tables(scene)[-1]


@scenario
async def test_no_clock_runs_while_neither_picture_nor_words_get_through(scene):
    ann, bob = await scene.table(["panel", "board"])
    assert scene.view().actor.id == ann.id
    scene.discord.hang(method="PATCH")
    await ann.press("Call", ann.screen("panel"))
    await scene.wait(2 * scene.view().options.clock)
    scene.discord.heal()
    assert scene.view().actor.id == bob.id
    await scene.until(lambda: can_move(scene, bob))
    await scene.wait(1)
    assert scene.view().due > scene.now + scene.view().options.clock - 5


@scenario
async def test_pictures_are_tried_ever_less_often_and_come_back_for_good(scene):
    await scene.table(2)
    looks, fault = record_looks(scene), scene.discord.hang(uploads=True)
    await play_for(scene, 8 * SHORTEST_REST)
    assert fault.hits == 4  # After 0, 2, 6 and 14 minutes.
    scene.discord.heal()
    await play_for(scene, LONGEST_REST + 60)
    assert [look for look, _ in groupby(look for _, look in looks)] == [False, True]


@scenario
async def test_trouble_in_one_channel_leaves_another_its_pictures(scene):
    await scene.table(2, channel=12)
    await scene.table(2)
    scene.discord.fail(500, uploads=True, times=1)
    await step(scene)
    await scene.move(12, folds=0)
    assert (bool(tables(scene)[-1].files), bool(tables(scene, 12)[-1].files)) == (False, True)


@scenario
async def test_waiting_for_a_rate_limit_is_not_a_slow_upload(scene):
    await scene.table(["panel"] * 4)
    looks = record_looks(scene)
    scene.discord.rate_limit(1.9, method="PATCH")
    await scene.play(folds=0)
    assert {look for _, look in looks} == {True}


@scenario
async def test_a_bot_that_is_busy_now_and_then_keeps_to_words_until_it_is_quiet(scene):
    await scene.table(2)
    looks = record_looks(scene)
    for _ in range(3):
        await asyncio.gather(*(scene.bot.services.pacer.wait() for _ in range(220)))
        await scene.move(folds=0)
        await play_for(scene, 15)
    assert {look for _, look in looks} == {False}
    await play_for(scene, 3 * SHORTEST_REST)
    assert [look for look, _ in groupby(look for _, look in looks)] == [False, True]


@scenario
async def test_a_slow_processor_draws_only_some_of_the_pictures(scene):
    loop = asyncio.get_running_loop()
    loop.thread_time = lambda: 0.25
    people = [scene.guest(channel=channel) for channel in range(20, 50)]
    answers = []
    for guest, ranks in zip(people, combinations("3456789", 4), strict=False):
        answers.append(await guest.slash("rank", hand="".join(ranks) + "2", versus="KQ432"))
    loop.thread_time = lambda: 0
    assert [bool(each.message.files) for each in (answers[0], answers[-1])] == [True, False]


@scenario
async def test_a_picture_is_drawn_once_for_the_table_and_its_dms(scene, monkeypatch):
    drawn, draw = [], pictures.table_picture
    monkeypatch.setattr(pictures, "table_picture", lambda table: drawn.append(table) or draw(table))
    await scene.table(["dm", "dm", "board"])
    await scene.play(hands=2, folds=0)
    uploads = [name for request in scene.discord.log for name in request.files]
    assert len(drawn) == len(set(uploads)) < len(uploads)


@scenario
async def test_words_are_used_without_attach_files_and_pictures_once_it_is_given(scene):
    scene.discord.channel(CHANNEL, denied=FLAGS["attach_files"])
    await scene.table(2)
    assert not (await step(scene)).message.files
    assert not any(request.files for request in scene.discord.log)
    scene.discord.channel(CHANNEL, denied=0)
    assert (await step(scene)).message.files


@each_trouble
@scenario
async def test_a_command_with_a_picture_is_answered_in_time_and_once(scene, trouble):
    ann, fault = scene.guest(), trouble(scene.discord)
    answer = await ann.slash("rank", hand="75432", versus="86432")
    await scene.wait(130)
    assert fault.hits == 1
    assert "beats" in answer.text
    assert [*ann.private, *scene.messages()] == [answer.message]


@each_trouble
@scenario
async def test_a_slow_commands_late_picture_does_not_undo_a_later_click(scene, trouble):
    ann, loop = scene.guest(), asyncio.get_running_loop()
    await scene.wait(5)
    loop.thread_time = lambda: 1.4  # So that the answer is deferred, and its picture is an edit.
    fault = trouble(scene.discord)
    await ann.slash("puzzle")
    loop.thread_time = lambda: 0
    [message] = await scene.until(lambda: [each for each in ann.private if each.buttons], within=5)
    first = message.raw
    await ann.click(message, message.buttons[0].id)
    await scene.wait(0.2)
    clicked = message.buttons
    assert message.raw != first
    await scene.wait(130)
    assert (fault.hits, message.buttons, ann.private) == (1, clicked, [message])
