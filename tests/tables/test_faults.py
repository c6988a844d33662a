"""Races for the same chips, a full database, and a bug at one table among several."""

import asyncio

import pytest

from bot.dealer import Action
from bot.errors import Refusal
from bot.store.database import StoreError
from bot.tables import turns
from bot.tables.forgetting import forget
from bot.tables.options import table_options
from tests.tables.room import GUILD

A = ord("A")


async def race(*work):
    outcomes = await asyncio.gather(*work, return_exceptions=True)
    bugs = [o for o in outcomes if isinstance(o, Exception) and not isinstance(o, Refusal)]
    assert not bugs
    return [outcome for outcome in outcomes if not isinstance(outcome, Refusal)]


async def test_two_buy_ins_at_once_at_one_table_with_chips_for_one(room):
    await room.open(big_blind="100")
    await room.join("A", "4k")
    assert await race(room.top_up("A", "4k"), room.top_up("A", "4k")) == [4000]
    assert await room.balance("A") == (2000, 8000)


async def test_daily_twice_at_once_gives_once(room):
    claims = await race(*(room.wallets.claim_daily(GUILD, A, 0) for _ in range(2)))
    assert sorted(claim.chips for claim in claims) == [0, 1000]
    assert await room.balance("A") == (11_000, 0)


async def test_chips_granted_during_a_hand_outlast_its_payout(room):
    await room.open("AB")
    await room.wait()
    await race(room.wallets.claim_daily(GUILD, A, 0), room.play("A fold"))
    assert await room.balance("A") == (10_000, 995)


@pytest.mark.parametrize("clock_first", [False, True])
async def test_a_click_racing_the_clock_acts_once(room, clock_first):
    await room.open("ABC")
    await room.wait()
    await room.clock.advance(44)
    click = room.table.apply(turns.take, A, room.view.turn, Action("call"))
    await race(*([room.wait(), click] if clock_first else [click, room.wait()]))
    assert room.view.turn == (1, 1)


@pytest.mark.parametrize("order", [1, -1])
async def test_forgetting_racing_a_buy_in_lets_one_through(room, order):
    await room.open()
    await room.balance("A")
    assert len(await race(*[forget(room.lobby, room.db, A, 0), room.join("A")][::order])) == 1
    assert await room.balance("A") in [(0, 0), (9000, 1000)]


async def test_tables_opened_at_once_keep_to_the_limit(room):
    options = table_options("triple-draw")
    assert len(await race(*(room.lobby.open(GUILD, n, A, options) for n in range(6)))) == 3


@pytest.mark.parametrize(
    ("option", "limit"), [("big_blind", "1,000,000"), ("max_buy_in", "1,000,000,000")]
)
def test_an_amount_past_the_limit_is_refused_with_the_limit(option, limit):
    with pytest.raises(Refusal, match=f"to {limit}\\."):
        table_options("single-draw", **{option: "9" * 24})


async def test_a_full_database_refuses_the_action_and_keeps_the_hand(room):
    await room.open("AB", clock=600)
    await room.db.write("PRAGMA max_page_count = 1")  # SQLite raises it to the present size.
    for _ in range(50):
        await room.wait()
        before = room.view
        try:
            await room.play(f"{before.actor.name} fold")
        except StoreError:
            break
    assert room.view == before
    await room.audit()
    await room.clock.advance(700)
    assert room.view.turn == before.turn
    await room.db.write("PRAGMA max_page_count = 100000")
    await room.play(f"{before.actor.name} fold")
    assert room.view.result


async def test_a_bug_in_one_table_refunds_its_hand_and_the_others_play_on(room):
    await room.open("AB")
    faulty = await room.lobby.open(GUILD, 11, A, table_options("triple-draw"))
    for name in "CD":
        await room.lobby.join(faulty, ord(name), name)
    await room.wait()
    await faulty.apply(turns.take, ord("C"), faulty.view.turn, Action("raise", 20))
    before = room.view
    with pytest.raises(Refusal, match="No chips were lost"):
        await faulty.apply(lambda change: change.table.seats.clear() or 1 / 0)
    assert [player.stack for player in faulty.view.players] == [1000, 1000]
    assert room.view == before
    await room.play("A fold")
    assert await room.balance("B") == (9000, 1005)
