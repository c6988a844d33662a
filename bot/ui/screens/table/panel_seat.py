"""The part of a hand panel that is about the seat: how things stand, breaks and coming back."""

from bot.tables.views import PanelView, TableView
from bot.ui import buttons
from bot.ui.components import BLUE, GREEN, Component, button
from bot.ui.formats import duration, signed
from bot.ui.screens.table.message import closing_note, what_next
from bot.ui.screens.table.wording import wording_of


def seat_status(panel: PanelView) -> str:
    """For someone with no decision to make in this hand."""
    view, player, own = panel.table, panel.player, panel.seat
    gone = wording_of(view).own_departure(player.id)
    if view.closed:
        return gone or closing_note(view)
    outcome = f"{view.notice}\n" if view.notice else ""
    if own and view.result:
        net = view.result.stacks[own.player] - own.hand.lineup.stacks[own.player]
        won = view.result.won(own.player)
        outcome = f"**You win {won:,}** ({signed(net)}). " if won else f"This hand: {signed(net)}. "
    elif own and not own.cards:
        outcome = "You folded. "
    if not player.seated and not view.kind.open_seating:
        return outcome + gone
    if not player.seated:
        return outcome + (
            "You were away, and were cashed out." if player.away else "You are cashed out."
        )
    if player.leaving:
        return f"{outcome}You leave when this hand ends."
    if _busted(panel):
        return f"{outcome}You're out of chips."
    if player.away:
        why = "You ran out of time twice, so you" if player.misses else "You"
        cost = " Your blinds are still paid." if view.kind.deals_in_absent else ""
        return f"{outcome}{why}'re sitting out.{cost}"
    if own:
        stopped = f"\n{what_next(view)}" if view.result and view.due is None else ""
        return f"{outcome}Your stack is {player.stack:,}.{stopped}"
    wait = "You're dealt in next hand." if view.actor else what_next(view)
    return f"{outcome}You're in with **{player.stack:,}** chips. {wait}"


def _busted(panel: PanelView) -> bool:
    playing = panel.seat and panel.seat.hand.legal
    may_rebuy = panel.table.kind.open_seating
    return may_rebuy and panel.player.away and not (panel.player.stack or playing)


def after_hand_buttons(panel: PanelView) -> list[Component]:
    view, player, own = panel.table, panel.player, panel.seat
    if view.closed or not player.seated:
        return []
    row = []
    if own and own.cards and view.result and not view.result.shown:
        row.append(button("Show", buttons.SHOW.id(view.address.id, view.turn.hand), BLUE))
    if player.away:
        label = f"Rebuy {view.options.usual_buy_in:,}" if _busted(panel) else "I'm back"
        row.append(button(label, buttons.JOIN.id(view.address.id), GREEN))
    return row


def seat_buttons(panel: PanelView) -> list[Component]:
    view, player = panel.table, panel.player
    if view.closed or not player.seated or player.away or player.leaving:
        return []
    if view.actor == player:
        turn = (view.address.id, *view.turn)
        hint = [button("Hint", buttons.HINT.id(*turn))] if view.options.hints else []
        bank = button(f"Time bank +{duration(panel.bank)}", buttons.TIME_BANK.id(*turn))
        return [*hint, bank] if panel.bank and view.due else hint
    if panel.exit == "removed":
        return []
    exits: dict[buttons.Exit, str] = {"next-hand": "Sit out"}
    if not view.kind.deals_in_absent:
        exits["big-blind"] = "Sit out next big blind"
    return [
        button(f"☑ {label}", buttons.SIT_OUT.id(view.address.id, ""), BLUE)
        if panel.exit == when
        else button(label, buttons.SIT_OUT.id(view.address.id, when))
        for when, label in exits.items()
    ]


def welcome(view: TableView, player: int) -> str:
    seat = view.find(player)
    return f"You're in with **{seat.stack if seat else 0:,}** chips."


def farewell(view: TableView, player: int, chips: int | None) -> str:
    """`chips` is None if the player was in a hand, which their leaving may have ended."""
    if (seat := view.find(player)) and seat.seated and not view.closed:
        live = view.hand and seat.position in view.hand.live
        until = " Until then you check or fold, and keep what you win." if live else ""
        return f"You leave when this hand ends.{until}"
    if view.options.practice or chips == 0:
        return "You left the table."
    return f"You left the table. {f'**{chips:,}**' if chips else 'Your'} chips are in your wallet."


def topped_up(view: TableView, player: int, chips: int) -> str:
    seat = view.find(player)
    return f"Added **{chips:,}** chips" + (", from the next hand." if seat and seat.added else ".")
