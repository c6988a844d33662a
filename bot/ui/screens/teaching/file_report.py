"""The answer to `/review file:`: accuracy, what was left out, and the costliest decisions."""

from collections.abc import Sequence

from bot.cards import rank_labels
from bot.history.positions import Decision
from bot.store.games.uploads import Error, Report, Subject
from bot.store.games.venue import UPLOADS
from bot.ui import buttons
from bot.ui.buttons import files
from bot.ui.card_text import unbroken
from bot.ui.components import (
    BLUE,
    FELT,
    GOLD,
    SLATE,
    Component,
    Screen,
    beside,
    box,
    button,
    choice,
    rows,
    select,
    text,
)
from bot.ui.formats import counted
from bot.ui.screens.teaching.accuracy import good_share
from bot.ui.screens.teaching.review import SIGNS, big_blinds
from bot.ui.user_text import plain_name, plain_text, safe_name, safe_text

LISTED = 3  # Errors. More would not fit a phone, and Next error leads to the rest.
_CHOICES = 25
_BAR = 10
_DID = {"fold": "Folded", "check": "Checked", "call": "Called"}


def whose_screen(players: Sequence[Subject]) -> Screen:
    asked = text("**Whose play should I grade?**", "-# The file gives several players' cards.")
    return Screen([box(SLATE, asked), *_whose(players, None)])


def report_screen(report: Report, note: str = "", *, paused: bool = False) -> Screen:
    """`note` says why the screen has stopped moving, if it has."""
    subject, finished = report.subject, report.done == report.subject.hands
    parts = [text(*_accuracy(report))]
    if not finished:
        going_on = button("Continue" if paused else "Refresh", files.GO_ON.id(subject.key), BLUE)
        parts.append(beside(text(*_progress(report), note), going_on))
    if report.errors:
        parts.append(text(f"**Costliest decisions{'' if finished else ' so far'}**"))
        parts += [beside(_error_text(e), _review(e.number, e.step)) for e in report.errors[:LISTED]]
    elif finished and report.graded:
        parts.append(beside(text("No errors were found."), _review(subject.key, 0)))
    parts.append(text(*_left_out(report, finished), "-# Kept for a day, and out of your stats."))
    return Screen([box(FELT if finished else GOLD, *parts), *_whose(report.players, subject)])


def next_error(errors: Sequence[Error], number: int, step: int) -> list[Component]:
    """From this decision, or else from this hand's costliest, to the next less costly error."""
    here = [place for place, error in enumerate(errors) if error.number == number]
    exact = [place for place in here if errors[place].step == step]
    after = errors[[*exact, *here, -1][0] + 1 :]
    return [button("Next error", files.NEXT_ERROR.id(e.number, e.step)) for e in after[:1]]


def move_told(decision: Decision) -> str:
    """Without amounts, which may be cents."""
    _, view, action = decision
    if action.kind == "draw":
        did = f"Drew {len(action.cards)}" if action.cards else "Stood pat"
    else:
        did = _DID.get(action.kind) or ("Raised" if view.hand.price else "Bet")
    ranks = rank_labels(view.cards)
    return f"{did} with {ranks}"


def _accuracy(report: Report) -> list[str]:
    name, hands = safe_name(report.subject.name), counted(report.subject.hands, "hand")
    if not report.graded:
        finished = report.done == report.subject.hands
        return [f"### {name}", f"No decision in {hands} could be graded." if finished else ""]
    signs = [
        f"{sign} {count:,}"
        for grade, sign in SIGNS.items()
        if (count := sum(error.grade == grade for error in report.errors))
    ]
    done = f"In {counted(report.done, 'hand')}"
    good = f"{report.good:,} of {counted(report.graded, 'decision')} good"
    return [
        f"### {name}: {good_share(report.good, report.graded)} accuracy",
        good,
        f"-# {' · '.join([done, *signs])}",
    ]


def _progress(report: Report) -> list[str]:
    filled = _BAR * report.done // report.subject.hands
    bar = "▰" * filled + "▱" * (_BAR - filled)
    return [bar, f"-# Graded {report.done:,} of {counted(report.subject.hands, 'hand')}"]


def _error_text(error: Error) -> Component:
    sign = next(sign for grade, sign in SIGNS.items() if grade == error.grade)
    cost = f"{'Roughly ' if error.rough else ''}{big_blinds(error.loss)}"
    return text(f"{sign} {cost}", f"-# {unbroken(error.move)}")


def _review(number: int, step: int) -> Component:
    return button("Review", buttons.OPEN_REVIEW.id(UPLOADS.key, number, step))


def _left_out(report: Report, finished: bool) -> list[str]:
    skipped = dict(report.skipped)
    if idle := report.read - report.subject.hands:
        skipped["with no decision to grade"] = idle
    if not skipped:
        return []
    reasons = ", ".join(f"{counted(count, 'hand')} {reason}" for reason, count in skipped.items())
    fault = f"-# {safe_text(plain_text(report.fault)[:200])}" if report.fault else ""
    return [f"-# Skipped: {reasons}.", fault if finished else ""]


def _whose(players: Sequence[Subject], chosen: Subject | None) -> list[Component]:
    """The list has those with the most hands."""
    choices = [
        choice(plain_name(each.name), each.key, f"Cards known in {counted(each.hands, 'hand')}")
        for each in players
        if each != chosen
    ]
    prompt = "Grade another player" if chosen else "Choose a player"
    return rows([select(prompt, files.PLAYER_SELECT.id(), choices[:_CHOICES])] if choices else [])
