"""Sitting out by choice, and coming back."""

from bot.tables.blinds import rotate
from bot.tables.draft import TableDraft
from bot.tables.table_state import Exit, Seat

EXITS: tuple[Exit, ...] = ("", "next-hand", "big-blind")


def plan_exit(change: TableDraft, player: int, when: Exit) -> None:
    """Nothing is played for them meanwhile: the hand in progress is still theirs."""
    seat = change.table.seat(player)
    if seat.exit != "removed":
        seat.exit = when


def sit_out(change: TableDraft, seat: Seat) -> None:
    if seat.away_since is None:
        seat.away_since = change.now


def come_back(seat: Seat) -> None:
    seat.away_since, seat.misses = None, 0
    if seat.exit == "next-hand":
        seat.exit = ""


def take_breaks(change: TableDraft) -> None:
    table = change.table
    for seat in table.seats:
        # Without chips they are out already, and the wish stays to stop an automatic top-up.
        if seat.exit == "next-hand" and seat.stack and not table.is_dealt_in(seat.player):
            seat.exit = ""
            sit_out(change, seat)
    while not table.actor and any(seat.exit == "big-blind" for seat in table.ready):
        if len(table.ready) < 2:
            return
        players, lineup = rotate(table.copy())
        seat = table.seat(players[lineup.big_blind].player)
        if seat.exit != "big-blind":
            return
        seat.exit = ""
        sit_out(change, seat)
