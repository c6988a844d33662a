"""Practice in a DM, in a thread and alone, on the strict stand-in."""

import asyncio

import pytest
from discord import Permissions

from bot.audit import audit
from tests.standin import CHANNEL, DM, scenario

NO_THREADS = Permissions(create_public_threads=True).value


def in_dm(scene, user=500):
    scene.discord.dm(user)
    return scene.guest(user, "dm", channel=DM + user)


async def own_turn(scene, guest, channel=None):
    def view():
        return scene.view(channel or guest.channel)

    while True:
        await scene.until(
            lambda: view().awaits_next or (view().actor and view().actor.id == guest.id), within=120
        )
        if view().actor:
            break
        await scene.wait(1)
        await guest.press("Next hand")
    await scene.wait(1)


async def play_hands(scene, guest, hands):
    """By the verbs of the panel, checking and standing pat."""
    last = scene.view(guest.channel).turn.hand + hands
    while True:
        await own_turn(scene, guest)
        if scene.view(guest.channel).turn.hand >= last:
            return
        [*_, message] = guest.dms
        offered = {button.verb: button.id for button in message.buttons if not button.disabled}
        verb = next(
            each for each in ("check", "call", "pat", "draw", "draw-cards") if each in offered
        )
        assert (await guest.click(message, offered[verb])).redrew


def threads(scene):
    return [channel.id for channel in scene.discord.channels.values() if channel.parent]


def pings(scene):
    seen = []
    scene.discord.watchers.append(lambda m: m.pings and seen.append((scene.now, m)))
    return seen


@scenario
async def test_a_sitting_in_a_dm_has_one_live_panel_and_costs_no_limited_call(scene):
    ann = in_dm(scene)
    await scene.wait(30)
    before = scene.discord.calls["limited"]
    await ann.slash("play", opponents=3)
    await play_hands(scene, ann, 3)
    assert "Hand 3" in ann.dms[-3].text
    assert [message for message in ann.dms if message.buttons] == ann.dms[-1:]
    assert not ann.private
    assert scene.discord.calls["limited"] == before
    assert await audit(scene.path) == []


@scenario
async def test_a_restart_keeps_the_messages_and_asks_discord_nothing_about_the_dm(scene):
    ann = in_dm(scene)
    await ann.slash("play")
    await play_hands(scene, ann, 1)
    await ann.press("fold")
    await scene.wait(1)
    before = list(ann.dms)
    scene.discord.fail(403, 50001, method="GET", path="channels/")
    await scene.restart(down=3_600)
    await scene.wait(5)
    assert ann.dms == before
    await play_hands(scene, ann, 2)
    assert "Hand 3" in ann.dms[-3].text


@scenario
async def test_play_again_in_a_dm_brings_the_game_down_or_starts_the_one_asked_for(scene):
    ann = in_dm(scene)
    await asyncio.gather(*[ann.slash("play", game="single-draw") for _ in range(2)])
    await own_turn(scene, ann)
    table = scene.view(ann.channel).address
    await ann.slash("play")
    await scene.wait(1)
    assert scene.view(ann.channel).address == table
    assert [message for message in ann.dms if message.buttons or message.files] == ann.dms[-2:]

    await ann.slash("play", level="easy")
    await scene.wait(1)
    assert scene.view(ann.channel).options.rules.game == "triple-draw"
    assert "You started another game." in ann.dms[-3].text
    assert len(scene.bot.lobby.tables) == 1


@pytest.mark.parametrize("where", ["dm", "channel"])
@scenario
async def test_alone_there_is_no_clock_and_no_ping_but_an_abandoned_table_closes(scene, where):
    ann, pinged = in_dm(scene) if where == "dm" else scene.guest(), pings(scene)
    await ann.slash("play")
    await own_turn(scene, ann)
    turn = scene.view(ann.channel).turn
    await scene.wait(890)
    assert (scene.view(ann.channel).turn, scene.view(ann.channel).due) == (turn, None)
    await scene.wait(20)
    assert not scene.bot.lobby.tables
    assert "Nobody made a move for 15 minutes." in scene.messages(ann.channel)[-1].text
    assert not pinged
    assert await audit(scene.path) == []


