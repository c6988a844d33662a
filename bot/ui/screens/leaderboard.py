"""The leaderboard."""

from typing import NamedTuple

from bot.store.leaderboards import MIN_HANDS, Leaderboard, Measure, Standing
from bot.ui.components import GOLD, Screen, box, button, choice, divider, rows, select, text
from bot.ui.ids import make_id
from bot.ui.screens.periods import period_choices, period_dates, period_name
from bot.ui.words import counted, safe_name, signed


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
    Wording("Tournament points", "All but practice tournaments", "No tournaments yet."),
    Wording("Against the computer", "Practice, in big blinds", "No practice yet. Try `/play`."),
)
GAME_NAMES = ("Both games", "Triple Draw", "Single Draw")
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def _figure(standing: Standing, measure: int) -> str:
    if measure == Measure.CHIPS:
        return signed(int(standing.score))
    if measure == Measure.POINTS:
        return counted(int(standing.score), "point")
    blinds = f"{standing.score:+,.1f}".replace("-", "−") if standing.score else "0.0"
    return f"{blinds} {'bb/100' if measure == Measure.RATE else 'bb'}"


def standing_line(standing: Standing, measure: int) -> str:
    sums = standing.sums
    hands, tournaments = (
        (sums.hands, sums.tournaments),
        (sums.hands, 0),
        (0, sums.tournaments),
        (sums.computer_hands, 0),
    )[measure]
    played = [counted(n, noun) for n, noun in ((hands, "hand"), (tournaments, "tournament")) if n]
    place = _MEDALS.get(standing.rank, f"`#{standing.rank}`")
    name = safe_name(standing.name)
    return f"{place} **{name}** {_figure(standing, measure)} · {', '.join(played)}"


def _own_line(board: Leaderboard) -> str:
    if board.own:
        figure = _figure(board.own, board.query.measure)
        return f"You {'were' if board.over else 'are'} **#{board.own.rank}**, at {figure}."
    if board.over:
        return "You weren't ranked."
    if board.query.measure == Measure.RATE:
        return f"You need {counted(MIN_HANDS - board.own_hands, 'more hand')} to be ranked."
    return "You aren't ranked yet."


def leaderboard_screen(board: Leaderboard) -> Screen:
    query, wording = board.query, MEASURES[board.query.measure]
    about = [period_name(board.period), period_dates(board.period), GAME_NAMES[query.game]]
    page = f" · page {query.page} of {board.pages}" if board.pages > 1 else ""
    title = text(
        f"### {wording.title}",
        f"-# {' · '.join(filter(None, about))}",
        f"-# {wording.meaning}{page}",
    )
    lines = [standing_line(row, query.measure) for row in board.rows]
    empty = "Nobody was ranked." if board.over else wording.empty
    paging = [
        button(
            label, make_id("ranks", *query._replace(page=to)), disabled=not 0 < to <= board.pages
        )
        for label, to in (("Previous", query.page - 1), ("Next", query.page + 1))
    ]
    choices = {
        "period": period_choices(query.period, board.past_seasons),
        "game": [choice(name, n, chosen=n == query.game) for n, name in enumerate(GAME_NAMES)],
        "measure": [
            choice(each.title, n, each.meaning, chosen=each is wording)
            for n, each in enumerate(MEASURES)
        ],
    }
    selects = [
        [select(field.title(), make_id(f"ranks-{field}", *query), offered)]
        for field, offered in choices.items()
    ]
    parts = [title, text(*lines or [empty]), divider(), text(_own_line(board))]
    return Screen([box(GOLD, *parts, *rows(paging if board.pages > 1 else [])), *rows(*selects)])
