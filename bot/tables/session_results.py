"""What each person has brought to a table and taken from it, shown when it closes."""

from typing import NamedTuple

ANONYMOUS = "Anonymous"


class SessionResult(NamedTuple):
    player: int
    name: str
    bought: int = 0
    left_with: int = 0

    @property
    def net(self) -> int:
        return self.left_with - self.bought


SessionResults = tuple[SessionResult, ...]


def entered(sheet: SessionResults, player: int, name: str, chips: int) -> SessionResults:
    """With those chips bought or, if negative, cashed out."""
    line = next((each for each in sheet if each.player == player), SessionResult(player, name))
    line = SessionResult(player, name, line.bought + max(chips, 0), line.left_with + max(-chips, 0))
    return (*(each for each in sheet if each.player != player), line)


def without(sheet: SessionResults, player: int) -> SessionResults:
    """The person's figures stay, so that the sheet still balances."""
    return tuple(
        line._replace(player=0, name=ANONYMOUS) if line.player == player else line for line in sheet
    )
