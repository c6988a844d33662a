"""The leaderboard, and how its periods are named and chosen."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.dealer import GAME_SPECS
from bot.store.league import periods
from bot.store.league.leaderboards import (
    GAMES,
    MIN_HANDS,
    Leaderboard,
    Measure,
    PuzzleMeasure,
    Standing,
)
from bot.store.league.periods import Period
from bot.tournaments.rules.prizes import FIELD_FOR_POINTS
from bot.ui import buttons
from bot.ui.buttons import challenge_ranks
from bot.ui.components import (
    GOLD,
    Component,
    Screen,
    box,
    button,
    choice,
    divider,
    rows,
    select,
    text,
)
from bot.ui.formats import counted, dotted, relative, signed, zone_name
from bot.ui.user_text import safe_name

PERIODS = {
    periods.THIS_WEEK: "This week",
    periods.LAST_WEEK: "Last week",
    periods.THIS_MONTH: "This month",
    periods.LAST_MONTH: "Last month",
    periods.THIS_SEASON: "This season",
    periods.ALL_TIME: "All time",
}
# A select holds 25. Two lead to the other seasons, and one to the months.
SEASONS_SHOWN = 25 - len(PERIODS) - 3


class Wording(NamedTuple):
    title: str
    meaning: str
    empty: str


MEASURES = (
    Wording("Net chips", "Cash games and tournaments", "No hands yet. Start with `/table open`."),
    Wording(
        "Big blinds per 100 hands",
        f"Cash games, at least {MIN_HANDS} hands",
        f"Nobody has played {MIN_HANDS} hands yet.",
    ),
    Wording("Tournament points", f"Tournaments of {FIELD_FOR_POINTS} or more", "No points yet."),
    Wording(
        "Against the computer",
        "Alone against solid or expert, in big blinds",
        "No such hands yet. Try `/play`.",
    ),
    Wording("Puzzle rating", "Of those who do puzzles here", "No ratings yet. Try `/puzzle`."),
    Wording("Puzzle streak", "Daily puzzles solved in a row", "No streaks. Try `/puzzle daily`."),
    Wording("Daily challenge", "The same hands for everyone", "No scores yet. Try `/challenge`."),
)

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def game_name(game: str | None) -> str:
    return GAME_SPECS[game].name if game in GAME_SPECS else "Both games"


def rank_mark(rank: int) -> str:
    return _MEDALS.get(rank, f"`#{rank}`")


def _figure(standing: Standing, measure: int) -> str:
    if measure == Measure.CHIPS:
        return signed(int(standing.score))
    if measure == PuzzleMeasure.RATING:
        return str(int(standing.score))
    if measure == PuzzleMeasure.STREAK:
        return counted(int(standing.score), "day")
    if measure == Measure.POINTS:
        return counted(int(standing.score), "point")
    blinds = f"{standing.score:+,.1f}".replace("-", "−") if standing.score else "0.0"
    return f"{blinds} {'bb/100' if measure == Measure.RATE else 'bb'}"


def figure_line(standing: Standing, measure: int) -> str:
    return f"{rank_mark(standing.rank)} **{safe_name(standing.name)}** {_figure(standing, measure)}"


def standing_line(standing: Standing, measure: int) -> str:
    sums = standing.sums
    counts: dict[int, tuple[int, int]] = {
        Measure.CHIPS: (sums.hands, sums.tournaments),
        Measure.RATE: (sums.hands, 0),
        Measure.POINTS: (0, sums.tournaments),
        Measure.COMPUTER: (sums.computer_hands, 0),
    }
    hands, tournaments = counts.get(measure, (0, 0))
    played = [counted(n, noun) for n, noun in ((hands, "hand"), (tournaments, "tournament")) if n]
    return dotted(figure_line(standing, measure), ", ".join(played))


def unranked_line(ranked_from: int | None, over: bool) -> str:
    """Empty if they need only play."""
    if ranked_from:
        return f"You used `/forget-me`, so you can be ranked again {relative(ranked_from)}."
    return "You weren't ranked." if over else ""


def _own_line(board: Leaderboard) -> str:
    if board.own:
        figure = _figure(board.own, board.query.measure)
        return f"You {'were' if board.over else 'are'} **#{board.own.rank}**, at {figure}."
    if line := unranked_line(board.ranked_from, board.over):
        return line
    if board.query.measure == Measure.RATE:
        return f"You need {counted(MIN_HANDS - board.own_hands, 'more hand')} to be ranked."
    return "You aren't ranked yet."


def leaderboard_screen(board: Leaderboard) -> Screen:
    query, wording = board.query, MEASURES[board.query.measure]
    period, game, measure = query.period, GAMES[query.game], Measure(query.measure)
    about = [period_name(board.period), period_dates(board.period, board.zone), game_name(game)]
    page = f" · page {query.page} of {board.pages}" if board.pages > 1 else ""
    title = text(
        f"### {wording.title}",
        f"-# {' · '.join(filter(None, about))}",
        f"-# {wording.meaning}{page}",
    )
    lines = [standing_line(row, query.measure) for row in board.rows]
    empty = "Nobody was ranked." if board.over else wording.empty
    pages = range(1, board.pages + 1)
    paging = [
        button(label, buttons.RANKS_PAGE.id(period, game, measure, to), disabled=to not in pages)
        for label, to in (("Previous", query.page - 1), ("Next", query.page + 1))
    ]
    games = [choice(game_name(g), buttons.RANKED_GAMES.code_of[g], chosen=g == game) for g in GAMES]
    periods_offered = period_choices(period, board.past_seasons, board.months)
    selects = [
        [select(name, menu.id(period, game, measure, query.page), offered)]
        for name, menu, offered in (
            ("Period", buttons.RANKS_PERIOD_SELECT, periods_offered),
            ("Game", buttons.RANKS_GAME_SELECT, games),
            ("Measure", buttons.RANKS_MEASURE_SELECT, measure_choices(measure)),
        )
    ]
    parts = [title, text(*lines or [empty]), divider(), text(_own_line(board))]
    return Screen([box(GOLD, *parts, *rows(paging if board.pages > 1 else [])), *rows(*selects)])


def puzzle_leaderboard_screen(board: Leaderboard) -> Screen:
    query, measure = board.query, PuzzleMeasure(board.query.measure)
    wording, pages = MEASURES[measure], range(1, board.pages + 1)
    page = f" · page {query.page} of {board.pages}" if board.pages > 1 else ""
    title = text(f"### {wording.title}", f"-# {wording.meaning}{page}")
    lines = [standing_line(row, measure) for row in board.rows]
    paging = [
        button(label, buttons.PUZZLE_RANKS_PAGE.id(measure, to), disabled=to not in pages)
        for label, to in (("Previous", query.page - 1), ("Next", query.page + 1))
    ]
    menu = buttons.RANKS_MEASURE_SELECT.id(query.period, GAMES[query.game], Measure.CHIPS, 1)
    parts = [title, text(*lines or [wording.empty]), divider(), text(_own_line(board))]
    ranks = box(GOLD, *parts, *rows(paging if board.pages > 1 else []))
    return Screen([ranks, *rows([select("Measure", menu, measure_choices(measure))])])


def measure_choices(measure: int) -> list[Component]:
    codes: list[tuple[int, int]] = [
        *buttons.MEASURES.code_of.items(),
        (challenge_ranks.MEASURE, challenge_ranks.MEASURE),
        *buttons.PUZZLE_MEASURES.code_of.items(),
    ]
    return [
        choice(MEASURES[each].title, code, MEASURES[each].meaning, chosen=each == measure)
        for each, code in codes
    ]


def _day(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def period_words(period: Period) -> list[str]:
    """Its name, word by word, for a heading or for a file's name."""
    if period.span == "season":
        return ["Season", f"{period.number:,}"]
    if (day := period.first) is None:
        return ["All", "time"]
    if period.span == "week":
        return ["Week", "of", str(day.day), f"{day:%b}", f"{day:%Y}"]
    return [f"{day:%B}", f"{day:%Y}"]


