"""The post that ends a season."""

from bot.store.league.challenge_standings import Place
from bot.store.league.leaderboards import Measure, ranked
from bot.store.league.standings import Total
from bot.ui import buttons
from bot.ui.components import GOLD, Screen, box, button, divider, rows, text
from bot.ui.screens.league.challenge_ranks import WORDING, place_line
from bot.ui.screens.league.leaderboard import MEASURES, standing_line

ROOM = 6  # Lines for each measure, since any number of people can tie.


def podium_screen(season: int, totals: list[Total], challenge: list[Place]) -> Screen:
    tops = {
        MEASURES[measure].title: [
            standing_line(row, measure) for row in ranked(totals, measure) if row.rank <= 3
        ]
        for measure in Measure
    }
    tops[WORDING.title] = [place_line(place) for place in challenge if place.rank <= 3]
    podiums = [
        text(
            f"### {title}",
            *top[:ROOM],
            f"-# and {len(top) - ROOM:,} more, tied" if len(top) > ROOM else "",
        )
        for title, top in tops.items()
        if top
    ]
    parts = [
        text(f"## 🏆 Season {season:,} is over"),
        *(podiums or [text("Nobody played in it.")]),
        divider(),
        text(f"Season {season + 1:,} starts now."),
        *rows([button("Full standings", buttons.SEASON_RANKS.id(season))]),
    ]
    return Screen([box(GOLD, *parts)])
