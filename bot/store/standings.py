"""The leaderboard: net winnings at the tables. Free chips and practice never count."""

from typing import NamedTuple

from bot.history.record import PlayedHand
from bot.store.database import Database, Transaction

PAGE = 10


class Standing(NamedTuple):
    rank: int  # Ties share one.
    user: int
    name: str
    hands: int
    net: int


class Award(NamedTuple):
    """One person's result in a tournament that was played for chips."""

    user: int
    name: str
    place: int
    points: int
    net: int  # The prize, less the buy-in.


class Leaderboard(NamedTuple):
    rows: list[Standing]
    page: int
    pages: int
    own: Standing | None


async def count(db: Transaction, guild: int, hand: PlayedHand) -> None:
    if hand.practice or hand.tournament:
        return
    await db.executemany(
        "INSERT INTO standings VALUES (?, ?, ?, 1, ?) ON CONFLICT DO UPDATE"
        " SET name = excluded.name, hands = hands + 1, net = net + excluded.net",
        [
            (guild, player.id, player.name, hand.record.net(position))
            for position, player in enumerate(hand.players)
        ],
    )


async def leaderboard(db: Database, guild: int, caller: int, page: int) -> Leaderboard:
    """One page, counted from 1. A page past the end gives the last."""
    rows = await db.read(
        "SELECT rank() OVER (ORDER BY net DESC), user_id, name, hands, net FROM standings"
        " WHERE guild_id = ? ORDER BY net DESC, user_id",
        guild,
    )
    pages = max(1, -(-len(rows) // PAGE))
    page = max(1, min(page, pages))
    own = next((Standing(*row) for row in rows if row[1] == caller), None)
    shown = [Standing(*row) for row in rows[(page - 1) * PAGE : page * PAGE]]
    return Leaderboard(shown, page, pages, own)
