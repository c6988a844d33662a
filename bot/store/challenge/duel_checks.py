"""The SQL with which `lowball audit` checks challenges between friends."""

from bot.store.challenge.sets import HANDS

_NET = """coalesce((SELECT net FROM challenge_attempts a JOIN challenge_hands ON attempt_id = a.id
    WHERE a.challenge_id = d.challenge_id AND user_id = {} AND number = hand), -1e18)"""
_NUMBERS = ", ".join(f"({number})" for number in range(1, HANDS + 1))

DUEL_CHECKS = {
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
