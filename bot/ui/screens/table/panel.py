"""The hand panel: private, by DM and in the channel. A hand can be played from either."""

from typing import Literal

from bot.cards import short_name
from bot.dealer import Legal, SeatView
from bot.tables.views import PanelView, TableView
from bot.ui import buttons
from bot.ui.card_text import card_labels, cards_text, hand_name
from bot.ui.components import (
    BLUE,
    GOLD,
    SLATE,
    Component,
    Screen,
    box,
    button,
    link,
    rows,
    text,
)
from bot.ui.formats import channel_url, counted, signed
from bot.ui.screens.table import hand_text, panel_moves, panel_seat
from bot.ui.screens.table.betting_buttons import sizes_line
from bot.ui.screens.table.message import heading
from bot.ui.screens.table.wording import wording_of

Where = Literal["dm", "channel"]

LESSON = "-# Lowest wins. The best is 7-5-4-3-2."
NEW_HERE = "-# New? `/learn` takes three minutes."


_PLAYED_BY = {
    "choice": "☑ You chose ahead",
    "clock": "⏰ You ran out of time",
    "absence": "You were away",
}


def panel_screen(panel: PanelView, where: Where, note: str = "") -> Screen:
    """The live panel. It must fit a phone's screen, which `tests/demo/test_phone.py` measures."""
    player, own = panel.player, panel.seat
    top = _heading(panel) if where == "dm" and not note else []  # A hint needs the room.
    if own and own.hand.legal and own.cards and not (player.away or player.leaving):
        parts = _in_hand(panel, own, own.hand.legal, where, note)
    else:
        parts = [_out_of_hand(panel, where, note)]
    return Screen([*top, *parts, *rows(panel_seat.seat_buttons(panel))])


def panel_facts(panel: PanelView, where: Where) -> object:
    """Differs whenever `panel_screen` does. A list of what that depends on would go stale."""
    return panel_screen(panel, where).fingerprint


def _heading(panel: PanelView) -> list[Component]:
    view = panel.table
    if channel := wording_of(view).moved_to(panel.player.id):
        return [text(heading(view)), *rows([_link_to(view, channel, "Go to your table")])]
    back = [] if view.address.in_dm else [_link_to(view, view.address.channel)]
    return [text(heading(view)), *rows(back)]


def _link_to(view: TableView, channel: int, label: str = "Table") -> Component:
    return link(label, channel_url(view.address.guild, channel))


def _in_hand(
    panel: PanelView, own: SeatView, legal: Legal, where: Where, hint: str
) -> list[Component]:
    """Words come first, since they vary in length and the buttons must not move."""
    view, on_turn = panel.table, legal.player == own.player
    lines = []
    # In the channel the table is in sight above a short panel, and repeating it would redraw
    # every panel on every move.
    if on_turn or where == "dm":
        lines += [_pot_line(panel, own), *hand_text.rival_lines(view, own)]
        lines += [] if hint else [hand_text.legend(own.hand)]
    if not hint:  # It needs their room.
        lesson = LESSON if view.options.practice and own.hand.round == 0 else ""
        lines += [lesson, NEW_HERE if lesson and panel.player.newcomer else "", _last_draw(own)]
    lines += [*_reminders(panel), _question(panel, own, legal)]
    if on_turn:
        lines += [
            hand_text.deadline(view),
            hint or ("" if panel.asked else sizes_line(own.hand, legal)),
        ]
        moves = panel_moves.on_turn(panel, own, legal)
    else:
        who = hand_text.name_of(view.actor) if view.actor and where == "dm" else "your turn"
        lines.append(hint)
        moves = panel_moves.ahead_of_turn(panel, own, who)
    may_draw = len(own.swaps) < own.hand.rules.draws
    cards = panel_moves.card_row(panel, own) if may_draw else [text(f"# {cards_text(own.cards)}")]
    return [*([text(*lines)] if any(lines) else []), *moves, *cards]


