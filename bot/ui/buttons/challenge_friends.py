"""The buttons of a challenge between two friends. Each acts for whoever presses it."""

from bot.ui.buttons import Flag
from bot.ui.ids import Button


def _nothing() -> None: ...
def _code(another: Flag) -> None: ...
def _challenge(challenge: int) -> None: ...


FRIENDS = Button("friends", _nothing)
GET_CODE = Button("friend-code", _code)
OPEN_SELECT = Button("friend-choose", _nothing)
OPEN = Button("friend-open", _challenge)
ACCEPT = Button("friend-accept", _challenge)
DECLINE = Button("friend-decline", _challenge)
WITHDRAW = Button("friend-withdraw", _challenge)
REMATCH = Button("friend-rematch", _challenge)
