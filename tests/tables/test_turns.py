import asyncio

import pytest

from bot.cards import parse_cards
from bot.dealer import CALL
from bot.errors import Refusal
from bot.tables import turns
from bot.tables.options import table_options
from tests.dealer.script import KING, SEVEN

A, B = map(ord, "AB")


@pytest.fixture
async def dealt(harness):
    await harness.open("AB", "single-draw")
    harness.deck.stack(KING, SEVEN, "8h 6c")
    await harness.wait()
    return harness


@pytest.mark.parametrize(("script", "why"), [("B fold", "your turn"), ("C fold", "Press Join")])
async def test_a_click_by_the_wrong_person_changes_nothing(dealt, script, why):
    before = dealt.view
    with pytest.raises(Refusal, match=why):
        await dealt.play(script)
    assert dealt.view == before


async def test_a_double_click_acts_once(dealt):
    clicks = [dealt.table.apply(turns.take, A, dealt.view.turn, CALL) for _ in range(2)]
    _, second = await asyncio.gather(*clicks, return_exceptions=True)
    assert "turn has passed" in str(second)
    assert dealt.view.turn.step == 1


@pytest.mark.parametrize(("typed", "to"), [("3bb", 30), ("pot", 30), ("min", 20), ("all in", 1000)])
async def test_typed_raises(dealt, typed, to):
    await dealt.play(f"A raise {typed}")
    assert max(dealt.view.hand.bets) == to


@pytest.mark.parametrize("typed", ["abc", "-5", "12.5", "19", "1,001"])
async def test_a_bad_raise_names_the_range(dealt, typed):
    with pytest.raises(Refusal, match="20 to 1,000"):
        await dealt.play(f"A raise {typed}")


async def test_cards_marked_ahead_of_the_turn_are_thrown(dealt):
    for slot, throw in [(0, True), (1, True), (1, True), (4, True), (4, False)]:
        await dealt.table.apply(turns.mark, B, 1, 0, slot, throw)
    await dealt.play("A call, B check")
    await dealt.table.apply(turns.draw_marked, B, dealt.view.turn)
    assert dealt.panel("B").cards == parse_cards("8h 6c 4s 3s 2s")
    with pytest.raises(Refusal, match="draw is over"):
        await dealt.table.apply(turns.mark, B, 1, 0, 0, True)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"seats": 7}, "2 to 6"),
        ({"betting": "no-limit"}, "limit game"),
        ({"big_blind": "abc"}, "Check the big blind"),
        ({"min_buy_in": "50bb", "max_buy_in": "300"}, "above the largest"),
        ({"clock": 1}, "10 to 86,400"),
    ],
)
def test_bad_table_options(options, why):
    with pytest.raises(Refusal, match=why):
        table_options("triple-draw", **options)
