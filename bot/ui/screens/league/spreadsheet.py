"""Standings as CSV that is safe to open in a spreadsheet."""

import csv
import re
from io import StringIO

from bot.store.leaderboards import Measure, ranked, score
from bot.store.standings import Total

COLUMNS = (
    "rank", "user", "name", "net_chips",
    "cash_hands", "cash_net", "bb_per_100",
    "tournaments", "tournament_points", "tournament_net",
    "computer_hands", "computer_bb",
)  # fmt: skip
# Where Excel's separator is the semicolon, a cell can start after one, whatever the quotes.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\t\r]|[\s"]*[-=+@－＝＋＠])""")


def _as_text(name: str) -> str:
    return _FORMULA.sub(r"\1'", name)


def standings_csv(totals: list[Total]) -> bytes:
    """In order of net chips. The byte order mark tells Excel that it is UTF-8."""
    ranks = {row.user: row.rank for row in ranked(totals, Measure.CHIPS)}
    file = StringIO()
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    for user, name, sums in sorted(totals, key=lambda each: ranks.get(each.user, len(totals))):
        # As a mention, since a spreadsheet would round a bare id to 15 digits.
        player = [ranks.get(user), f"<@{user}>", _as_text(name), score(sums, Measure.CHIPS)]
        cash = [sums.hands, sums.net, score(sums, Measure.RATE)]
        tournaments = [sums.tournaments, sums.points, sums.tournament_net]
        practice = [sums.computer_hands, score(sums, Measure.COMPUTER)]
        writer.writerow([*player, *cash, *tournaments, *practice])
    return file.getvalue().encode("utf-8-sig")
