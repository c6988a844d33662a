"""Leaks: a person's errors, added up by the game, round and seat in which they were made."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from bot.dealer import SeatView
from bot.store.teaching.reviews import Error, Place, Review
from bot.teaching.themes import theme_at


class Leak(NamedTuple):
    game: str
    phase: int
    seat: str
    errors: list[Error]  # The costliest first.
    habit: str  # The one that costs most there,
    theme: str  # and the theme that does.

    @property
    def loss(self) -> float:
        return sum(error.loss for error in self.errors)


def place_of(view: SeatView, habit: str) -> Place:
    phase = 2 * view.hand.round - view.own_turn().drawing
    return Place(phase, _seat(view), theme_at(view, may_snow=habit in ("standing", "breaking")))


def _seat(view: SeatView) -> str:
    lineup = view.hand.lineup
    after = len(lineup.stacks) - 1 - view.player
    if view.player == lineup.big_blind:
        return "big-blind"
    if view.player < lineup.big_blind:
        return "small-blind"
    return ("button", "cutoff", "early")[min(after, 2)]


def leaks_in(reviews: Sequence[Review]) -> list[Leak]:
    """The costliest first."""
    groups: defaultdict[tuple[str, int, str], list[Error]] = defaultdict(list)
    for review in reviews:
        for error in review.errors:
            if error.place:
                groups[review.game, error.place.phase, error.place.seat].append(error)
    leaks = [_leak(*where, errors) for where, errors in groups.items()]
    return sorted(leaks, key=lambda leak: -leak.loss)


def _leak(game: str, phase: int, seat: str, errors: list[Error]) -> Leak:
    habits: defaultdict[str, float] = defaultdict(float)
    themes: defaultdict[str, float] = defaultdict(float)
    for error in errors:
        habits[error.habit] += error.loss
        themes[error.place.theme if error.place else ""] += error.loss
    habit, theme = (max(costs, key=costs.__getitem__) for costs in (habits, themes))
    return Leak(game, phase, seat, sorted(errors, key=lambda error: -error.loss), habit, theme)
