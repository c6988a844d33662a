"""Share, Ask the room and `/share`."""

import re
import sqlite3
from contextlib import closing

import discord
import pytest

from bot.audit import audit
from bot.store.teaching import shares
from bot.ui.buttons.sharing import REPLAY_FRAME, SHARE_HAND, TALLY, VOTE
from tests.cogs.server import buttons, labels, told, words
from tests.cogs.test_file_reviews import send
from tests.cogs.test_reviews import JUNK, SEVEN, fold_a_seven, shows
from tests.history.stars_text import FOLDS_A_SEVEN

pytestmark = pytest.mark.slow


async def share(server, player=None):
    player = player or server.ann
    await server.slash(player, "hand", number=1)
    return await server.press(player, "Share", server.panel(player))


async def ask(server, decision):
    """About Ann's raise, her standing pat or her fold. Gives the post."""
    await server.slash(server.ann, "review", number=1)
    for _ in range(decision - 1):
        await server.press(server.ann, "Next", server.panel(server.ann), exactly=True)
    result = await server.press(server.ann, "Ask the room", server.panel(server.ann))
    assert not result.response.ephemeral
    return result.response.message


async def played(server):
    await fold_a_seven(server)
    await server.slash(server.ann, "table close")


def posts(server):
    return [each for each in server.public if re.search("shared a hand|asks:", words(each))]


async def forget(server, player):
    await server.slash(player, "forget-me")
    await server.press(player, "Forget me", server.panel(player))


async def test_each_reader_steps_through_a_copy_of_their_own_even_after_a_restart(server):
    await played(server)
    await share(server)
    [post] = posts(server)
    assert len(shows(words(post), SEVEN)) == 5
    await server.restart()
    for reader in (server.bob, server.cy):
        assert "The cards are dealt" in told(await server.press(reader, "Step through", post))
    seen = []
    for _ in range(6):
        await server.press(server.cy, "Next", server.panel(server.cy), exactly=True)
        seen.append(words(server.panel(server.cy)))
    assert "**Ann** raises to" in seen[0]
    assert "🏆 **Bob** wins" in seen[-1]
    assert all(len(shows(each, SEVEN)) == 5 and not shows(each, JUNK) for each in seen)
    assert "The cards are dealt" in words(server.panel(server.bob))
    assert words(posts(server)[0]) == words(post)
    await server.press(server.bob, "Next round", server.panel(server.bob))
    await server.press(server.bob, "Result", server.panel(server.bob))
    assert words(server.panel(server.bob)) == seen[-1]


@pytest.mark.long
async def test_only_a_player_shares_a_hand_and_only_its_channel_sees_it(server):
    await played(server)
    await server.slash(server.cy, "hand", number=1)
    assert "Share" not in labels(server.panel(server.cy))
    forged = SHARE_HAND.id(server.guild.id, 1)
    assert "weren't in" in told(await server.send_id(server.cy, forged, server.panel(server.cy)))
    await share(server)
    elsewhere = (await server.users[server.cy.id].slash("help")).response.message
    answer = await server.send_id(server.cy, REPLAY_FRAME.id(1, 0, 0), elsewhere)
    assert told(answer) == shares.GONE


async def test_a_question_gives_nothing_away_until_one_has_voted(server):
    await played(server)
    post = await ask(server, 3)
    assert "**Ann asks: what would you do?**" in words(post)
    assert not re.search(r"Bob|[Hh]and 1|fold|lost|expert", words(post))
    assert not any(str(server.guild.id) in each.custom_id for each in buttons(post))
    for forged in (REPLAY_FRAME.id(1, 99, 0), TALLY.id(1), VOTE.id(1, "check", 0)):
        assert not re.search("wins|The room", told(await server.send_id(server.cy, forged, post)))

    answer = told(await server.press(server.cy, "Call", post))
    assert re.search(r"1 vote\n▰+ \*\*1\*\* call ← you", answer)
    assert "**The expert** would **raise to" in answer
    assert "**Ann** folded, and lost" in answer
    await server.restart()
    await server.press(server.bob, "Raise", post)
    again = told(await server.press(server.cy, "Fold", post))
    assert "2 votes" in again
    assert "call ← you" in again
    assert "your first vote stands" in again
    own = told(await server.press(server.ann, "Call", post))
    assert "2 votes" in own
    assert "you have no vote" in own
    await server.press(server.players[3], "Call", post)
    await server.press(server.ann, "Count again", server.panel(server.ann))
    assert "**2** call" in words(server.panel(server.ann))
    assert words(posts(server)[0]) == words(post)
    assert await audit(server.settings.database) == []


async def test_a_draw_is_marked_in_private(server):
    await played(server)
    post = await ask(server, 2)
    assert "To throw: 7" in told(await server.press(server.cy, "7", post))
    await server.press(server.cy, "5", server.panel(server.cy))
    await server.press(server.cy, "Draw 2", server.panel(server.cy))
    assert re.search(r"throw 7\S+.5\S+ ← you", words(server.panel(server.cy)))
    assert "2 votes" not in told(await server.press(server.cy, "4", post))
    await server.press(server.bob, "7", post)
    answer = told(await server.press(server.bob, "Stand pat", post))
    assert "stand pat ← you" in answer
    assert "2 votes" in answer
    assert words(posts(server)[0]) == words(post)


