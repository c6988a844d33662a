"""One turn of a hand away from any table, shown with a real hand's table, cards and moves."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from bot.cards import Cards, rank_labels
from bot.dealer import Action, Result, SeatView
from bot.ui.buttons import MoveKind
from bot.ui.card_text import card_labels, hand_name
from bot.ui.components import FELT, Component, Screen, box, text
from bot.ui.screens.table import own_cards
from bot.ui.screens.table.betting_buttons import all_in_amount, move_rows
from bot.ui.screens.table.table_picture import TablePicture, hand_picture
from bot.ui.user_text import safe_name


class Controls(NamedTuple):
    move_id: Callable[[MoveKind, int], str]  # A draw's number has a bit for each card's place.
    card_id: own_cards.CardId
    marks: int = 0


_PAST = {"throw": "threw", "stand": "stood", "raise": "raised", "bet": "bet"}


def table_of(
    view: SeatView,
    names: Sequence[str],
    shown: Sequence[tuple[int, Cards]] = (),
    computers: Collection[int] = (),
    result: Result | None = None,
) -> TablePicture:
    """From the player's own seat."""
    who = ["You" if at == view.player else name for at, name in enumerate(names)]
    return hand_picture(
        view.hand, who, bottom=view.player, shown=shown, result=result, computers=computers
    )


def turn_screen(
    view: SeatView, names: Sequence[str], prompt: Sequence[str], controls: Controls
) -> Screen:
    story = small_print(story_of(view, names))
    return turn_layout(view, names, story, text(holding_line(view), *prompt), controls)


def turn_layout(
    view: SeatView,
    names: Sequence[str],
    story: Sequence[Component],
    asked: Component,
    controls: Controls,
) -> Screen:
    """A draw has the table in words: each mark is an edit, which would upload a picture again."""
    table, legal, move_id = table_of(view, names), view.own_turn(), controls.move_id
    if not legal.drawing:
        moves = move_rows(view.hand, legal, lambda move: move_id(move.kind, move.amount))
        return Screen([table.frame, *story, faces_of(view), asked, *moves], table.picture)
    marked = marked_cards(view, controls.marks)
    draw, pat = move_id("draw", controls.marks or 1), move_id("draw", 0)
    return Screen(
        [
            box(FELT, text(*table.words)),
            *story,
            asked,
            own_cards.card_faces(view.cards, marked),
            *own_cards.card_buttons(view.cards, marked, controls.card_id),
            text(own_cards.marks_line(marked)),
            *own_cards.draw_row(len(marked), draw, pat),
        ]
    )


def faces_of(view: SeatView) -> Component:
    return own_cards.card_faces(view.cards, new=view.drawn)


def holding_line(view: SeatView) -> str:
    """Without what the hand is worth, which is the player's to work out here."""
    return f"You have **{hand_name(view.cards)}**"


def small_print(facts: Sequence[str]) -> list[Component]:
    return [text(f"-# {' · '.join(facts)}")] if facts else []


def story_of(view: SeatView, names: Sequence[str]) -> list[str]:
    """What the table doesn't show: the last round's last bet, the order, and the discards."""
    hand = view.hand
    facts = [_seat(view)] if len(hand.stacks) > 2 or view.own_turn().drawing else []
    bets = [e for e in hand.log if e.round == hand.round - 1 and e.kind in ("bet", "raise")]
    if bets:
        last = bets[-1]
        who = "You" if last.player == view.player else safe_name(names[last.player])
        verb = "bet" if last.kind == "bet" else "raised to"
        facts.insert(0, f"{who} {verb} {last.amount:,} last round")
    if view.thrown:
        facts.append(f"You threw {rank_labels(view.thrown, ' ')}")
    return facts


def _seat(view: SeatView) -> str:
    hand, later = view.hand, len(view.hand.queue) - 1
    if view.own_turn().drawing:
        if later and len(hand.live) > 2:
            return f"{later} to draw after you"
        return "You draw first" if later else "You draw last"
    if not hand.round and view.player == hand.lineup.big_blind:
        return "In the big blind"
    if not hand.round and view.player == len(hand.stacks) - 1:
        return "On the button"
    return f"{later or 'Nobody'} to act after you"


def move_name(view: SeatView, action: Action) -> str:
    """As advice."""
    if action.kind == "draw":
        return f"throw {card_labels(action.cards)}" if action.cards else "stand pat"
    if action.kind == "raise":
        all_in = " all in" if is_all_in(view, action) else ""
        return f"{'raise to' if view.hand.price else 'bet'} {action.amount:,}{all_in}"
    return action.kind


def is_all_in(view: SeatView, action: Action) -> bool:
    """Of a bet or raise."""
    return action.kind == "raise" and action.amount == all_in_amount(view.hand, view.own_turn())


def move_made(view: SeatView, action: Action) -> str:
    """As it follows "You"."""
    verb, _, rest = move_name(view, action).partition(" ")
    return f"{_PAST.get(verb, f'{verb}ed')} {rest}".strip()


def marked_cards(view: SeatView, marks: int) -> Cards:
    return tuple(card for slot, card in enumerate(view.cards) if marks >> slot & 1)


def action_of(view: SeatView, kind: MoveKind, amount: int) -> Action:
    """What a button of `turn_screen` plays."""
    return (
        Action(kind, cards=marked_cards(view, amount)) if kind == "draw" else Action(kind, amount)
    )
