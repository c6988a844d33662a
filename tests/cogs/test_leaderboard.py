"""`/leaderboard` and its seasons."""

import asyncio

import pytest

from bot.audit import audit
from bot.errors import Refusal
from bot.store.league import seasons
from tests.cogs.league import elsewhere, end_season, menu, options, pick
from tests.cogs.server import HAND_PAUSE, offers, told, words
from tests.store.results import tournament, walk

pytestmark = pytest.mark.slow


async def ann_folds_to_bob(server):
    await server.deal(2)
    await server.press(server.ann, "Fold")


async def test_each_select_keeps_the_others_choices_even_across_a_restart(server):
    await ann_folds_to_bob(server)
    await tournament(
        server.bot.db, server.ann.id, 7, guild=server.guild.id, at=server.bot.scheduler.now()
    )
    assert "+95 · 1 hand, 1 tournament" in told(await server.slash(server.ann, "leaderboard"))
    assert "Week of 29 Dec 2025" in await pick(server, server.ann, "Period", "This week")
    assert "at 3 points" in await pick(server, server.ann, "Measure", "Tournament points")
    await server.restart()
    assert "No points yet" in await pick(server, server.ann, "Game", "Single Draw")
    menus = [menu(server.panel(server.ann), name) for name in ("Period", "Game", "Measure")]
    chosen = [option.label for each in menus for option in each.options if option.default]
    assert chosen == ["This week", "Single Draw", "Tournament points"]


async def test_the_win_rate_states_its_minimum(server):
    await walk(server.bot.db, server.ann.id, 7, times=99, guild=server.guild.id)
    await walk(server.bot.db, 8, 7, guild=server.guild.id)
    await server.slash(server.ann, "leaderboard")
    board = await pick(server, server.ann, "Measure", "Big blinds per 100 hands")
    assert "at least 100 hands" in board
    assert "🥇 **Player 7** −50.0 bb/100 · 100 hands" in board
    assert "You need 1 more hand to be ranked." in board


async def test_practice_shows_against_the_computer(server):
    await server.slash(server.ann, "play", clock=600)
    while server.view.actor:
        if server.view.actor.computer:
            await server.wait(13)
        else:
            panel = server.panel(server.ann)
            move = next(m for m in ("Check", "Call", "Stand pat") if offers(panel, m))
            await server.press(server.ann, move, panel)
    await server.slash(server.ann, "leaderboard")
    board = await pick(server, server.ann, "Measure", "Against the computer")
    assert "🥇 **Ann**" in board
    assert "bb · 1 hand\nYou are" in board
    assert await audit(server.settings.database) == []


async def test_a_season_ends_with_a_podium_and_stays_readable(server, admin):
    await ann_folds_to_bob(server)
    await end_season(server, admin)
    podium = server.public[-1]
    assert "Season 1 is over" in words(podium)
    assert "🥇 **Bob** +5\n🥈 **Ann** −5" in words(podium)
    assert "No hands yet" in told(await server.slash(server.ann, "leaderboard"))

    await server.wait(HAND_PAUSE)
    await server.press(server.bob, "Fold")
    server.guild.remove_member(server.bob)
    assert "🥇 **Ann** +5" in told(await server.slash(server.cy, "leaderboard"))
    assert "🥇 **Bob** +5" in await pick(server, server.cy, "Period", "Season 1")
    assert (await pick(server, server.cy, "Period", "All time")).count("🥇") == 2
    assert "You were **#2**, at −5." in told(
        await server.press(server.ann, "Full standings", podium)
    )
    assert await audit(server.settings.database) == []
    abroad, hall = elsewhere(server, admin)
    assert "End season 1?" in told(await abroad.slash(hall, "admin end-season"))


async def test_a_double_click_ends_one_season_and_cancel_ends_none(server, admin):
    await server.press(
        admin, "Cancel", (await server.slash(admin, "admin end-season")).response.message
    )
    question = (await server.slash(admin, "admin end-season")).response.message
    await server.press(admin, "End season 1", question)
    assert "This is season 2" in told(await server.press_late(admin, "End season 1", question))
    assert ["Nobody played" in words(message) for message in server.public] == [True]

    racing = [seasons.end(server.bot.db, server.guild.id, 2, 0) for _ in range(2)]
    first, second = await asyncio.gather(*racing, return_exceptions=True)
    assert (first, type(second)) == (None, Refusal)


async def test_a_podium_with_many_ties_fits_and_its_names_stay_text(server, admin):
    for winner in range(1, 61):
        await walk(server.bot.db, winner, 99, guild=server.guild.id, name="@everyone **x**")
    await end_season(server, admin)
    assert words(server.board).count("🥇 **@\u200beveryone \\*\\*x\\*\\***") == 6
    assert "and 54 more, tied" in words(server.board)


async def test_every_past_season_can_be_reached_and_left(server):
    for season in range(1, 41):
        await seasons.end(server.bot.db, server.guild.id, season, 0)
    await server.slash(server.ann, "leaderboard")
    for way, end in (("earlier…", "Season 1"), ("later…", "Season 40")):
        seen = set()
        while True:
            offered = options(server.panel(server.ann), "Period")
            seen |= offered.keys()
            if not (step := next((label for label in offered if label.endswith(way)), None)):
                break
            await pick(server, server.ann, "Period", step)
        assert seen >= {f"Season {season}" for season in range(1, 41)}
        assert f"{end} · " in await pick(server, server.ann, "Period", end)
