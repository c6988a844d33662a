"""Faults that the evenings found, each in its shortest form."""

from bot.ui.transport.destination import TOKEN_LIFE
from tests.evenings.checks import showing
from tests.standin import DM, scenario


@scenario
async def test_a_clock_runs_on_when_the_actors_panel_loses_its_token(scene):
    await scene.table(["panel", "panel"])
    for _ in range(2):
        await scene.move(folds=0)
    await scene.wait(10)
    turn = scene.view().turn
    scene.discord.fail(401, 50027, path="^webhooks")
    await scene.wait(scene.view().options.clock + 30)
    assert scene.view().turn != turn


@scenario
async def test_a_clock_runs_on_when_the_panels_token_expires_during_the_turn(scene):
    """The table message finds that it needs the moves just as an edit of it ends."""
    ann, _ = await scene.table(["panel", "panel"])
    for _ in range(2):
        await scene.move(folds=0)
    turn = scene.view().turn
    await ann.slash("table pause")
    await scene.wait(TOKEN_LIFE - 20)
    await ann.slash("table resume")
    await scene.wait(scene.view().options.clock + 30)
    assert scene.view().turn != turn


@scenario
async def test_a_post_whose_response_was_lost_is_brought_up_to_date(scene):
    ann, _ = await scene.table(2)
    await scene.play(folds=1)
    lost = scene.discord.disconnect(after=True, method="POST", path="^channels/11/messages")
    await scene.until(lambda: lost.hits)
    await ann.slash("table pause")
    lost.lift()
    await scene.wait(20)
    assert showing(scene, scene.view())


@scenario
async def test_an_answer_that_outlives_the_bot_logs_no_error(scene):
    await scene.table(2)
    scene.discord.hang(path="callback$")
    scene.guests[scene.view().actor.id].press("call")
    await scene.wait(0.5)
    await scene.restart(down=60)
    assert not scene.errors


@scenario
async def test_a_restart_does_not_edit_a_dm_panel_that_was_deleted(scene):
    """It was deleted so as to go under the table, and the new one never got through."""
    ann, _ = await scene.table(["dm", "dm"])
    await scene.move(folds=1)
    deleted, posts = [], []

    def fault(request):
        """The table's first posts fail, so the panel lands above it."""
        interaction = not request.limited and scene.discord.interactions.get(request.ids[1])
        if (interaction.channel.id if interaction else request.ids[0]) != DM + ann.id:
            return None
        if request.method == "DELETE":
            deleted.append(request)
        if request.method != "POST":
            return None
        posts.append(request)
        return (500, 0) if deleted or len(posts) <= 2 else None

    scene.discord.inject(fault)
    await scene.wait(15)
    assert deleted
    await scene.stop()
    scene.discord.heal()
    await scene.restart()
    await scene.wait(5)
    assert not scene.discord.statuses[404]
