"""The hand panel: private, by DM and in the channel. A hand can be played from either."""

from typing import Literal, NamedTuple

from bot.cards import short_name
from bot.dealer import Legal, Result, SeatView
from bot.tables.views import PanelView, TableView
from bot.ui import buttons
from bot.ui.card_text import cards_text, hand_name
from bot.ui.components import (
    BLUE,
    GOLD,
    SLATE,
    Component,
    Screen,
    beside,
    box,
    button,
    link,
    rows,
    text,
)
from bot.ui.formats import channel_url, counted, dotted, relative, signed
from bot.ui.screens.table import hand_text, own_cards, panel_moves, panel_seat, prompts
from bot.ui.screens.table.message import heading
from bot.ui.screens.table.rivals import rival_lines
from bot.ui.screens.table.wording import wording_of

Where = Literal["dm", "channel"]

NEW_HERE = "-# New? `/learn` takes three minutes."

_PLAYED_BY = {
    "choice": "☑ You chose ahead",
    "clock": "⏰ You ran out of time",
    "absence": "You were away",
}


class PanelExtras(NamedTuple):
    """What a panel shows that is no part of the game."""

    hint: str = ""
    refusal: str = ""
    menu: bool = False  # Whether the seat's other buttons are out.
    note: str = ""  # For someone who is waiting to be dealt in.


NO_EXTRAS = PanelExtras()


def panel_screen(panel: PanelView, where: Where, extras: PanelExtras = NO_EXTRAS) -> Screen:
    """The live panel. It must fit a phone's screen, which `tests/demo/test_phone.py` measures."""
    player, own = panel.player, panel.seat
    if own and own.hand.legal and own.cards and not (player.away or player.leaving):
        return Screen(_in_hand(panel, own, own.hand.legal, where, extras))
    return Screen(_out_of_hand(panel, where, extras))


def _in_hand(
    panel: PanelView, own: SeatView, legal: Legal, where: Where, extras: PanelExtras
) -> list[Component]:
    """No words change when a card is marked, or the buttons above them would move."""
    drawing = panel_moves.draws_next(own)
    if drawing:
        cards = [own_cards.card_faces(panel.cards, panel.marks), *panel_moves.card_row(panel, own)]
    else:
        cards = [own_cards.card_faces(panel.cards, new=own.drawn)]
    on_turn = legal.player == own.player
    # A second row of buttons leaves no room to explain, if the table is to stay in sight.
    crowded = drawing or (on_turn and legal.most > legal.least)
    explain = panel.player.newcomer and not crowded
    holding = own_cards.holding_lines(
        panel.cards, prompts.draws_left(own), explain=explain, drew=bool(own.drawn)
    )
    return [
        *cards,
        beside(text(*holding), panel_seat.menu_button(panel, is_open=extras.menu)),
        *(_menu(panel, where) if extras.menu else []),
        *(_on_turn(panel, own, legal, extras) if on_turn else _waiting(panel, own, extras)),
    ]


def _on_turn(panel: PanelView, own: SeatView, legal: Legal, extras: PanelExtras) -> list[Component]:
    view = panel.table
    hint = button("Hint", buttons.HINT.id(view.address.id, *view.turn))
    chips = prompts.chips_line(own, legal, newcomer=panel.player.newcomer, timed=bool(view.due))
    prompt = text(_question(panel, own, legal), chips)
    moves = panel_moves.on_turn(panel, own, legal)
    if view.options.hints and not panel.asked:
        if legal.drawing:
            moves = rows([*moves[0]["components"], hint])
        elif not extras.hint:  # The bets fill their rows.
            prompt = beside(prompt, hint)
    paused = wording_of(view).paused if view.paused else ""
    return [
        text(*[f"> {line}" for line in rival_lines(view, own)]),
        *_words(*_reminders(panel), paused, extras.hint, _warning(extras)),
        prompt,
        *moves,
    ]


def _question(panel: PanelView, own: SeatView, legal: Legal) -> str:
    view = panel.table
    if panel.asked:
        return prompts.break_up(panel.cards) if legal.drawing else prompts.FOLD_FOR_NOTHING
    if view.due is None:
        return prompts.untimed_turn(own, legal)
    turn = prompts.turn_title(legal)
    if view.on_bank:
        return f"⏳ {turn} · Time bank ends {relative(view.due)}"
    pointer = "" if view.options.hints else "👉 "  # With it, the line would wrap beside Hint.
    return f"{pointer}{turn} ends {relative(view.due)}"


def _waiting(panel: PanelView, own: SeatView, extras: PanelExtras) -> list[Component]:
    """It says nothing of the others' moves, or each of them would redraw every panel.

    The box stands where the bets will, so that a choice made ahead can't turn into a raise.
    """
    moves = panel_moves.ahead_of_turn(panel, own)
    wait = "Waiting for your turn." if panel.player.stack else "You're all in."
    if panel_moves.draws_next(own):  # Whatever is ticked, or a mark could change its height.
        wait = "Tap cards to throw, or wait."
    elif moves and not panel.plan:
        wait = "Choose now, or wait your turn."
    question = prompts.break_up(panel.cards) if panel.asked else ""
    return [*_words(*_reminders(panel), question, _warning(extras)), *moves, box(SLATE, text(wait))]


