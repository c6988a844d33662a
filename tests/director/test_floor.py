import pytest

from bot.tables import hosting
from bot.tables.blinds import rotate


def seated(table):
    return {player.id for player in table.view.players if player.seated}


@pytest.mark.parametrize(
    ("players", "game", "sizes"),
    [
        (7, "single-draw", [7]),
        (7, "triple-draw", [4, 3]),
        (20, "single-draw", [7, 7, 6]),
        (100, "mixed", [6] * 15 + [5] * 2),
    ],
)
async def test_the_field_starts_at_the_fewest_tables_evenly(hall, players, game, sizes):
    await hall.begin(players, game)
    assert hall.sizes == sizes
    reminded = [player for notice in hall.state.notices for player in notice.players]
    assert sorted(reminded) == list(range(1, players + 1))


async def test_the_next_big_blind_moves_to_where_the_big_blind_comes_soonest(hall):
    await hall.begin(14)
    await hall.deal()
    short, long = hall.tables
    await hall.knock_out(short, 2)
    assert hall.sizes == [5, 7], "nobody is moved out of a hand"
    players, lineup = rotate(long._state.copy())
    mover = players[lineup.big_blind].player
    await hall.all_in(long, long.view.actor.id)

    assert hall.sizes == [6, 6]
    assert long.view.direction.departure_of(mover).channel == short.address.channel
    assert [(n.kind, n.players) for n in hall.state.notices[2:]] == [
        ("moved", (mover,)),
        ("moved-dm", (mover,)),
    ]
    [free] = {*range(7)} - {p.chair for p in short.view.players if p.seated}
    big = short._state.blinds.big
    assert (short.view.find(mover).chair - big - 1) % 7 < (free - big - 1) % 7


async def test_a_table_three_short_waits_and_one_two_short_plays_on(hall):
    await hall.begin(21)
    await hall.deal()
    first, second, third = hall.tables
    await hall.knock_out(first, 3)
    await hall.knock_out(second, 2)
    await hall.clock.advance(60)
    assert (first.view.direction.cue, first.view.actor) == ("balance", None)
    assert second.view.actor
    await hall.all_in(third, third.view.actor.id)
    assert hall.sizes == [5, 5, 6]
    await hall.deal()
    assert first.view.actor


async def test_the_last_table_breaks_when_its_hand_ends_down_to_a_final_table(hall):
    await hall.begin(8)
    await hall.deal()
    first, second = hall.tables
    movers = seated(second)
    await hall.knock_out(first, 1)
    assert hall.sizes == [3, 4]
    await hall.all_in(second, second.view.actor.id)
    assert (hall.sizes, second.view.closed) == ([7], True)
    assert movers < seated(first)
    assert hall.state.notices[-1].kind == "final"


async def test_a_crash_before_a_move_is_made_makes_it_once(hall):
    await hall.begin(8)
    await hall.deal()
    await hall.knock_out(hall.tables[0], 1)
    await hall.director.stop()
    await hall.all_in(hall.tables[1], hall.tables[1].view.actor.id)
    assert hall.sizes == [3, 4]
    for _ in range(2):
        await hall.restart()
        assert hall.sizes == [7]
        assert [len(n.players) for n in hall.state.notices if n.kind == "moved"] == [4]


@pytest.mark.logs_errors
async def test_a_move_that_fails_half_way_is_undone_and_made_again(hall):
    await hall.begin(8)
    await hall.deal()
    await hall.knock_out(hall.tables[0], 1)
    await hall.db.write(
        "CREATE TRIGGER failing BEFORE UPDATE ON tournaments"
        " BEGIN SELECT abs(-9223372036854775807 - 1); END"
    )
    await hall.all_in(hall.tables[1], hall.tables[1].view.actor.id)
    assert hall.sizes == [3, 4]
    await hall.audit()
    await hall.db.write("DROP TRIGGER failing")
    await hall.clock.advance(6)
    assert hall.sizes == [7]


async def test_the_players_of_a_lost_table_keep_their_stacks(hall):
    await hall.begin(12)
    await hall.deal()
    await hall.knock_out(hall.tables[1], 1)
    await hall.deal()
    stacks = {entry.player: entry.stack for entry in hall.state.alive}
    await hall.tables[1].apply(hosting.shut, "Its thread was deleted.")
    await hall.clock.settle()
    await hall.audit()
    await hall.open_tables()
    assert {entry.player: entry.stack for entry in hall.state.alive} == stacks
    assert sum(hall.sizes) == 11


@pytest.mark.logs_errors
async def test_a_damaged_tournament_is_refunded_from_the_ledger(hall):
    await hall.begin(9)
    await hall.deal()
    await hall.db.write("UPDATE tournaments SET state = '{}'")
    await hall.restart()
    assert not hall.lobby.tables
    assert {await hall.wallet(player) for player in range(1, 10)} == {10_000}


@pytest.mark.logs_errors
async def test_a_bug_in_directing_cancels_with_refunds(hall):
    await hall.begin(9)
    await hall.table.apply(lambda change: setattr(change.table.seats[0], "player", 99))
    await hall.director.catch_up()
    assert (hall.state.phase, hall.state.remark) == ("cancelled", "The bot made an error.")
    assert {await hall.wallet(player) for player in range(1, 10)} == {10_000}


async def test_tables_that_keep_closing_cancel_it_even_if_they_are_empty(hall):
    await hall.begin(9)
    await hall.tables[0].apply(hosting.shut, "")
    for channel in range(9000, 9020):
        assert not hall.state.over
        await hall.tables[-1].apply(hosting.shut, "")
        await hall.clock.settle()
        if not hall.state.over:
            await hall.circuit.open_table(hall.director, channel, 1)
    assert hall.state.remark == "Its tables kept closing."
