"""A duel is a challenge between two friends: who asked whom, how it stands, and who knows."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from bot.errors import Refusal
from bot.store.challenge.sets import GONE, HANDS
from bot.store.database.connection import Database, Transaction

State = Literal["invited", "declined", "withdrawn", "lapsed", "accepted", "decided", "unplayed"]

_COUNT = """(SELECT count({}) FROM challenge_attempts a JOIN challenge_hands ON attempt_id = a.id
    WHERE a.challenge_id = c.id AND user_id = {})"""
_SIDE = f"{{0}}_id, {{0}}_name, {_COUNT.format('1', '{0}_id')}, {_COUNT.format('net', '{0}_id')}"
_DUELS = f"""
    SELECT c.id, state, made_at, ends, code, d.guild_id, channel_id, message_id, winners,
           {_SIDE.format("sender")}, {_SIDE.format("friend")}
    FROM duels d CROSS JOIN challenges c ON c.id = d.challenge_id"""
_OPEN = "state IN ('invited', 'accepted')"
_PAIR = "(sender_id = ?1 AND friend_id = ?2 OR sender_id = ?2 AND friend_id = ?1)"


class Side(NamedTuple):
    user: int  # 0 if nobody has used the code.
    name: str
    begun: int = 0  # Hands.
    finished: int = 0


class Duel(NamedTuple):
    id: int  # Its challenge's.
    state: State
    made: float
    ends: float
    code: str | None
    guild: int  # Where the invitation is posted, if it is.
    channel: int
    message: int
    winners: str  # A letter for each hand: s(ender), f(riend) or t(ie).
    sender: Side
    friend: Side

    @property
    def is_open(self) -> bool:
        return self.state in ("invited", "accepted")

    def sides(self, user: int) -> tuple[Side, Side]:
        """Theirs, and the other."""
        both = self.sender, self.friend
        return both if user == self.sender.user else (self.friend, self.sender)

    def margins(self, user: int) -> list[int]:
        """For each hand, 1 if they won it, -1 if they lost it, and 0 for a tie."""
        own = "s" if user == self.sender.user else "f"
        return [0 if each == "t" else 1 if each == own else -1 for each in self.winners]


class Score(NamedTuple):
    """Between two people, as one of them sees it."""

    won: int
    lost: int
    drawn: int

    @classmethod
    def of(cls, margins: Iterable[int]) -> "Score":
        each = list(margins)
        return cls(sum(m > 0 for m in each), sum(m < 0 for m in each), each.count(0))


def _duel(row: Any) -> Duel:
    sender, friend = Side(*row[-8:-4]), Side(row[-4] or 0, *row[-3:])
    return Duel._make((*row[:-8], sender, friend))


async def _where(db: Database | Transaction, condition: str, *values: object) -> list[Duel]:
    sql = f"{_DUELS} WHERE {condition}"
    if isinstance(db, Database):
        return [*map(_duel, await db.read(sql, *values))]
    return [*map(_duel, await db.execute_fetchall(sql, values))]


async def one(db: Database | Transaction, challenge: int) -> Duel:
    if found := await _where(db, "c.id = ?", challenge):
        return found[0]
    raise Refusal(GONE)


async def with_code(db: Transaction, code: str) -> Duel | None:
    return next(iter(await _where(db, "code = ?", code)), None)


async def is_second_code(db: Database, challenge: int) -> bool:
    """Whether it is an unused code, whose maker has seen the cards of another."""
    unused = "+state = 'invited' AND friend_id IS NULL"
    maker = f"(SELECT sender_id FROM duels WHERE challenge_id = ? AND {unused})"
    codes = await _where(db, f"sender_id = {maker} AND {unused}", challenge)
    return any(duel.sender.begun for duel in codes if duel.id != challenge)


async def open_between(db: Database | Transaction, user: int, other: int) -> Duel | None:
    return next(iter(await _where(db, f"{_PAIR} AND +{_OPEN}", user, other)), None)


async def unaccepted(db: Database | Transaction, sender: int, since: float) -> list[Duel]:
    """The oldest first."""
    untaken = "+state IN ('invited', 'declined', 'withdrawn', 'lapsed')"
    return await _where(
        db, f"sender_id = ? AND made_at > ? AND {untaken} ORDER BY 1", sender, since
    )


async def current(db: Database, user: int) -> list[Duel]:
    """Those that are open, or whose end they have yet to learn of. The soonest to end is first."""
    news = "(c.id, ?1) IN (SELECT challenge_id, user_id FROM duel_news)"
    theirs = "(sender_id = ?1 OR friend_id = ?1)"
    return await _where(db, f"{theirs} AND (+{_OPEN} OR {news}) ORDER BY ends", user)


async def latest_results(db: Database, user: int, limit: int) -> list[Duel]:
    """One for each friend, the newest first."""
    latest = """SELECT max(challenge_id) FROM duels WHERE (sender_id = ?1 OR friend_id = ?1)
        AND +state = 'decided' GROUP BY iif(sender_id = ?1, friend_id, sender_id)"""
    return await _where(db, f"d.challenge_id IN ({latest}) ORDER BY 1 DESC LIMIT ?2", user, limit)


async def score(db: Database, user: int, other: int) -> Score:
    rows = await db.read(
        "SELECT (length(replace(winners, 'f', '')) - length(replace(winners, 's', '')))"
        f" * iif(sender_id = ?1, 1, -1) FROM duels WHERE {_PAIR} AND +state = 'decided'",
        *(user, other),
    )
    return Score.of(margin for (margin,) in rows)


async def to_conclude(db: Database | Transaction) -> list[Duel]:
    return await _where(db, f"{_OPEN} AND settled")


async def nets(db: Transaction, challenge: int, user: int) -> list[int | None]:
    """What they made of each hand, or None where they didn't finish it."""
    rows = await db.execute_fetchall(
        "SELECT number, net FROM challenge_attempts JOIN challenge_hands ON attempt_id = id"
        " WHERE challenge_id = ? AND user_id = ?",
        (challenge, user),
    )
    made = {row[0]: row[1] for row in rows}
    return [made.get(number) for number in range(1, HANDS + 1)]


