"""One decision put to a channel, and what each person sees once they have voted.

Rivals go by their seats, since a name would say whom to ask, or which hand to look up.
"""

from collections import Counter
from functools import partial
from typing import NamedTuple

from bot.dealer import Action, SeatView
from bot.history.positions import Decision
from bot.opponents.advice import how_often
from bot.teaching.grades import Verdict
from bot.teaching.seats import seat_titles
from bot.teaching.shared_hands import SharedHand
from bot.ui.buttons.sharing import TALLY, VOTE, VOTE_CARD
from bot.ui.card_text import hand_name, unbroken
from bot.ui.components import Screen, button, divider, rows, text
from bot.ui.formats import counted
from bot.ui.screens.phone import SMALL_LINE
from bot.ui.screens.teaching.action_so_far import action_lines
from bot.ui.screens.teaching.position import Controls, move_made, move_name, turn_screen
from bot.ui.screens.teaching.review import SIGNS, cost_of, in_units
from bot.ui.user_text import safe_name

_MOST_LISTED = 5  # A draw has 32 answers.
_MOST_SHOWN = 3  # Hands. Of more, only the winners' and the asker's are told.
_BAR = 6


class Votes(NamedTuple):
    counts: Counter[Action]
    own: Action | None  # None for the person who asked.
    is_repeat: bool = False  # They have just tried to vote again.


def question_screen(share: int, shared: SharedHand, view: SeatView, marks: int = 0) -> Screen:
    names = seat_titles(view.hand.lineup)
    prompt = [
        *action_lines(view.hand, names, view.player, 4 * SMALL_LINE, draws=False),
        f"👉 **{safe_name(shared.sharer)} asks: what would you do?**",
        shared.unit_note,
    ]
    controls = Controls(partial(VOTE.id, share), partial(VOTE_CARD.id, share), marks)
    return turn_screen(view, names, prompt, controls)


def tally_screen(
    share: int, shared: SharedHand, decision: Decision, votes: Votes, verdict: Verdict, reason: str
) -> Screen:
    """`verdict` is of the reader's own move."""
    view = decision.view
    parts = [
        text(*_tally(view, votes)),
        divider(),
        text(*_expert(view, verdict, in_units(reason, cents=shared.in_cents))),
        divider(),
        text(*_what_happened(shared, decision)),
    ]
    return Screen([*parts, *rows([button("Count again", TALLY.id(share))])])


def _tally(view: SeatView, votes: Votes) -> list[str]:
    counts, own = votes.counts, votes.own
    total = counts.total()
    ranked = [move for move, _ in counts.most_common()]
    listed = [move for at, move in enumerate(ranked) if at < _MOST_LISTED or move == own]
    lines = [f"**The room** · {counted(total, 'vote') if total else 'no votes yet'}"]
    for move in listed:
        filled = max(1, round(_BAR * counts[move] / total))
        bar = "▰" * filled + "▱" * (_BAR - filled)
        yours = " ← you" if move == own else ""
        lines.append(f"{bar} **{counts[move]:,}** {move_name(view, move)}{yours}")
    if rest := total - sum(counts[move] for move in listed):
        lines.append(f"-# And {rest:,} for other moves.")
    if own is None:
        lines.append("-# You asked, so you have no vote.")
    elif votes.is_repeat:
        lines.append("-# You have seen the answer, so your first vote stands.")
    return lines


def _expert(view: SeatView, verdict: Verdict, reason: str) -> list[str]:
    best = verdict.best.action
    share = how_often(verdict.options, best.kind)  # Raises of every size, and draws, count as one.
    often = f", {share:.0%} of the time" if share < 0.95 else ""
    lines = [f"**The expert** would **{move_name(view, best)}**{often}.", unbroken(reason)]
    grade = f"{SIGNS[verdict.grade]} Your move: {verdict.grade or 'no grade'}"
    return [*lines, f"-# {grade}" + (f", {cost_of(verdict)}" if verdict.is_error else "")]


def _what_happened(shared: SharedHand, decision: Decision) -> list[str]:
    record, name = shared.record, safe_name(shared.sharer)
    names = seat_titles(record.lineup)
    names[shared.player] = name
    net = record.net(shared.player)
    amount = counted(abs(net), "cent") if shared.in_cents else f"{abs(net):,}"
    ending = f"{'won' if net > 0 else 'lost'} {amount}" if net else "broke even"
    did = f"**{name}** {move_made(decision.view, decision.action)}"
    if not record.result.pots:  # A file's record may stop short.
        return [f"{did}.", "-# No pot was paid."]
    result = record.result
    shown = [
        f"{names[at]} {'won with' if result.won(at) else 'showed'} {unbroken(hand_name(cards))}"
        for at, cards in result.shown
        if result.won(at) or at == shared.player or len(result.shown) <= _MOST_SHOWN
    ]
    return [
        f"{did}, and {ending} in the hand.",
        f"-# {' · '.join(shown) or 'No cards were shown'}.",
    ]
