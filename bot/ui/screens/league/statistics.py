"""`/stats`: one player's winnings, the choice of which hands count, and a page of more figures."""

from collections.abc import Sequence
from functools import partial
from hashlib import blake2b
from typing import NamedTuple

from bot.cards import describe
from bot.dealer import GAME_SPECS
from bot.history.narration import ORDINALS
from bot.store.league.standings import Sums
from bot.store.league.statistics import ALL_GAMES, Scope, Statistics, Tally
from bot.store.teaching.reviews import Review
from bot.ui import buttons
from bot.ui.card_text import cards_text
from bot.ui.components import (
    SLATE,
    Component,
    Picture,
    Screen,
    box,
    button,
    choice,
    divider,
    frame,
    rows,
    select,
    text,
)
from bot.ui.formats import counted, signed
from bot.ui.pictures import graph_picture
from bot.ui.screens.league.leaderboard import game_name
from bot.ui.screens.teaching.accuracy import accuracy_line
from bot.ui.screens.teaching.leaks import leaks_buttons
from bot.ui.user_text import safe_name

GAME_CHOICES = (ALL_GAMES, *GAME_SPECS)

_KINDS = {False: "For chips", True: "Practice"}

_BARS = "▁▂▃▄▅▆▇█"


class Subject(NamedTuple):
    user: int
    name: str
    left: bool  # Whether they have left the server.


def stats_screen(
    subject: Subject,
    scope: Scope,
    played: dict[Scope, int],
    stats: Statistics | None,
    sums: Sums,
    *,
    in_dm: bool = False,
    reviews: Sequence[Review] = (),
) -> Screen:
    """`reviews` are for the subject alone, since grades depend on cards that others never saw."""
    name = _heading(subject)
    left = "They have left this server." if subject.left else ""
    tournaments = _uncounted(sums, in_dm=in_dm)
    if in_dm and not played:
        return Screen([box(SLATE, text(name, "No hands yet. `/play` deals you one.", tournaments))])
    if not played:
        start = "" if left else "`/play` deals a practice hand, and `/table open` starts a game."
        nothing = text(
            name,
            left,
            f"No {'cash ' if sums.tournaments else ''}hands on this server yet.",
            start,
            tournaments,
        )
        return Screen([box(SLATE, nothing)])
    title = text(name, _chosen(scope), left)
    kinds, game_select = _controls(subject, scope, played)
    controls = [game_select] if in_dm else [kinds, game_select]  # A DM has only practice.
    if stats is None:
        return Screen([box(SLATE, title, text("No such hands yet.", tournaments)), *controls])
    picture, frame = graph(stats.graph)
    figures = text(*winnings(stats.tally), accuracy_line(reviews))
    more = button("More figures", buttons.STATS_PAGE.id(subject.user, subject.left, *scope, True))
    onward = rows([more, *leaks_buttons(reviews, scope)])
    return Screen([title, frame, figures, *onward, *controls], picture)


def figures_screen(
    subject: Subject,
    scope: Scope,
    played: dict[Scope, int],
    stats: Statistics,
    sums: Sums,
    *,
    in_dm: bool = False,
) -> Screen:
    """What a phone has no room for under the graph."""
    games = GAME_SPECS if scope.game == ALL_GAMES else [scope.game]
    each_draw = all(GAME_SPECS[g].draws > 1 for g in games if played.get(scope._replace(game=g)))
    back = button("Back", buttons.STATS_PAGE.id(subject.user, subject.left, *scope, False))
    return Screen(
        [
            text(_heading(subject), _chosen(scope)),
            wins(stats.tally),
            habits(stats.tally, each_draw=each_draw),
            divider(),
            records(stats),
            text(_uncounted(sums, in_dm=in_dm)),
            *rows([back]),
        ]
    )


def _heading(subject: Subject) -> str:
    return f"**Statistics for {safe_name(subject.name)}**"


def _chosen(scope: Scope) -> str:
    return f"-# {_KINDS[scope.practice]} · {game_name(scope.game)}"


def _uncounted(sums: Sums, *, in_dm: bool) -> str:
    if in_dm:
        return "-# Only hands played in this DM count here."
    if not sums.tournaments:
        return "-# Tournament hands aren't counted."
    results = f"{counted(sums.points, 'point')} · {signed(sums.tournament_net)}"
    return f"**Tournaments** {sums.tournaments:,} · {results}\n-# Their hands aren't counted above."