async def test_a_channel_cannot_be_flooded(server, monkeypatch):
    monkeypatch.setattr(shares, "MOST_POSTS", 2)
    await played(server)
    await share(server)
    assert "just posted" in told(await share(server))
    await ask(server, 1)
    await server.press(server.ann, "Next", server.panel(server.ann), exactly=True)
    refused = await server.press(server.ann, "Ask the room", server.panel(server.ann))
    assert "You can post 2 hands" in told(refused)
    await share(server, server.bob)
    assert len(posts(server)) == 3
    await server.wait(shares.WINDOW)
    await share(server)
    assert len(posts(server)) == 4


async def test_slow_mode_and_the_members_own_permission_hold(server):
    await played(server)
    server.env.backend.edit_channel(server.channel.id, {"rate_limit_per_user": 60})
    await ask(server, 1)
    assert "slow mode" in told(await share(server))
    quiet = server.guild.create_text_channel(
        "news", overwrites={server.bob: discord.PermissionOverwrite(send_messages=False)}
    )
    hand = (await server.bob.slash(quiet, "hand", number=1)).response.message
    pressed = await server.press(server.bob, "Share", hand)
    assert "You can't post in this channel" in told(pressed)
    assert not [each for each in quiet.history() if not each.flags.ephemeral]
    await server.slash(server.bob, "share")
    assert "**Bob** shared a hand" in words(posts(server)[-1])


async def test_a_hand_from_a_dm_is_posted_with_the_command(server):
    assert "First press" in told(await server.slash(server.ann, "share"))
    server.rng.stack(JUNK, SEVEN)
    await server.users[server.ann.id].slash("play")
    await server.press(server.ann, "Fold", server.dm(server.ann))
    review = (await server.press(server.ann, "Review", server.dm(server.ann))).response.message
    assert shows(words(review), JUNK)
    for label in ("Ask the room", "Share"):
        assert "type `/share`" in told(await server.press(server.ann, label, review))
        await server.slash(server.ann, "share")
    question, replay = posts(server)
    assert "Ada" in words(replay)
    assert "Ada" not in words(question)
    assert not shows(words(question) + words(replay), JUNK)
    assert "**Ann** folded" in told(await server.press(server.bob, "Raise", question))
    assert await audit(server.settings.database) == []
    await server.wait(shares.WAITS)
    assert "First press" in told(await server.slash(server.ann, "share"))


@pytest.mark.long
async def test_an_uploaded_hand_is_shared_without_its_players_names_while_it_is_kept(server):
    await send(server, FOLDS_A_SEVEN)
    await server.press(server.ann, "Review", server.panel(server.ann))
    for label in ("Share", "Ask the room"):
        await server.press(server.ann, label, server.panel(server.ann))
    replay, question = posts(server)
    rivals = set(re.findall(r"Seat \d: (\w+)", FOLDS_A_SEVEN)) - {"Ann"}
    assert rivals
    for post in (replay, question):
        assert "in cents" in words(post)
        assert not any(re.search(rf"\b{clue}\b", words(post)) for clue in (*rivals, "7004"))
    assert "**Ann** folded" in told(await server.press(server.bob, "Fold", question))
    await server.bot.db.write("DELETE FROM uploads")
    await send(server, FOLDS_A_SEVEN)
    assert told(await server.press(server.bob, "Step through", replay)) == shares.GONE
    assert await audit(server.settings.database) == []


@pytest.mark.long
async def test_a_post_that_discord_refused_can_be_tried_again(server):
    await played(server)
    await server.slash(server.ann, "hand", number=1)
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=1)
    await server.press(server.ann, "Share", server.panel(server.ann))
    assert not posts(server)
    await share(server)
    assert len(posts(server)) == 1


async def test_forget_me_takes_a_persons_votes_name_and_shares(server):
    await played(server)
    await share(server)
    await ask(server, 3)
    replay, question = posts(server)
    for voter in (server.bob, server.cy):
        await server.press(voter, "Call", question)
    await forget(server, server.bob)
    assert "1 vote\n" in told(await server.press(server.cy, "Call", question))
    assert "Bob" not in told(await server.press(server.cy, "Step through", replay))
    await forget(server, server.ann)
    assert told(await server.press(server.cy, "Step through", replay)) == shares.GONE
    assert told(await server.press(server.cy, "Call", question)) == shares.GONE
    assert not await server.bot.db.read("SELECT 1 FROM shares UNION SELECT 1 FROM votes")
    assert await audit(server.settings.database) == []


async def test_the_audit_finds_a_share_or_a_vote_that_could_not_be(server):
    await played(server)
    await server.press(server.cy, "Call", await ask(server, 3))
    with closing(sqlite3.connect(server.settings.database)) as db, db:
        db.execute("UPDATE shares SET user_id = ?", (server.cy.id,))
    assert await audit(server.settings.database) == [
        f"Share 1 is of a hand that player {server.cy.id} wasn't in.",
        f"Share 1 has a vote that player {server.cy.id} could not have cast.",
    ]
