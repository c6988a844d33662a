"""Reading a player's statistics. The cost is the same however many hands they have played."""

from typing import NamedTuple

from bot.cards import Cards, parse_cards
from bot.history.tally import Tally
from bot.store.database import Database
from bot.store.tallies import ALL_GAMES


class Scope(NamedTuple):
    """Which of a player's hands are counted."""

    practice: bool = False
    game: str = ALL_GAMES


class Statistics(NamedTuple):
    tally: Tally
    best: Cards  # The best hand shown, if there is one,
    best_hand: int  # and the number of the hand in which it was.
    pot: int
    pot_hand: int
    graph: list[tuple[int, int]]  # Hands played and net winnings, from nothing to the totals.


async def hands_played(db: Database, guild: int, user: int) -> dict[Scope, int]:
    """In each scope that has any."""
    rows = await db.read(
        "SELECT practice, game, hands FROM statistics WHERE user_id = ? AND guild_id = ?",
        *(user, guild),
    )
    return {Scope(bool(practice), game): hands for practice, game, hands in rows}


async def last_name(db: Database, guild: int, user: int) -> str:
    """What the player was called in their latest hand."""
    rows = await db.read(
        "SELECT name FROM hand_players INDEXED BY hands_of_player"
        " WHERE user_id = ? AND guild_id = ? ORDER BY number DESC LIMIT 1",
        *(user, guild),
    )
    return rows[0][0] if rows else ""


async def read(db: Database, guild: int, user: int, scope: Scope) -> Statistics | None:
    rows = await db.read(
        f"SELECT id, best_cards, best_hand, pot, pot_hand, {', '.join(Tally._fields)}"
        " FROM statistics WHERE user_id = ? AND guild_id = ? AND practice = ? AND game = ?",
        *(user, guild, *scope),
    )
    if not rows:
        return None
    [(key, best, best_hand, pot, pot_hand, *counts)] = rows
    tally = Tally(*counts)
    # More hands may finish between the two reads.
    points = await db.read(
        "SELECT hands, net FROM graph_points WHERE statistics_id = ? AND hands < ? ORDER BY hands",
        *(key, tally.hands),
    )
    graph = [(0, 0), *points, (tally.hands, tally.net)]
    return Statistics(tally, parse_cards(best), best_hand, pot, pot_hand, graph)
