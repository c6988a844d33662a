"""What a table's host can do."""

from bot.errors import Refusal
from bot.tables import hands, waiting_list
from bot.tables.draft import TableDraft

LONGEST_PAUSE = 3_600  # Then play goes on, so that a forgotten table still closes and pays.


def shut(change: TableDraft, reason: str) -> None:
    """Close at once, calling off any hand in play."""
    hands.void(change, "")
    change.table.close_after_hand(reason)
    change.table.closed = True


def close(change: TableDraft, reason: str) -> bool:
    """Close when the hand ends, so that nobody can call off a hand they are losing."""
    if change.table.actor and not change.table.options.practice:
        change.table.close_after_hand(reason)
        return False
    shut(change, reason)
    return True


def pause(change: TableDraft, by: int = 0) -> None:
    """Stop the clock and deal no more. The hand in play can still be finished by choice."""
    table = change.table
    if table.paused_until:
        raise Refusal("The table is paused already. `/table resume` carries on.")
    table.paused_until = change.now + max(LONGEST_PAUSE, table.options.idle_limit)
    table.paused_by = by
    if table.actor:
        hands.stop_clock(change, table.actor)


def resume(change: TableDraft) -> None:
    if change.table.paused_until is None:
        raise Refusal("The table isn't paused.")
    change.table.paused_until, change.table.idle_since = None, change.now
    change.table.paused_by = 0


def remove(change: TableDraft, player: int) -> bool:
    """For as long as the table is open. True if they have gone at once."""
    if not change.table.find(player) and waiting_list.place_of(change.table, player) is None:
        raise Refusal("They aren't at this table.")
    change.table.barred |= {player}
    return send_away(change, player)


def send_away(change: TableDraft, player: int) -> bool:
    """After their hand, or a host could fold a rival. True if they have gone at once."""
    waiting_list.drop(change, player)
    if seat := change.table.find(player):
        seat.exit = "removed"
    return not change.table.is_dealt_in(player)
