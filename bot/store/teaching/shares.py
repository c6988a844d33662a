"""The hands and decisions that people have shown to a channel, and the votes on them."""

from collections import Counter
from typing import NamedTuple

from bot.errors import Refusal
from bot.store.database.connection import Database
from bot.store.games.venue import Venue

WHOLE_HAND = -1  # In place of a decision's step.
MOST_POSTS, WINDOW = 5, 600  # By one person in one channel, in so many seconds.
WAITS = 3_600  # Seconds for which `/share` posts what was picked elsewhere.

GONE = "This is no longer shared. Its player has deleted their data, or the hand is no longer kept."

Vote = tuple[str, int]  # A move's kind and amount, as its button carries them.


class Subject(NamedTuple):
    venue: Venue
    number: int
    step: int = WHOLE_HAND

    @property
    def is_question(self) -> bool:
        return self.step != WHOLE_HAND


class Share(NamedTuple):
    id: int
    user: int
    name: str
    subject: Subject


async def claim(
    db: Database, user: int, name: str, subject: Subject, channel: int, now: float, gap: int = 0
) -> Share:
    """Leave to post it there now. `gap` is the channel's slow mode, in seconds.

    What is posted again in the same channel keeps its id, and so its votes.
    """
    async with db.transaction() as transaction:
        rows = await transaction.execute_fetchall(
            "SELECT at, (venue_key, number, step) = (?, ?, ?) FROM shares"
            " WHERE user_id = ? AND channel_id = ? AND at > ? ORDER BY at",
            (*subject, user, channel, now - max(WINDOW, gap)),
        )
        times = [at for at, _ in rows]
        if any(is_same and at > now - WINDOW for at, is_same in rows):
            raise Refusal("You have just posted that here.")
        if times and now < times[-1] + gap:
            raise Refusal(f"This channel is in slow mode. Try again <t:{times[-1] + gap:.0f}:R>.")
        if len(times) >= MOST_POSTS and now < (free := times[-MOST_POSTS] + WINDOW):
            raise Refusal(
                f"You can post {MOST_POSTS} hands in a channel every {WINDOW // 60} minutes."
                f" Try again <t:{free:.0f}:R>."
            )
        [(share,)] = await transaction.execute_fetchall(
            "INSERT INTO shares (user_id, name, venue_key, number, step, channel_id, at)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT DO UPDATE SET name = excluded.name, at = excluded.at RETURNING id",
            (user, name, *subject, channel, now),
        )
    return Share(share, user, name, subject)


async def release(db: Database, share: Share) -> None:
    """Its post failed, so it may be tried again. It is kept, in case the post did arrive."""
    await db.write("UPDATE shares SET at = 0 WHERE id = ?", share.id)


async def hold(db: Database, user: int, subject: Subject, now: float) -> None:
    """For `/share`. A person has one waiting at most."""
    async with db.transaction() as transaction:
        await transaction.execute(
            "DELETE FROM shares WHERE user_id = ? AND channel_id = 0", (user,)
        )
        await transaction.execute(
            "INSERT INTO shares (user_id, name, venue_key, number, step, channel_id, at)"
            " VALUES (?, '', ?, ?, ?, 0, ?)",
            (user, *subject, now),
        )


async def held(db: Database, user: int, now: float) -> Subject | None:
    rows = await db.read(
        "SELECT venue_key, number, step FROM shares"
        " WHERE user_id = ? AND channel_id = 0 AND at > ?",
        *(user, now - WAITS),
    )
    return next((Subject(Venue.from_key(key), number, step) for key, number, step in rows), None)


async def posted_in(db: Database, channel: int, share: int) -> Share:
    """A share can be seen only from the channel that it was shown to."""
    for user, name, key, number, step in await db.read(
        "SELECT user_id, name, venue_key, number, step FROM shares WHERE id = ? AND channel_id = ?",
        *(share, channel),
    ):
        return Share(share, user, name, Subject(Venue.from_key(key), number, step))
    raise Refusal(GONE)


async def vote(db: Database, share: Share, user: int, move: Vote) -> None:
    """Only a person's first counts. Whoever asked has seen the answer, and so has none."""
    await db.write(
        "INSERT OR IGNORE INTO votes SELECT id, ?1, ?2, ?3 FROM shares"
        " WHERE id = ?4 AND user_id != ?1",
        *(user, *move, share.id),
    )


async def vote_of(db: Database, share: Share, user: int) -> Vote | None:
    rows = await db.read(
        "SELECT kind, amount FROM votes WHERE share_id = ? AND user_id = ?", share.id, user
    )
    return next(((kind, amount) for kind, amount in rows), None)


async def tally(db: Database, share: Share) -> Counter[Vote]:
    rows = await db.read(
        "SELECT kind, amount, count(*) FROM votes WHERE share_id = ? GROUP BY kind, amount",
        share.id,
    )
    return Counter({(kind, amount): count for kind, amount, count in rows})
