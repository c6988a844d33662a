"""What a table's host can do."""

from bot.errors import Refusal
from bot.tables import hands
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


def pause(change: TableDraft) -> None:
    """Stop the clock and deal no more. The hand in play can still be finished by choice."""
    table = change.table
    if table.paused_until:
        raise Refusal("The table is paused already. `/table resume` carries on.")
    table.paused_until = change.now + max(LONGEST_PAUSE, table.options.idle_limit)
    if table.actor:
        hands.stop_clock(change, table.actor)


def resume(change: TableDraft) -> None:
    if change.table.paused_until is None:
        raise Refusal("The table isn't paused.")
    change.table.paused_until, change.table.idle_since = None, change.now


def remove(change: TableDraft, player: int) -> bool:
    """After their hand, or a host could fold a rival. True if they have gone at once."""
    seat = change.table.find(player)
    if seat is None:
        raise Refusal("They aren't at this table.")
    seat.exit = "removed"
    return not change.table.is_dealt_in(player)
