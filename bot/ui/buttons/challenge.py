"""The buttons of a challenge as it is played. Each acts for whoever presses it."""

from typing import Annotated

from bot.ui.buttons import MOVES, Flag, MoveKind
from bot.ui.ids import Button


def _nothing() -> None: ...
def _server(guild: int) -> None: ...
def _challenge(challenge: int) -> None: ...
def _hand(challenge: int, hand: int) -> None: ...
def _page(challenge: int, hand: int, page: int) -> None: ...
def _turn(challenge: int, hand: int, step: int) -> None: ...
def _box(challenge: int, hand: int, step: int, _: int) -> None: ...
def _card(challenge: int, hand: int, step: int, slot: int, throw: Flag) -> None: ...
def _move(
    challenge: int,
    hand: int,
    step: int,
    kind: Annotated[MoveKind, MOVES],
    amount: int,  # For a draw, a bit for the place of each card.
) -> None: ...


# These two answer with a new private message, so they can stand on a post or a notice.
PLAY_TODAY = Button("challenge-today", _server)
PLAY = Button("challenge", _challenge)

SERVER_SELECT = Button("challenge-server", _nothing)
DEAL = Button("challenge-deal", _hand)
MOVE = Button("challenge-move", _move)
MOVE_ANYWAY = Button("challenge-sure", _move)
CARD = Button("challenge-card", _card)
KEEP_ALL = Button("challenge-unmark", _turn)
ASK_AMOUNT = Button("challenge-amount", _turn)
AMOUNT_MODAL = Button("challenge-typed", _box)
HAND_RESULT = Button("challenge-hand", _hand)
HAND_SELECT = Button("challenge-hands", _challenge)
OTHERS = Button("challenge-others", _page)
RESULT = Button("challenge-result", _challenge)
POST_RESULT = Button("challenge-post", _challenge)