def _out_of_hand(panel: PanelView, where: Where, extras: PanelExtras) -> list[Component]:
    """Review and its neighbours stand above the box, clear of where the next hand has its bets."""
    view, own, player = panel.table, panel.seat, panel.player
    waiting = player.seated and not (own or player.away or view.closed)
    lines = _result_lines(panel, view.result) if view.result else []
    if own:
        verb = "have" if own.cards and own.hand.legal else "had"
        won = view.result and view.result.won(own.player)  # The first line captions their cards.
        lines.insert(1 if won else 0, f"You {verb} **{hand_name(panel.cards)}**")
    status = text(
        *(lines[1:] if own else lines),
        *_reminders(panel),
        panel_seat.seat_status(panel),
        extras.note if waiting else "",
        NEW_HERE if player.needs_lesson and view.options.practice and not view.closed else "",
        _warning(extras),
    )
    onward = panel_seat.onward_buttons(panel)
    if channel := wording_of(view).moved_to(player.id):
        onward.append(_link_to(view, channel, "Go to your table"))
    deal, more = panel_seat.next_hand(panel), panel_seat.menu_button(panel, is_open=extras.menu)
    menu = _menu(panel, where) if extras.menu else []
    if own is None:
        return [box(SLATE, beside(status, more)), *menu, *rows(deal + onward)]
    return [
        own_cards.card_faces(panel.cards),
        text(lines[0]),
        *rows([*deal, *panel_seat.after_hand_buttons(panel), *([more] if more else [])]),
        *menu,
        box(GOLD if view.result and view.result.won(own.player) else SLATE, status),
        *rows(onward),
    ]


def _result_lines(panel: PanelView, result: Result) -> list[str]:
    """Their own winnings, then the pots that others won and with what."""
    own, told = panel.seat, hand_text.winner_lines(panel.table, result)
    if not result.pots:
        return told
    shown, lines = dict(result.shown), []
    if own and (won := result.won(own.player)):
        lines.append(f"🏆 **You win {won:,}** ({signed(panel_seat.net(own, result))})")
    for pot, line in zip(result.pots, told, strict=True):
        winners = [winner for winner, _ in pot.shares]
        if winners != [panel.player.position]:
            cards = shown.get(winners[0])
            lines.append(dotted(line, short_name(cards) if cards else ""))
    return lines


def _menu(panel: PanelView, where: Where) -> list[Component]:
    view, menu = panel.table, panel_seat.menu_rows(panel)
    elsewhere = menu and where == "dm" and not view.address.in_dm
    return [*menu, *rows([_link_to(view, view.address.channel)] if elsewhere else [])]


def _link_to(view: TableView, channel: int, label: str = "Table") -> Component:
    return link(label, channel_url(view.address.guild, channel))


def _words(*lines: str) -> list[Component]:
    return [text(*lines)] if any(lines) else []


def _warning(extras: PanelExtras) -> str:
    return f"⚠️ {extras.refusal}" if extras.refusal else ""


def _reminders(panel: PanelView) -> list[str]:
    """What was played for them, and what is about to happen to their seat."""
    player, lines = panel.player, []
    if panel.played_by and panel.seat:
        lines.append(f"{_PLAYED_BY[panel.played_by]}, so you {_last_move(panel.seat)}.")
    if panel.table.closed or not player.seated:
        return lines
    if player.added:
        lines.append(f"You add **{player.added:,}** chips after this hand.")
    if player.misses and not player.away:
        why = "" if panel.played_by == "clock" else "⏰ You ran out of time. "
        lines.append(f"-# {why}Once more in a row, and you sit out.")
    return [*lines, panel_seat.exit_line(panel)]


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
        held = text(f"You have **{hand_name(panel.cards)}**", heading(view))
        drawing = own.changes < view.options.rules.draws
        cards = panel_moves.card_row(panel._replace(marks=()), own) if drawing else []
        parts = [own_cards.card_faces(panel.cards), *cards, held]
    wake = [button("My cards: play from here", buttons.MY_CARDS.id(view.address.id), BLUE)]
    back = [_link_to(view, view.address.channel)] if where == "dm" else []
    return Screen([*parts, *rows(wake + back)])


def past_panel_screen(panel: PanelView | None) -> Screen:
    """The one line that stays of a panel that later messages are replies to."""
    if panel and panel.seat and (result := panel.table.result):
        net = signed(panel_seat.net(panel.seat, result))
        return Screen([text(f"-# Hand {panel.table.turn.hand:,}: {cards_text(panel.cards)} {net}")])
    return Screen([text("-# Your cards were here.")])


def resting_facts(panel: PanelView) -> object:
    return panel.table.turn.hand, panel.cards, panel.seat and panel.seat.changes
