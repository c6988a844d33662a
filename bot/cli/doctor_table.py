"""A hand for the doctor to show, dealt and drawn by the code that real tables use."""

from random import Random

from bot.dealer import CALL
from bot.store.tables import Address
from bot.tables import hands, seat_changes
from bot.tables.draft import TableConfig, TableDraft
from bot.tables.options import table_options
from bot.tables.table_state import TableState
from bot.tables.views import table_view
from bot.ui.components import Screen
from bot.ui.screens.table.message import table_screen

# No table has the id 0, so a running bot refuses any click on these buttons.
NOWHERE = Address(0, 0, 0)


def sample_hand(number: int) -> list[Screen]:
    """The table message at each move. The last is the showdown, with its picture."""
    table = TableState(table_options("triple-draw", practice=True), 0, 0, 0)
    change = TableDraft(NOWHERE, table, 0, TableConfig(rng=Random(number)), lambda: number)
    for player in (1, 2):
        seat = seat_changes.sit(table, player, f"Test player {player}")
        change.fund(seat, table.options.usual_buy_in)
    hands.start(change)
    screens = [table_screen(table_view(NOWHERE, table))]
    while table.dealer and (legal := table.dealer.legal):
        hands.play(change, CALL if legal.to_call else legal.passive)
        screens.append(table_screen(table_view(NOWHERE, table)))
    return screens
