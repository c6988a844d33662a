import pytest

from bot.director import ending, entering
from bot.errors import Refusal

WEEK = 7 * 86_400


async def test_a_buy_in_leaves_the_wallet_and_withdrawing_brings_it_back(hall):
    await hall.announce(2, buy_in="1,500")
    assert await hall.wallets.balance(1, 2, 0) == (8500, 1500)
    await hall.audit()
    for _ in range(2):
        await hall.director.apply(entering.withdraw, 2)
        assert await hall.wallet(2) == 10_000
        await hall.circuit.register(hall.director, 2, "Again")
        assert await hall.wallet(2) == 8500


async def test_refusals_change_nothing(hall):
    await hall.announce(6, "mixed", threads=False)
    with pytest.raises(Refusal, match="registered already"):
        await hall.circuit.register(hall.director, 1, "Twice")
    with pytest.raises(Refusal, match="All 6 places"):
        await hall.circuit.register(hall.director, 7, "Late")
    with pytest.raises(Refusal, match="aren't registered"):
        await hall.director.apply(entering.withdraw, 7)
    await hall.director.apply(entering.start)
    with pytest.raises(Refusal, match="has started"):
        await hall.director.apply(entering.withdraw, 1)
    assert [await hall.wallet(1), await hall.wallet(7)] == [9500, 10_000]


async def test_a_buy_in_must_be_covered(hall):
    with pytest.raises(Refusal, match="buy-in is 20,000 and your wallet has 10,000"):
        await hall.announce(1, buy_in="20k")
    assert not hall.state.entries


async def test_it_starts_at_its_time(hall):
    await hall.announce(2, start=7200)
    await hall.clock.advance(7199)
    assert hall.state.phase == "registering"
    await hall.clock.advance(2)
    assert hall.state.phase == "seating"


@pytest.mark.parametrize(
    ("players", "start", "why"), [(1, 60, "Too few players"), (3, None, "within a week")]
)
async def test_one_that_cannot_start_refunds(hall, players, start, why):
    await hall.announce(players, start=start)
    await hall.clock.advance(WEEK + 1)
    assert hall.state.phase == "cancelled"
    assert why in hall.state.remark
    assert await hall.wallet(1) == 10_000


@pytest.mark.parametrize(("outage", "phase"), [(600, "seating"), (7200, "registering")])
async def test_a_start_long_missed_waits_for_the_host(hall, outage, phase):
    await hall.announce(2, start=60)
    await hall.restart(outage)
    assert hall.state.phase == phase
    assert [notice.kind for notice in hall.state.notices] == ["postponed"] * (outage > 900)


async def test_cancelling_in_a_hand_refunds_those_who_are_out_too(hall):
    await hall.begin(9)
    await hall.deal()
    await hall.knock_out(hall.table, 1)
    await hall.director.apply(ending.cancel, "")
    assert {await hall.wallet(player) for player in range(1, 10)} == {10_000}
    assert not hall.lobby.tables


async def test_practice_touches_no_wallet_and_ends_with_its_last_person(hall):
    await hall.begin(1, computers=9)
    await hall.clock.advance(20 * 3600)  # The person never acts.
    assert hall.state.phase == "finished"
    assert len(hall.places) == 10
    assert await hall.db.read("SELECT reason FROM transfers") == [("bankroll",)]


async def test_a_start_that_gets_no_table_goes_back_to_registration(hall):
    await hall.announce(2)
    await hall.director.apply(entering.start)
    await hall.clock.advance(901)
    assert hall.state.phase == "registering"


async def test_results_that_discord_never_takes_are_dropped_after_a_day(hall):
    await hall.announce(2)
    await hall.director.apply(ending.cancel, "")
    await hall.clock.advance(86_401)
    assert not hall.circuit.directors
