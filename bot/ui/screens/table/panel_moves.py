"""What a hand panel asks of its player: a move, a second thought, or a choice made ahead."""

from bot.cards import rank_hand
from bot.dealer import Legal, SeatView
from bot.tables import pre_actions
from bot.tables.pre_actions import PreAction
from bot.tables.views import PanelView
from bot.ui.card_text import card_label, cards_text, hand_name
from bot.ui.components import BLUE, GREEN, GREY, RED, Component, button, rows, text
from bot.ui.ids import make_id
from bot.ui.screens.table import hand_text
from bot.ui.screens.table.betting_buttons import betting_rows

WORST_NINE, WORST_JACK = 52, 246


def card_row(panel: PanelView, seat: SeatView) -> list[Component]:
    """Marking changes only a button's colour: a longer label would move the others mid-tap."""
    hand = (panel.table.address.id, panel.table.turn.hand, seat.changes)
    return rows(
        button(card_label(card), make_id("keep", *hand, slot), BLUE)
        if card in panel.marks
        else button(card_label(card), make_id("throw", *hand, slot), GREY)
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


def _second_thought(panel: PanelView, confirm: str) -> list[Component]:
    made = hand_name(panel.cards).partition(",")[0]
    question = f"**Break up your {made}?** A draw will rarely improve it."
    keep = make_id("unmark", panel.table.address.id, panel.table.turn.hand)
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
        return _second_thought(panel, make_id("break", *turn))
    if panel.asked:
        check = button("Check", make_id("check", *turn), GREEN)
        fold = button("Fold anyway", make_id("give-up", *turn), RED)
        return [
            text("**Checking is free.** Fold all the same?", hand_text.deadline(view)),
            *rows([check, fold]),
        ]
    if legal.drawing:
        playable = WORST_JACK if hand.round == hand.rules.draws else WORST_NINE
        sound = panel.marks or rank_hand(panel.cards) <= playable
        confirm = button(_draw_label(panel), make_id("draw", *turn), GREEN if sound else GREY)
        prompt = f"**Your draw**{f', {hand.round} of 3' if hand.rules.draws > 1 else ''}."
        return [text(prompt, hand_text.deadline(view)), *rows([confirm])]
    price = f" {hand_text.asked(legal).capitalize()}." if legal.to_call else ""
    prompt = f"**Your turn.**{price} Pot {hand.pot:,}."
    return [text(prompt, hand_text.deadline(view)), *betting_rows(view, hand, legal)]


def ahead_of_turn(panel: PanelView, seat: SeatView, waiting_for: str) -> list[Component]:
    hand = (panel.table.address.id, panel.table.turn.hand)
    offers = pre_actions.offered(seat)

    def plan_id(verb: str, plan: PreAction) -> str:
        return make_id(verb, *hand, pre_actions.KINDS.index(plan.kind), plan.round, plan.price)

    if panel.asked and offers:
        return _second_thought(panel, plan_id("plan-break", offers[0]))
    buttons = [
        button(f"☑ {_plan_label(panel, seat, plan)}", make_id("unplan", *hand), BLUE)
        if panel.plan and panel.plan.kind == plan.kind
        else button(f"☐ {_plan_label(panel, seat, plan)}", plan_id("plan", plan))
        for plan in offers
    ]
    invitation = " You can choose now:" if offers else ""
    return [text(f"Waiting for {waiting_for}.{invitation}"), *rows(buttons)]


def _plan_label(panel: PanelView, seat: SeatView, plan: PreAction) -> str:
    owed = min(plan.price - seat.hand.bets[seat.player], seat.hand.stacks[seat.player])
    return {
        "check-fold": "Fold" if owed else "Check/Fold",
        "check": "Check",
        "call": f"Call {owed:,}",
        "draw": _draw_label(panel),
    }[plan.kind]
