"""The first lesson's steps."""

from functools import partial

from bot.cards import short_name
from bot.dealer import GAME_SPECS
from bot.teaching.lesson import COACH, HANDS, LEARNER, Step, steps
from bot.ui import buttons
from bot.ui.card_text import cards_text, unbroken
from bot.ui.components import BLUE, FELT, GREEN, Screen, box, button, divider, rows, text
from bot.ui.screens.teaching.position import controls, story_lines


def lesson_screen(number: int, marks: int = 0, *, wrong: bool = False) -> Screen:
    if number >= len(steps()):
        return _last_screen()
    step = steps()[number]
    top = [f"-# First lesson · hand {step.hand} of {HANDS}", f"### {step.title}"]
    if step.action is None:
        return _result_screen(number, step, top)
    pot = f"-# Pot {step.view.hand.pot:,}"
    story = story_lines(step.view, ["Coach"] * 2) or ["-# You each put in a small forced bet."]
    words = text(
        *top, *story, pot, f"☝️ {step.correction}" if wrong else f"👉 {unbroken(step.sentence)}"
    )
    move_id, card_id = (
        partial(buttons.LESSON_MOVE.id, number),
        partial(buttons.LESSON_CARD.id, number),
    )
    return Screen([words, *controls(step.view, marks, move_id, card_id)])


def _result_screen(number: int, step: Step, top: list[str]) -> Screen:
    hands = [
        f"**{name}** · {short_name(step.last_held[player])}\n{cards_text(step.last_held[player])}"
        for name, player in (("You", LEARNER), ("Coach", COACH))
    ]
    label = "Next hand" if step.hand < HANDS else "Finish"
    onward = button(label, buttons.LESSON_STEP.id(number + 1), BLUE)
    return Screen([box(FELT, text(*top, *hands), divider(), text(step.sentence)), *rows([onward])])


def _last_screen() -> Screen:
    words = text(
        "### You know enough to play",
        unbroken("- The lowest hand wins. The best is 7-5-4-3-2."),
        "- Aces are high. Pairs, straights and flushes count against you.",
        "- Watch how many cards the others draw.",
        "**Single Draw** has one draw, as here. **Triple Draw** has three, so aim for an 8 or a 7.",
        "Play the easy computer now, with free chips?",
    )
    games = [
        button(spec.name, buttons.PLAY_AGAIN.id(spec.game, "limit", "easy", 1, 0), GREEN)
        for spec in GAME_SPECS.values()
    ]
    # Words come last, to take a second tap on Finish.
    after = text(
        "-# **Hint** helps you during a hand, and **Review** after it.",
        "-# `/puzzle` has a new one daily.",
    )
    return Screen([box(FELT, words, *rows(games), after)])
