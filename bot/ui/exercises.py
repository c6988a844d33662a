"""What is remembered between a person's taps away from a table. A restart loses only marks."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary

from bot.errors import Refusal

_MOST_PEOPLE = 10_000


class Exercises:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._marks: dict[int, tuple[Hashable, int]] = {}  # By person: the exercise and marks.

    def turn_of(self, user: int) -> asyncio.Lock:
        """Quick taps overtake each other, so a person's are answered one at a time."""
        return self._locks.setdefault(user, asyncio.Lock())

    def marks(self, user: int, exercise: Hashable) -> int:
        """A bit for the place of each card that is to be thrown."""
        marked, marks = self._marks.get(user, (exercise, 0))
        return marks if marked == exercise else 0

    def mark(self, user: int, exercise: Hashable, slot: int, throw: bool) -> int:
        marks, bit = self.marks(user, exercise), 1 << slot % 5
        self.set(user, exercise, marks | bit if throw else marks & ~bit)
        return self.marks(user, exercise)

    def set(self, user: int, exercise: Hashable, marks: int) -> None:
        self.clear(user)
        if len(self._marks) == _MOST_PEOPLE:
            self.clear(next(iter(self._marks)))
        self._marks[user] = exercise, marks

    def clear(self, user: int) -> None:
        self._marks.pop(user, None)

    def check(self, user: int, exercise: Hashable, drawn: int) -> None:
        """A button does what its label said, or nothing."""
        marked, marks = self._marks.get(user, (exercise, drawn))
        if marked == exercise and marks != drawn:
            raise Refusal("Your marked cards had changed, so nothing was drawn. Press again.")