@scenario
async def test_each_move_starts_the_wait_for_an_abandoned_table_again(scene):
    ann = scene.guest()
    await ann.slash("play")
    for _ in range(4):
        await own_turn(scene, ann)
        await scene.wait(800)
        verbs = {button.verb for button in ann.screen("panel").buttons}
        await ann.press(next(each for each in ("check", "call", "pat") if each in verbs))
    assert scene.bot.lobby.tables


@pytest.mark.parametrize("where", ["dm", "channel"])
@scenario
async def test_a_short_clock_pings_in_time_and_an_absent_player_is_not_said_to_leave(scene, where):
    ann, pinged = in_dm(scene) if where == "dm" else scene.guest(), pings(scene)
    await ann.slash("play", clock=10)
    await own_turn(scene, ann)
    due = scene.view(ann.channel).due
    await scene.until(lambda: pinged)
    assert due - pinged[0][0] > 5.5
    await scene.wait(10)
    await own_turn(scene, ann)  # A second miss sits them out.
    await scene.wait(800)
    assert not scene.bot.lobby.tables
    assert "The last player was away for 10 minutes." in scene.messages(ann.channel)[-1].text
    assert where == "channel" or not any(message.pings for message in ann.dms)


@scenario
async def test_the_clock_runs_only_while_a_second_person_is_seated(scene):
    ann, bob, pinged = scene.guest(), scene.guest(), pings(scene)
    await ann.slash("play")
    await own_turn(scene, ann)
    await scene.wait(100)
    await bob.press("join")
    assert scene.view().due == pytest.approx(scene.now + 45, abs=1)
    await scene.wait(10)
    assert [message.pings for _, message in pinged] == [(ann.id,)]
    await bob.slash("table leave")
    assert scene.view().due is None


@pytest.mark.parametrize("level", ["easy", "expert"])
@scenario
async def test_once_you_fold_the_hand_is_finished_at_once(scene, level, repeats):
    ann = in_dm(scene)
    await ann.slash("play", opponents=5, level=level)
    for _ in range(repeats(1, long=4)):
        await own_turn(scene, ann)
        while scene.view(ann.channel).hand.legal.to_call == 0:
            verbs = {button.verb for button in ann.dms[-1].buttons if not button.disabled}
            await ann.press(
                next(each for each in ("check", "pat", "draw", "draw-cards") if each in verbs)
            )
            await own_turn(scene, ann)
        await ann.press("fold")
        assert scene.view(ann.channel).result


@pytest.mark.parametrize("command", ["play", "table open"])
@scenario
async def test_a_taken_channel_gets_a_thread_and_a_link(scene, command):
    await scene.table(2)
    cy = scene.guest(admin=False)
    answer = await cy.slash(command, game="single-draw")
    await scene.wait(3)
    [thread] = threads(scene)
    assert f"<#{thread}>" in answer.text
    assert scene.view(thread).host == cy.id
    assert [m.pings for m in scene.messages(thread) if m.pings] == [(cy.id,)]
    [table] = [message for message in scene.messages(thread) if message.buttons]
    if command == "play":
        assert len(cy.dms) == 1
        assert len(cy.private) == 1  # The link, and no panel in the wrong channel.
        panel = (await cy.press("cards", table)).message
        assert (panel.channel, panel.viewer) == (thread, cy.id)
        assert "You have" in panel.text


@scenario
async def test_simultaneous_commands_keep_to_the_limit_and_leave_no_empty_thread(scene):
    ann = scene.guest(admin=False)
    asked = [ann.slash(command, game="triple-draw") for command in ("play", "table open") * 3]
    await asyncio.gather(*asked)
    await scene.wait(5)
    assert len(scene.bot.lobby.tables) == 3
    assert len(threads(scene)) == 2


@scenario(max_tables=1)
async def test_a_full_server_gets_no_thread_but_a_dm_still_plays(scene):
    await scene.table(1)
    assert "limit of 1" in (await scene.guest().slash("play")).text
    assert not threads(scene)
    await in_dm(scene).slash("play")
    assert len(scene.bot.lobby.tables) == 2


