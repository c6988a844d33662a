"""`/ranges`: the chart, and the choice of the table that it is for."""

from collections.abc import Mapping
from functools import partial

from bot.dealer import spec_of
from bot.teaching.charts.chart import CALL, FOLD, MOVES, RAISE, Chart
from bot.teaching.charts.situation import BIG_BLIND, FIRST_IN, Situation, seat_names
from bot.ui.buttons import VARIANTS
from bot.ui.buttons.ranges import CHART, CHOOSE, SPOTS, TABLE, Field
from bot.ui.components import (
    BLUE,
    Component,
    Picture,
    Screen,
    beside,
    button,
    choice,
    frame,
    rows,
    select,
    text,
)
from bot.ui.pictures import ChartRows, range_picture

_STACKS = (5, 10, 15, 20, 25, 35, 50, 75, 100, 200, 400)
_ANTES = (0, 50, 100, 150, 200)
_MOST_CHOICES = 25
_MOSTLY, _NEARLY_ALWAYS = 0.6, 0.9
_HOW_TO_READ = "Use the first group that fits"
_SELDOM = 0.0005  # Of all deals. It would be shown as 0.0%.


def _blinds(chips: int) -> str:
    return f"{chips / BIG_BLIND:g} BB"


def _percent(share: float) -> str:
    return f"{share:.0%}" if share >= 0.01 else f"{share:.1%}"


def _verbs(situation: Situation) -> tuple[str, str, str]:
    return "raise", "limp" if situation.opener == FIRST_IN else "call", "fold"


def edges(chart: Chart) -> list[str]:
    """A sentence for each group."""
    verbs, (*groups, rest) = _verbs(chart.situation), chart.sections
    (cell,), (move,) = rest.cells, rest.moves  # It isn't drawn, so its words must show a mix.
    chance, verb = cell.chances[move], verbs[move]
    if chance < _NEARLY_ALWAYS:
        verb = f"mostly {verb}" if chance > _MOSTLY else f"{verb} {chance:.0%}"
    return [*(f"{each.name}: {each.words(verbs)}" for each in groups), f"{rest.name}: {verb}"]


def chart_picture(chart: Chart) -> Picture:
    groups = [
        ChartRows(words, [(cell.label, cell.chances) for cell in section.cells if cell.label])
        for words, section in zip(edges(chart), chart.sections, strict=True)
    ]
    legend = [
        (f"{verb.capitalize()} {_percent(share)}", tuple(float(each == move) for each in MOVES))
        for move, verb in enumerate(_verbs(chart.situation))
        if (share := chart.share(move)) >= _SELDOM
    ]
    mixed = (0.5, 0, 0.5) if chart.share(RAISE) >= _SELDOM else (0, 0.5, 0.5)
    name = "-".join(map(str, chart.situation))
    draw = partial(range_picture, groups, [*legend, ("Mixed", mixed)], _HOW_TO_READ)
    return Picture(f"{name}.png", draw)


def _summary(chart: Chart) -> str:
    """Such as "Plays 64% vs 2.25 BB. Raises to 7.25", which fits one line of a phone."""
    price = "an all-in" if chart.opener_all_in else _blinds(chart.price)
    played = f"Plays {_percent(1 - chart.share(FOLD))}"
    said = f"**{played}** vs {price}." if chart.price else f"**{played}** of hands."
    unit = "" if chart.price else " BB"
    sizes = [
        "all-in" if to == chart.all_in else f"to {to / BIG_BLIND:g}{unit}" for to in chart.raises
    ]
    return said + (f" Raises {' or '.join(sizes)}." if chart.share(RAISE) >= _SELDOM else "")


def _select(field: Field, situation: Situation, labels: Mapping[int, str], now: int) -> Component:
    choices = [choice(label, value, chosen=value == now) for value, label in labels.items()]
    return rows([select(field.capitalize(), CHOOSE.id(field, *situation), choices)])[0]


def _spot_select(chart: Chart) -> Component:
    """Seven seats have more spots than a select holds, so a few are then two choices away."""
    now, labels = chart.situation, {}
    names = seat_names(now.seats)
    spots = [(s, o) for s in reversed(range(now.seats)) for o in now._replace(seat=s).openers]
    if len(spots) > _MOST_CHOICES:
        spots = [(s, o) for s, o in spots if s in (0, now.seat) or o in (FIRST_IN, now.opener)]
    for seat, opener in sorted(spots, key=lambda spot: spot[1] != FIRST_IN):
        facing = ", first in" if opener == FIRST_IN else f" against {names[opener]}"
        labels[SPOTS.code_of[seat, opener]] = names[seat].capitalize() + facing
    return _select("spot", now, labels, SPOTS.code_of[now.seat, now.opener])


def chart_screen(chart: Chart) -> Screen:
    situation, picture = chart.situation, chart_picture(chart)
    ante = f", ante {_blinds(situation.ante)}" if situation.ante else ""
    heading = text(
        f"**{situation.betting.capitalize()} {spec_of(situation.game).name}**",
        f"-# {situation.seats} seats, {situation.stack:,} BB{ante}",
    )
    verbs = _verbs(situation)
    shares = ", ".join(
        f"{verbs[move]} {_percent(share)}"
        for move in (RAISE, CALL, FOLD)
        if (share := chart.share(move)) >= _SELDOM
    )
    words = [f"{shares.capitalize()}. {_HOW_TO_READ}.", *edges(chart)]
    match = f"{int(100 * chart.agreement)}%"
    note = f"The words match the expert on {match} of deals."
    if any(section.traps for section in chart.sections):  # A phone has no room for another line.
        note = f"Top hands {verbs[CALL]} to trap. Words match {match}."
    summary = text(_summary(chart), f"-# {note}")
    return Screen(
        [
            beside(heading, button("Change", TABLE.id(*situation))),
            frame(picture, "\n".join(words), text(*words)),
            summary,
            _spot_select(chart),
        ],
        picture,
    )


def table_screen(situation: Situation) -> Screen:
    games = {
        code: f"{betting.capitalize()} {spec_of(game).name}"
        for (game, betting), code in VARIANTS.code_of.items()
    }
    seats = {count: f"{count} seats" for count in range(2, spec_of(situation.game).seats + 1)}
    stacks = {each: f"{each:,} big blinds each" for each in sorted({*_STACKS, situation.stack})}
    antes = {
        each: f"Big-blind ante of {_blinds(each)}" if each else "No ante"
        for each in sorted({*_ANTES, situation.ante})
    }
    return Screen(
        [
            text("**Which table is the chart for?**"),
            _select("game", situation, games, VARIANTS.code_of[situation.game, situation.betting]),
            _select("seats", situation, seats, situation.seats),
            _select("stack", situation, stacks, situation.stack),
            _select("ante", situation, antes, situation.ante),
            *rows([button("Show the chart", CHART.id(*situation), BLUE)]),
        ]
    )
