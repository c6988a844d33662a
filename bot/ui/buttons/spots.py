"""The buttons of `/solve`. A `number` is a stored spot's, except in the first two."""

from typing import Annotated

from bot.ui.buttons import MOVES, MoveKind
from bot.ui.ids import Button


def _decision(venue_key: int, number: int, step: int) -> None: ...
def _number(number: int) -> None: ...
def _box(number: int, _: int) -> None: ...
def _seat(number: int, player: int) -> None: ...
def _marks(number: int, marks: int) -> None: ...  # A bit for the place of each card.
def _move(
    number: int,
    kind: Annotated[MoveKind, MOVES],
    amount: int,  # For a draw, the number of cards.
) -> None: ...


FROM_REVIEW = Button("solve-review", _decision)
FROM_PUZZLE = Button("solve-puzzle", _number)

SET_UP = Button("spot-table", _number)
GAME_SELECT = Button("spot-game", _number)
PLAYERS_SELECT = Button("spot-players", _number)
SEAT_SELECT = Button("spot-seat", _number)
ASK_STAKES = Button("spot-ask-stakes", _number)
STAKES_MODAL = Button("spot-stakes", _box)
ASK_CARDS = Button("spot-ask-cards", _number)
CARDS_MODAL = Button("spot-cards", _box)

OPEN = Button("spot", _number)
WHY = Button("spot-why", _number)
MOVE = Button("spot-move", _move)
FOLD_TO = Button("spot-fold-to", _seat)
ASK_AMOUNT = Button("spot-ask-amount", _number)
AMOUNT_MODAL = Button("spot-amount", _box)
ASK_DRAW = Button("spot-ask-draw", _marks)
DRAW_MODAL = Button("spot-draw", _box)
BACK = Button("spot-back", _number)
RESTART = Button("spot-restart", _number)
