"""The rule that makes a double tap safe, wherever the second tap lands.

A tap within half a second of the same person's last decision is ignored, and so is a repeat of a
move that they have made. Marking a card is not a decision, so anything may follow it at once.
"""

from collections import OrderedDict, deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import inf
from typing import Any

from bot.errors import Refusal
from bot.ui import buttons
from bot.ui.buttons import challenge, sharing
from bot.ui.transport.reply import Reply

DOUBLE_TAP = 0.5  # Seconds.
MARKS = {
    each.verb
    for each in (
        buttons.THROW_CARD,
        buttons.KEEP_CARD,
        buttons.PUZZLE_CARD,
        buttons.LESSON_CARD,
        sharing.VOTE_CARD,
        challenge.CARD,
    )
}
_MOST_PEOPLE = 10_000
_MOST_MOVES = 32  # For each person: more than their messages can still be showing.


@dataclass(slots=True)
class _Person:
    decided: float = -inf
    moves: deque[str] = field(default_factory=lambda: deque(maxlen=_MOST_MOVES))


class Taps:
    def __init__(self) -> None:
        self._people: OrderedDict[int, _Person] = OrderedDict()

    def counts(self, reply: Reply, verb: str) -> bool:
        """By the time in the interaction's id, which no delay between Discord and us can change."""
        person, at = self._person(reply.user), reply.interaction.created_at.timestamp()
        gap = at - person.decided  # Negative if that decision overtook this tap.
        if verb in MARKS:
            return not 0 <= gap < DOUBLE_TAP
        if abs(gap) < DOUBLE_TAP:
            return False
        person.decided = max(person.decided, at)
        return True

    @contextmanager
    def move(self, reply: Reply) -> Iterator[None]:
        """Around a move, which is refused in silence if the same button has made it already.

        The tap is still answered with a redraw, since a stale screen may be why it came.
        """
        data: Any = reply.interaction.data
        custom_id, moves = data["custom_id"], self._person(reply.user).moves
        try:
            yield
        except Refusal:
            if custom_id not in moves:
                raise
        else:
            moves.append(custom_id)

    def _person(self, user: int) -> _Person:
        if user not in self._people:
            self._people[user] = _Person()
        self._people.move_to_end(user)
        if len(self._people) > _MOST_PEOPLE:
            self._people.popitem(last=False)
        return self._people[user]
