"""The buttons of the challenge's leaderboard."""

from bot.ui.ids import Button

MEASURE = 6  # In the menu of measures, after `MEASURES` and `PUZZLE_MEASURES`.


def _nothing() -> None: ...
def _page(period: int, page: int) -> None: ...


OPEN = Button("challenge-ranks", _nothing)
PAGE = Button("challenge-ranks-page", _page)
PERIOD_SELECT = Button("challenge-ranks-period", _nothing)
