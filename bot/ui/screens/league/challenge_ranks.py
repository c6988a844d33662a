"""The challenge's leaderboard."""

from bot.store.league.challenge_standings import MISSED_DAY, ChallengeBoard, Place
from bot.store.league.leaderboards import Measure
from bot.ui import buttons
from bot.ui.buttons import challenge_ranks
from bot.ui.components import GOLD, Screen, box, button, divider, rows, select, text
from bot.ui.formats import counted, dotted
from bot.ui.screens.league.leaderboard import (
    MEASURES,
    measure_choices,
    period_choices,
    period_dates,
    period_name,
    rank_mark,
    unranked_line,
)
from bot.ui.user_text import safe_name

WORDING = MEASURES[challenge_ranks.MEASURE]


def percent(score: float) -> str:
    return f"{score:.1f}%"


def day_line(place: Place) -> str:
    return f"{rank_mark(place.rank)} **{safe_name(place.name)}** {percent(place.score)}"


def _with_days(place: Place) -> str:
    return f"{day_line(place)} · {counted(place.days, 'day')}"


def _small(*facts: str) -> str:
    return f"-# {dotted(*facts)}" if any(facts) else ""


def _own_line(board: ChallengeBoard) -> str:
    if own := board.own:
        return (
            f"You {'were' if board.when.over else 'are'} **#{own.rank}**, at {percent(own.score)}."
        )
    return unranked_line(board.ranked_from, board.when.over) or "You aren't ranked yet."


def challenge_leaderboard_screen(board: ChallengeBoard) -> Screen:
    key, when, standings = board.key, board.when, board.standings
    dates = period_dates(when.period) if when.period.span == "season" else ""
    missed = f"{standings.free_days:,} missed days are free, then each scores {MISSED_DAY}%"
    title = text(
        f"### {WORDING.title}",
        _small(period_name(when.period), dates),
        _small(f"Average score. {missed}"),
    )
    empty = "Nobody was ranked." if when.over else WORDING.empty
    lines = [_with_days(place) for place in board.rows]
    today = "With today so far" if standings.has_today else ""
    page = f"Page {board.page} of {board.pages}" if board.pages > 1 else ""
    ranks = text(*lines or [empty], _small(page, today))
    pages = range(1, board.pages + 1)
    paging = [
        button(label, challenge_ranks.PAGE.id(key, to), disabled=to not in pages)
        for label, to in (("Previous", board.page - 1), ("Next", board.page + 1))
    ]
    periods = period_choices(key, when.past_seasons, when.months)
    measures = buttons.RANKS_MEASURE_SELECT.id(key, None, Measure.CHIPS, 1)
    parts = [title, ranks, divider(), text(_own_line(board))]
    return Screen(
        [
            box(GOLD, *parts, *rows(paging if board.pages > 1 else [])),
            *rows(
                [select("Period", challenge_ranks.PERIOD_SELECT.id(), periods)],
                [select("Measure", measures, measure_choices(challenge_ranks.MEASURE))],
            ),
        ]
    )
