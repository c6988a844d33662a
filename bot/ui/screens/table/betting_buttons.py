"""The buttons of a betting turn, on the table and in the hand panel."""

from collections.abc import Callable, Sequence
from functools import partial
from secrets import randbelow

import discord

from bot.dealer import CALL, CHECK, FOLD, Action, HandView, Legal
from bot.tables.views import TableView
from bot.ui import buttons
from bot.ui.components import BLUE, GREEN, GREY, RED, Component, button, rows

AMOUNT_FIELD = "amount"
_PLAIN_MOVES = {FOLD: buttons.FOLD, CHECK: buttons.CHECK}

MoveId = Callable[[Action], str]


def betting_rows(view: TableView, hand: HandView, legal: Legal) -> list[Component]:
    other = other_amount(hand, legal, buttons.ASK_AMOUNT.id(view.address.id, *view.turn))
    return move_rows(hand, legal, partial(_table_id, view, legal), other)


def move_rows(
    hand: HandView, legal: Legal, id_of: MoveId, more: Sequence[Component] = ()
) -> list[Component]:
    """Fold, check or call, and the least raise. Any other sizes make a second row."""
    raises = [
        button(_raise_label(hand, legal, amount, name), id_of(Action("raise", amount)), BLUE)
        for amount, name in raise_sizes(hand, legal).items()
    ]
    sizes = [size | {"style": GREY} for size in raises[1:]]
    return rows([*_fold_and_call(hand, legal, id_of), *raises[:1]], [*sizes, *more])


def _table_id(view: TableView, legal: Legal, action: Action) -> str:
    turn = (view.address.id, *view.turn)
    if action.kind == "raise":
        return buttons.RAISE.id(*turn, action.amount)
    if action == CALL:
        return buttons.CALL.id(*turn, legal.to_call)
    return _PLAIN_MOVES[action].id(*turn)


def raise_sizes(hand: HandView, legal: Legal) -> dict[int, str]:
    """The amounts that get a button, from the least, with the names of those between."""
    if not legal.most:
        return {}
    # Where two are the same amount, the later wins.
    sizes = {legal.most: "", hand.pot_raise(0.5): "½", hand.pot_raise(): "Pot", legal.least: ""}
    if (all_in := all_in_amount(hand, legal)) in sizes:
        sizes[all_in] = ""
    return dict(sorted(sizes.items()))


def all_in_amount(hand: HandView, legal: Legal) -> int:
    return hand.stacks[legal.player] + hand.bets[legal.player]


def _raise_label(hand: HandView, legal: Legal, amount: int, name: str) -> str:
    if name:
        return f"{name} {amount:,}"
    if amount == all_in_amount(hand, legal):
        return "All in"
    return f"{'Raise to' if hand.price else 'Bet'} {amount:,}"


def _fold_and_call(hand: HandView, legal: Legal, id_of: MoveId) -> list[Component]:
    row = [button("Fold", id_of(FOLD), RED if legal.to_call else GREY)]
    if not legal.to_call:
        row.append(button("Check", id_of(CHECK), GREEN))
    elif legal.may_call:
        all_in = " (all in)" if legal.to_call == hand.stacks[legal.player] else ""
        row.append(button(f"Call {legal.to_call:,}{all_in}", id_of(CALL), GREEN))
    return row


def other_amount(hand: HandView, legal: Legal, ask: str) -> list[Component]:
    return [button("Raise…" if hand.price else "Bet…", ask)] if legal.most > legal.least else []


def amount_box(box_id: Callable[[int], str], hand: HandView, legal: Legal) -> discord.ui.Modal:
    # Phones show the old contents of a box whose id they have seen, hence the random part.
    custom_id = box_id(randbelow(10**9))
    verb = "Raise to" if hand.price else "Bet"
    modal = discord.ui.Modal(title=f"{verb} how much?", custom_id=custom_id)
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id=AMOUNT_FIELD, placeholder="150, 1.5k, 3bb, pot or all in", max_length=24
    )
    label = f"From {legal.least:,} to {legal.most:,}"
    modal.add_item(discord.ui.Label(text=label, description=f"Pot {hand.pot:,}", component=field))
    modal.stop()
    return modal
