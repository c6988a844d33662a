import discord
import pytest

from bot.teaching.outside_help import IN_A_HAND
from tests.cogs.server import parts, pictures, told, words

pytestmark = pytest.mark.slow


def selects(message):
    return [part for part in parts(message) if isinstance(part, discord.SelectMenu)]


def chosen(message):
    return [option.label for menu in selects(message) for option in menu.options if option.default]


async def pick(server, label):
    message = server.panel(server.ann)
    ((menu, option),) = [(m, o) for m in selects(message) for o in m.options if o.label == label]
    return await server.ann.select(message, [option.value], custom_id=menu.custom_id)


async def test_a_chart_is_private_and_its_selects_move_about_the_table(server):
    answer = told(await server.slash(server.ann, "ranges"))
    assert "Limit Triple Draw" in answer
    assert "Pat: raise 8-7 or better" in answer
    assert len(pictures(server.panel(server.ann))) == 1
    assert not server.public
    assert chosen(server.panel(server.ann)) == ["Button, first in"]

    await pick(server, "Big blind against hijack")
    assert chosen(server.panel(server.ann)) == ["Big blind against hijack"]
    assert "vs 2 BB. Raises to 3." in words(server.panel(server.ann))
    await pick(server, "Under the gun, first in")
    assert "Draw three with a 2: fold" in words(server.panel(server.ann))


async def test_changing_the_table_keeps_to_seats_that_exist(server):
    options = {"game": "single-draw", "seats": 7, "seat": "under the gun", "stack": 12, "ante": 0.3}
    await server.slash(server.ann, "ranges", **options)
    await pick(server, "Cutoff, first in")
    await pick(server, "Cutoff against lojack")
    await pick(server, "Under the gun, first in")
    await server.press(server.ann, "Change", server.panel(server.ann))
    await pick(server, "Limit Triple Draw")
    assert chosen(server.panel(server.ann)) == [
        "Limit Triple Draw",
        "6 seats",
        "12 big blinds each",
        "Big-blind ante of 0.3 BB",
    ]
    for label in ("3 seats", "5 big blinds each", "Big-blind ante of 1.5 BB"):
        await pick(server, label)
    await server.press(server.ann, "Show the chart", server.panel(server.ann))
    assert "3 seats, 5 BB, ante 1.5 BB" in words(server.panel(server.ann))
    assert chosen(server.panel(server.ann)) == ["Button, first in"]


async def test_in_a_dm(server):
    await server.users[server.ann.id].slash("ranges", game="single-draw", facing="button")
    assert chosen(server.dm_answer(server.ann)) == ["Big blind against button"]


async def test_without_pictures_the_words_stand_alone(server):
    everyone = server.guild.default_role
    overwrites = {everyone: discord.PermissionOverwrite(attach_files=False)}
    channel = server.guild.create_text_channel("plain", overwrites=overwrites)
    result = await server.ann.slash(channel, "ranges")
    assert not pictures(result.response.message)
    assert "Pat: raise 8-7 or better" in told(result)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"seats": 7}, "takes 2 to 6 players"),
        ({"betting": "no-limit"}, "Triple Draw is a limit game"),
        ({"seat": "hijack", "facing": "button"}, "from a seat before yours"),
        ({"facing": "big blind"}, "from a seat before yours"),
    ],
)
async def test_a_table_that_cannot_be_is_explained(server, options, reason):
    assert reason in told(await server.slash(server.ann, "ranges", **options))


async def test_nothing_answers_during_a_hand_for_chips(server):
    await server.slash(server.ann, "ranges")
    chart = server.panel(server.ann)
    await server.slash(server.ann, "ranges")
    await server.press(server.ann, "Change", server.panel(server.ann))
    table = server.panel(server.ann)
    await server.deal()
    assert told(await server.slash(server.ann, "ranges")) == IN_A_HAND
    assert told(await server.press(server.ann, "Change", chart)) == IN_A_HAND
    assert told(await server.press(server.ann, "Show the chart", table)) == IN_A_HAND
    seat = selects(chart)[0].custom_id
    assert told(await server.ann.select(chart, ["2"], custom_id=seat)) == IN_A_HAND
    assert "Plays" in told(await server.slash(server.cy, "ranges"))