async def add(db: Transaction, new: Duel) -> None:
    await db.execute(
        "INSERT INTO duels (challenge_id, made_at, sender_id, sender_name, friend_id, friend_name,"
        " code, guild_id, channel_id) VALUES (?, ?, ?, ?, nullif(?, 0), ?, ?, ?, ?)",
        (new.id, new.made, *new.sender[:2], *new.friend[:2], new.code, new.guild, new.channel),
    )


async def save(db: Transaction, duel: Duel) -> None:
    await db.execute(
        "UPDATE duels SET state = ?, friend_id = nullif(?, 0), friend_name = ?, winners = ?"
        " WHERE challenge_id = ?",
        (duel.state, *duel.friend[:2], duel.winners, duel.id),
    )
    sql = "UPDATE challenges SET ends = ?1, closes = ?1 WHERE id = ?2"
    await db.execute(sql, (duel.ends, duel.id))


async def forget_invited(db: Database, before: float) -> None:
    """Someone who never accepted is kept only for as long as the limit on invitations needs."""
    await db.write(
        "UPDATE duels SET friend_id = NULL, friend_name = '', code = NULL WHERE made_at < ?"
        " AND state IN ('declined', 'withdrawn', 'lapsed') AND friend_id NOT NULL",
        before,
    )


async def set_post(db: Database, duel: Duel) -> None:
    sql = "UPDATE duels SET guild_id = ?, channel_id = ?, message_id = ? WHERE challenge_id = ?"
    await db.write(sql, duel.guild, duel.channel, duel.message, duel.id)


async def with_stale_posts(db: Database) -> list[Duel]:
    return await _where(db, "posted_state != state AND message_id > 0")


async def mark_redrawn(db: Database, duel: Duel) -> None:
    await db.write("UPDATE duels SET posted_state = ? WHERE challenge_id = ?", duel.state, duel.id)


async def add_news(db: Transaction, challenge: int, user: int, send_at: float | None) -> None:
    await db.execute("INSERT INTO duel_news VALUES (?, ?, ?)", (challenge, user, send_at))


async def news_due(db: Database, now: float) -> tuple[int, int] | None:
    """The next to be sent: a challenge and a person."""
    sql = "SELECT challenge_id, user_id FROM duel_news WHERE send_at <= ? ORDER BY send_at LIMIT 1"
    return next(iter(await db.read(sql, now)), None)


async def put_off_news(db: Database, challenge: int, user: int, until: float | None) -> None:
    sql = "UPDATE duel_news SET send_at = ? WHERE challenge_id = ? AND user_id = ?"
    await db.write(sql, until, challenge, user)


async def mark_told(db: Database, challenge: int, user: int) -> None:
    await db.write("DELETE FROM duel_news WHERE challenge_id = ? AND user_id = ?", challenge, user)


async def next_due(db: Database) -> float | None:
    """When a duel next ends, or a result is next to be sent."""
    [(due,)] = await db.read(
        "SELECT min(at) FROM (SELECT send_at AS at FROM duel_news UNION ALL"
        f" SELECT closes FROM duels CROSS JOIN challenges ON id = challenge_id WHERE {_OPEN})"
    )
    return None if due is None else float(due)
