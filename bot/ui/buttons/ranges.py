"""The buttons and selects of `/ranges`. Each id carries a whole `Situation`."""

from typing import Annotated, Literal

from bot.dealer import Betting, Game
from bot.ui.buttons import BETTINGS, GAMES
from bot.ui.ids import Button, Codes

Field = Literal["spot", "game", "seats", "stack", "ante"]

FIELDS = Codes[Field]({0: "spot", 1: "game", 2: "seats", 3: "stack", 4: "ante"})
# What the choices of a select stand for: a seat with its opener.
SPOTS = Codes({10 * seat + opener: (seat, opener) for seat in range(7) for opener in range(7)})


def _situation(
    game: Annotated[Game, GAMES],
    betting: Annotated[Betting, BETTINGS],
    seats: int,
    stack: int,
    ante: int,
    seat: int,
    opener: int,
) -> None: ...


def _field(
    field: Annotated[Field, FIELDS],
    game: Annotated[Game, GAMES],
    betting: Annotated[Betting, BETTINGS],
    seats: int,
    stack: int,
    ante: int,
    seat: int,
    opener: int,
) -> None: ...


CHART = Button("ranges", _situation)
TABLE = Button("ranges-table", _situation)
CHOOSE = Button("ranges-choose", _field)
