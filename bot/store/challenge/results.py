"""Who stands where in a challenge, and settling it once it is over."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from bot.store.challenge import matchpoints, totals
from bot.store.challenge.attempts import PAIR
from bot.store.challenge.matchpoints import FULL_SCORE, Entry
from bot.store.challenge.sets import COLUMNS, HANDS, Challenge
from bot.store.database.connection import Database, Transaction
from bot.store.league import seasons

# Whether attempt `a` at challenge `c` has a rank. It is `standings.ELIGIBLE` at the day's end, so
# that someone's wait after /forget-me can't run out and change who won it.
RANKED = """(c.day IS NULL OR NOT a.unranked
    AND NOT EXISTS (SELECT 1 FROM struck_players s
        WHERE s.guild_id = c.guild_id AND s.user_id = a.user_id)
    AND NOT EXISTS (SELECT 1 FROM returning_players r
        WHERE r.guild_id = c.guild_id AND r.user_id = a.user_id AND ranked_from >= c.ends))"""
_ROWS = f"""
    SELECT a.id, user_id, name, is_expert, {RANKED}, compared, score, settled, number, net
    FROM challenges c CROSS JOIN challenge_attempts a ON challenge_id = c.id
    LEFT JOIN challenge_hands ON attempt_id = a.id WHERE c.id = ?"""


class Standing(NamedTuple):
    """It tells nothing of the cards."""

    attempt: int
    user: int | None  # None for the expert, and for someone who was forgotten.
    name: str
    is_expert: bool
    ranked: bool  # False for someone who is struck, or back from /forget-me too lately.
    score: int  # Out of `FULL_SCORE`, for all the hands.
    hands: tuple[int, ...]  # The score on each hand that they have finished.

    @property
    def is_finished(self) -> bool:
        return len(self.hands) == HANDS


async def standings(db: Database, challenge: int) -> list[Standing]:
    """The best first, with the expert and the unranked. They are final once it is settled."""
    return _standings(await db.read(_ROWS, challenge))


def _standings(rows: Iterable[Any], *, ended: bool = False) -> list[Standing]:
    people: dict[int, tuple[Standing, int | None]] = {}
    nets: dict[int, dict[int, int | None]] = {}
    entries = []
    for key, user, name, is_expert, ranked, compared, final, settled, number, net in rows:
        ended = ended or settled
        if key not in people:
            people[key] = Standing(key, user, name, bool(is_expert), bool(ranked), 0, ()), final
            nets[key] = {}
            entries.append(Entry(nets[key], bool(compared if settled else ranked)))
        if number:
            nets[key][number] = net
    found = [
        each._replace(
            score=matchpoints.score(own) if final is None else final,
            hands=tuple(round(FULL_SCORE * share) for share in own.values()),
        )
        for (each, final), own in zip(
            people.values(), matchpoints.shares(entries, ended), strict=True
        )
    ]
    return sorted(found, key=lambda each: (-each.score, each.attempt))


async def settle_due(db: Database, now: float) -> None:
    """Settle every challenge that has closed. It costs one small read if there is none."""
    due = f"SELECT {COLUMNS} FROM challenges WHERE NOT settled AND closes <= ? ORDER BY closes"
    for _ in await db.read(due, now):
        async with db.transaction() as transaction:
            # Read again, since accepting an invitation puts its end back.
            for row in await transaction.execute_fetchall(f"{due} LIMIT 1", (now,)):
                await _settle(transaction, Challenge.from_row(row))


async def settle_if_both_finished(db: Transaction, pair: Challenge) -> None:
    [(finished,)] = await db.execute_fetchall(
        "SELECT count(net) FROM challenge_attempts JOIN challenge_hands ON attempt_id = id"
        " WHERE challenge_id = ? AND NOT is_expert",
        (pair.id,),
    )
    if finished == PAIR * HANDS:
        await _settle(db, pair)


async def _settle(db: Transaction, challenge: Challenge) -> None:
    """Make its scores final. A day counts in the season running, so a podium stays true."""
    key = (challenge.id,)
    found = _standings(await db.execute_fetchall(_ROWS, key), ended=True)
    season = await seasons.current(db, challenge.guild) if challenge.day else None
    sql = "UPDATE challenges SET settled = true, season = ? WHERE id = ?"
    await db.execute(sql, (season, challenge.id))
    await db.executemany(
        "UPDATE challenge_attempts SET compared = ?, score = ? WHERE id = ?",
        [(each.ranked, each.score, each.attempt) for each in found],
    )
    await db.execute("DELETE FROM challenge_answers WHERE challenge_id = ?", key)
    await db.execute("DELETE FROM challenge_tombstones WHERE challenge_id = ?", key)
    if challenge.day:
        await totals.count(db, challenge.guild, challenge.day)
