"""A hint in words, and choosing a computer's level."""

from bot.cards import Kind, kind_of, rank_hand
from bot.dealer import SeatView
from bot.opponents import LEVELS
from bot.opponents.hint import Hint
from bot.tables.views import PlayerView
from bot.ui import buttons
from bot.ui.card_text import card_labels, cards_text
from bot.ui.components import BLUE, GREY, SLATE, Screen, box, button, rows, text
from bot.ui.formats import counted
from bot.ui.screens.reference.odds import chances_line
from bot.ui.screens.table.betting_buttons import raise_sizes
from bot.ui.screens.table.hand_text import name_of


def hint_text(hint: Hint, own: SeatView) -> str:
    play = hint.play
    advice = {
        "raise": f"{'Raise to' if own.hand.price else 'Bet'} {play.amount:,}",
        "draw": f"Throw {cards_text(play.cards)}" if play.cards else "Stand pat",
    }.get(play.kind, play.kind.capitalize())
    notes = ", ".join(filter(None, [_size_note(hint, own), _bluff_note(hint, own)]))
    lines = [f"💡 **{advice}**" + (f" ({notes})" if notes else "")]
    if play.kind == "fold":
        # Pot odds and draw chances leave out what rivals hold, and would seem to argue for a call.
        return "\n".join([*lines, f"-# {_why_fold(hint, own)}"])
    if rank_hand(own.cards) == 1:
        return "\n".join([*lines, "-# You have the best hand there is, so you cannot lose."])
    if hint.to_call:
        needed = hint.to_call / (hint.pot + hint.to_call)
        price = f"{hint.pot / hint.to_call:.1f}".removesuffix(".0")
        lines.append(f"-# The pot lays {price} to 1: a call must win {needed:.0%}.")
    if hint.chances:
        kept = f"Keeping {card_labels(hint.keep)}" if hint.keep else "Drawing five"
        about = "about " if not hint.chances.exact else ""
        left = counted(hint.draws, "draw")
        lines.append(
            f"-# {kept}, {left} left, each low or better: {about}{chances_line(hint.chances, 0)}"
        )
    elif hint.draws and play.kind != "draw":
        lines.append("-# Plan to keep all five.")
    return "\n".join(lines)


def _size_note(hint: Hint, own: SeatView) -> str:
    """Which button makes the raise, unless the button names the amount."""
    hand, amount = own.hand, hint.play.amount
    if hint.play.kind != "raise" or hand.legal is None:
        return ""
    if amount == hand.stacks[own.player] + hand.bets[own.player]:
        return "all in"
    return raise_sizes(hand, hand.legal).get(amount, f"tap {'Raise' if hand.price else 'Bet'}…")


def _bluff_note(hint: Hint, own: SeatView) -> str:
    """Or a newcomer would take the advice to mean that a pair is a good hand."""
    shows_strength = hint.play.kind in ("raise", "draw") and len(hint.keep) == 5
    return "a bluff" if shows_strength and kind_of(own.cards) is not Kind.NO_PAIR else ""


def _why_fold(hint: Hint, own: SeatView) -> str:
    hand = own.hand
    chips = round(hint.loss)
    outcome = f"loses about {counted(chips, 'chip')}" if chips else "about breaks even"
    raised = any(e.kind in ("bet", "raise") and e.round == hand.round for e in hand.log)
    against = "the hands that bet this way" if raised else "the players still in"
    return f"Against {against}, a {hint.stay.kind} {outcome} on average."


def level_screen(table: int, computer: PlayerView | None) -> Screen:
    if computer is None or not computer.seated or computer.leaving:
        return Screen([box(SLATE, text("That computer is leaving the table."))])
    levels = [
        button(
            level.capitalize(),
            buttons.COMPUTER_LEVEL.id(table, computer.id, level),
            BLUE if level == computer.level else GREY,
        )
        for level in LEVELS
    ]
    remove = button("Remove", buttons.REMOVE_COMPUTER.id(table, computer.id))
    about = text(f"{name_of(computer)} has a seat. How well should it play?")
    return Screen([box(SLATE, about, *rows(levels, [remove]))])
