"""`/leaderboard` and its seasons."""

import asyncio

from bot.director.audit import audit
from bot.errors import Refusal
from bot.store import seasons
from tests.cogs.club import HAND_PAUSE, offers, told, words
from tests.cogs.league import elsewhere, end_season, menu, options, pick
from tests.store.results import tournament, walk


async def ann_folds_to_bob(club):
    await club.deal(2)
    await club.press(club.ann, "Fold")


async def test_each_select_keeps_the_others_choices_even_across_a_restart(club):
    await ann_folds_to_bob(club)
    await tournament(club.bot.db, club.ann.id, 7, guild=club.guild.id, at=club.bot.scheduler.now())
    assert "+95 · 1 hand, 1 tournament" in told(await club.slash(club.ann, "leaderboard"))
    assert "Week of 29 Dec 2025" in await pick(club, club.ann, "Period", "This week")
    assert "at 3 points" in await pick(club, club.ann, "Measure", "Tournament points")
    await club.restart()
    assert "No tournaments yet" in await pick(club, club.ann, "Game", "Single Draw")
    menus = [menu(club.panel(club.ann), name) for name in ("Period", "Game", "Measure")]
    chosen = [option.label for each in menus for option in each.options if option.default]
    assert chosen == ["This week", "Single Draw", "Tournament points"]


async def test_the_win_rate_states_its_minimum(club):
    await walk(club.bot.db, club.ann.id, 7, times=99, guild=club.guild.id)
    await walk(club.bot.db, 8, 7, guild=club.guild.id)
    await club.slash(club.ann, "leaderboard")
    board = await pick(club, club.ann, "Measure", "Big blinds per 100 hands")
    assert "at least 100 hands" in board
    assert "🥇 **Player 7** −50.0 bb/100 · 100 hands" in board
    assert "You need 1 more hand to be ranked." in board


async def test_practice_shows_against_the_computer(club):
    await club.slash(club.ann, "play", clock=600)
    while club.view.actor:
        if club.view.actor.computer:
            await club.wait(13)
        else:
            move = next(m for m in ("Check", "Call", "Stand pat") if offers(club.board, m))
            await club.press(club.ann, move)
    await club.slash(club.ann, "leaderboard")
    board = await pick(club, club.ann, "Measure", "Against the computer")
    assert "🥇 **Ann**" in board
    assert "bb · 1 hand\nYou are" in board
    assert await audit(club.settings.database) == []


async def test_a_season_ends_with_a_podium_and_stays_readable(club, admin):
    await ann_folds_to_bob(club)
    await end_season(club, admin)
    podium = club.public[-1]
    assert "Season 1 is over" in words(podium)
    assert "🥇 **Bob** +5 · 1 hand\n🥈 **Ann** −5" in words(podium)
    assert "No hands yet" in told(await club.slash(club.ann, "leaderboard"))

    await club.wait(HAND_PAUSE)
    await club.press(club.bob, "Fold")
    club.guild.remove_member(club.bob)
    assert "🥇 **Ann** +5" in told(await club.slash(club.cy, "leaderboard"))
    assert "🥇 **Bob** +5" in await pick(club, club.cy, "Period", "Season 1")
    assert (await pick(club, club.cy, "Period", "All time")).count("🥇") == 2
    assert "You were **#2**, at −5." in told(await club.press(club.ann, "Full standings", podium))
    assert await audit(club.settings.database) == []
    abroad, hall = elsewhere(club, admin)
    assert "End season 1?" in told(await abroad.slash(hall, "admin end-season"))


async def test_a_double_click_ends_one_season_and_cancel_ends_none(club, admin):
    await club.press(
        admin, "Cancel", (await club.slash(admin, "admin end-season")).response.message
    )
    question = (await club.slash(admin, "admin end-season")).response.message
    await club.press(admin, "End season 1", question)
    assert "This is season 2" in told(await club.press_late(admin, "End season 1", question))
    assert ["Nobody played" in words(message) for message in club.public] == [True]

    racing = [seasons.end(club.bot.db, club.guild.id, 2, 0) for _ in range(2)]
    first, second = await asyncio.gather(*racing, return_exceptions=True)
    assert (first, type(second)) == (None, Refusal)


async def test_a_podium_with_many_ties_fits_and_its_names_stay_text(club, admin):
    for winner in range(1, 61):
        await walk(club.bot.db, winner, 99, guild=club.guild.id, name="@everyone **x**")
    await end_season(club, admin)
    assert words(club.board).count("🥇 **@\u200beveryone \\*\\*x\\*\\***") == 6
    assert "and 54 more, tied" in words(club.board)


async def test_every_past_season_can_be_reached_and_left(club):
    for season in range(1, 41):
        await seasons.end(club.bot.db, club.guild.id, season, 0)
    await club.slash(club.ann, "leaderboard")
    for way, end in (("earlier…", "Season 1"), ("later…", "Season 40")):
        seen = set()
        while True:
            offered = options(club.panel(club.ann), "Period")
            seen |= offered.keys()
            if not (step := next((label for label in offered if label.endswith(way)), None)):
                break
            await pick(club, club.ann, "Period", step)
        assert seen >= {f"Season {season}" for season in range(1, 41)}
        assert f"{end} · " in await pick(club, club.ann, "Period", end)
