"""A stored state that cannot be read, and a file with a page lost."""

import sqlite3
from contextlib import closing

import pytest

from bot.director.audit import audit
from bot.director.circuit import Circuit
from bot.errors import Refusal
from bot.store.database import StoreError
from bot.tables import forgetting
from bot.tables.change import House
from bot.tables.lobby import Lobby
from bot.tables.options import table_options
from bot.tournament.terms import tournament_terms
from tests.director.hall import Hall
from tests.tables.room import GUILD

ANN, BOB = 812_345_678_901_234_567, 923_456_789_012_345_678


@pytest.fixture
async def hall(tmp_path):
    hall = Hall(tmp_path / "lowball.db")
    await hall.start()
    yield hall
    await hall.db.close()


async def cash_tables(hall, count):
    for channel in range(50, 50 + count):
        table = await hall.lobby.open(GUILD, channel, ANN, table_options("triple-draw"))
        await hall.lobby.join(table, ANN, "Annabel")
        await hall.lobby.join(table, BOB, "Robert")
    await hall.clock.advance(10)


async def spoil(hall, kind, number, old, new):
    """Gives the bytes that are stored afterwards."""
    [(was,)] = await hall.db.read(f"SELECT CAST(state AS BLOB) FROM {kind} WHERE id = ?", number)
    spoilt = was.replace(old, new)
    assert spoilt != was
    await hall.db.write(f"UPDATE {kind} SET state = CAST(? AS TEXT) WHERE id = ?", spoilt, number)
    return spoilt


def rows(path):
    with closing(sqlite3.connect(path)) as db:
        db.text_factory = bytes
        names = ("tables", "tournaments", "accounts", "transfers")
        return [db.execute(f"SELECT * FROM {name}").fetchall() for name in names]