def _controls(subject: Subject, scope: Scope, played: dict[Scope, int]) -> list[Component]:
    """Each select's id carries what the other has chosen."""

    def offer(label: str, code: int, each: Scope) -> Component:
        return choice(label, code, counted(played.get(each, 0), "hand"), chosen=each == scope)

    kinds = [
        offer(label, buttons.FLAGS.code_of[practice], Scope(practice, scope.game))
        for practice, label in _KINDS.items()
    ]
    games = [
        offer(game_name(game), buttons.STATS_GAMES.code_of[game], Scope(scope.practice, game))
        for game in GAME_CHOICES
    ]
    kind_id = buttons.STATS_KIND_SELECT.id(subject.user, subject.left, scope.game)
    game_id = buttons.STATS_GAME_SELECT.id(subject.user, subject.left, scope.practice)
    return rows([select("For chips or practice", kind_id, kinds)], [select("Game", game_id, games)])


def _percent(part: int, whole: int) -> str:
    percent = round(100 * part / whole)
    if 0 < part < whole:  # Rounding must not say never, or always.
        percent = max(1, min(percent, 99))
    return f"{percent}%"


def _share(part: int, whole: int) -> str:
    return f"{_percent(part, whole)} ({part:,} of {whole:,})" if whole else "none yet"


def winnings(tally: Tally) -> list[str]:
    rate = round(100 * tally.big_blinds / tally.hands, 1)
    per_100 = f"{rate:+,.1f}".replace("-", "−") if rate else "0"
    return [
        f"**Net** {signed(tally.net)} in {counted(tally.hands, 'hand')}",
        f"**Win rate** {per_100} bb per 100 hands",
    ]


def wins(tally: Tally) -> Component:
    return text(
        f"**Hands won** {_share(tally.won, tally.hands)}",
        f"**Showdowns won** {_share(tally.showdowns_won, tally.showdowns)}",
    )


def habits(tally: Tally, *, each_draw: bool) -> Component:
    draws, cards, pats = map(sum, zip(*tally.by_draw, strict=True))
    apart = [
        f"-# {ordinal} draw: {taken / times:.1f} cards, pat {_percent(pat, times)}"
        for ordinal, (times, taken, pat) in zip(ORDINALS[1:], tally.by_draw, strict=True)
        if times and each_draw
    ]
    return text(
        f"**Enters the pot** {_share(tally.entered, tally.chances)}",
        f"**Raises pre-draw** {_share(tally.raised, tally.chances)}",
        f"**Cards drawn** {f'{cards / draws:.1f} a draw' if draws else 'none yet'}",
        f"**Stands pat** {_share(pats, draws)}",
        *apart,
    )


def records(stats: Statistics) -> Component:
    pot = f"{stats.pot:,} in hand {stats.pot_hand:,}" if stats.pot else "none yet"
    best = describe(stats.best) if stats.best else "none yet"
    return text(
        f"**Biggest pot** {pot}",
        f"**Best hand shown** {best}",
        f"{cards_text(stats.best)} in hand {stats.best_hand:,}" if stats.best else "",
    )


def _spread(points: list[tuple[int, int]], most: int) -> list[tuple[int, int]]:
    """Evenly chosen, with the first and the last."""
    gaps = min(most, len(points)) - 1
    return [points[(len(points) - 1) * index // gaps] for index in range(gaps + 1)]


def graph(points: list[tuple[int, int]]) -> tuple[Picture, Component]:
    picture = Picture(
        f"winnings-{blake2b(repr(points).encode(), digest_size=8).hexdigest()}.png",
        partial(graph_picture, points),
    )
    course = ", ".join(
        f"{signed(net)} after {counted(hands, 'hand')}" for hands, net in _spread(points, 5)[1:]
    )
    nets = [net for _, net in _spread(points, 20)]
    low, span = min(nets), max(nets) - min(nets) or 1
    bars = "".join(_BARS[round((len(_BARS) - 1) * (net - low) / span)] for net in nets)
    alt = f"A graph of net winnings: {course}."
    return picture, frame(picture, alt, text(f"`{bars}`", f"-# {course}"))
