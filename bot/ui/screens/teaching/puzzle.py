"""A puzzle, its answer, and the daily puzzle in public."""

from datetime import date, timedelta
from functools import partial

from bot.cards import rank_labels
from bot.dealer import SeatView
from bot.history.positions import Puzzle
from bot.store.teaching.puzzles import ANY, Attempt, Day, Puzzler
from bot.teaching.grades import Verdict
from bot.teaching.seats import seat_titles
from bot.teaching.themes import NAMES
from bot.ui import buttons
from bot.ui.buttons import drills, spots
from bot.ui.card_text import unbroken
from bot.ui.components import BLUE, FELT, Component, Screen, beside, box, button, rows, text
from bot.ui.formats import counted, dotted, relative, signed
from bot.ui.screens.phone import SMALL_LINE
from bot.ui.screens.table import own_cards
from bot.ui.screens.teaching.action_so_far import action_lines
from bot.ui.screens.teaching.position import (
    Controls,
    holding_line,
    move_made,
    move_name,
    table_of,
    turn_layout,
)
from bot.ui.user_text import safe_name


def _daily_title(day: int) -> str:
    when = date(1970, 1, 1) + timedelta(days=day)
    return f"Daily puzzle, {when.day} {when:%b}"


def _about(attempt: Attempt, today: Day) -> str:
    if attempt.kind != "daily":
        return "-# A second try at a hand of yours" if attempt.kind == "blunder" else ""
    ends = f" · next {relative(today.ends)}" if attempt.day == today.number else ""
    return f"-# {_daily_title(attempt.day)}{ends}"


def _known(view: SeatView) -> list[Component]:
    """All that the answer can depend on, beyond the table and the cards."""
    hand, thrown = view.hand, rank_labels(view.thrown, " ")
    rules, stacks = hand.rules, set(hand.lineup.stacks)
    drawing = view.own_turn().drawing  # Then the table is in words, which leave out the game.
    has_sizes = view.own_turn().least < view.own_turn().most  # They take a second row of buttons.
    room = (6 if drawing else 2 if has_sizes else 4) * SMALL_LINE
    terms = [
        f"{rules.spec.name}, {rules.betting}" if drawing else "",
        f"stacks {min(stacks) / rules.big_blind:,.4g} bb" if len(stacks) == 1 else "",
        f"{'big-blind ' if rules.big_blind_ante else ''}ante {rules.ante:,}" if rules.ante else "",
        f"you threw {thrown}" if thrown else "",
    ]
    told = dotted(*terms)
    lines = action_lines(hand, seat_titles(hand.lineup), view.player, room, draws=False)
    lines += [f"-# {told[0].upper()}{told[1:]}"] if told else []
    return [text(*lines)] if lines else []


def _prompt(attempt: Attempt, today: Day) -> list[str]:
    if attempt.kind == "daily":
        return ["👉 **Find the best move.** One attempt.", _about(attempt, today)]
    if attempt.kind != "drill":
        return ["👉 **Find the best move.**", _about(attempt, today)]
    about = "Your rated one waits" if attempt.drill == ANY else NAMES.get(attempt.drill.theme or "")
    return ["👉 **Find the best move.**", f"-# {' · '.join(filter(None, ['Not rated', about]))}"]


def puzzle_screen(attempt: Attempt, today: Day, marks: int = 0) -> Screen:
    view = attempt.puzzle.position.view()
    skip = None if attempt.kind == "daily" else button("Skip", drills.SKIP_PUZZLE.id(attempt.id))
    asked = beside(text(holding_line(view), *_prompt(attempt, today)), skip)
    move_id = partial(buttons.PUZZLE_MOVE.id, attempt.id)
    controls = Controls(move_id, partial(buttons.PUZZLE_CARD.id, attempt.id), marks)
    return turn_layout(view, seat_titles(view.hand.lineup), _known(view), asked, controls)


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
        "drill": "Not rated",
    }[attempt.kind]
    about = dotted(NAMES.get(attempt.puzzle.theme, ""), score)
    is_drill = attempt.kind == "drill"
    onward = drills.NEXT_DRILL.id(*attempt.drill) if is_drill else buttons.NEXT_PUZZLE.id()
    row = [button("Next puzzle", onward, BLUE), button("Solve", spots.FROM_PUZZLE.id(attempt.id))]
    if is_drill:
        row.append(button("Rated", buttons.NEXT_PUZZLE.id()))
    elif attempt.kind == "daily":
        row.append(button("Share result", buttons.SHARE_PUZZLE.id(attempt.id)))
    elif puzzler.last_day < today.number:
        row.append(button("Daily puzzle", buttons.DAILY_PUZZLE.id()))
    answer = text(outcome, unbroken(reason), f"-# {about}", _about(attempt, today))
    table = table_of(view, seat_titles(view.hand.lineup), [(view.player, view.cards)])
    return Screen([table.frame, answer, *rows(row)], table.picture)


def result_line(attempt: Attempt, streak: int) -> str:
    """It says nothing of the position or the move."""
    outcome = "✅ solved" if attempt.solved else "❌ missed"
    run = f" · 🔥 {streak:,} days in a row" if streak > 1 else ""
    return f"{_daily_title(attempt.day)}: {outcome}{run}"


def shared_screen(name: str, attempt: Attempt, streak: int) -> Screen:
    words = text(f"**{safe_name(name)}**", result_line(attempt, streak))
    return Screen([box(FELT, words, *rows([button("Try today's", buttons.DAILY_PUZZLE.id())]))])


def puzzle_preview(puzzle: Puzzle) -> Component:
    """Its part of the daily post. The table waits behind the button, to leave room for scores."""
    view = puzzle.position.view()
    legal = view.own_turn()
    price = f"{legal.to_call:,} to call" if legal.to_call else "your turn"
    about = f"{view.hand.rules.spec.name} · {'your draw' if legal.drawing else price}"
    return box(
        FELT,
        text("**Daily puzzle**", f"-# {about}"),
        own_cards.card_faces(view.cards),  # A box has no room for the mark of those just drawn.
        *rows([button("Find the best move", buttons.DAILY_PUZZLE.id())]),
    )
