"""How a leaderboard's periods are named and chosen."""

from datetime import date

from bot.store import periods
from bot.store.periods import Period
from bot.ui.components import Component, choice

PERIODS = {
    periods.THIS_WEEK: "This week",
    periods.LAST_WEEK: "Last week",
    periods.THIS_MONTH: "This month",
    periods.LAST_MONTH: "Last month",
    periods.THIS_SEASON: "This season",
    periods.ALL_TIME: "All time",
}
SEASONS_SHOWN = 25 - len(PERIODS) - 2  # A select holds 25, and two lead to the other seasons.


def _day(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def period_name(period: Period) -> str:
    if period.span == "season":
        return f"Season {period.number:,}"
    if period.first is None:
        return "All time"
    return f"Week of {_day(period.first)}" if period.span == "week" else f"{period.first:%B %Y}"


def period_dates(period: Period) -> str:
    """What its name leaves unsaid."""
    if period.span != "season":
        return {"week": "Monday to Sunday, UTC", "month": "UTC", "all": ""}[period.span]
    if period.first and period.last:
        return f"{_day(period.first)} to {_day(period.last)}"
    if period.last:
        return f"ended {_day(period.last)}"
    return f"since {_day(period.first)}" if period.first else ""


def period_choices(key: int, past_seasons: int) -> list[Component]:
    """Past seasons come in blocks, and the block on offer is the one that holds the chosen."""
    key = periods.THIS_SEASON if key > past_seasons else key
    skipped = (past_seasons - key) // SEASONS_SHOWN * SEASONS_SHOWN if key > 0 else 0
    newest = past_seasons - skipped
    oldest = max(1, newest - SEASONS_SHOWN + 1)
    labels = dict(PERIODS)
    if skipped:
        labels[newest + 1] = f"Season {newest + 1:,} and later…"
    labels |= {number: f"Season {number:,}" for number in range(newest, oldest - 1, -1)}
    if oldest > 1:
        labels[oldest - 1] = f"Season {oldest - 1:,} and earlier…"
    return [choice(label, value, chosen=value == key) for value, label in labels.items()]
