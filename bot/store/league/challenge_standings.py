"""Ranking a server's daily challenge, for a day or for a period.

A period goes by a person's average day, since a total or a best few would reward attendance. So
that one lucky day can't win, missed days beyond a free few are filled in with a poor score, as
bridge does with its "average minus".
"""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from bot.store.challenge import results, sets, totals
from bot.store.challenge.matchpoints import FULL_SCORE
from bot.store.challenge.totals import EXPERT, Total
from bot.store.database.connection import Database
from bot.store.league import leaderboards, periods, seasons
from bot.store.league.leaderboards import When
from bot.store.league.periods import Period
from bot.store.people import returning_players

PERCENT = FULL_SCORE // 100
PAGE = 7  # With the rule and the menus, more wouldn't fit a phone.
MISSED_DAY = 40  # Percent.
MOST_NEEDED = 30  # Days, so that a newcomer to a long season can catch up.


class Place(NamedTuple):
    rank: int  # Ties share one.
    score: float  # Percent, rounded as it is shown, so that figures that look equal tie.
    user: int  # 0 in a day's standings, for someone who has been forgotten.
    name: str
    days: int


class DayStandings(NamedTuple):
    places: list[Place]
    expert: float | None = None
    playing: int = 0


class PeriodStandings(NamedTuple):
    places: list[Place]
    free_days: int
    has_today: bool


class ChallengeBoard(NamedTuple):
    key: int  # Of the period.
    when: When
    standings: PeriodStandings
    page: int
    pages: int
    own: Place | None
    ranked_from: int | None

    @property
    def rows(self) -> list[Place]:
        return self.standings.places[(self.page - 1) * PAGE : self.page * PAGE]


def free_days(days: int) -> int:
    """How many may be missed, of that many that have ended: 2 in a week, and 10 in a month."""
    return max(2, days // 3, days - MOST_NEEDED)


def score(days: int, points: int, needed: int = 0) -> float:
    """A missed day never raises it."""
    filled = max(0, needed - days) * min(points / days, MISSED_DAY * PERCENT)
    return round((points + filled) / max(days, needed) / PERCENT, 1)


def _ranked(people: Iterable[Total], needed: int = 0) -> list[Place]:
    scored = sorted((-score(each.days, each.points, needed), each) for each in people)
    ranks: dict[float, int] = {}
    return [
        Place(ranks.setdefault(figure, place), -figure, each.user, each.name, each.days)
        for place, (figure, each) in enumerate(scored, 1)
    ]


async def of_day(db: Database, guild: int, day: date, now: float) -> DayStandings:
    """Someone who hasn't finished is left out until it is settled, and then has what they made."""
    await results.settle_due(db, now)
    if not (challenge := await sets.of_day(db, guild, day)):
        return DayStandings([])
    found = await results.standings(db, challenge.id)
    people = [each for each in found if each.ranked and not each.is_expert]
    done = [each for each in people if each.is_finished or challenge.settled]
    expert = (score(1, each.score) for each in found if each.is_expert and each.is_finished)
    return DayStandings(
        _ranked(Total(each.user or 0, each.name, 1, each.score) for each in done),
        next(expert, None),
        0 if challenge.settled else sum(bool(e.user) and not e.is_finished for e in people),
    )


async def of_period(db: Database, guild: int, period: Period, now: float) -> PeriodStandings:
    """Today counts as it stands for those who have finished, and nobody has missed it yet."""
    await results.settle_due(db, now)
    while True:
        # Yesterday stays open for a few minutes after midnight.
        latest = await sets.latest_days(db, guild, 2)
        people = {each.user: each for each in await totals.of_period(db, guild, period, now)}
        if latest == await sets.latest_days(db, guild, 2):  # Or a day would count twice.
            break
    ended = people.pop(EXPERT).days if EXPERT in people else 0
    running, has_today = len(await seasons.ends(db, guild)) + 1, False
    for challenge in reversed(latest):
        assert challenge.day
        within = [each[:2] for each in periods.holding_day(challenge.day, running)]
        if challenge.settled or period[:2] not in within:
            continue
        for each in await results.standings(db, challenge.id):
            if each.user and each.ranked and each.is_finished:
                days, points = people[each.user][2:] if each.user in people else (0, 0)
                people[each.user] = Total(each.user, each.name, days + 1, points + each.score)
                has_today = True
    places = _ranked(people.values(), ended - free_days(ended))
    return PeriodStandings(places, free_days(ended), has_today)


async def challenge_leaderboard(
    db: Database, guild: int, caller: int, key: int, page: int, now: float
) -> ChallengeBoard:
    """One page, counted from 1. A page past the end gives the last."""
    await results.settle_due(db, now)  # It may begin a month that can be chosen.
    when = await leaderboards.find_period(db, guild, key, now)
    found = await of_period(db, guild, when.period, now)
    pages = max(1, (len(found.places) + PAGE - 1) // PAGE)
    own = next((place for place in found.places if place.user == caller), None)
    wait = await returning_players.ranked_from(db, guild, caller, now)
    return ChallengeBoard(key, when, found, max(1, min(page, pages)), pages, own, wait)
