"""Accuracy: the share of graded decisions that were good, over a sitting or over time."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from bot.store.games.venue import Venue
from bot.store.teaching.reviews import Review
from bot.teaching.grading import Sitting
from bot.ui import buttons
from bot.ui.components import FELT, Component, box, button, rows, text
from bot.ui.formats import counted
from bot.ui.screens.teaching.review import big_blinds

# Each as one error, and as a habit.
HABITS = {
    "folding": ("a fold", "Folding too much"),
    "calling": ("a call", "Calling too much"),
    "missing-bets": ("a missed bet", "Not betting or raising enough"),
    "betting": ("a bet or raise", "Betting or raising too much"),
    "sizing": ("a bet's size", "Bets of the wrong size"),
    "standing": ("standing pat", "Standing pat when you should draw"),
    "breaking": ("a draw", "Drawing when you should stand pat"),
    "keeping": ("the cards kept", "Keeping the wrong cards"),
}
_MOST_STRETCHES, _LEAST_STRETCH = 5, 10  # Of hands, for accuracy over time.


def _good_and_graded(reviews: Sequence[Review]) -> tuple[int, int]:
    return sum(each.good for each in reviews), sum(each.graded for each in reviews)


def _accuracy(reviews: Sequence[Review]) -> str:
    return good_share(*_good_and_graded(reviews))


def good_share(good: int, graded: int) -> str:
    return f"{100 * good // graded}%"  # Rounded down, so that 100% means no error.


def _summary(reviews: Sequence[Review]) -> str:
    good, graded = _good_and_graded(reviews)
    return f"{good_share(good, graded)} ({good:,} of {counted(graded, 'decision')} good)"


def sitting_parts(venue: Venue, sitting: Sitting) -> list[Component]:
    """Nothing if no decision was graded."""
    reviews, is_whole = sitting
    if not any(each.graded for each in reviews):
        return []
    errors = sorted((e for each in reviews for e in each.errors), key=lambda e: -e.loss)[:3]
    lines = [
        f"{place}. Hand {error.number:,}, {HABITS[error.habit][0]}: −{error.loss:,.1f}"
        for place, error in enumerate(errors, 1)
    ]
    links = [
        button(f"Review {place}", buttons.OPEN_REVIEW.id(venue.key, error.number, error.step))
        for place, error in enumerate(errors, 1)
    ]
    span = "this sitting" if is_whole else f"in your last {counted(len(reviews), 'hand')}"
    words = text(
        f"**Accuracy {span}** {_summary(reviews)}",
        "Costliest, in big blinds:" if errors else "",
        *lines,
    )
    return [box(FELT, words, *rows(links))]


def accuracy_line(reviews: Sequence[Review]) -> str:
    """For `/stats`. Empty if no decision was graded."""
    good, graded = _good_and_graded(reviews)
    return f"**Accuracy** {good_share(good, graded)} ({good:,} of {graded:,})" if graded else ""


def trend_and_habit(reviews: Sequence[Review]) -> list[str]:
    """Accuracy over time, if there are hands enough, and the costliest habit, if there is one."""
    reviews = [each for each in reviews if each.graded]
    lines = []
    if (count := min(len(reviews) // _LEAST_STRETCH, _MOST_STRETCHES)) > 1:
        ends = [len(reviews) * part // count for part in range(count + 1)]
        course = [_accuracy(reviews[start:end]) for start, end in pairwise(ends)]
        lines.append(f"-# Accuracy over time: {' → '.join(course)}")
    costs: defaultdict[str, float] = defaultdict(float)
    for error in (error for each in reviews for error in each.errors):
        costs[error.habit] += error.loss
    if costs:
        habit = max(costs, key=costs.__getitem__)
        lines.append(f"**Costliest habit** {HABITS[habit][1]}: {big_blinds(costs[habit])}")
    return lines
