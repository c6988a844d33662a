"""Computers at a practice table. Anyone seated there may add, change or remove one."""

from bot.errors import Refusal
from bot.tables import hands, seat_changes
from bot.tables.draft import TableDraft
from bot.tables.table_state import Seat

NAMES = ("Ada", "Blaise", "Carl", "Dot", "Emmy", "Fermat", "Grace")


def _seat_computer(change: TableDraft, level: str) -> int:
    table = change.table
    if not table.kind.open_seating:
        raise Refusal("A tournament's computers are chosen when it is created.")
    if not table.kind.takes_computers:
        raise Refusal("Computers play only at practice tables. Start one with `/play`.")
    taken = {seat.player for seat in table.seats}
    taken |= {entrant.player for entrant in (table.hand.entrants if table.hand else ())}
    number = next(n for n in range(1, len(taken) + 2) if -n not in taken)
    seat = seat_changes.sit(table, -number, NAMES[(number - 1) % len(NAMES)], level)
    change.fund(seat, table.options.usual_buy_in)
    return seat.player


def start(change: TableDraft, computers: int, level: str) -> None:
    """Fill seats with computers, and deal at once."""
    for _ in range(computers):
        _seat_computer(change, level)
    hands.start(change)


def add_computer(change: TableDraft, player: int) -> int:
    """Like the last one, or else solid. Gives its id."""
    change.table.seat(player)
    levels = [seat.computer for seat in change.table.seats if seat.computer]
    return _seat_computer(change, levels[-1] if levels else "solid")


def _computer(change: TableDraft, player: int, computer: int) -> Seat:
    change.table.seat(player)
    seat = change.table.find(computer)
    if seat is None or not seat.computer or not change.table.kind.takes_computers:
        raise Refusal("That computer has left the table.")
    return seat


def set_level(change: TableDraft, player: int, computer: int, level: str) -> None:
    _computer(change, player, computer).computer = level


def dismiss(change: TableDraft, player: int, computer: int) -> None:
    _computer(change, player, computer).exit = "removed"