def period_name(period: Period) -> str:
    return " ".join(period_words(period))


def period_dates(period: Period, zone: str = "UTC") -> str:
    """What its name leaves unsaid."""
    if period.span != "season":
        clock = zone_name(zone)
        return {"week": f"Monday to Sunday, {clock}", "month": clock, "all": ""}[period.span]
    if period.first and period.last:
        return f"{_day(period.first)} to {_day(period.last)}"
    if period.last:
        return f"ended {_day(period.last)}"
    return f"since {_day(period.first)}" if period.first else ""


def period_choices(key: int, past_seasons: int, months: Sequence[date] = ()) -> list[Component]:
    """After the usual periods come the past seasons or, once one is chosen, the past months."""
    key = periods.THIS_SEASON if key > past_seasons else key
    seasons = {number: f"Season {number:,}" for number in range(past_seasons, 0, -1)}
    earlier = {periods.month_key(month): f"{month:%B %Y}" for month in months}
    labels = PERIODS | _block(earlier if key in earlier else seasons, key)
    if earlier and key not in earlier:
        labels[next(iter(earlier))] = "Earlier months…"
    return [choice(label, value, chosen=value == key) for value, label in labels.items()]


def _block(labels: dict[int, str], key: int) -> dict[int, str]:
    """Of `labels`, newest first, the block that holds `key`, and the ways to the next blocks."""
    keys = list(labels)
    start = keys.index(key) // SEASONS_SHOWN * SEASONS_SHOWN if key in labels else 0
    end = start + SEASONS_SHOWN
    later = {each: f"{labels[each]} and later…" for each in keys[:start][-1:]}
    earlier = {each: f"{labels[each]} and earlier…" for each in keys[end : end + 1]}
    return later | {each: labels[each] for each in keys[start:end]} | earlier
