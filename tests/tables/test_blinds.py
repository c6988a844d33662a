from random import Random

import pytest

from bot.tables import seat_changes
from bot.tables.blinds import rotate
from bot.tables.options import table_options
from bot.tables.table_state import TableState
from tests.tables.orbit import hand, hands


async def test_the_blinds_move_on_by_one(harness):
    await harness.open("ABC")
    assert await hands(harness, 4) == ["B5 C10 A", "C5 A10 B", "A5 B10 C", "B5 C10 A"]


async def test_heads_up_the_button_has_the_small_blind(harness):
    await harness.open("AB")
    assert await hands(harness, 3) == ["B10 A5", "A10 B5", "B10 A5"]


async def test_a_newcomer_is_dealt_in_for_free(harness):
    await harness.open("ABCD")
    await hand(harness)
    await harness.join("E")
    assert await hand(harness) == "C5 D10 E A B"


async def test_a_newcomer_between_the_button_and_the_small_blind_waits(harness):
    await harness.open("ABCD")
    await hands(harness, 3)
    await harness.join("E")
    assert await hands(harness, 2) == ["A5 B10 C D", "B5 C10 D E A"]


async def test_leaving_to_dodge_the_big_blind_costs_a_live_one(harness):
    await harness.open("ABCDE")
    await hand(harness)
    await harness.leave("D")
    assert await hands(harness, 2) == ["C5 E10 A B", "E5 A10 B C"]
    await harness.join("D")
    assert await hands(harness, 2) == ["A5 B10 C D10 E", "B5 C10 D E A"]


async def test_leaving_and_returning_before_the_blind_costs_nothing(harness):
    await harness.open("ABCDE")
    await hand(harness)
    await harness.leave("A")
    await hand(harness)
    await harness.join("A")
    assert await hand(harness) == "D5 E10 A B C"


async def test_a_blind_missed_by_sitting_out_is_posted(harness):
    await harness.open("ABCD")
    await harness.wait()
    await harness.play("D fold")
    await harness.wait()  # A's first miss.
    await harness.finish()
    await harness.wait()
    await harness.wait()  # And the second.
    await harness.finish()
    assert harness.player("A").away
    assert await hands(harness, 2) == ["D5 B10 C", "B5 C10 D"]
    await harness.join("A")
    assert await hand(harness) == "C5 D10 A10 B"


@pytest.mark.parametrize("seed", range(20))
def test_whoever_comes_and_goes_the_big_blind_takes_turns(seed):
    rng, table = Random(seed), TableState(table_options("triple-draw"), 1, 0, 0)
    last = None
    for _ in range(300):
        player = rng.randint(1, 6)
        if seat := table.find(player):
            table.seats.remove(seat)
        else:
            seat_changes.sit(table, player, "").stack = 100
        if len(table.seats) < 2:
            continue
        regulars = {seat.player for seat in table.seats if not seat.new}
        players, lineup = rotate(table)
        big = players[lineup.big_blind]
        assert regulars <= {seat.player for seat in players}
        assert players == sorted(players, key=lambda seat: (seat.chair - players[0].chair) % 6)
        if last:
            assert big.player != last.player
            passed = {(last.chair + step) % 6 for step in range(1, (big.chair - last.chair) % 6)}
            assert not regulars & {seat.player for seat in players if seat.chair in passed}
        last = big
