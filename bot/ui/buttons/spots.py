"""The buttons of `/solve`."""

from bot.ui.ids import Button


def _decision(venue_key: int, number: int, step: int) -> None: ...
def _puzzle(number: int) -> None: ...


FROM_REVIEW = Button("solve-review", _decision)
FROM_PUZZLE = Button("solve-puzzle", _puzzle)
