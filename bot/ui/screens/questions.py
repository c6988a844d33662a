"""A private question, and what stands in its place once it is answered."""

from bot.ui import buttons
from bot.ui.components import GOLD, SLATE, Component, Screen, box, button, rows, text


def question_screen(words: str, answers: list[Component], no: str = "Cancel") -> Screen:
    """Each answer has a row, since on a phone a long label would be cut short."""
    ways = rows(*([each] for each in answers), [button(no, buttons.NEVER_MIND.id())])
    return Screen([box(GOLD, text(words), *ways)])


def outcome_screen(words: str = "Nothing was changed.") -> Screen:
    return Screen([box(SLATE, text(words))])
