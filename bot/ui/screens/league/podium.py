"""The post that ends a season. Each line has one figure, so that five measures fit a phone."""

from bot.store.league.challenge_standings import Place
from bot.store.league.leaderboards import Measure, ranked
from bot.store.league.standings import Total
from bot.ui import buttons
from bot.ui.buttons import challenge_ranks
from bot.ui.components import GOLD, Screen, beside, box, button, text
from bot.ui.screens.league.challenge_ranks import WORDING, day_line
from bot.ui.screens.league.leaderboard import MEASURES, figure_line

ROOM = 6  # Lines for each measure, since any number of people can tie.


def podium_screen(season: int, totals: list[Total], challenge: list[Place]) -> Screen:
    tops = {
        MEASURES[measure].title: [
            figure_line(row, measure) for row in ranked(totals, measure) if row.rank <= 3
        ]
        for measure in Measure
    }
    tops[WORDING.title] = [day_line(place) for place in challenge if place.rank <= 3]
    lines = []
    for title, top in tops.items():
        more = f"-# and {len(top) - ROOM:,} more, tied" if len(top) > ROOM else ""
        lines += [f"-# {title}", *top[:ROOM], more] if top else []
    only_challenge = challenge and not totals
    full = challenge_ranks.OPEN.id(season) if only_challenge else buttons.SEASON_RANKS.id(season)
    parts = [
        text(f"### 🏆 Season {season:,} is over"),
        text(*lines or ["Nobody played in it."]),
        beside(text(f"-# Season {season + 1:,} starts now."), button("Full standings", full)),
    ]
    return Screen([box(GOLD, *parts)])