def zero_page(path, name):
    with closing(sqlite3.connect(path)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = ?", (name,))
        [(size,)] = db.execute("PRAGMA page_size")
    with path.open("rb+") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


@pytest.mark.parametrize(
    ("old", "new"),
    [(b"Annabel", b"Ann\xffbel"), (b'"seats":[', b'"seats":{'), (b'"player":8', b'"player":7')],
)
async def test_one_unreadable_table_is_kept_and_refunded_and_the_rest_start(hall, caplog, old, new):
    await cash_tables(hall, 3)
    spoilt = await spoil(hall, "tables", 2, old, new)
    assert all(problem.startswith("Table 2") for problem in await audit(hall.db.path))
    await hall.restart()
    assert [bool(table.view.actor) for table in hall.lobby.tables.values()] == [True, True]
    assert await hall.wallet(ANN) == await hall.wallet(BOB) == 8000
    assert await hall.db.read("SELECT kind, id, state FROM set_aside") == [("table", 2, spoilt)]
    assert "Table 2 is damaged" in caplog.text
    assert "Robert" not in caplog.text
    assert "{" not in caplog.text
    await hall.audit()


async def test_an_unreadable_tournament_is_kept_and_refunded(hall, caplog):
    await cash_tables(hall, 1)
    await hall.begin(9)
    await hall.deal()
    spoilt = await spoil(hall, "tournaments", 1, b"P3", b"P\xff")
    assert await audit(hall.db.path) == ["Tournament 1: its state cannot be read."]
    await hall.restart()
    assert (list(hall.lobby.tables), hall.circuit.directors) == ([1], {})
    assert {await hall.wallet(player) for player in range(1, 10)} == {10_000}
    assert await hall.db.read("SELECT kind, state FROM set_aside") == [("tournament", spoilt)]
    assert "{" not in caplog.text
    await hall.audit()


async def test_a_tournament_replaces_its_unreadable_table(hall):
    await hall.begin(9)
    await hall.deal()
    await spoil(hall, "tables", 1, b'"name":"P', b'"name":"\xff')
    await hall.restart()
    await hall.audit()
    await hall.open_tables()
    assert sum(hall.sizes) == 9
    await hall.audit()


@pytest.mark.parametrize(
    ("tables", "tournaments", "said"),
    [
        ((1, 2, 3), (), "3 of the 3 stored tables"),
        ((1, 3), (1,), "2 of the 3 stored tables"),
        ((1,), (1, 2), "2 of the 2 stored tournaments"),
    ],
)
async def test_if_most_cannot_be_read_the_start_is_refused(hall, tables, tournaments, said):
    await cash_tables(hall, 3)
    for channel in (60, 61):
        await hall.circuit.create(GUILD, channel, ANN, False, tournament_terms("mixed"), None)
    for kind, numbers in (("tables", tables), ("tournaments", tournaments)):
        for number in numbers:
            await spoil(hall, kind, number, b'"host"', b'"owner"')
    before = rows(hall.db.path)
    lobby = Lobby(hall.db, hall.wallets, hall.clock, House(), 200)
    Circuit(hall.db, hall.wallets, lobby, hall.clock, House())
    with pytest.raises(Refusal, match=said):
        await lobby.restore()
    assert rows(hall.db.path) == before


@pytest.mark.parametrize("damaged", [b"Robert", str(ANN).encode()])
async def test_forgetting_reaches_what_was_set_aside_even_if_the_id_is_damaged(hall, damaged):
    await cash_tables(hall, 1)
    await spoil(hall, "tables", 1, damaged, b"\xff")
    await hall.restart()
    await forgetting.forget(hall.lobby, hall.db, ANN + 1, 0)
    assert b"Annabel" in (await hall.db.read("SELECT state FROM set_aside"))[0][0]
    await forgetting.forget(hall.lobby, hall.db, ANN, 0)
    assert b"Annabel" not in b"".join(each.read_bytes() for each in hall.db.path.parent.iterdir())
    await hall.audit()


async def test_forgetting_reaches_a_set_aside_state_that_held_none_of_their_chips(hall):
    await hall.lobby.open(GUILD, 50, ANN, table_options("triple-draw"))
    await spoil(hall, "tables", 1, b"triple", b"\xff")
    await hall.restart()
    assert await hall.db.read("SELECT count(*) FROM set_aside") == [(1,)]
    await forgetting.forget(hall.lobby, hall.db, ANN, 0)
    assert await hall.db.read("SELECT count(*) FROM set_aside") == [(0,)]


async def test_text_that_is_not_utf8_is_never_quoted_in_the_log(hall, caplog):
    with pytest.raises(StoreError):
        await hall.db.read("SELECT CAST(? AS TEXT)", b"7c5d\xff")
    assert "not UTF-8" in caplog.text
    assert "7c5d" not in caplog.text


@pytest.mark.parametrize("name", ["tables", "tournaments", "accounts", "hands_of_player"])
async def test_a_zeroed_page_stops_the_start_with_a_sentence(hall, name):
    await cash_tables(hall, 1)
    await hall.db.close()
    zero_page(hall.db.path, name)
    before = hall.db.path.read_bytes()
    with pytest.raises(Refusal, match="cannot be used: it is damaged, so restore a backup"):
        await hall.start()
    assert hall.db.path.read_bytes() == before


async def test_a_page_lost_during_play_refuses_the_move_and_voids_no_hand(hall):
    await hall.open("AB")
    await hall.wait()
    await hall.db.empty_log()
    zero_page(hall.db.path, "hands")
    await hall.db.write("PRAGMA shrink_memory")  # Or the page would come from the cache.
    with pytest.raises(StoreError, match="nothing changed"):
        await hall.play("A fold")
    assert (hall.view.turn, hall.view.notice) == ((1, 0), "")
    with pytest.raises(StoreError):
        await hall.db.read("SELECT record FROM hands")


async def test_a_broken_constraint_is_still_a_bug(hall):
    with pytest.raises(sqlite3.IntegrityError):
        await hall.db.write("INSERT INTO profiles (user_id) VALUES (1), (1)")
