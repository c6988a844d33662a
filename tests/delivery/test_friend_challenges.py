"""Challenges between friends, through closed DMs, failed sends and restarts."""

import re
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from bot.audit import audit
from bot.errors import Refusal
from bot.opponents.baselines import caller
from tests.challenge.playing import folder, play, same_deals  # noqa: F401
from tests.standin import BOT, CHANNEL, DM, guests, scenario
from tests.standin.models import member_json

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("same_deals")]
DAY = 86_400
ANN, BOB, CY = 70_000_001, 70_000_002, 70_000_003


@pytest.fixture(autouse=True)
def quick_days(monkeypatch):
    """Time never leaps here, and looking for a leap each minute makes three days slow."""
    monkeypatch.setattr("bot.runtime.scheduler.CHECK_EVERY", 3600.0)


def people(scene, *, in_dm=False):
    names = {ANN: "Ann", BOB: "Bob", CY: "Cy"}
    if not in_dm:
        return [scene.guest(user, "panel", name=name) for user, name in names.items()]
    for user in names:
        scene.discord.dm(user)
    return [scene.guest(user, "dm", channel=DM + user, name=name) for user, name in names.items()]


def labels(message):
    return [button.label for button in message.buttons]


def challenge_of(message):
    return int(message.buttons[0].id.split(":")[2])


async def invite(scene, sender, friend):
    await sender.slash("challenge", player=friend)
    await scene.wait(1)
    return scene.messages()[-1]


async def accepted(scene, sender, friend):
    post = await invite(scene, sender, friend)
    await friend.press("Accept", post)
    await scene.wait(1)
    return post


async def finish(scene, message, guest, player=folder, hands=8):
    """Through the service, and then the event that the last hand's button sends."""
    challenge = challenge_of(message)
    await play(scene.bot.challenges, challenge, guest.id, guest.name, player, hands)
    if hands == 8:
        scene.bot.dispatch("challenge_finished", challenge, guest.id)
    await scene.wait(1)


async def listing(guest):
    answer = await guest.slash("challenge")
    return (await guest.press("friends", answer.message)).message


async def get_code(guest):
    answer = await guest.press("Get a code", await listing(guest))
    return re.search(r"code:(\S+)", answer.text)[1], answer.message


async def turn_off(guest, *settings):
    screen = (await guest.slash("settings")).message
    for each in settings:
        await guest.press(each, screen)


def nets(scene, user):
    with closing(sqlite3.connect(scene.path)) as db:
        sql = "SELECT net FROM challenge_attempts JOIN challenge_hands ON attempt_id = id"
        return [net for (net,) in db.execute(f"{sql} WHERE user_id = ? ORDER BY number", (user,))]


@scenario
async def test_both_are_told_once_and_a_rematch_keeps_the_score(scene):
    ann, bob, cy = people(scene)
    post = await invite(scene, ann, bob)
    assert post.pings == (BOB,)
    assert "Accepting asks me to DM you" in post.text
    assert "I'll DM you the result" in ann.private[-1].text
    assert "two other people" in (await cy.press("Accept", post)).text
    await ann.press("Accept", post)
    assert labels(post) == ["Accept", "Decline"]
    await finish(scene, post, ann, caller, hands=1)
    await finish(scene, post, ann)
    await bob.press("Accept", post)
    await finish(scene, post, bob, hands=7)
    assert (ann.dms, bob.dms, labels(post)) == ([], [], ["Open"])

    await finish(scene, post, bob)
    pairs = list(zip(nets(scene, ANN), nets(scene, BOB), strict=True))
    won, lost = sum(a > b for a, b in pairs), sum(a < b for a, b in pairs)
    assert won != lost
    verdict = "You beat **Bob**" if won > lost else "**Bob** beat you"
    assert f"{verdict} {max(won, lost)}–{min(won, lost)}" in ann.dms[0].text
    assert ann.dms[0].content  # Which a phone shows in its notification.
    assert not bob.dms  # He may be about to read it on his screen.
    await scene.restart(down=300)
    await scene.wait(600)
    assert (len(ann.dms), len(bob.dms), len(scene.messages())) == (1, 1, 1)
    assert f"**Ann** {int(won > lost)}, **Bob** {int(won < lost)}." in post.text

    await bob.press("Rematch", post)
    await scene.wait(1)
    await ann.press("Rematch", post)  # Which finds his.
    assert len(scene.messages()) == 2
    await ann.press("Accept", ann.private[-1])
    await scene.wait(1)
    again = scene.messages()[-1]
    await finish(scene, again, ann)
    await finish(scene, again, bob)
    seen = await bob.press("Open", await listing(bob))
    assert f"you {int(won < lost)}, **Ann** {int(won > lost)}, tied 1." in seen.text
    await scene.wait(600)
    assert (len(ann.dms), len(bob.dms)) == (2, 1)
    assert await audit(scene.path) == []

    for damage, found in [
        ("UPDATE duels SET winners = 'ssssssss'", "result differs"),
        (f"UPDATE duels SET friend_id = {CY}", "not the friends"),
        ("INSERT INTO duel_news SELECT challenge_id, 5, NULL FROM duels", "wasn't in it"),
    ]:
        await scene.bot.db.write(damage)
        assert found in " ".join(await audit(scene.path))


