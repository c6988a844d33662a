"""Ranking the standings by one measure."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from enum import IntEnum
from typing import Any, NamedTuple

from bot import dealer
from bot.dealer import Game
from bot.store.database.connection import Database
from bot.store.league import periods, seasons, standings, time_zones
from bot.store.league.periods import THIS_SEASON, Period
from bot.store.league.standings import BLIND, ELIGIBLE, Sums, Total
from bot.store.people import returning_players
from bot.store.teaching import puzzles

Rows = Sequence[Any]

PAGE = 10
MIN_HANDS = 100  # For a win rate.
GAMES: tuple[Game | None, ...] = (None, *dealer.GAMES)  # None is all of them together.


class Measure(IntEnum):
    CHIPS = 0
    RATE = 1
    POINTS = 2
    COMPUTER = 3


class PuzzleMeasure(IntEnum):
    """These belong to no period or game. Their numbers follow those of `Measure`."""

    RATING = 4
    STREAK = 5


class Query(NamedTuple):
    """All numbers, so that a component's id can carry it."""

    period: int = THIS_SEASON
    game: int = 0  # An index of `GAMES`.
    measure: int = Measure.CHIPS
    page: int = 1


class Standing(NamedTuple):
    rank: int  # Ties share one.
    score: float
    user: int
    name: str
    sums: Sums


class When(NamedTuple):
    """A leaderboard's period, and the others that can be chosen."""

    period: Period
    over: bool
    past_seasons: int
    zone: str
    months: tuple[date, ...]  # Those before last month, back to the first with a result.


class Leaderboard(NamedTuple):
    query: Query
    period: Period
    over: bool
    past_seasons: int
    rows: list[Standing]
    pages: int
    own: Standing | None
    own_hands: int
    zone: str = "UTC"
    months: tuple[date, ...] = ()  # Those before last month, back to the first with a result.
    ranked_from: int | None = None  # If the caller is waiting to be ranked after `/forget-me`.


def score(sums: Sums, measure: int) -> float | None:
    """None if it isn't ranked. Rounded as it is shown, so that figures that look equal tie."""
    if measure == Measure.CHIPS:
        return sums.net + sums.tournament_net if sums.hands or sums.tournaments else None
    if measure == Measure.RATE:
        return _tenths(100 * sums.blinds / sums.hands) if sums.hands >= MIN_HANDS else None
    if measure == Measure.POINTS:
        return sums.points or None
    return _tenths(sums.computer_blinds) if sums.computer_hands else None


def _tenths(blinds: float) -> float:
    return round(10 * blinds / BLIND) / 10


def ranked(totals: Iterable[Total], measure: int) -> list[Standing]:
    scored = [(s, total) for total in totals if (s := score(total.sums, measure)) is not None]
    scored.sort(key=lambda each: -each[0])
    ranks: dict[float, int] = {}
    return [
        Standing(ranks.setdefault(figure, place), figure, *total)
        for place, (figure, total) in enumerate(scored, 1)
    ]


def _tenths_in_sql(blinds: str) -> str:
    """Python rounds a half to the even number, and SQLite away from zero."""
    exact = f"(10.0 * ({blinds}) / {BLIND})"
    return f"iif(abs({exact} - round({exact})) = 0.5, 2 * round({exact} / 2), round({exact})) / 10"


# `score` again, with who is ranked, so that a big server is sorted off the event loop.
_SCORES: dict[int, tuple[str, str]] = {
    Measure.CHIPS: ("sum(net + tournament_net)", "sum(hands + tournaments)"),
    Measure.RATE: (
        _tenths_in_sql("100.0 * sum(blinds) / sum(hands)"),
        f"sum(hands) >= {MIN_HANDS}",
    ),
    Measure.POINTS: ("sum(points)", "sum(points)"),
    Measure.COMPUTER: (_tenths_in_sql("sum(computer_blinds)"), "sum(computer_hands)"),
}
_SCORED = f"""
    SELECT user_id, {{score}} AS score FROM standings
    WHERE guild_id = ? AND span = ? AND period = ? AND game = coalesce(?, game)
    AND {ELIGIBLE} GROUP BY user_id HAVING {{counts}}"""
