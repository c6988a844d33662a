"""The buttons of `/review file:`. A player of a file is named by the number of a hand of theirs."""

from bot.ui.ids import Button


def _nothing() -> None: ...
def _player(number: int) -> None: ...
def _error(number: int, step: int) -> None: ...


PLAYER_SELECT = Button("file-player", _nothing)
GO_ON = Button("file-report", _player)
NEXT_ERROR = Button("file-error", _error)
