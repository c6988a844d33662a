"""Standings and tournament results as CSV that is safe to open in a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Sequence
from datetime import datetime, tzinfo
from io import StringIO

from bot.store.games.past_tournaments import PastTournament
from bot.store.league.challenge_standings import Place
from bot.store.league.leaderboards import Measure, ranked, score
from bot.store.league.standings import Sums, Total

COLUMNS = (
    "rank", "user", "name", "net_chips",
    "cash_hands", "cash_net", "bb_per_100",
    "tournaments", "tournament_points", "tournament_net",
    "computer_hands", "computer_bb",
    "challenge_rank", "challenge_days", "challenge_percent",
)  # fmt: skip
TOURNAMENT_COLUMNS = (
    "tournament", "title", "game", "ended", "buy_in",
    "place", "user", "name", "entries", "prize", "points", "note",
)  # fmt: skip
# Where Excel's separator is the semicolon, a cell can start after one, whatever the quotes.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\t\r]|[\s"]*[-=+@－＝＋＠])""")


def _as_text(name: str) -> str:
    return _FORMULA.sub(r"\1'", name)


def _csv(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """The byte order mark tells Excel that it is UTF-8."""
    file = StringIO()
    csv.writer(file).writerows([columns, *rows])
    return file.getvalue().encode("utf-8-sig")


def _person(user: int | None, name: str) -> list[str]:
    """The id is a mention, since a spreadsheet would round a bare one to 15 digits."""
    return [f"<@{user}>" if user else "", _as_text(name)]


def with_challengers(totals: list[Total], challenge: list[Place]) -> list[Total]:
    """Adds those who have played nothing but the challenge."""
    known = {each.user for each in totals}
    return totals + [Total(p.user, p.name, Sums()) for p in challenge if p.user not in known]


def standings_csv(totals: list[Total], challenge: list[Place]) -> bytes:
    """In order of net chips."""
    places = {p.user: (p.rank, p.days, p.score) for p in challenge}
    ranks, rows = {row.user: row.rank for row in ranked(totals, Measure.CHIPS)}, []
    for user, name, sums in sorted(totals, key=lambda each: ranks.get(each.user, len(totals))):
        player = [ranks.get(user), *_person(user, name), score(sums, Measure.CHIPS)]
        cash = [sums.hands, sums.net, score(sums, Measure.RATE)]
        tournaments = [sums.tournaments, sums.points, sums.tournament_net]
        practice = [sums.computer_hands, score(sums, Measure.COMPUTER)]
        rows.append([*player, *cash, *tournaments, *practice, *places.get(user, (None, 0, None))])
    return _csv(COLUMNS, rows)


def tournaments_csv(tournaments: list[PastTournament], zone: tzinfo) -> bytes:
    rows = []
    for past in tournaments:
        ended = datetime.fromtimestamp(past.ended, zone).isoformat(" ", "seconds")
        about = [past.number, _as_text(past.name), past.game, ended, past.buy_in]
        for each in past.finishes:
            note = "removed" if each.place == 0 else "struck" if each.struck else ""
            won = [each.entries, each.prize, each.points, note]
            rows.append([*about, each.place or None, *_person(each.user, each.name), *won])
    return _csv(TOURNAMENT_COLUMNS, rows)
