"""`/stats`: one player's figures, and the choice of which hands they count."""

from typing import NamedTuple

from bot.history.story import GAMES
from bot.store.standings import Sums
from bot.store.statistics import Scope, Statistics
from bot.store.tallies import ALL_GAMES
from bot.ui.components import (
    GOLD,
    SLATE,
    Component,
    Screen,
    box,
    choice,
    divider,
    rows,
    select,
    text,
)
from bot.ui.ids import make_id
from bot.ui.screens import figures
from bot.ui.words import counted, safe_name, signed

GAME_CHOICES = (ALL_GAMES, *GAMES)  # Components name one by its index.

_KINDS = {False: "For chips", True: "Practice"}
_GAMES = {ALL_GAMES: "Both games", **GAMES}


class Subject(NamedTuple):
    user: int
    name: str
    left: bool  # Whether they have left the server.


def stats_screen(
    subject: Subject, scope: Scope, played: dict[Scope, int], stats: Statistics | None, sums: Sums
) -> Screen:
    name = f"### Statistics for {safe_name(subject.name)}"
    left = "They have left this server." if subject.left else ""
    tournaments = _tournaments(sums)
    if not played:
        start = "" if left else "`/play` deals a practice hand, and `/table open` starts a game."
        nothing = text(
            name,
            left,
            f"No {'cash ' * bool(sums.tournaments)}hands on this server yet.",
            start,
            tournaments,
        )
        return Screen([box(SLATE, nothing)])
    title = text(name, f"-# {_KINDS[scope.practice]} · {_GAMES[scope.game]}", left)
    controls = _controls(subject, scope, played)
    if stats is None:
        return Screen([box(SLATE, title, text("No such hands yet.", tournaments)), *controls])
    picture, frame = figures.graph(stats.graph)
    only_triple_draw = played.get(scope._replace(game="triple-draw")) == played.get(scope)
    each_draw = scope.game != "single-draw" and only_triple_draw
    parts = [
        *(title, frame, figures.results(stats.tally), divider()),
        *(figures.habits(stats.tally, each_draw=each_draw), divider()),
        *(figures.records(stats), text(tournaments)),
    ]
    return Screen([box(GOLD, *parts), *controls], picture)


def _tournaments(sums: Sums) -> str:
    if not sums.tournaments:
        return "-# Tournament hands aren't counted."
    results = f"{counted(sums.points, 'point')} · {signed(sums.tournament_net)}"
    return f"**Tournaments** {sums.tournaments:,} · {results}\n-# Their hands aren't counted above."


def _controls(subject: Subject, scope: Scope, played: dict[Scope, int]) -> list[Component]:
    """Each select's id carries what the other has chosen."""

    def menu(verb: str, title: str, other: int, scopes: dict[str, Scope]) -> list[Component]:
        choices = [
            choice(label, index, counted(played.get(each, 0), "hand"), chosen=each == scope)
            for index, (label, each) in enumerate(scopes.items())
        ]
        return [select(title, make_id(verb, subject.user, subject.left, other), choices)]

    kinds = {label: Scope(practice, scope.game) for practice, label in _KINDS.items()}
    games = {_GAMES[game]: Scope(scope.practice, game) for game in GAME_CHOICES}
    return rows(
        menu("stats-kind", "For chips or practice", GAME_CHOICES.index(scope.game), kinds),
        menu("stats-game", "Game", scope.practice, games),
    )
