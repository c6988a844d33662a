"""A challenge between friends, played by its buttons from the invitation to the result."""

import discord
import pytest

from tests.challenge.playing import same_deals  # noqa: F401
from tests.cogs.server import labels, offers, told, words

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("same_deals")]

ONWARD = ("Deal", "Next hand", "Check", "Stand pat", "Fold", "Your result")


async def play_through(server, player):
    while not offers(screen := server.panel(player), "All challenges"):
        await server.press(player, next(each for each in ONWARD if offers(screen, each)), screen)


@pytest.mark.long
async def test_the_first_to_finish_is_sent_the_result_and_the_second_sees_it(server):
    ann, bob = server.ann, server.bob
    await server.slash(ann, "challenge", player=bob)
    [post] = server.public
    assert [each.id for each in post.mentions] == [bob.id]
    await server.press(ann, "Play", server.panel(ann))
    await play_through(server, ann)
    assert "**Bob** has yet to accept" in words(server.panel(ann))
    assert "The result comes once they have too" in words(server.panel(ann))

    await server.press(bob, "Accept", post)
    await server.restart()
    assert "**Ann**: 8 hands for you to play" in told(await server.slash(bob, "challenge"))
    for label in ("With friends", "Open", "Play"):
        await server.press(bob, label, server.panel(bob))
    await play_through(server, bob)
    assert "You and **Ann** tied" in words(server.panel(bob))
    assert labels(server.panel(bob)) == ["Review", "Rematch", "All challenges"]
    await server.wait(300)
    [sent] = server.dms(ann)
    assert "You and **Bob** tied" in words(sent)
    assert not server.dms(bob)
    assert labels(server.public[0]) == ["Rematch"]
    await server.press(ann, "Your hands", sent)
    assert offers(server.dm_answer(ann), "Review")
    assert await server.wallet(ann) == await server.wallet(server.cy)


async def test_an_invitation_needs_a_channel_where_its_sender_can_post(server):
    quiet = server.guild.create_text_channel(
        "news", overwrites={server.ann: discord.PermissionOverwrite(send_messages=False)}
    )
    assert "can't post" in told(await server.ann.slash(quiet, "challenge", player=server.bob))
    assert await server.bot.db.read("SELECT * FROM duels") == []