_PUZZLERS = "FROM puzzle_names JOIN puzzlers USING (user_id) WHERE guild_id = ?"
# One page and the caller. Counting who is above these few is quicker than ranking everyone.
_PLACES = """
WITH scored AS MATERIALIZED ({scored}), size AS (
    SELECT (count(*) + {page} - 1) / {page} AS pages FROM scored
), shown AS (
    SELECT * FROM scored ORDER BY score DESC, user_id
    LIMIT {page} OFFSET (SELECT (min(?, pages) - 1) * {page} FROM size)
), wanted AS (
    SELECT *, true AS on_page FROM shown UNION ALL SELECT *, false FROM scored WHERE user_id = ?
)
SELECT user_id, score, on_page,
    (SELECT count(*) + 1 FROM scored WHERE scored.score > wanted.score), (SELECT pages FROM size)
FROM wanted ORDER BY score DESC, user_id
"""


async def _places(db: Database, scored: str, page: int, caller: int, *values: object) -> Rows:
    sql = _PLACES.format(scored=scored, page=PAGE)
    return await db.read(sql, *values, max(1, min(page, 2**62)), caller)


def _page(
    places: Rows, totals: Mapping[int, Total], caller: int
) -> tuple[list[Standing], int, Standing | None]:
    """Its rows, the number of pages, and the caller's row."""
    found = [
        (on_page, Standing(rank, scored, *totals[user]))
        for user, scored, on_page, rank, _ in places
        if user in totals  # Someone may have been forgotten between the two reads.
    ]
    own = next((row for _, row in found if row.user == caller), None)
    return [row for on_page, row in found if on_page], places[0][-1] if places else 1, own


async def find_period(db: Database, guild: int, key: int, now: float) -> When:
    ends, zone = await seasons.ends(db, guild), await time_zones.current(db, guild)
    period, today = periods.find(key, now, ends, zone), periods.day_of(now, zone)
    over = 0 < key <= len(ends) or (period.last or today) < today
    months = periods.months_back(today, await standings.first_month(db, guild) or today)[2:]
    return When(period, over, len(ends), zone.key, months)


async def leaderboard(
    db: Database, guild: int, caller: int, query: Query, now: float
) -> Leaderboard:
    """One page, counted from 1. A page past the end gives the last."""
    period, over, past_seasons, zone, months = await find_period(db, guild, query.period, now)
    game, (figure, counts) = GAMES[query.game], _SCORES[query.measure]
    scored = _SCORED.format(score=figure, counts=counts)
    places = await _places(
        db, scored, query.page, caller, guild, period.span, period.number, game, now
    )
    users = [caller, *(place[0] for place in places)]
    listed = await standings.totals(db, guild, period, game, now, users)
    totals = {each.user: each for each in listed}
    shown, pages, own = _page(places, totals, caller)
    page = max(1, min(query.page, pages))
    hands = totals[caller].sums.hands if caller in totals else 0
    wait = await returning_players.ranked_from(db, guild, caller, now)
    query = query._replace(page=page)
    return Leaderboard(
        query, period, over, past_seasons, shown, pages, own, hands, zone, months, wait
    )


async def puzzle_leaderboard(
    db: Database, guild: int, caller: int, query: Query, now: float
) -> Leaderboard:
    """Of those who have answered a puzzle on this server, by all their puzzles anywhere."""
    figure, counts = "rating", "rated"
    if query.measure == PuzzleMeasure.STREAK:
        today = puzzles.day_at(now, await time_zones.current(db, guild))
        figure, counts = "streak", f"streak AND {puzzles.LAST_CHANCE} >= {today.number}"
    scored = f"SELECT user_id, {figure} AS score {_PUZZLERS} AND {counts} AND {ELIGIBLE}"
    places = await _places(db, scored, query.page, caller, guild, now)
    users = [place[0] for place in places]
    among = f"user_id IN ({', '.join('?' * len(users))})"
    names = await db.read(f"SELECT user_id, name {_PUZZLERS} AND {among}", guild, *users)
    shown, pages, own = _page(places, {u: Total(u, name, Sums()) for u, name in names}, caller)
    query = query._replace(page=max(1, min(query.page, pages)))
    wait = await returning_players.ranked_from(db, guild, caller, now)
    return Leaderboard(query, Period("all", 0), False, 0, shown, pages, own, 0, ranked_from=wait)
