"""The daily puzzle keeps to the server's clock. The tests start on Thursday 1 January, UTC."""

from datetime import datetime

import pytest

from bot.audit import audit
from tests.cogs.league import pick
from tests.cogs.server import told, words
from tests.cogs.test_puzzles import answer, daily

pytestmark = pytest.mark.slow


def moment(text):
    return int(datetime.fromisoformat(text).timestamp())


async def wait_until(server, text):
    await server.wait(moment(text) - server.bot.scheduler.now())


async def test_a_morning_and_the_next_evening_in_los_angeles_are_a_streak(server, admin):
    await server.slash(admin, "admin settings", timezone="America/Los_Angeles")
    await wait_until(server, "2026-01-01T07:00-08:00")
    asked = told(await server.slash(server.ann, "puzzle", daily=True))
    await answer(server, server.ann)
    await wait_until(server, "2026-01-02T19:00-08:00")
    answered = await daily(server, server.ann)
    assert "Streak: 2 days" in answered
    assert f"next <t:{moment('2026-01-02T00:00-08:00')}:R>" in asked
    assert f"next <t:{moment('2026-01-03T00:00-08:00')}:R>" in answered
    assert "2 Jan" in told(await server.users[server.ann.id].slash("puzzle", daily=True))
    for when, shown in (("03T23:59", "**Ann** 2 days"), ("04T00:01", "No streaks")):
        await wait_until(server, f"2026-01-{when}-08:00")
        await server.slash(server.bob, "leaderboard")
        assert shown in await pick(server, server.bob, "Measure", "Puzzle streak")
    assert await audit(server.settings.database) == []


async def test_it_is_posted_after_the_servers_midnight(server, admin):
    await server.slash(admin, "admin settings", timezone="Asia/Tokyo")
    await server.slash(admin, "admin daily-puzzle")
    await wait_until(server, "2026-01-01T23:59+09:00")
    assert len(server.public) == 1
    await server.wait(120)
    assert words(server.board).startswith("### Daily challenge, 2 Jan")
    assert f"ends <t:{moment('2026-01-03T00:00+09:00')}:R>" in words(server.board)


async def test_an_answer_takes_its_turn_among_the_persons_heavy_jobs(server):
    await server.slash(server.ann, "puzzle", daily=True)
    async with server.bot.heavy_jobs.admit(server.ann.id):
        assert "Find the best move" in await answer(server, server.ann)
    assert await server.bot.db.read("SELECT answer FROM puzzles") == [(None,)]
