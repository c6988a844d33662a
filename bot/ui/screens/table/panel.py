"""The hand panel: private, by DM and in the channel. A hand can be played from either."""

from functools import partial
from typing import Literal

from bot.cards import WORST_EIGHT, caveat, rank_hand
from bot.dealer import SeatView
from bot.tables import pre_actions
from bot.tables.views import PanelView, TableView
from bot.ui import buttons
from bot.ui.card_text import cards_aloud, cards_text, hand_name
from bot.ui.components import (
    BLUE,
    FELT,
    GOLD,
    SLATE,
    Component,
    Picture,
    Screen,
    box,
    button,
    frame,
    link,
    rows,
    text,
)
from bot.ui.formats import channel_url, signed
from bot.ui.pictures import hand_picture
from bot.ui.screens.table import hand_text, panel_moves, panel_seat
from bot.ui.screens.table.message import heading
from bot.ui.screens.table.wording import wording_of

Where = Literal["dm", "channel"]

LESSON = "-# Lowest wins. The best is 7-5-4-3-2."


def panel_screen(panel: PanelView, where: Where, note: str = "") -> Screen:
    """The live panel. The cards stand outside its box, where a phone has room for five buttons."""
    view, player, own = panel.table, panel.player, panel.seat
    top, picture = [text(heading(view))] if where == "dm" else [], None
    parts, accent = [], SLATE
    if own and own.hand.legal and own.cards:
        picture, cards = _large_cards(panel, own)
        top.append(cards)
    if own and own.hand.legal and own.cards and not (player.away or player.leaving):
        legal = own.hand.legal
        if len(own.swaps) < own.hand.rules.draws:
            top += panel_moves.card_row(panel, own)
        lesson = LESSON if view.options.practice and own.hand.round == 0 else ""
        parts.append(text(lesson, _verdict(panel), panel_moves.marks_line(panel, own)))
        if where == "dm":
            lines = hand_text.player_lines(view, own.hand)
            parts.append(text(f"**{hand_text.pot_line(own.hand)}**", *lines))
        if legal.player == own.player:
            if where == "channel":  # On a phone, the table above has scrolled out of sight.
                parts += [text(*lines)] if (lines := hand_text.rival_lines(view, own)) else []
            parts, accent = parts + panel_moves.on_turn(panel, own, legal), GOLD
        else:
            # The table says whose turn it is; repeating it would redraw every panel each move.
            who = hand_text.name_of(view.actor) if view.actor and where == "dm" else "your turn"
            parts, accent = parts + panel_moves.ahead_of_turn(panel, own, who), FELT
    else:
        if own and not picture:
            parts.append(text(f"{cards_text(panel.cards)} {hand_name(panel.cards)}"))
        if where == "dm" and view.result:
            lines = [
                *hand_text.result_lines(view, view.result),
                *hand_text.shown_lines(view, view.result),
            ]
            parts.append(text(*lines))
        parts += [text(panel_seat.seat_status(panel)), *rows(panel_seat.after_hand_buttons(panel))]
    if player.misses and not player.away:
        parts.append(text("⏰ You ran out of time. Once more in a row, and you sit out."))
    if panel.exit == "removed":
        parts.append(text("The host has asked for your seat. You leave when this hand ends."))
    if note and not view.closed:
        parts.append(text(note))
    back = [_table_link(view)] if where == "dm" else []
    if channel := wording_of(view).moved_to(player.id):
        back = [link("Go to your table", channel_url(view.address.guild, channel))]
    seat_row = rows([*panel_seat.seat_buttons(panel), *back])
    return Screen([*top, box(accent, *parts), *seat_row], picture)


def panel_facts(panel: PanelView, where: Where) -> object:
    """What `panel_screen` depends on. In the channel, other players' moves rarely matter."""
    view, own = panel.table, panel.seat
    legal = view.hand and view.hand.legal
    if legal and not (own and own.cards and (where == "dm" or legal.player == own.player)):
        mine = own and (own.cards, own.swaps, own.hand.round > 0, pre_actions.offered(own))
        return view.turn.hand, view.options, view.closed, panel.player, mine, panel[3:]
    return panel


def resting_screen(panel: PanelView, where: Where) -> Screen:
    """The panel that the player isn't using. It changes only with the cards, or when pressed."""
    view, own = panel.table, panel.seat
    parts = [text(heading(view))]
    if own:
        parts.append(text(f"# {cards_text(panel.cards)}", _verdict(panel)))
    drawing = own and own.changes < view.options.rules.draws
    cards = panel_moves.card_row(panel._replace(marks=()), own) if own and drawing else []
    wake = [button("My cards: play from here", buttons.MY_CARDS.id(view.address.id), BLUE)]
    back = [_table_link(view)] if where == "dm" else []
    return Screen([box(SLATE, *parts), *cards, *rows(wake + back)])


def past_panel_screen(panel: PanelView | None) -> Screen:
    """The one line that stays of a panel that later messages are replies to."""
    if panel and panel.seat and (result := panel.table.result):
        player = panel.seat.player
        net = signed(result.stacks[player] - panel.seat.hand.lineup.stacks[player])
        return Screen([text(f"-# Hand {panel.table.turn.hand:,}: {cards_text(panel.cards)} {net}")])
    return Screen([text("-# Your cards were here.")])


def resting_facts(panel: PanelView) -> object:
    return panel.table.turn.hand, panel.cards, panel.seat and panel.seat.changes


def _large_cards(panel: PanelView, own: SeatView) -> tuple[Picture, Component]:
    name = f"hand-{panel.table.turn.hand}-{own.changes}{'-new' if own.drawn else ''}.png"
    picture = Picture(name, partial(hand_picture, own.cards, own.drawn, own.thrown))
    extras = {"New": own.drawn, "Thrown": own.thrown}
    aloud = [f"{label}: {cards_aloud(cards)}." for label, cards in extras.items() if cards]
    lines = [f"{label}: {cards_text(cards)}" for label, cards in extras.items() if cards]
    alt = " ".join([f"Your cards: {cards_aloud(own.cards)}.", *aloud])
    return picture, frame(picture, alt, text(f"# {cards_text(own.cards)}", " · ".join(lines)))


def _verdict(panel: PanelView) -> str:
    why = caveat(panel.cards)
    number = rank_hand(panel.cards)
    if number <= WORST_EIGHT:
        why = f"only {number - 1} of 7,462 hands {'is' if number == 2 else 'are'} better"
    why = "the best hand there is" if number == 1 else why
    return f"You have **{hand_name(panel.cards)}**" + (f"\n-# {why.capitalize()}" if why else "")


def _table_link(view: TableView) -> Component:
    return link("Table", channel_url(view.address.guild, view.address.channel))
