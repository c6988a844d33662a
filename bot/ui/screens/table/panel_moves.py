"""What a hand panel asks of its player: a move, a second thought, or a choice made ahead."""

from bot.cards import rank_hand, short_name
from bot.dealer import Legal, SeatView
from bot.tables import pre_actions
from bot.tables.pre_actions import PreAction
from bot.tables.views import PanelView
from bot.ui import buttons
from bot.ui.card_text import card_label, cards_text
from bot.ui.components import BLUE, GREEN, GREY, RED, Component, button, rows, text
from bot.ui.screens.table import hand_text
from bot.ui.screens.table.betting_buttons import betting_rows

WORST_NINE, WORST_JACK = 52, 246


def card_row(panel: PanelView, seat: SeatView) -> list[Component]:
    """Marking changes only a button's colour: a longer label would move the others mid-tap."""
    hand = (panel.table.address.id, panel.table.turn.hand, seat.changes)
    return rows(
        button(card_label(card), buttons.KEEP_CARD.id(*hand, slot), BLUE)
        if card in panel.marks
        else button(card_label(card), buttons.THROW_CARD.id(*hand, slot), GREY)
        for slot, card in enumerate(panel.cards)
    )


def marks_line(panel: PanelView, seat: SeatView) -> str:
    if len(seat.swaps) == seat.hand.rules.draws:
        return ""
    if panel.marks:
        return f"To throw: {cards_text(panel.marks)}"
    if seat.hand.legal and seat.hand.legal.drawing and seat.player in seat.hand.queue:
        made = rank_hand(panel.cards) <= WORST_NINE
        return (
            "A made hand. Tap any card to throw." if made else "Tap high or paired cards to throw."
        )
    return "-# Tap cards to throw next draw."


def _draw_label(panel: PanelView) -> str:
    return f"Draw {len(panel.marks)}" if panel.marks else "Stand pat (keep all)"


def _ask_before_breaking(panel: PanelView, confirm: str) -> list[Component]:
    question = f"**Break up your {short_name(panel.cards)}?** A draw will rarely improve it."
    keep = buttons.KEEP_ALL.id(panel.table.address.id, panel.table.turn.hand)
    answers = [
        button("Keep them all", keep, GREEN),
        button(f"{_draw_label(panel)} anyway", confirm, RED),
    ]
    mine = panel.table.actor == panel.player
    return [text(question, hand_text.deadline(panel.table) if mine else ""), *rows(answers)]


def on_turn(panel: PanelView, seat: SeatView, legal: Legal) -> list[Component]:
    view, hand = panel.table, seat.hand
    turn = (view.address.id, *view.turn)
    if panel.asked and legal.drawing:
        return _ask_before_breaking(panel, buttons.DRAW_ANYWAY.id(*turn))
    if panel.asked:
        check = button("Check", buttons.CHECK.id(*turn), GREEN)
        fold = button("Fold anyway", buttons.FOLD_ANYWAY.id(*turn), RED)
        return [
            text("**Checking is free.** Fold all the same?", hand_text.deadline(view)),
            *rows([check, fold]),
        ]
    if legal.drawing:
        playable = WORST_JACK if hand.round == hand.rules.draws else WORST_NINE
        sound = panel.marks or rank_hand(panel.cards) <= playable
        confirm = button(
            _draw_label(panel), buttons.DRAW_MARKED.id(*turn), GREEN if sound else GREY
        )
        prompt = f"**Your draw**{f', {hand.round} of 3' if hand.rules.draws > 1 else ''}."
        return [text(prompt, hand_text.deadline(view)), *rows([confirm])]
    price = f" {hand_text.price_to_stay(legal).capitalize()}." if legal.to_call else ""
    prompt = f"**Your turn.**{price} Pot {hand.pot:,}."
    return [text(prompt, hand_text.deadline(view)), *betting_rows(view, hand, legal)]


def ahead_of_turn(panel: PanelView, seat: SeatView, waiting_for: str) -> list[Component]:
    hand = (panel.table.address.id, panel.table.turn.hand)
    offers = pre_actions.offered(seat)
    if panel.asked and offers:
        kind, round_, price = offers[0].kind, offers[0].round, offers[0].price
        return _ask_before_breaking(panel, buttons.PRE_ACTION_ANYWAY.id(*hand, kind, round_, price))
    row = []
    for plan in offers:
        label = _plan_label(panel, seat, plan)
        if panel.plan and panel.plan.kind == plan.kind:
            row.append(button(f"☑ {label}", buttons.CANCEL_PRE_ACTION.id(*hand), BLUE))
        else:
            choose = buttons.PRE_ACTION.id(*hand, plan.kind, plan.round, plan.price)
            row.append(button(f"☐ {label}", choose))
    invitation = " You can choose now:" if offers else ""
    return [text(f"Waiting for {waiting_for}.{invitation}"), *rows(row)]


def _plan_label(panel: PanelView, seat: SeatView, plan: PreAction) -> str:
    owed = min(plan.price - seat.hand.bets[seat.player], seat.hand.stacks[seat.player])
    return {
        "check-fold": "Fold" if owed else "Check/Fold",
        "check": "Check",
        "call": f"Call {owed:,}",
        "draw": _draw_label(panel),
    }[plan.kind]
