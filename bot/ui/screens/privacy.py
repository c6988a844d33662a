"""`/forget-me`: the question, and its two answers."""

from bot.ui.components import GOLD, RED, SLATE, Screen, box, button, rows, text
from bot.ui.ids import make_id


def forget_question() -> Screen:
    words = text(
        "### Forget you on every server?",
        "- Your chips, your statistics and your places on the leaderboards are deleted.",
        "- Your past hands lose your name, and you can no longer see or export your cards.",
        "- **There is no new bankroll.** If you come back, you start from nothing and `/daily`.",
        "This can't be undone.",
        "-# The bot keeps one keyed hash per server, so as not to give the same free chips twice."
        " Messages already in Discord stay there.",
    )
    answers = [button("Forget me", make_id("forget"), RED), button("Cancel", make_id("remember"))]
    return Screen([box(GOLD, words, *rows(answers))])


def forget_outcome(*, forgotten: bool) -> Screen:
    words = "You are forgotten, on every server." if forgotten else "Nothing was deleted."
    return Screen([box(SLATE, text(words))])
