"""The buttons of the challenge's leaderboard."""

from bot.store.league.periods import THIS_WEEK
from bot.ui.ids import Button

MEASURE = 6  # In the menu of measures, after `MEASURES` and `PUZZLE_MEASURES`.


def _nothing() -> None: ...
def _period(period: int = THIS_WEEK) -> None: ...
def _page(period: int, page: int) -> None: ...


OPEN = Button("challenge-ranks", _period)  # As a new private message.
PAGE = Button("challenge-ranks-page", _page)
PERIOD_SELECT = Button("challenge-ranks-period", _nothing)