@scenario
async def test_a_late_answer_has_three_days_and_stopping_loses_the_rest(scene):
    ann, bob, cy = people(scene)
    post, idle = await invite(scene, ann, bob), await accepted(scene, ann, cy)
    await scene.restart(down=3 * DAY - 600)
    await bob.press("Accept", post)
    await finish(scene, post, ann)
    await finish(scene, post, bob, hands=3)
    await scene.restart(down=3 * DAY - 600)
    await scene.wait(5)
    assert "Neither **Ann** nor **Cy**" in idle.text
    assert ("No result" in cy.dms[0].text, bob.dms) == (True, [])
    await scene.wait(600)
    assert (
        "**Ann** beat you 5–0\n🟨🟨🟨🟥🟥🟥🟥🟥\n-# 🟩 won · 🟥 lost · 🟨 tied" in bob.dms[0].text
    )
    assert "You ran out of time with 5" in bob.dms[0].text
    assert await audit(scene.path) == []


@scenario
async def test_play_pressed_too_late_shows_the_result_and_a_way_on(scene):
    ann, bob, _ = people(scene)
    post = await accepted(scene, ann, bob)
    stale = bob.private[-1]
    await finish(scene, post, ann, hands=1)
    await scene.restart(down=3 * DAY)
    answer = await bob.press("Play", stale)
    assert "**Ann** beat you 1–0" in answer.text
    assert labels(answer.message) == ["Rematch", "All challenges"]


@scenario
async def test_failed_sends_are_tried_again_and_never_doubled(scene):
    ann, bob, _ = people(scene)
    post = await accepted(scene, ann, bob)
    await finish(scene, post, ann)
    scene.discord.fail(503, method="POST", path=f"{DM + ANN}/messages")
    scene.discord.fail(503, method="PATCH", path=f"channels/{CHANNEL}/")
    scene.discord.disconnect(after=True, method="POST", path=f"{DM + BOB}/messages", times=1)
    await finish(scene, post, bob)
    await scene.wait(125)
    assert (len(ann.dms), len(bob.dms), labels(post)) == (0, 1, ["Open"])
    await scene.restart()
    await scene.wait(300)
    scene.discord.heal()
    await scene.wait(300)
    assert (len(ann.dms), len(bob.dms), labels(post)) == (1, 1, ["Rematch"])


@scenario
async def test_without_dms_the_result_is_a_ping_or_waits_in_the_command(scene):
    ann, bob, _ = people(scene)
    scene.discord.close_dms(ANN)
    await turn_off(bob, "DMs", "Pings")
    post = await invite(scene, ann, bob)
    assert post.pings == ()
    assert "Your DMs are off" in (await bob.press("Accept", post)).text
    await finish(scene, post, bob)
    await finish(scene, post, ann)
    await scene.wait(600)
    _, notice = scene.messages()
    assert (notice.pings, ann.dms, bob.dms) == ((ANN,), [], [])
    assert "**Ann** and **Bob** tied" in notice.text
    assert "**Ann**: you tied" in (await bob.slash("challenge")).text
    assert "You and **Ann** tied" in (await bob.press("Open", await listing(bob))).text
    await scene.wait(1)
    assert "**Ann**: you tied" not in (await bob.slash("challenge")).text


@scenario
async def test_saying_no_is_not_a_loss_and_ends_the_asking(scene):
    ann, bob, cy = people(scene)
    declined, ignored = await invite(scene, ann, bob), await invite(scene, ann, cy)
    assert await invite(scene, ann, cy) is ignored
    await bob.press("Decline", declined)
    await scene.wait(1)
    assert "**Bob** has passed" in declined.text
    assert "you can send another" in (await ann.slash("challenge", player=bob)).text
    withdrawn = await invite(scene, bob, ann)
    await bob.press("Withdraw", bob.private[-1])
    await scene.wait(1)
    assert "has withdrawn" in withdrawn.text
    await finish(scene, ignored, ann, hands=1)
    assert "can't take it back" in (await ann.press("Withdraw")).text

    others = [scene.guest(200 + each) for each in range(4)]
    for other in others[:3]:
        await invite(scene, ann, other)
    assert "Nobody has accepted 5" in (await ann.slash("challenge", player=others[3])).text
    everything = await listing(ann)
    assert labels(everything) == ["Open", "Open", "Open", "2 more…", "Get a code"]
    chosen = await ann.press("2 more", everything, values=[1])
    assert "**Bob** has passed" in chosen.text

    late = ignored.buttons[0].id
    await scene.restart(down=3 * DAY)
    assert "wasn't accepted in time" in (await cy.click(ignored, late)).text
    await scene.wait(10)
    assert (ann.dms, bob.dms, cy.dms, labels(ignored)) == ([], [], [], ["Challenge a friend"])
    await scene.restart(down=3 * DAY)
    await scene.wait(100)
    assert await scene.bot.db.read("SELECT DISTINCT friend_id, friend_name FROM duels") == [
        (None, "")
    ]
    assert "Challenges won" not in (await invite(scene, ann, cy)).text
    assert await audit(scene.path) == []


