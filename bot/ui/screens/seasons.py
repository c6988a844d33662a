"""Ending a season: the question, its answers, and the podium."""

from bot.store.leaderboards import Measure, ranked
from bot.store.standings import Total
from bot.ui.components import GOLD, RED, SLATE, Screen, box, button, divider, rows, text
from bot.ui.ids import make_id
from bot.ui.screens.leaderboard import MEASURES, standing_line

ROOM = 6  # Lines for each measure, since any number of people can tie.


def season_question(season: int) -> Screen:
    words = text(
        f"### End season {season:,}?",
        "- Its podium is posted in this channel, and its standings stay in `/leaderboard`.",
        f"- Season {season + 1:,} starts at once, with any hands and tournaments now in play.",
        "- Everyone keeps their chips.",
    )
    answers = [
        button(f"End season {season:,}", make_id("end-season", season), RED),
        button("Cancel", make_id("keep-season")),
    ]
    return Screen([box(GOLD, words, text("This can't be undone."), *rows(answers))])


def season_outcome(ended: int | None) -> Screen:
    words = f"You ended season {ended:,}." if ended else "Nothing was changed."
    return Screen([box(SLATE, text(words))])


def podium_screen(season: int, totals: list[Total]) -> Screen:
    podiums = []
    for measure in Measure:
        if top := [row for row in ranked(totals, measure) if row.rank <= 3]:
            lines = [standing_line(row, measure) for row in top[:ROOM]]
            more = f"-# and {len(top) - ROOM:,} more, tied" if len(top) > ROOM else ""
            podiums.append(text(f"### {MEASURES[measure].title}", *lines, more))
    parts = [
        text(f"## 🏆 Season {season:,} is over"),
        *(podiums or [text("Nobody played in it.")]),
        divider(),
        text(f"Season {season + 1:,} starts now."),
        *rows([button("Full standings", make_id("season", season))]),
    ]
    return Screen([box(GOLD, *parts)])
