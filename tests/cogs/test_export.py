"""`/admin export`."""

import csv
from io import StringIO

import pytest

from bot.store.league import periods
from tests.cogs.league import elsewhere, end_season
from tests.cogs.server import told
from tests.store.challenge_days import add_day, beating
from tests.store.results import tournament, walk

pytestmark = pytest.mark.slow


async def export(server, admin, **options):
    answer = (await server.slash(admin, "admin export", **options)).response
    [file] = answer.attachments
    data = await file.read()
    assert answer.ephemeral
    assert data.startswith(b"\xef\xbb\xbf")
    return file.filename, list(csv.reader(StringIO(data.decode("utf-8-sig"), newline="")))


async def test_it_holds_every_measure_with_numbers_as_numbers(server, admin):
    db, guild = server.bot.db, server.guild.id
    await walk(db, 3, None, guild=guild, practice=True)
    await tournament(db, 7, server.ann.id, guild=guild)
    await walk(db, server.ann.id, 7, times=100, guild=guild, name="名前")
    name, rows = await export(server, admin)
    assert name == "standings-season-1.csv"
    assert [",".join(row) for row in rows[1:]] == [
        f"1,<@{server.ann.id}>,名前,400,100,500,50.0,1,1,-100,0,,,0,",
        "2,<@7>,Player 7,-400,100,-500,-50.0,1,3,100,0,,,0,",
        ",<@3>,Player 3,,0,0,,0,0,0,1,0.5,,0,",
    ]
    assert {len(row) for row in rows} == {len(rows[0])}


async def test_it_holds_the_challenge_unless_one_game_is_chosen(server, admin):
    db, guild = server.bot.db, server.guild.id
    await walk(db, 1, 2, guild=guild)
    today = periods.day_of(server.bot.scheduler.now())
    await add_day(db, guild, today, {2: beating(4), 3: beating(8)}, name="={}")
    _, rows = await export(server, admin)
    assert [row[2:3] + row[-3:] for row in rows] == [
        ["name", "challenge_rank", "challenge_days", "challenge_percent"],
        ["Player 1", "", "0", ""],
        ["Player 2", "2", "1", "37.5"],
        ["'=3", "1", "1", "87.5"],
    ]
    _, rows = await export(server, admin, game="triple-draw")
    assert [row[-1] for row in rows[1:]] == ["", ""]


async def test_no_name_becomes_a_formula(server, admin):
    risky = ["=1+1", "+1", "-1", "@SUM(A1)", "\tx", "\rx", " =1", "＝1", '"=1']
    for user, name in enumerate([*risky, "a;=1", 'Jo-Jo, "J"'], 1):
        await walk(server.bot.db, user, 99, guild=server.guild.id, name=name)
    _, rows = await export(server, admin)
    assert [row[2] for row in rows[1:-1]] == [*(f"'{n}" for n in risky), "a;'=1", 'Jo-Jo, "J"']


async def test_it_takes_a_period_a_season_or_a_game_of_this_server_only(server, admin):
    await walk(server.bot.db, 1, 2, guild=server.guild.id)
    await end_season(server, admin)
    name, rows = await export(server, admin, season=1, game="triple-draw")
    assert (name, len(rows)) == ("standings-season-1-triple-draw.csv", 3)
    assert await export(server, admin, period=periods.ALL_TIME) == ("standings-all-time.csv", rows)
    for options, refusal in [
        ({}, "no results to export (Season 2 · Both games)"),
        ({"season": 1, "game": "single-draw"}, "no results"),
        ({"season": 3}, "no season 3 yet"),
        ({"season": 1, "period": periods.THIS_SEASON}, "only one"),
    ]:
        assert refusal in told(await server.slash(admin, "admin export", **options))
    abroad, hall = elsewhere(server, admin)
    assert "no results" in told(await abroad.slash(hall, "admin export", period=periods.ALL_TIME))
