from datetime import UTC, date, timedelta
from random import Random
from statistics import mean

import pytest

from bot.challenge.days import GRACE
from bot.store.challenge import results
from bot.store.league import periods, seasons
from bot.store.league.challenge_standings import challenge_leaderboard, free_days, of_day, score
from bot.store.league.periods import LAST_WEEK, THIS_MONTH, THIS_SEASON, THIS_WEEK
from tests.store.challenge_days import add_day, beating

GUILD, MONDAY = 1, date(2027, 2, 1)


def day(number):
    return MONDAY + timedelta(days=number)


def noon(number):
    return periods.end_of(day(number), UTC) - 12 * 3600


async def ranks(db, key, now, guild=GUILD):
    board = await challenge_leaderboard(db, guild, 1, key, 1, now)
    return [(place.rank, place.user, place.score, place.days) for place in board.rows]


@pytest.mark.parametrize(("days", "free"), [(0, 2), (7, 2), (28, 9), (30, 10), (365, 335)])
def test_how_many_days_may_be_missed(days, free):
    assert free_days(days) == free


def test_missed_days_pull_a_good_average_down_and_never_a_poor_one_up():
    assert score(5, 5 * 6000, needed=5) == score(7, 7 * 6000, needed=5) == 60
    assert score(1, 9000, needed=5) == 50
    assert score(1, 2000, needed=5) == 20


def test_playing_every_day_is_no_advantage_over_missing_two():
    rng = Random(24)

    def week(days):
        return score(days, sum(round(rng.gauss(5000, 1200)) for _ in range(days)), needed=5)

    assert mean(week(7) - week(5) for _ in range(2000)) == pytest.approx(0, abs=0.5)


async def test_playing_well_beats_turning_up_and_one_lucky_day(db):
    for number in range(7):
        await add_day(db, GUILD, day(number), {1: beating(4)})
    for number in range(5):
        await add_day(db, GUILD, day(number), {2: beating(6)})
    await add_day(db, GUILD, day(6), {3: beating(8)})
    # 1 scores 43.75 five times, then 50 and 37.5. 3 has 87.5 and four missed days of 40.
    week = [(1, 2, 68.8, 5), (2, 3, 49.5, 1), (3, 1, 43.8, 7)]
    assert await ranks(db, LAST_WEEK, noon(7)) == week
    assert await ranks(db, THIS_MONTH, noon(7)) == await ranks(db, THIS_SEASON, noon(7)) == week
    assert await ranks(db, THIS_WEEK, noon(7)) == await ranks(db, LAST_WEEK, noon(7), 2) == []


async def test_today_counts_once_finished_and_a_day_left_halfway_once_it_is_over(db):
    today = await add_day(db, GUILD, day(0), {1: beating(8), 2: [30] * 4})
    for now in noon(0), today.ends + GRACE - 1:
        assert await ranks(db, THIS_WEEK, now) == [(1, 1, 75, 1)]
        assert await ranks(db, LAST_WEEK, now) == []
        assert (await of_day(db, GUILD, day(0), now)).playing == 1
    assert await ranks(db, THIS_WEEK, noon(1)) == [(1, 1, 75, 1), (2, 2, 50, 1)]
    assert (await of_day(db, GUILD, day(0), noon(1))).playing == 0


async def test_neither_today_nor_a_day_that_nobody_played_has_been_missed(db):
    await add_day(db, GUILD, day(0), {1: beating(8)})
    await add_day(db, GUILD, day(1), {})
    for number in 2, 3, 4:
        await add_day(db, GUILD, day(number), {2: beating(0)})
    assert (await ranks(db, THIS_WEEK, noon(4)))[0] == (1, 1, 100, 1)
    assert (await ranks(db, THIS_WEEK, noon(5)))[0] == (1, 1, 70, 1)


async def test_a_day_counts_in_the_season_that_it_ends_in(db):
    await add_day(db, GUILD, day(0), {1: beating(8)})
    await add_day(db, GUILD, day(1), {1: beating(2)})
    await results.settle_due(db, noon(1))
    await seasons.end(db, GUILD, 1, noon(1))
    for now in noon(1), noon(2):
        assert await ranks(db, 1, now) == [(1, 1, 100, 1)]
        assert await ranks(db, THIS_SEASON, now) == [(1, 1, 25, 1)]


async def test_a_month_with_nothing_but_the_challenge_can_be_chosen(db):
    await add_day(db, GUILD, day(0), {user: beating(8) for user in range(1, 13)})
    board = await challenge_leaderboard(db, GUILD, 12, periods.month_key(MONDAY), 9, noon(70))
    assert (board.when.months, board.page, board.pages) == ((MONDAY,), 2, 2)
    assert [(place.rank, place.user) for place in board.rows] == [
        (1, user) for user in range(8, 13)
    ]
