"""The buttons of a betting turn, the same on the table and in the hand panel."""

from secrets import randbelow

import discord

from bot.dealer import HandView, Legal
from bot.tables.turns import Turn
from bot.tables.views import TableView
from bot.ui import buttons
from bot.ui.components import BLUE, GREEN, GREY, RED, Component, button, rows

AMOUNT_FIELD = "amount"


def betting_rows(view: TableView, hand: HandView, legal: Legal) -> list[Component]:
    turn = (view.address.id, *view.turn)
    stack = hand.stacks[legal.player]
    basics = [button("Fold", buttons.FOLD.id(*turn), RED if legal.to_call else GREY)]
    if not legal.to_call:
        basics.append(button("Check", buttons.CHECK.id(*turn), GREEN))
    elif legal.may_call:
        all_in = " (all in)" if legal.to_call == stack else ""
        basics.append(button(f"Call {legal.to_call:,}{all_in}", buttons.CALL.id(*turn), GREEN))
    if not legal.most:
        return rows(basics)

    verb = "Raise to" if hand.price else "Bet"
    # Where two sizes are the same amount, the later name wins.
    sizes = {hand.pot_raise(0.5): " (½ pot)", hand.pot_raise(): " (pot)", legal.least: ""}
    sizes.setdefault(legal.most, "")
    raises = [
        button(
            f"All in {amount:,}"
            if amount == stack + hand.bets[legal.player]
            else f"{verb} {amount:,}{name}",
            buttons.RAISE.id(*turn, amount),
            BLUE,
        )
        for amount, name in sorted(sizes.items())
    ]
    if legal.most > legal.least:
        raises.append(button(f"{verb}…", buttons.ASK_AMOUNT.id(*turn), GREY))
    return rows([*basics, raises[0]], raises[1:])


def amount_box(table: int, turn: Turn, hand: HandView, legal: Legal) -> discord.ui.Modal:
    # Phones show the old contents of a box whose id they have seen, hence the random part.
    custom_id = buttons.AMOUNT_MODAL.id(table, *turn, randbelow(10**9))
    verb = "Raise to" if hand.price else "Bet"
    modal = discord.ui.Modal(title=f"{verb} how much?", custom_id=custom_id)
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id=AMOUNT_FIELD, placeholder="150, 1.5k, 3bb, pot or all in", max_length=24
    )
    label = f"From {legal.least:,} to {legal.most:,}"
    modal.add_item(discord.ui.Label(text=label, description=f"Pot {hand.pot:,}", component=field))
    modal.stop()
    return modal
