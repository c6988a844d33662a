"""The buttons of puzzles that a person chose, and of their leaks."""

from typing import Annotated

from bot.teaching.themes import THEMES
from bot.ui.buttons import STATS_GAMES, Flag, RankedGame
from bot.ui.ids import Button, Codes

CHOSEN_THEMES = Codes[str | None](dict(enumerate((None, *THEMES))))


def _drill(theme: Annotated[str | None, CHOSEN_THEMES], game: RankedGame) -> None: ...
def _leak(
    theme: Annotated[str | None, CHOSEN_THEMES],
    game: RankedGame,
    rank: int,  # Two leaks may have one drill, and a message can't have an id twice.
) -> None: ...
def _puzzle(number: int) -> None: ...
def _scope(practice: Flag, game: Annotated[str, STATS_GAMES]) -> None: ...
def _leaks(practice: Flag, game: Annotated[str, STATS_GAMES], page: int) -> None: ...


OPEN_DRILL = Button("drill", _leak)
NEXT_DRILL = Button("next-drill", _drill)
SKIP_PUZZLE = Button("puzzle-skip", _puzzle)
LEAKS = Button("leaks", _leaks)
OWN_STATS = Button("own-stats", _scope)
