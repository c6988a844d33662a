"""The evening's sheet, when a table closes."""

from bot.tables.sheet import Line
from bot.ui.screens.sheet import sheet_parts
from tests.cogs.club import words


async def test_the_sheet_has_everyone_who_played_with_their_top_ups(club):
    await club.deal(3)
    await club.press(club.ann, "Fold")
    await club.press(club.bob, "Fold")
    await club.slash(club.bob, "table topup", amount="300")
    await club.slash(club.bob, "table leave")
    await club.restart()
    await club.slash(club.ann, "table close")
    assert words(club.board).splitlines()[-3:] == [
        "**Cy** +5 · in 1,000, out 1,005",
        "**Ann** 0 · in 1,000, out 1,000",
        "**Bob** −5 · in 1,300, out 1,295",
    ]


async def test_a_forgotten_player_is_anonymous_on_it(club):
    await club.deal(3)
    await club.check_down()
    await club.slash(club.bob, "table leave")
    await club.slash(club.bob, "forget-me")
    await club.press(club.bob, "Forget me", club.panel(club.bob))
    await club.slash(club.ann, "table close")
    assert "Anonymous" in words(club.board)
    assert "Bob" not in words(club.board)


async def test_a_buried_table_brings_its_sheet_down(club):
    await club.deal(2)
    await club.check_down()
    for _ in range(5):
        await club.cy.send(club.channel, "good game")
    await club.slash(club.ann, "table close")
    assert "The evening's sheet" in words(club.public[-1])


async def test_a_table_that_dealt_no_hand_has_none(club):
    await club.slash(club.ann, "table open", game="triple-draw")
    await club.press(club.ann, "Join")
    await club.slash(club.ann, "table close")
    assert "sheet" not in words(club.board)


def test_a_long_sheet_keeps_its_ends_and_fits():
    sheet = tuple(Line(n, "*" * 32, 10**9, 10**9 - n) for n in range(100))
    content = sheet_parts(sheet)[-1]["content"]
    assert "76 others: −3,762 between them" in content
    assert len(content) < 2500
