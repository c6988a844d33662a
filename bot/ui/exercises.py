"""What puzzles and the lesson remember between a person's taps. A restart loses only marks."""

import asyncio
from weakref import WeakValueDictionary

from bot.errors import Refusal

_MOST_PEOPLE = 10_000


class Exercises:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._marks: dict[int, tuple[int, int]] = {}  # By person: the exercise, and its marks.

    def turn_of(self, user: int) -> asyncio.Lock:
        """Quick taps overtake each other, so a person's are answered one at a time."""
        return self._locks.setdefault(user, asyncio.Lock())

    def marks(self, user: int, exercise: int) -> int:
        """A bit for the place of each card that is to be thrown."""
        marked, marks = self._marks.get(user, (exercise, 0))
        return marks if marked == exercise else 0

    def mark(self, user: int, exercise: int, slot: int, throw: bool) -> int:
        marks, bit = self.marks(user, exercise), 1 << slot % 5
        self.clear(user)
        if len(self._marks) == _MOST_PEOPLE:
            self.clear(next(iter(self._marks)))
        self._marks[user] = exercise, marks | bit if throw else marks & ~bit
        return self._marks[user][1]

    def clear(self, user: int) -> None:
        self._marks.pop(user, None)

    def check(self, user: int, exercise: int, drawn: int) -> None:
        """A button does what its label said, or nothing."""
        marked, marks = self._marks.get(user, (exercise, drawn))
        if marked == exercise and marks != drawn:
            raise Refusal("Your marked cards had changed, so nothing was drawn. Press again.")
