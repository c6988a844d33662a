"""A puzzle, its answer, and the daily puzzle's public posts."""

from datetime import date, timedelta
from functools import partial

from bot.history.positions import Puzzle
from bot.store.teaching.puzzles import Attempt, Day, Puzzler
from bot.teaching.grades import Verdict
from bot.ui import buttons
from bot.ui.card_text import unbroken
from bot.ui.components import BLUE, FELT, GREEN, Screen, box, button, rows, text
from bot.ui.formats import counted, relative, signed
from bot.ui.screens.teaching.position import (
    Controls,
    faces_of,
    holding_line,
    move_made,
    move_name,
    seat_names,
    small_print,
    story_of,
    table_of,
    turn_screen,
)
from bot.ui.user_text import safe_name

_THEMES = {
    "opening": "Opening",
    "drawing": "What to keep",
    "pat-or-break": "Stand pat or break",
    "snowing": "Snowing",
    "thin-value": "Thin value bets",
    "calling-down": "Calling down",
}


def _daily_title(day: int) -> str:
    when = date(1970, 1, 1) + timedelta(days=day)
    return f"Daily puzzle, {when.day} {when:%b}"


def _about(attempt: Attempt, today: Day) -> str:
    if attempt.kind != "daily":
        return "" if attempt.kind == "rated" else "-# A second try at a hand of yours"
    ends = f" · next {relative(today.ends)}" if attempt.day == today.number else ""
    return f"-# {_daily_title(attempt.day)}{ends}"


def puzzle_screen(attempt: Attempt, today: Day, marks: int = 0) -> Screen:
    view = attempt.puzzle.position.view()
    once = " One attempt." if attempt.kind == "daily" else ""
    prompt = [f"👉 **Find the best move.**{once}", _about(attempt, today)]
    controls = Controls(
        partial(buttons.PUZZLE_MOVE.id, attempt.id),
        partial(buttons.PUZZLE_CARD.id, attempt.id),
        marks,
    )
    return turn_screen(view, seat_names(view), prompt, controls)


def answer_screen(
    attempt: Attempt, verdict: Verdict, reason: str, puzzler: Puzzler, today: Day
) -> Screen:
    view = attempt.puzzle.position.view()
    did, best = move_made(view, verdict.played.action), move_name(view, verdict.best.action)
    agrees = verdict.played.action == verdict.best.action
    if attempt.solved:
        outcome = f"✅ **Right.** You {did}." + ("" if agrees else f" The expert would {best}.")
    elif agrees:  # It was marked before an upgrade.
        outcome = f"❌ You {did}. That was marked wrong, but the expert would now do the same."
    else:
        outcome = f"❌ **Not this time.** You {did}.\nBetter: **{best}**."
    score = {
        "rated": f"Rating {puzzler.rating} ({signed(attempt.change)})",
        "daily": f"Streak: {counted(puzzler.streak_on(today.number), 'day')}",
        "blunder": "Not rated",
    }[attempt.kind]
    about = " · ".join(filter(None, [_THEMES.get(attempt.puzzle.theme), score]))
    row = [button("Next puzzle", buttons.NEXT_PUZZLE.id(), BLUE)]
    if attempt.kind == "daily":
        row.append(button("Share result", buttons.SHARE_PUZZLE.id(attempt.id)))
    elif puzzler.last_day < today.number:
        row.append(button("Daily puzzle", buttons.DAILY_PUZZLE.id()))
    answer = text(outcome, unbroken(reason), f"-# {about}", _about(attempt, today))
    table = table_of(view, seat_names(view), [(view.player, view.cards)])
    return Screen([table.frame, answer, *rows(row)], table.picture)


def result_line(attempt: Attempt, streak: int) -> str:
    """It says nothing of the position or the move."""
    outcome = "✅ solved" if attempt.solved else "❌ missed"
    run = f" · 🔥 {streak:,} days in a row" if streak > 1 else ""
    return f"{_daily_title(attempt.day)}: {outcome}{run}"


def shared_screen(name: str, attempt: Attempt, streak: int) -> Screen:
    words = text(f"**{safe_name(name)}**", result_line(attempt, streak))
    return Screen([box(FELT, words, *rows([button("Try today's", buttons.DAILY_PUZZLE.id())]))])


def daily_post(day: Day, puzzle: Puzzle) -> Screen:
    view = puzzle.position.view()
    names = seat_names(view)
    table = table_of(view, names)
    solve = button("Find the best move", buttons.DAILY_PUZZLE.id(), GREEN)
    return Screen(
        [
            text(f"**{_daily_title(day.number)}**"),
            table.frame,
            *small_print(story_of(view, names)),
            faces_of(view),
            text(holding_line(view)),
            *rows([solve]),
            text(f"-# Your answer is private · ends {relative(day.ends)}"),
        ],
        table.picture,
    )
