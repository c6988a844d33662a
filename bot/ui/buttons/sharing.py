"""The buttons of shared hands, of votes, and of the marks in `/history`.

Those on a posted message carry only the share's id, which says nothing of its hand.
"""

from typing import Annotated

from bot.ui.buttons import MOVES, Flag, MoveKind
from bot.ui.ids import Button


def _hand(venue_key: int, number: int) -> None: ...
def _decision(venue_key: int, number: int, step: int) -> None: ...
def _share(share: int) -> None: ...
def _frame(share: int, step: int, _: int) -> None: ...  # Two buttons may lead to the same frame.
def _card(share: int, slot: int, throw: Flag) -> None: ...
def _move(share: int, kind: Annotated[MoveKind, MOVES], amount: int) -> None: ...
def _page(past: int, venue_key: int) -> None: ...


SHARE_HAND = Button("share", _hand)
REPLAY_FRAME = Button("replay", _frame)
ASK_THE_ROOM = Button("ask-room", _decision)
VOTE_CARD = Button("vote-card", _card)
VOTE = Button("vote", _move)
TALLY = Button("tally", _share)
GRADE_PAGE = Button("grade-hands", _page)
