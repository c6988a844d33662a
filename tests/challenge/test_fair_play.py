"""Bans, strikes and /forget-me."""

import pytest

from bot.audit import audit
from bot.dealer import CALL
from bot.errors import Refusal
from bot.store.league import strikes
from bot.store.league.admin_log import Act
from bot.store.people import forget_me
from tests.challenge.conftest import ANN, BOB, CY, DAY, SERVER
from tests.challenge.playing import folder


def act(club, kind, user):
    return Act(user, 1, 0, "Cheating", club.now, kind)


async def places(club, day):
    return [(name, place) for name, place, _ in await club.table(day)]


async def ann_beats_bob(club):
    await club.play(ANN, folder)
    await club.play(BOB, folder, hands=1)
    await club.begin(BOB, 2)
    return await club.today()


async def test_a_ban_stops_play_until_it_is_lifted(club):
    day = await club.today()
    await club.begin(ANN)
    await club.bans.change(club.db, SERVER, 1, act(club, "ban", ANN))
    with pytest.raises(Refusal, match="banned"):
        await club.challenges.move(day, ANN, 1, 0, CALL)
    await club.bans.change(club.db, SERVER, 2, act(club, "unban", ANN))
    assert (await club.challenges.move(day, ANN, 1, 0, CALL)).step


async def test_nobody_is_scored_against_someone_who_is_struck(club):
    day = await club.today()
    await club.play(ANN, hands=2)
    alone = await club.table(day)
    await club.play(BOB, folder, hands=2)
    assert alone[0] not in await club.table(day)
    await strikes.change_player(club.db, SERVER, 1, act(club, "strike", BOB))
    assert alone[0] in await club.table(day)
    assert ("Bob", None) in await places(club, day)
    assert len((await club.challenges.comparison(day, ANN, 1)).others) == 1


async def test_a_later_strike_takes_a_win_away_and_leaves_the_scores(club):
    day = await ann_beats_bob(club)
    club.now += DAY
    ann, bob = before = await club.table(day)
    await strikes.change_player(club.db, SERVER, 1, act(club, "strike", ANN))
    assert await club.table(day) == [("Ann", None, ann[2]), ("Bob", 1, bob[2])]
    await strikes.change_player(club.db, SERVER, 2, act(club, "restore", ANN))
    assert await club.table(day) == before


@pytest.mark.parametrize("struck", [False, True])
async def test_forgetting_someone_changes_no_past_day(club, struck):
    day = await ann_beats_bob(club)
    club.now += DAY
    await club.challenges.settle_due()
    if struck:
        await strikes.change_player(club.db, SERVER, 1, act(club, "strike", ANN))
    (_, *result), bob = await club.table(day)
    await forget_me.erase(club.db, ANN, club.now)
    assert await club.table(day) == [("Anonymous", *result), bob]
    assert await audit(club.path) == []
    for table in "challenge_attempts", "challenge_totals":
        assert not await club.db.read(f"SELECT 1 FROM {table} WHERE user_id = ?", ANN)


async def test_forgetting_gives_no_second_attempt_and_no_rank_for_thirty_days(club):
    await club.begin(ANN)
    await forget_me.erase(club.db, ANN, club.now)
    with pytest.raises(Refusal, match="can't play it again"):
        await club.begin(ANN)
    await club.begin(CY)
    club.now += DAY
    waiting = await ann_beats_bob(club)
    assert not await club.db.read("SELECT 1 FROM challenge_tombstones")
    club.now += 30 * DAY
    assert await places(club, waiting) == [("Ann", None), ("Bob", 1)]
    assert await places(club, await ann_beats_bob(club)) == [("Ann", 1), ("Bob", 2)]
