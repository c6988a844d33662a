"""What a table's host can do."""

from bot.tables import hands, seating
from bot.tables.change import Change


def shut(change: Change, reason: str) -> None:
    """Close at once, calling off any hand in play."""
    hands.void(change, "")
    change.table.closing, change.table.closed = reason, True


def close(change: Change, reason: str) -> bool:
    """Close when the hand ends, so that nobody can call off a hand they are losing."""
    if change.table.actor and not change.table.options.practice:
        change.table.closing = reason
        return False
    shut(change, reason)
    return True


def start_practice(change: Change, player: int, name: str, computers: int, level: str) -> None:
    """Seat one person among computers, and deal at once."""
    seating.join(change, player, name, 0, None)
    for _ in range(computers):
        seating.add_computer(change, level)
    hands.start(change)