def _pot_line(panel: PanelView, own: SeatView) -> str:
    hand = own.hand
    button = " Ⓓ" if own.player == len(hand.stacks) - 1 else ""
    return f"**Pot {hand.pot:,}** · you{button} have {panel.player.stack:,}"


def _last_draw(own: SeatView) -> str:
    piles = {"New": own.drawn, "Thrown": own.thrown}
    told = [f"{name}: {card_labels(cards)}." for name, cards in piles.items() if cards]
    return f"-# {' '.join(told)}" if told else ""


def _question(panel: PanelView, own: SeatView, legal: Legal) -> str:
    on_turn = legal.player == own.player
    if panel.asked and (legal.drawing or not on_turn):
        return f"**Break up your {short_name(panel.cards)}?** A draw will rarely improve it."
    if not on_turn:
        return ""
    if panel.asked:
        return "**Checking is free.** Fold all the same?"
    hand = own.hand
    if legal.drawing:
        which = f", {hand.round} of {hand.rules.draws}" if hand.rules.draws > 1 else ""
        return f"👉 **Your draw**{which}."
    price = hand_text.price_to_stay(legal).capitalize() if legal.to_call else hand_text.stage(hand)
    return f"👉 **Your turn.** {price}."


def _out_of_hand(panel: PanelView, where: Where, note: str) -> Component:
    view, own, player = panel.table, panel.seat, panel.player
    lines = []
    if view.result:
        lines += hand_text.result_lines(view, view.result)
        lines += hand_text.shown_summary(view, view.result)
    if own and own.player not in dict(view.result.shown if view.result else ()):
        lines.append(f"You had {cards_text(panel.cards)} {hand_name(panel.cards)}")
    waiting = player.seated and not (own or player.away or view.closed)
    status = text(*_reminders(panel), panel_seat.seat_status(panel), note if waiting else "")
    accent = GOLD if own and view.result and view.result.won(own.player) else SLATE
    above = [text(*lines)] if lines else []
    if where == "channel" and (channel := wording_of(view).moved_to(player.id)):
        above += rows([_link_to(view, channel, "Go to your table")])
    review, after = rows(panel_seat.review_button(panel)), panel_seat.after_hand_buttons(panel)
    return box(accent, *review, *above, *rows(after), status)


def _reminders(panel: PanelView) -> list[str]:
    """What was played for them, and what is about to happen to their seat."""
    player, lines = panel.player, []
    if panel.played_by and panel.seat:
        lines.append(f"{_PLAYED_BY[panel.played_by]}, so you {_last_move(panel.seat)}.")
    if panel.table.closed or not player.seated:
        return lines
    if player.misses and not player.away:
        why = "" if panel.played_by == "clock" else "⏰ You ran out of time. "
        lines.append(f"-# {why}Once more in a row, and you sit out.")
    if panel.exit == "removed":
        lines.append("The host has asked for your seat. You leave when this hand ends.")
    return lines


def _last_move(own: SeatView) -> str:
    moves = ("fold", "check", "call", "draw")  # Nothing else is ever played for someone.
    move = next(e for e in reversed(own.hand.log) if e.player == own.player and e.kind in moves)
    if move.kind == "draw":
        return f"drew {counted(move.amount, 'card')}" if move.amount else "stood pat"
    return f"called {move.amount:,}" if move.kind == "call" else f"{move.kind}ed"


def resting_screen(panel: PanelView, where: Where) -> Screen:
    """The panel that the player isn't using. It changes only with the cards, or when pressed."""
    view, own = panel.table, panel.seat
    parts = [text(heading(view))]
    if own:
        parts.append(text(f"# {cards_text(panel.cards)}", panel_moves.verdict(panel)))
    drawing = own and own.changes < view.options.rules.draws
    cards = panel_moves.card_row(panel._replace(marks=()), own) if own and drawing else []
    wake = [button("My cards: play from here", buttons.MY_CARDS.id(view.address.id), BLUE)]
    back = [_link_to(view, view.address.channel)] if where == "dm" else []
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
