"""The evening's sheet: what each person has brought to a table and taken from it."""

from typing import NamedTuple

ANONYMOUS = "Anonymous"


class Line(NamedTuple):
    player: int
    name: str
    bought: int = 0
    left_with: int = 0

    @property
    def net(self) -> int:
        return self.left_with - self.bought


Sheet = tuple[Line, ...]


def entered(sheet: Sheet, player: int, name: str, chips: int) -> Sheet:
    """With those chips bought or, if negative, cashed out."""
    line = next((each for each in sheet if each.player == player), Line(player, name))
    line = Line(player, name, line.bought + max(chips, 0), line.left_with + max(-chips, 0))
    return (*(each for each in sheet if each.player != player), line)


def without(sheet: Sheet, player: int) -> Sheet:
    """The person's figures stay, so that the sheet still balances."""
    return tuple(
        line._replace(player=0, name=ANONYMOUS) if line.player == player else line for line in sheet
    )