@pytest.mark.parametrize("why", ["denied", "failing"])
@scenario
async def test_without_a_thread_each_caller_is_told_what_they_can_do(scene, why):
    host, other = scene.guest(admin=False), scene.guest(admin=False)
    await host.slash("table open", game="triple-draw")
    if why == "denied":
        scene.discord.channel(CHANNEL, denied=NO_THREADS)
    else:
        scene.discord.fail(400, 160006, path="threads")
    assert "`/table close`" in (await host.slash("play")).text
    advice = (await other.slash("play")).text
    assert "/table close" not in advice
    assert "`/table join`" in advice
    assert "DM" in advice


@scenario
async def test_leaving_offers_the_same_game_again_and_a_double_tap_starts_one(scene):
    ann = scene.guest()
    await ann.slash("play", game="single-draw", level="easy", opponents=2)
    options = scene.view().options
    farewell = (await ann.slash("table leave")).message
    await scene.wait(1)
    assert not scene.bot.lobby.tables
    await asyncio.gather(ann.press("Play again", farewell), ann.press("Play again", farewell))
    await scene.wait(1)
    assert not threads(scene)
    assert scene.view().options == options
    assert [player.level for player in scene.view().players] == [None, "easy", "easy"]


@pytest.mark.parametrize("how", ["button", "command", "time"])
@pytest.mark.parametrize("hands_later", [0, 2])
@scenario(hand_pause=20)
async def test_only_someone_cashed_out_unawares_is_told_that_they_were_away(
    scene, how, hands_later
):
    guests = await scene.table(3, clock=300)
    ann = next(guest for guest in guests if guest.id != scene.view().actor.id)
    await ann.press("More")
    await ann.press("exit")
    await scene.play(hands=1 + hands_later)
    assert scene.view().find(ann.id).away
    if how == "time":
        await scene.wait(601)
    else:
        await (ann.press("leave") if how == "button" else ann.slash("table leave"))
    await scene.wait(2)
    said = "\n".join(message.text for message in [*ann.dms, *ann.private])
    assert ("You were away" in said) == (how == "time")
    assert "cashed out" in said or "You left" in said


@pytest.mark.parametrize("where", ["dm", "channel"])
@scenario
async def test_leave_is_answered_with_the_closed_table_and_play_again(scene, where):
    ann = in_dm(scene) if where == "dm" else scene.guest()
    await ann.slash("play", opponents=5, clock=120)
    await own_turn(scene, ann)
    view = scene.view(ann.channel)
    answer = await ann.click(scene.messages(ann.channel)[-1], f"lb:leave:{view.address.id}")
    assert answer.redrew
    assert not scene.bot.lobby.tables
    await scene.wait(1)
    assert not any(each.text.startswith("You left") for each in ann.private)
    await ann.press("Play again", answer.message)
    assert scene.view(ann.channel).options == view.options
    assert len(scene.view(ann.channel).players) == 6


@pytest.mark.slow
@scenario
async def test_a_crowd_of_dm_tables_comes_back_from_a_restart_within_discords_limits(scene):
    crowd = [in_dm(scene, user) for user in range(500, 600)]
    await asyncio.gather(*(guest.slash("play") for guest in crowd))
    await asyncio.gather(*(own_turn(scene, guest) for guest in crowd))
    await asyncio.gather(*(guest.press("fold") for guest in crowd))
    await scene.wait(3)
    before = [guest.dms[-1] for guest in crowd]
    await scene.restart()
    await scene.wait(30)
    assert [guest.dms[-1] for guest in crowd] == before
    await asyncio.gather(*(own_turn(scene, guest) for guest in crowd))
    for guest in crowd:
        assert scene.view(guest.channel).turn.hand > 1
        assert "Your turn" in guest.dms[-1].text
    assert not scene.discord.statuses[429]


@scenario
async def test_a_review_is_not_left_under_a_deleted_panel(scene):
    ann, _ = await scene.table(2)
    await scene.play(folds=1)
    assert "Hand 1" in (await ann.press("Review", ann.screen("panel"))).text
    await scene.play()
    assert not scene.discord.orphans
