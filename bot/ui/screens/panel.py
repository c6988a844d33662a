"""The hand panel: private, by DM and in the channel. A hand can be played from either."""

from typing import Literal

from bot.dealer import HandView, SeatView
from bot.tables.views import PanelView, TableView
from bot.ui.components import (
    BLUE,
    FELT,
    GOLD,
    GREEN,
    GREY,
    RED,
    SLATE,
    Component,
    Screen,
    box,
    button,
    link,
    rows,
    text,
)
from bot.ui.ids import make_id
from bot.ui.screens import play
from bot.ui.screens.actions import betting_rows
from bot.ui.screens.table import closing_note, heading, what_next
from bot.ui.words import card_label, cards_text, hand_name, signed

Where = Literal["dm", "channel"]


def panel_screen(panel: PanelView, where: Where, note: str = "") -> Screen:
    """The live panel. A DM repeats the table, which is out of sight from there."""
    view, player, seat = panel.table, panel.player, panel.seat
    parts = [text(heading(view))] if where == "dm" else []
    accent = SLATE
    if seat:
        parts += _hand(panel)
    if seat and seat.hand.legal and seat.cards and not (player.away or player.leaving):
        accent = GOLD if seat.hand.legal.player == seat.player else FELT
        if where == "dm":
            parts.append(
                text(f"**{play.pot_line(seat.hand)}**", *play.player_lines(view, seat.hand))
            )
        parts += _choices(panel, seat, where)
    else:
        if where == "dm" and view.result:
            lines = [*play.result_lines(view, view.result), *play.shown_lines(view, view.result)]
            parts.append(text(*lines))
        parts.append(text(_standing(panel)))
    if player.misses and not player.away:
        parts.append(text("⏰ You ran out of time. Once more in a row, and you sit out."))
    if note and not view.closed:
        parts.append(text(f"-# {note}"))
    back = [_table_link(view)] if where == "dm" else []
    return Screen([box(accent, *parts, *rows([*_seat_buttons(panel), *back]))])


def resting_facts(panel: PanelView) -> object:
    return panel.table.turn.hand, panel.cards, panel.seat and panel.seat.changes


def resting_screen(panel: PanelView, where: Where) -> Screen:
    """The panel that the player isn't using. It changes only with the cards, or when pressed."""
    view = panel.table
    parts = [text(heading(view)), *(_hand(panel) if panel.seat else [])]
    if panel.seat and panel.seat.changes < view.options.rules.draws:
        parts += _card_row(panel._replace(marks=()), panel.seat)
    wake = button("My cards: play from here", make_id("cards", view.address.id), BLUE)
    return Screen(
        [box(SLATE, *parts, *rows([wake, _table_link(view)] if where == "dm" else [wake]))]
    )


def panel_facts(panel: PanelView, where: Where) -> object:
    """What `panel_screen` depends on. In the channel, other players' moves rarely matter."""
    view, seat = panel.table, panel.seat
    legal = view.hand and view.hand.legal
    if legal and not (seat and seat.cards and (where == "dm" or legal.player == seat.player)):
        mine = seat and (seat.cards, seat.swaps)
        return view.turn.hand, view.options, view.closed, panel.player, panel.marks, mine
    return panel


def _table_link(view: TableView) -> Component:
    address = view.address
    return link("Table", f"https://discord.com/channels/{address.guild}/{address.channel}")


def _hand(panel: PanelView) -> list[Component]:
    return [text(f"## {cards_text(panel.cards)}", f"You have **{hand_name(panel.cards)}**")]


def _card_row(panel: PanelView, seat: SeatView) -> list[Component]:
    draw = (panel.table.address.id, panel.table.turn.hand, seat.changes)
    return rows(
        button(f"✕ {card_label(card)}", make_id("keep", *draw, slot), RED)
        if card in panel.marks
        else button(card_label(card), make_id("throw", *draw, slot), GREY)
        for slot, card in enumerate(panel.cards)
    )


def _choices(panel: PanelView, seat: SeatView, where: Where) -> list[Component]:
    view, hand, legal = panel.table, seat.hand, seat.hand.legal
    cards = _card_row(panel, seat) if len(seat.swaps) < hand.rules.draws else []
    ahead = [text("-# Tap any cards to throw in the next draw."), *cards] if cards else []
    if legal is None or legal.player != seat.player:
        # The table above says whose turn it is; repeating it would redraw every panel each move.
        who = play.name_of(view.actor) if view.actor and where == "dm" else "your turn"
        return [text(f"Waiting for {who}."), *ahead]
    if legal.drawing:
        count = len(panel.marks)
        label = f"Draw {count}" if count else "Stand pat (keep all)"
        confirm = button(label, make_id("draw", view.address.id, *view.turn), GREEN)
        prompt = text("**Your draw.** Tap the cards to throw, then confirm.", play.deadline(view))
        return [prompt, *cards, *rows([confirm])]
    prompt = text(_price(hand, where), play.deadline(view))
    return [prompt, *betting_rows(view, hand, legal), *ahead]


def _price(hand: HandView, where: Where) -> str:
    price = f" {play.asked(hand.legal).capitalize()}." if hand.legal and hand.legal.to_call else ""
    return f"**Your turn.**{price}" + (f" Pot {hand.pot:,}." if where == "channel" else "")


def _standing(panel: PanelView) -> str:
    """For someone with no decision to make in this hand."""
    view, player, seat = panel.table, panel.player, panel.seat
    if view.closed:
        return closing_note(view)
    outcome = f"{view.notice}\n" if view.notice else ""
    if seat and view.result:
        net = view.result.stacks[seat.player] - seat.hand.lineup.stacks[seat.player]
        won = view.result.won(seat.player)
        outcome = f"**You win {won:,}** ({signed(net)}). " if won else f"This hand: {signed(net)}. "
    elif seat and not seat.cards:
        outcome = "You folded. "
    if not player.seated:
        return outcome + ("You were away, and were cashed out." if player.away else "You left.")
    if player.leaving:
        return f"{outcome}You leave when this hand ends."
    if player.away and not player.stack and not (seat and seat.hand.legal):
        return f"{outcome}You're out of chips."
    if player.away:
        why = "You ran out of time twice, so you" if player.misses else "You"
        return f"{outcome}{why}'re sitting out."
    if seat:
        return f"{outcome}Your stack is {player.stack:,}."
    wait = "You're dealt in next hand." if view.actor else what_next(view)
    return f"You're in with **{player.stack:,}** chips. {wait}"


def _seat_buttons(panel: PanelView) -> list[Component]:
    player, table = panel.player, panel.table.address.id
    if panel.table.closed or not player.seated or not player.away:
        return []
    busted = not player.stack and not (panel.seat and panel.seat.hand.legal)
    label = f"Rebuy {panel.table.options.usual_buy_in:,}" if busted else "I'm back"
    return [button(label, make_id("join", table), GREEN)]
