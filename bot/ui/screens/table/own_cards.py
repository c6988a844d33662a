"""A player's own cards: their faces, the buttons that mark them, and what they are worth."""

from collections.abc import Callable, Collection

from bot.cards import WORST_EIGHT, Card, Cards, caveat, rank_hand
from bot.cards.outlook import Outlook, outlook
from bot.dealer import SeatView
from bot.ui.card_text import card_label, card_labels, cards_text, hand_name
from bot.ui.components import GREEN, GREY, RED, Component, button, rows, text

WORST_NINE, WORST_JACK = 52, 246
THROWN, NEW = "❌", "✨"  # Words among the faces would shrink them, and a tile looks like a card.
_COUNTS = {1: "one card", 2: "two cards", 3: "three cards", 4: "four cards", 5: "five cards"}
_HIGHS = {7: "a seven", 8: "an eight", 9: "a nine"}

CardId = Callable[[int, bool], str]  # From the card's place, and whether a tap marks it.


def card_faces(cards: Cards, marks: Collection[Card] = (), new: Collection[Card] = ()) -> Component:
    """Discord enlarges emojis that stand alone, so there are no words here."""
    if new and not marks:  # Six of them fit a phone only without spaces.
        kept = [card for card in cards if card not in new]
        drawn = cards_text(card for card in cards if card in new)
        return text(f"{cards_text(kept) if kept else ''}{NEW}{drawn}")
    return text(" ".join(THROWN if card in marks else cards_text([card]) for card in cards))


def card_buttons(cards: Cards, marks: Collection[Card], id_of: CardId) -> list[Component]:
    """Marking changes only a button's colour: a longer label would move the others mid-tap."""
    return rows(
        button(card_label(card), id_of(slot, card not in marks), RED if card in marks else GREY)
        for slot, card in enumerate(cards)
    )


def draw_row(count: int, draw_id: str, pat_id: str, *, sound: bool = False) -> list[Component]:
    """`sound` is for a hand that is worth keeping."""
    draw = button(f"Draw {count}", draw_id, GREEN, disabled=not count)
    style = GREEN if sound and not count else GREY
    return rows([draw, button("Stand pat", pat_id, style, disabled=count > 0)])


def worth_keeping(own: SeatView) -> bool:
    """At their draw."""
    is_last = own.hand.round == own.hand.rules.draws
    return rank_hand(own.cards) <= (WORST_JACK if is_last else WORST_NINE)


def marks_line(marks: Cards) -> str:
    """Always one short line, or marking a card would move the buttons above it."""
    return f"-# To throw: {card_labels(marks)}" if marks else "-# Tap any cards to throw."


def holding_lines(cards: Cards, draws_left: int, *, explain: bool, drew: bool = False) -> list[str]:
    """To a newcomer "A-6 low" sounds good, so every hand is given its worth."""
    lines = [f"You have **{hand_name(cards)}**", worth_of(cards, draws_left)]
    if explain:
        usual = f"{NEW} marks your new cards." if drew else "The best hand is 7-5-4-3-2."
        lines.append(f"-# {_catch(cards, draws_left) or usual}")
    return lines


def worth_of(cards: Cards, draws_left: int) -> str:
    number, ahead = rank_hand(cards), outlook(cards)
    if ahead is None:
        return "The best hand there is"
    if number <= WORST_EIGHT or (number <= WORST_NINE and not draws_left):
        better = "1 hand beats" if number == 2 else f"{number - 1} hands beat"
        return f"{'Strong' if number <= WORST_EIGHT else 'Good'}: only {better} it"
    if not draws_left:
        worth, high = ("Middling", "nine") if number <= WORST_JACK else ("Poor", "jack")
        return f"{worth}: {high}-high beats it"
    return _distance(ahead).capitalize()


def _distance(ahead: Outlook) -> str:
    goal = "the best hand" if ahead.number == 1 else _HIGHS[ahead.low[0]]
    return f"{_COUNTS[ahead.needs]} from {goal}"


def _catch(cards: Cards, draws_left: int) -> str:
    """Why the hand, or its draw, is worse than it looks."""
    if why := caveat(cards):
        return f"{why.capitalize().replace(', which', '')}."
    ahead = outlook(cards)
    if ahead is None or not draws_left or rank_hand(cards) <= WORST_EIGHT:
        return ""
    risks = ["a straight"] * ahead.straight + ["a flush"] * ahead.flush
    return f"It could make {' or '.join(risks)}." if risks else ""
