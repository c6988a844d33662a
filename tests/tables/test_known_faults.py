"""Faults seen in other poker software, each tried at a running table."""

import json
import re

import pytest

from bot.errors import Refusal
from bot.ui.screens.table.betting_buttons import betting_rows
from tests.dealer.script import EIGHT, KING, NINE, SEVEN
from tests.tables.orbit import hand, hands

# After a first hand with B in the small blind and C in the big one, this player is gone.
FOLLOWING = [
    ("ABCD", "A", ["C5 D10 B", "D5 B10 C"]),
    ("ABCD", "B", ["C5 D10 A", "D5 A10 C"]),  # The button is dead, so A is last again.
    ("ABCD", "C", ["D10 A B", "D5 A10 B"]),  # No small blind, and then a dead button.
    ("ABCD", "D", ["C5 A10 B", "A5 B10 C"]),
    ("ABC", "A", ["B10 C5", "C10 B5"]),
    ("ABC", "B", ["A10 C5", "C10 A5"]),
    ("ABC", "C", ["A10 B5", "B10 A5"]),
]


async def bust(harness, names, loser):
    """In the first hand, everyone calls the all-in of a short stack who holds the worst cards."""
    await harness.open(game="single-draw")
    for name in names:
        await harness.join(name, "200" if name == loser else None)
    better = [SEVEN, EIGHT, NINE]
    harness.deck.stack(*[KING if name == loser else better.pop() for name in names[1:] + names[0]])
    await harness.wait()
    await harness.play(f"{harness.view.actor.name} raise 200")
    while harness.view.hand.legal.to_call:
        await harness.play(f"{harness.view.actor.name} call")
    await harness.finish()
    assert harness.player(loser).stack == 0


@pytest.mark.parametrize(("names", "gone", "following"), FOLLOWING)
async def test_nobody_skips_or_repeats_the_big_blind_after_a_leaver(
    harness, names, gone, following
):
    await harness.open(names)
    assert (await hand(harness)).startswith("B5 C10")
    await harness.leave(gone)
    assert await hands(harness, 2) == following


@pytest.mark.parametrize(("names", "gone", "following"), FOLLOWING)
async def test_nobody_skips_or_repeats_the_big_blind_after_a_bust(harness, names, gone, following):
    await bust(harness, names, gone)
    assert await hands(harness, 2) == following


async def test_a_side_pot_is_paid_when_all_who_paid_into_it_leave(harness):
    await harness.open(game="single-draw")
    for name, chips in [("A", "200"), ("B", None), ("C", None)]:
        await harness.join(name, chips)
    harness.deck.stack(KING, EIGHT, SEVEN)
    await harness.wait()
    await harness.play("A raise all in, B raise 500, C call")
    assert [pot.amount for pot in harness.view.hand.pots] == [600, 600]
    await harness.leave("B")
    await harness.leave("C")
    await harness.play("A draw 0")
    assert [await harness.balance(name) for name in "ABC"] == [(9800, 600), (9500, 0), (10_100, 0)]


async def test_a_leaver_who_is_all_in_still_wins(harness):
    await harness.open("AB", "single-draw")
    harness.deck.stack(KING, SEVEN)
    await harness.wait()
    await harness.play("A raise all in")
    assert await harness.leave("A") is None
    await harness.play("B call, B draw 0")
    assert await harness.balance("A") == (11_000, 0)
    assert harness.player("B").away
    assert await harness.join("B") == 1000


async def test_a_join_during_a_hand_neither_revives_a_busted_player_nor_stops_play(harness):
    await bust(harness, "ABC", "C")
    await harness.wait()
    before = harness.view
    await harness.join("D")
    assert (harness.view.hand, harness.view.due) == (before.hand, before.due)
    assert (harness.player("C").stack, harness.player("C").position) == (0, None)
    await harness.wait()  # The clock still runs, and folds the first player.
    assert harness.view.result
    # D sits between the button and the small blind, and so waits one hand.
    assert await hands(harness, 2) == ["B10 A5", "B5 D10 A"]


async def test_a_busted_player_who_buys_in_during_a_hand_waits_for_the_next(harness):
    await bust(harness, "ABC", "C")
    await harness.wait()
    await harness.join("C")
    with pytest.raises(Refusal, match="aren't in this hand"):
        await harness.play("C call")
    await harness.finish()
    assert await harness.balance("C") == (8800, 1000)


async def test_raise_is_not_offered_at_the_cap(harness):
    def buttons():
        rows = betting_rows(harness.view, harness.view.hand, harness.view.hand.legal)
        return re.findall(r"Fold|Call \d+|Raise to \d+|All in", json.dumps(rows))

    await harness.open("AB")
    await harness.wait()
    await harness.play("A raise 20, B raise 30")
    assert buttons() == ["Fold", "Call 10", "Raise to 40"]
    await harness.play("A raise 40")
    assert buttons() == ["Fold", "Call 10"]
    with pytest.raises(Refusal, match="can't raise"):
        await harness.play("B raise 50")
