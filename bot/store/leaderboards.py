"""Ranking the standings by one measure."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from bot.dealer import Game
from bot.store import periods, seasons, standings
from bot.store.database import Database
from bot.store.periods import LAST_MONTH, LAST_WEEK, THIS_SEASON, Period
from bot.store.standings import BLIND, Sums, Total

PAGE = 10
MIN_HANDS = 100  # For a win rate.
GAMES: tuple[Game | None, ...] = (None, "triple-draw", "single-draw")


class Measure(IntEnum):
    CHIPS = 0
    RATE = 1
    POINTS = 2
    COMPUTER = 3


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


class Leaderboard(NamedTuple):
    query: Query
    period: Period
    over: bool
    past_seasons: int
    rows: list[Standing]
    pages: int
    own: Standing | None
    own_hands: int


def score(sums: Sums, measure: int) -> float | None:
    """None if it isn't ranked. Rounded as it is shown, so that figures that look equal tie."""
    if measure == Measure.CHIPS:
        return sums.net + sums.tournament_net if sums.hands or sums.tournaments else None
    if measure == Measure.RATE:
        return _tenths(100 * sums.blinds / sums.hands) if sums.hands >= MIN_HANDS else None
    if measure == Measure.POINTS:
        return sums.points if sums.tournaments else None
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


async def leaderboard(
    db: Database, guild: int, caller: int, query: Query, now: float
) -> Leaderboard:
    """One page, counted from 1. A page past the end gives the last."""
    ends = await seasons.ends(db, guild)
    period = periods.find(query.period, now, ends)
    totals = await standings.totals(db, guild, period, GAMES[query.game])
    rows = ranked(totals, query.measure)
    pages = max(1, -(-len(rows) // PAGE))
    page = max(1, min(query.page, pages))
    own = next((row for row in rows if row.user == caller), None)
    hands = next((total.sums.hands for total in totals if total.user == caller), 0)
    shown = rows[(page - 1) * PAGE : page * PAGE]
    over = query.period in (LAST_WEEK, LAST_MONTH) or 0 < query.period <= len(ends)
    return Leaderboard(query._replace(page=page), period, over, len(ends), shown, pages, own, hands)