@scenario
async def test_who_cannot_be_challenged(scene, monkeypatch):
    ann, bob, cy = people(scene)
    with monkeypatch.context() as patch:  # Discord sends a named member's permissions here.
        shut_out = {"permissions": "0"}
        patch.setattr(guests, "member_json", lambda *who: member_json(*who) | shut_out)
        assert "can't see this channel" in (await ann.slash("challenge", player=bob)).text
    post = await invite(scene, ann, bob)
    assert "yourself" in (await ann.slash("challenge", player=ann)).text
    assert "Bots don't" in (await ann.slash("challenge", player=scene.guest(BOT))).text
    await ann.slash("admin ban", player=bob, reason="Rude")
    await scene.wait(1)
    assert "can't play on this server" in (await cy.slash("challenge", player=bob)).text
    assert "banned you" in (await bob.slash("challenge", player=cy)).text
    assert "banned you" in (await bob.press("Accept", post)).text
    assert await scene.bot.db.read("SELECT state FROM duels") == [("invited",)]


@scenario
async def test_an_invitation_that_was_not_posted_can_be_made_again(scene):
    ann, bob, _ = people(scene)
    scene.discord.fail(503, method="POST", path="callback")
    ann.slash("challenge", player=bob)
    await scene.wait(60)
    scene.discord.heal()
    assert not scene.messages()
    ann.slash("challenge", player=bob)
    assert (await invite(scene, ann, bob)).pings == (BOB,)
    assert len(scene.messages()) == 1


@scenario
async def test_a_code_works_for_one_person_and_tries_are_limited(scene):
    ann, bob, cy = people(scene, in_dm=True)
    code, screen = await get_code(ann)
    assert (await get_code(ann))[0] == code
    assert "Your code" in (await ann.slash("challenge", code=code)).text
    for _ in range(6):  # A code that works costs no try.
        invitation = await bob.slash("challenge", code=code.lower().replace("-", " "))
        assert "**Ann** challenges you" in invitation.text
    assert "Accepting asks me to DM you" in invitation.text
    assert "doesn't work" in (await cy.slash("challenge", code=code)).text
    for _ in range(4):
        assert "doesn't work" in (await cy.slash("challenge", code="22222-22222")).text
    fresh, _ = await get_code(ann)
    assert "Try again" in (await cy.slash("challenge", code=fresh)).text
    await scene.wait(3600)
    assert "challenges you" in (await cy.slash("challenge", code=fresh)).text

    await bob.press("Accept", invitation.message)
    await finish(scene, screen, ann)
    await finish(scene, screen, bob)
    [result] = ann.dms
    assert "tell them that it's waiting" in (await ann.press("Rematch", result)).text
    assert "tied 0–0" in result.text
    assert "**Ann**: challenges you" in (await bob.slash("challenge")).text
    await scene.wait(600)
    assert (len(bob.dms), cy.dms) == (1, [])


@scenario
async def test_only_one_unused_code_can_be_played_ahead(scene):
    ann, bob, _ = people(scene, in_dm=True)
    code, screen = await get_code(ann)
    first = challenge_of(screen)
    second = challenge_of((await ann.press("Another code", screen)).message)
    begin = partial(scene.bot.challenges.begin, user=ANN, name="Ann", number=1)
    await begin(first)
    with pytest.raises(Refusal, match="another code that is still unused"):
        await begin(second)
    await bob.slash("challenge", code=code)
    assert (await begin(second)).number == 1


@pytest.mark.parametrize("leaver", [0, 1])
@scenario
async def test_either_can_be_forgotten(scene, leaver):
    *pair, cy = people(scene)
    gone, other = pair[leaver], pair[1 - leaver]
    post = await accepted(scene, *pair)
    await finish(scene, post, other, hands=1)
    kept = await accepted(scene, other, cy)
    await gone.press("Forget me", (await gone.slash("forget-me")).message)
    await scene.wait(5)
    with closing(sqlite3.connect(scene.path)) as db:
        assert not re.search(f"{gone.id}|'{gone.name}'", "\n".join(db.iterdump()))
    assert "no longer here" in (await other.press("Open", post)).text
    assert "You and **Cy**" in (await other.press("Open", kept)).text
    await scene.restart(down=3 * DAY)
    await scene.wait(10)
    assert (len(other.dms), gone.dms) == (1, [])
    assert await audit(scene.path) == []
