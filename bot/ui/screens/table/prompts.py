"""What a player is told at their turn, and asked before a slip, wherever the hand is played."""

from bot.cards import Cards, short_name
from bot.dealer import Legal, SeatView
from bot.ui.components import GREEN, RED, Component, button, rows
from bot.ui.formats import counted, dotted

FOLD_FOR_NOTHING = "**Checking is free.** Fold all the same?"


def draws_left(own: SeatView) -> int:
    return own.hand.rules.draws - len(own.swaps)


def turn_title(legal: Legal) -> str:
    return "**Your draw**" if legal.drawing else "**Your turn**"


def untimed_turn(own: SeatView, legal: Legal) -> str:
    return dotted(f"👉 {turn_title(legal)}", _stage(own, legal))


def _stage(own: SeatView, legal: Legal) -> str:
    draws, left = own.hand.rules.draws, draws_left(own)
    if draws == 1:
        return ""
    if legal.drawing:
        return f"{own.hand.round} of {draws}"
    return f"{counted(left, 'draw')} left" if left else "last bets"


def chips_line(own: SeatView, legal: Legal, *, newcomer: bool, timed: bool = False) -> str:
    chips = f"Pot **{own.hand.pot:,}** · stack {own.hand.stacks[own.player]:,}"
    if legal.drawing and newcomer:
        return f"-# Tap cards to throw · {chips}"
    if legal.to_call:
        price = f"to call **{legal.to_call:,}**" if legal.may_call else "first in must raise"
        return dotted(chips, price)
    stage = _stage(own, legal) if timed else ""  # The clock has taken its place.
    return dotted(chips, f"draw {stage}" if stage and legal.drawing else stage)


def break_up(cards: Cards) -> str:
    return f"**Break up your {short_name(cards)}?** A draw will rarely improve it."


def breaking_row(count: int, draw_id: str, keep_id: str) -> list[Component]:
    return rows([button(f"Draw {count} anyway", draw_id, RED), button("Keep all", keep_id, GREEN)])


def folding_row(fold_id: str, check_id: str) -> list[Component]:
    return rows([button("Fold anyway", fold_id, RED), button("Check", check_id, GREEN)])
