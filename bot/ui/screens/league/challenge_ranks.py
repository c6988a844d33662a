"""The challenge's leaderboard."""

from bot.store.league.challenge_standings import MISSED_DAY, ChallengeBoard, Place
from bot.store.league.leaderboards import Measure
from bot.ui import buttons
from bot.ui.buttons import challenge_ranks
from bot.ui.components import GOLD, Screen, box, button, divider, rows, select, text
from bot.ui.formats import counted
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


def place_line(place: Place) -> str:
    return f"{day_line(place)} · {counted(place.days, 'day')}"


def _own_line(board: ChallengeBoard) -> str:
    if own := board.own:
        return (
            f"You {'were' if board.when.over else 'are'} **#{own.rank}**, at {percent(own.score)}."
        )
    return unranked_line(board.ranked_from, board.when.over) or "You aren't ranked yet."


def challenge_leaderboard_screen(board: ChallengeBoard) -> Screen:
    key, when, standings = board.key, board.when, board.standings
    about = [period_name(when.period), period_dates(when.period, when.zone)]
    about += [f"page {board.page} of {board.pages}"] if board.pages > 1 else []
    rule = f"Your average. Miss over {standings.free_days} days, and the rest score {MISSED_DAY}%"
    title = text(f"### {WORDING.title}", f"-# {' · '.join(filter(None, about))}", f"-# {rule}")
    empty = "Nobody was ranked." if when.over else WORDING.empty
    lines = [place_line(place) for place in board.rows]
    ranks = text(*lines or [empty], "-# With today as it stands" if standings.has_today else "")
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
