"""What a release stored must open, whole, in every later one. Never edit a file in `released/`."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.audit import audit
from bot.cards import spell
from bot.store import hands, standings, statistics
from bot.store.database import Database
from bot.store.profiles import Preferences
from bot.tables import host_controls
from tests.director.harness import TournamentHarness
from tests.tables.harness import GUILD

FORMAT_1 = Path(__file__).parent / "released" / "format-1.sql"


async def test_format_1_opens_and_plays_on(tmp_path):
    harness = TournamentHarness(tmp_path / "lowball.db")
    with closing(sqlite3.connect(harness.db.path)) as db:
        db.executescript(FORMAT_1.read_text("utf-8"))
    await harness.start(100.0)
    try:
        await harness.restart()
        await harness.audit()

        played = await hands.one(harness.db, GUILD, ord("A"), 1)
        assert (spell(played.record.dealt[2]), played.record.net(2)) == ("Td2c3cTs7c", -20)
        assert (await standings.all_time(harness.db, GUILD, ord("A")))[:3] == (1, -20, -2_000_000)
        stats = await statistics.read(harness.db, GUILD, ord("A"), statistics.Scope())
        assert (stats.tally.raised, stats.graph) == (1, [(0, 0), (1, -20)])

        assert (harness.view.turn, harness.view.actor.name) == ((2, 1), "C")
        assert spell(harness.panel("C").marks) == "8s"
        assert harness.player("B").preferences == Preferences(pings=False)
        await harness.finish()
        await harness.table.apply(host_controls.shut, "")
        assert [line.bought for line in harness.view.sheet] == [1000] * 3

        assert (harness.sizes, harness.places) == ([4, 4], {5: 9})
        assert harness.state.find(2).stack == 20_250
        assert harness.state.notices[1].players == (1, 3, 7, 6)
        await harness.knock_out(harness.tables[0], 1)
        assert len(harness.places) == 2
        await harness.audit()
    finally:
        await harness.db.close()


async def test_a_format_1_backup_is_audited_and_left_as_it_is(tmp_path):
    backup = tmp_path / "backup.db"
    with closing(sqlite3.connect(backup)) as db:
        db.executescript(FORMAT_1.read_text("utf-8"))
        before = backup.read_bytes()
        assert await audit(backup) == []
        assert backup.read_bytes() == before
        db.executescript("UPDATE accounts SET balance = balance + 1 WHERE kind = 'house'")
    assert "sum to 1, not to zero" in (await audit(backup))[0]


async def test_those_forgotten_under_format_1_are_told_from_computers(tmp_path):
    db = Database(tmp_path / "lowball.db")
    with closing(sqlite3.connect(db.path)) as old:
        old.executescript(FORMAT_1.read_text("utf-8"))
        old.executescript(
            "UPDATE hand_players SET user_id = NULL, name = 'Anonymous 1' WHERE name = 'A';"
            "UPDATE hand_players SET user_id = NULL, name = 'Ada (computer)' WHERE name = 'B'"
        )
    await db.open()
    try:
        assert await db.read("SELECT name FROM hand_players WHERE forgotten") == [("Anonymous 1",)]
    finally:
        await db.close()
