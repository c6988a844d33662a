"""Who has lost the most to whom. It reads only what each player won and lost, never a card."""

from typing import NamedTuple

from bot.store.database import Database

SHOWN = 10


class Search(NamedTuple):
    since: float
    in_tournaments: bool  # Their chips aren't worth the same, so they are counted apart.


class Pair(NamedTuple):
    loser: int
    winner: int
    chips: int  # Less what went the other way.
    hands: int  # In which chips passed between them.
    loser_name: str
    winner_name: str


class Loss(NamedTuple):
    hand: int
    chips: int
    started: float
    struck: bool


# A hand's losses are shared among its winners by what each won.
_FLOWS = """
WITH results AS MATERIALIZED (
    SELECT number, started, user_id, name, net, sum(max(net, 0)) OVER (PARTITION BY number) AS won
    FROM hands JOIN hand_players USING (guild_id, number)
    WHERE guild_id = ?1 AND started >= ?2 AND (tournament > 0) = ?3 AND NOT practice AND net
), flows AS (
    SELECT number, l.started, l.user_id AS loser, w.user_id AS winner, l.name AS loser_name,
        w.name AS winner_name, -1.0 * l.net * w.net / w.won AS chips
    FROM results l JOIN results w USING (number)
    WHERE l.net < 0 AND w.net > 0 AND l.user_id AND w.user_id
)"""


async def pairs(db: Database, guild: int, search: Search, player: int = 0) -> list[Pair]:
    """The largest first. With a `player`, only those that they are in."""
    rows = await db.read(
        f"""{_FLOWS}
        SELECT loser, winner, CAST(round(sum(chips)) AS INTEGER) AS lost, count(*),
            max(loser_name), max(winner_name)
        FROM (
            SELECT loser, winner, chips, loser_name, winner_name FROM flows
            UNION ALL SELECT winner, loser, -chips, winner_name, loser_name FROM flows
        ) WHERE ?4 IN (0, loser, winner) GROUP BY loser, winner HAVING lost > 0
        ORDER BY lost DESC, loser, winner LIMIT {SHOWN}""",
        *(guild, *search, player),
    )
    return [Pair(*row) for row in rows]


async def between(db: Database, guild: int, search: Search, loser: int, winner: int) -> list[Loss]:
    """The hands in which the one lost the most to the other."""
    rows = await db.read(
        f"""{_FLOWS}
        SELECT number, CAST(round(chips) AS INTEGER), started,
            number IN (SELECT number FROM struck_hands WHERE guild_id = ?1)
        FROM flows WHERE loser = ?4 AND winner = ?5 ORDER BY chips DESC, number LIMIT {SHOWN}""",
        *(guild, *search, loser, winner),
    )
    return [Loss(*row) for row in rows]
