"""A person's own leaks, on a screen that `/stats` leads to."""

from collections.abc import Sequence

from bot.dealer import spec_of
from bot.store.games.venue import Venue
from bot.store.league.statistics import Scope
from bot.store.teaching.reviews import Review
from bot.teaching.leaks import Leak, leaks_in
from bot.ui import buttons
from bot.ui.buttons import drills
from bot.ui.components import BLUE, Component, Screen, button, rows, text
from bot.ui.formats import counted
from bot.ui.screens.teaching.accuracy import HABITS, trend_and_habit

PAGE, _HANDS = 2, 3  # Leaks on a screen, and buttons to hands for each.


def _where(leak: Leak) -> str:
    draw = "the draw" if spec_of(leak.game).draws == 1 else f"draw {max((leak.phase + 1) // 2, 1)}"
    when = "At" if leak.phase % 2 else "After" if leak.phase else "Before"
    return f"{when} {draw}, {'early seat' if leak.seat == 'early' else leak.seat.replace('-', ' ')}"


def leaks_buttons(reviews: Sequence[Review], scope: Scope) -> list[Component]:
    """For `/stats`: one, once a decision has been graded."""
    graded = any(each.graded for each in reviews)
    return [button("Your leaks", drills.LEAKS.id(*scope, 0), BLUE)] if graded else []


def leaks_screen(venue: Venue, scope: Scope, reviews: Sequence[Review], page: int) -> Screen:
    leaks, back = leaks_in(reviews), button("Statistics", drills.OWN_STATS.id(*scope))
    overall = trend_and_habit(reviews)
    if not leaks:
        return Screen([text("No leaks have been found in these hands.", *overall), *rows([back])])
    last = (len(leaks) - 1) // PAGE
    page = max(0, min(page, last))
    title = text(
        f"**Your leaks** in {counted(len(reviews), 'hand')}",
        *overall,
        "-# Tap a hand's number to review it.",
    )
    shown = list(enumerate(leaks, 1))[page * PAGE :][:PAGE]
    parts = [part for rank, leak in shown for part in _parts(venue, rank, leak)]
    turns = [
        button("Previous", drills.LEAKS.id(*scope, page - 1), disabled=page == 0),
        button("Next", drills.LEAKS.id(*scope, page + 1), disabled=page == last),
    ]
    return Screen([title, *parts, *rows([back, *(turns if last else [])])])


def _parts(venue: Venue, rank: int, leak: Leak) -> list[Component]:
    spec, steps = spec_of(leak.game), dict[int, int]()
    for error in leak.errors:
        steps.setdefault(error.number, error.step)
    hands = [
        button(f"#{number:,}", buttons.OPEN_REVIEW.id(venue.key, number, step))
        for number, step in list(steps.items())[:_HANDS]
    ]
    drill = button("Drill", drills.OPEN_DRILL.id(leak.theme, spec.game, rank), BLUE)
    words = text(
        f"{rank}. **{_where(leak)}**",
        f"-# {HABITS[leak.habit][1]}",
        f"-# {spec.name} · {counted(len(leak.errors), 'error')} · −{leak.loss:,.1f} bb",
    )
    return [words, *rows([*hands, drill])]
