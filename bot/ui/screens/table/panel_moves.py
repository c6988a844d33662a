"""The buttons of a hand panel in play: the cards, the moves, and choices made ahead."""

from bot.dealer import Legal, SeatView
from bot.tables import pre_actions
from bot.tables.pre_actions import PreAction
from bot.tables.views import PanelView
from bot.ui import buttons
from bot.ui.components import BLUE, Component, button, rows
from bot.ui.screens.table.betting_buttons import betting_rows
from bot.ui.screens.table.own_cards import card_buttons, draw_row, worth_keeping
from bot.ui.screens.table.prompts import breaking_row, folding_row


def draws_next(seat: SeatView) -> bool:
    """Whether their next decision is a draw, which is when cards are marked."""
    legal = seat.hand.legal
    if legal and legal.player == seat.player:
        return legal.drawing
    return any(offer.kind == "draw" for offer in pre_actions.offered(seat))


def card_row(panel: PanelView, seat: SeatView) -> list[Component]:
    hand = (panel.table.address.id, panel.table.turn.hand, seat.changes)

    def id_of(slot: int, throw: bool) -> str:
        return (buttons.THROW_CARD if throw else buttons.KEEP_CARD).id(*hand, slot)

    return card_buttons(panel.cards, panel.marks, id_of)


def on_turn(panel: PanelView, seat: SeatView, legal: Legal) -> list[Component]:
    view, hand = panel.table, seat.hand
    turn = (view.address.id, *view.turn)
    if panel.asked and legal.drawing:
        return _ask_before_breaking(panel, buttons.DRAW_ANYWAY.id(*turn))
    if legal.drawing:
        count = len(panel.marks)
        draw, pat = buttons.DRAW.id(*turn, count), buttons.STAND_PAT.id(*turn)
        return draw_row(count, draw, pat, sound=worth_keeping(seat))
    if panel.asked:
        return folding_row(buttons.FOLD_ANYWAY.id(*turn), buttons.CHECK.id(*turn))
    return betting_rows(view, hand, legal)


def ahead_of_turn(panel: PanelView, seat: SeatView) -> list[Component]:
    hand = (panel.table.address.id, panel.table.turn.hand)
    offers = pre_actions.offered(seat)
    if not offers or offers[0].kind != "draw":
        return rows(_bet_ahead(panel, seat, offer) for offer in offers)
    kind, round_, price = offers[0].kind, offers[0].round, offers[0].price
    if panel.asked:
        return _ask_before_breaking(panel, buttons.PRE_ACTION_ANYWAY.id(*hand, kind, round_, price))
    count = len(panel.marks)
    draw = buttons.DRAW_AHEAD.id(*hand, round_, price, count or 1)
    pat = buttons.DRAW_AHEAD.id(*hand, round_, price, 0)
    return rows(
        [
            _checkbox(panel, f"Draw {count}", draw, kind, possible=count > 0),
            _checkbox(panel, "Stand pat", pat, kind, possible=not count),
        ]
    )


def _ask_before_breaking(panel: PanelView, confirm: str) -> list[Component]:
    keep = buttons.KEEP_ALL.id(panel.table.address.id, panel.table.turn.hand)
    return breaking_row(len(panel.marks), confirm, keep)


def _bet_ahead(panel: PanelView, seat: SeatView, offer: PreAction) -> Component:
    owed = pre_actions.owed(seat)
    labels = {"check-fold": "Fold" if owed else "Check/Fold", "check": "Check"}
    hand = (panel.table.address.id, panel.table.turn.hand)
    chips = owed if offer.kind == "call" else 0
    choose = buttons.PRE_ACTION.id(*hand, offer.kind, offer.round, offer.price, chips)
    return _checkbox(panel, labels.get(offer.kind, f"Call {owed:,}"), choose, offer.kind)


def _checkbox(
    panel: PanelView, label: str, choose: str, kind: pre_actions.Kind, *, possible: bool = True
) -> Component:
    if possible and panel.plan and panel.plan.kind == kind:
        cancel = buttons.CANCEL_PRE_ACTION.id(panel.table.address.id, panel.table.turn.hand)
        return button(f"☑ {label}", cancel, BLUE)
    return button(f"☐ {label}", choose, disabled=not possible)
