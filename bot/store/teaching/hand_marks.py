"""What `/history` says of how each hand was played."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store.database.connection import Database
from bot.store.games.venue import Venue


class Mark(NamedTuple):
    graded: int  # Decisions.
    errors: int
    worst: float  # The most that one of them gave up, in big blinds.


async def of_hands(
    db: Database, venue: Venue, user: int, numbers: Sequence[int]
) -> dict[int, Mark]:
    """By number. A hand that has not been graded is left out."""
    rows = await db.read(
        "SELECT number, graded, count(loss), coalesce(max(loss), 0)"
        " FROM reviews LEFT JOIN review_errors USING (user_id, guild_id, number)"
        f" WHERE user_id = ? AND guild_id = ? AND number IN ({', '.join('?' * len(numbers))})"
        " GROUP BY number",
        *(user, venue, *numbers),
    )
    return {number: Mark(*mark) for number, *mark in rows}
