"""The SQL with which `lowball audit` checks challenges."""

import sqlite3
from collections.abc import Iterator
from typing import NamedTuple

from bot.store.challenge.sets import HANDS

# Adding this to a date's ordinal gives SQLite's Julian day.
_JULIAN = 1_721_424.5
_NET = """coalesce((SELECT net FROM challenge_attempts a JOIN challenge_hands ON attempt_id = a.id
    WHERE a.challenge_id = d.challenge_id AND user_id = {} AND number = hand), -1e18)"""
_NUMBERS = ", ".join(f"({number})" for number in range(1, HANDS + 1))

CHALLENGE_CHECKS = {
    "The secret that challenges are dealt from is missing or damaged.": """
        SELECT count(*) FROM challenge_secret HAVING count(*) != 1 OR min(length(key)) < 32""",
    f"Challenge {{}}: it doesn't have {HANDS} deals.": f"""
        SELECT id FROM challenges
        WHERE {HANDS} != (SELECT count(*) FROM challenge_deals WHERE challenge_id = id)""",
    "Server {}: the challenge totals of player {} differ from their days.": f"""
        WITH scores AS MATERIALIZED (
            SELECT guild_id, iif(is_expert, 0, user_id) AS user_id, day, season, score
            FROM challenges c JOIN challenge_attempts ON challenge_id = c.id
            WHERE settled AND day NOT NULL AND (user_id NOT NULL OR is_expert AND EXISTS (
                SELECT 1 FROM challenge_attempts WHERE challenge_id = c.id AND NOT is_expert))
        ), spans (span) AS (VALUES ('week'), ('month'), ('season'), ('all'))
        SELECT DISTINCT guild_id, user_id FROM (
            SELECT guild_id, span, user_id, 1 AS days, score AS points, CASE span
                WHEN 'week' THEN day - (day - 1) % 7
                WHEN 'month' THEN day + 1 - strftime('%d', day + {_JULIAN})
                WHEN 'season' THEN season ELSE 0 END AS period
            FROM scores, spans
            UNION ALL SELECT guild_id, span, user_id, -days, -points, period FROM challenge_totals
        ) GROUP BY guild_id, span, period, user_id HAVING sum(days) OR sum(points)""",
    "Challenge {}: its players are not the friends who agreed to play it.": """
        SELECT DISTINCT challenge_id FROM (
            SELECT challenge_id, user_id, 1 AS entered FROM duels
            JOIN challenge_attempts USING (challenge_id) WHERE NOT is_expert
            UNION ALL SELECT challenge_id, sender_id, -1 FROM duels
            UNION ALL SELECT challenge_id, friend_id, -1 FROM duels
            WHERE state IN ('accepted', 'decided', 'unplayed')
        ) GROUP BY challenge_id, user_id HAVING sum(entered)""",
    "Challenge {}: its result differs from the friends' hands.": f"""
        WITH numbers (hand) AS (VALUES {_NUMBERS})
        SELECT DISTINCT challenge_id FROM duels d, numbers
        WHERE state IN ('decided', 'unplayed')
        AND iif(state = 'decided', substr(winners, hand, 1), 't') != CASE
            WHEN {_NET.format("sender_id")} > {_NET.format("friend_id")} THEN 's'
            WHEN {_NET.format("sender_id")} < {_NET.format("friend_id")} THEN 'f' ELSE 't' END""",
    "Challenge {}: its result is due to someone who wasn't in it, or before it has one.": """
        SELECT DISTINCT challenge_id FROM duel_news JOIN duels USING (challenge_id)
        WHERE state IN ('invited', 'accepted') OR user_id NOT IN (sender_id, coalesce(friend_id, 0))
        """,
}


class StoredHand(NamedTuple):
    number: int
    moves: bytes
    net: int | None
    record: bytes | None


class StoredAttempt(NamedTuple):
    id: int
    compared: bool | None
    score: int | None
    hands: list[StoredHand]


class StoredChallenge(NamedTuple):
    id: int
    settled: bool
    deals: dict[int, tuple[bytes, int, int, bytes, int]]  # By number, in the order of `Deal`.
    attempts: list[StoredAttempt]


def stored_challenges(db: sqlite3.Connection) -> Iterator[StoredChallenge]:
    """One at a time, since a year of them would fill the memory."""
    for key, settled in db.execute("SELECT id, settled FROM challenges").fetchall():
        deals = db.execute(
            "SELECT number, CAST(rules AS BLOB), stack, position, deck, seed FROM challenge_deals"
            " WHERE challenge_id = ?",
            (key,),
        )
        by_number = {row[0]: row[1:] for row in deals}
        attempts = [
            StoredAttempt(attempt, compared, score, _hands(db, attempt))
            for attempt, compared, score in db.execute(
                "SELECT id, compared, score FROM challenge_attempts WHERE challenge_id = ?", (key,)
            )
        ]
        yield StoredChallenge(key, bool(settled), by_number, attempts)


def _hands(db: sqlite3.Connection, attempt: int) -> list[StoredHand]:
    rows = db.execute(
        "SELECT number, CAST(moves AS BLOB), net, CAST(record AS BLOB) FROM challenge_hands"
        " WHERE attempt_id = ? ORDER BY number",
        (attempt,),
    )
    return [StoredHand(*row) for row in rows]
