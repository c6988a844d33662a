"""The action of a hand so far, in a line of small print for each round.

Deal · 2 fold, Ada raises, you call
Draw 1 · you 2, Ada pat · you check, Ada bets
"""

from collections.abc import Sequence
from itertools import groupby

from bot.dealer import Event, HandView
from bot.ui.components import Component, text
from bot.ui.user_text import safe_name

ROOM = 88  # Characters for a round: two lines on a phone, with its title.
MOVES = ("fold", "check", "call", "bet", "raise", "draw")  # The events that a player chooses.
_MOST_TOLD = 12  # Bets, or runs of one move, in a round. Without a limit there can be thousands.


def action_so_far(hand: HandView, names: Sequence[str], you: int | None) -> list[Component]:
    """`names` are by position, and not yet escaped. Before the first move it is empty."""
    lines = action_lines(hand, names, you)
    return [text(*lines)] if lines else []


def action_lines(hand: HandView, names: Sequence[str], you: int | None) -> list[str]:
    who = ["you" if at == you else safe_name(name) for at, name in enumerate(names)]
    moves = [event for event in hand.log if event.kind in MOVES]
    lines = []
    for round_, group in groupby(moves, lambda event: event.round):
        events = list(group)
        told = _round(hand, events, who, you, short=False)
        if len(told) > ROOM:
            told = _round(hand, events, who, you, short=True)
        title = "Deal" if not round_ else "Draw" if hand.rules.draws == 1 else f"Draw {round_}"
        lines.append(f"-# **{title}** · {told}")
    return lines


def _round(
    hand: HandView, events: list[Event], who: list[str], you: int | None, *, short: bool
) -> str:
    """If `short`, only those who bet or raise are named, and draws are given in their order."""
    draws = [
        f"{'' if short and each.player != you else who[each.player]} {each.amount or 'pat'}".strip()
        for each in events
        if each.kind == "draw"
    ]

    def run_of(event: Event) -> object:
        counted = ("fold", "check", "call") if short else ("fold",)
        alike = event.kind in counted and event.player != you and not event.all_in
        return event.kind if alike else event

    bets = []
    for _, group in groupby((each for each in events if each.kind != "draw"), run_of):
        first, *others = group
        if others:
            bets.append(f"{len(others) + 1} {first.kind}")
        else:
            bets.append(_move(hand, first, who[first.player], first.player == you))
    if len(bets) > _MOST_TOLD:
        bets[2:-5] = [f"… {len(bets) - 7:,} more …"]
    return " · ".join(", ".join(part) for part in (draws, bets) if part)


def _move(hand: HandView, event: Event, name: str, is_you: bool) -> str:
    words = f"{name} {event.kind}{'' if is_you else 's'}"
    if event.kind in ("bet", "raise") and hand.rules.betting != "limit":
        words += f"{' to' if event.kind == 'raise' else ''} {event.amount:,}"
    return words + (" all in" if event.all_in else "")
