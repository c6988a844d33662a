"""The rules of a challenge between two friends: asking, answering, and who won."""

from collections.abc import Callable
from math import inf
from random import Random

from bot.challenge import codes
from bot.challenge.challenges import Challenges
from bot.errors import Refusal
from bot.store.challenge import attempts, duels, sets
from bot.store.challenge.attempts import FULL
from bot.store.challenge.duels import Duel, Side, State
from bot.store.challenge.sets import Challenge
from bot.store.chips.wallets import DAY
from bot.store.database.connection import Database, Transaction

DAYS = 3
LASTS = DAYS * DAY
INVITED_KEPT = 2 * LASTS  # The id and name of someone who never accepted.
MOST_UNACCEPTED = 5  # Of one person's invitations and codes in a day.
TIME_TO_LOOK = 120  # Seconds. The last to finish is sent the result only if they don't open it.

NO_SUCH_CODE = (
    f"That code doesn't work. Check it with your friend: it is for one person, within {DAYS} days."
)
BEGUN = "You have seen its cards, so you can't take it back."

NOBODY = Side(0, "")


def winners(senders: list[int | None], friends: list[int | None]) -> str:
    """A hand goes to whoever made more of it. Any finish beats none, so quitting saves nothing."""
    both = [[-inf if net is None else net for net in each] for each in (senders, friends)]
    return "".join("t" if s == f else "s" if s > f else "f" for s, f in zip(*both, strict=True))


class Duels:
    def __init__(
        self, db: Database, challenges: Challenges, rng: Random, clock: Callable[[], float]
    ) -> None:
        self._db, self._challenges, self._rng, self._clock = db, challenges, rng, clock
        self._tries = codes.Tries()

    async def start(self, sender: Side, friend: Side = NOBODY, guild: int = 0) -> Duel:
        """With a code, if no friend is named. If the two have one open, it gives that instead."""
        await self.conclude()
        if existing := await self._check(self._db, sender, friend):
            return existing
        deals = await self._challenges.fresh_deals()
        async with self._db.transaction() as db:
            if existing := await self._check(db, sender, friend):  # Dealing took a while.
                return existing
            now = self._clock()
            ends, code = now + LASTS, None if friend.user else codes.new_code(self._rng)
            challenge = await sets.add(db, Challenge(0, guild, None, now, ends, ends), deals)
            await attempts.enter(db, challenge, sender.user, sender.name, now)
            duel = Duel(
                id=challenge.id,
                state="invited",
                made=now,
                ends=ends,
                code=code,
                guild=guild,
                channel=0,
                message=0,
                winners="",
                sender=sender,
                friend=friend,
            )
            await duels.add(db, duel)
        return duel

    async def _check(self, db: Database | Transaction, sender: Side, friend: Side) -> Duel | None:
        if existing := await duels.open_between(db, sender.user, friend.user):
            return existing
        now = self._clock()
        unaccepted = await duels.unaccepted(db, sender.user, now - LASTS)
        for each in unaccepted:
            if friend.user and each.friend.user == friend.user:
                raise Refusal(
                    "Your last invitation to them wasn't taken up, so you can send another"
                    f" <t:{round(each.made + LASTS)}:R>. They can challenge you at any time."
                )
        today = [each.made for each in unaccepted if each.made > now - DAY]
        if len(today) >= MOST_UNACCEPTED:
            raise Refusal(
                f"Nobody has accepted {MOST_UNACCEPTED} of your challenges from the past day."
                f" You can make another once someone does, or <t:{round(today[0] + DAY)}:R>."
            )
        return None

    async def get(self, challenge: int, user: int) -> Duel:
        await self.conclude()
        return _theirs(await duels.one(self._db, challenge), user)

    async def current(self, user: int) -> list[Duel]:
        await self.conclude()
        return await duels.current(self._db, user)

    async def claim(self, typed: str, friend: Side) -> Duel:
        """The first to use a code is the one invited. Nobody else learns that it ever worked."""
        code = codes.read_code(typed)
        await self.conclude()
        self._tries.take(friend.user, self._clock())
        async with self._db.transaction() as db:
            if not (duel := await duels.with_code(db, code)):
                raise Refusal(NO_SUCH_CODE)
            if friend.user not in (duel.sender.user, duel.friend.user):
                if duel.friend.user or duel.state != "invited":
                    raise Refusal(NO_SUCH_CODE)
                await duels.save(db, duel := duel._replace(friend=friend))
        self._tries.give_back(friend.user)
        return duel

    async def accept(self, challenge_id: int, friend: Side) -> Duel:
        """The days start again, or a late answer would lose on time."""
        await self.conclude()
        challenge = await sets.one(self._db, challenge_id)
        async with self._db.transaction() as db:
            duel, now = _theirs(await duels.one(db, challenge_id), friend.user), self._clock()
            if duel.state == "invited" and friend.user == duel.friend.user:
                await attempts.enter(db, challenge, friend.user, friend.name, now)
                duel = duel._replace(state="accepted", friend=friend, ends=now + LASTS)
                await duels.save(db, duel)
        return duel

    async def decline(self, challenge: int, user: int) -> Duel:
        await self.conclude()
        async with self._db.transaction() as db:
            duel = _theirs(await duels.one(db, challenge), user)
            if duel.state == "invited" and user == duel.friend.user:
                duel = await self._end(db, duel, "declined")
                await duels.add_news(db, challenge, duel.sender.user, None)
        return duel

    async def withdraw(self, challenge: int, user: int) -> Duel:
        """Only before playing, or a sender could keep their good sets and drop the bad ones."""
        await self.conclude()
        async with self._db.transaction() as db:
            duel = _theirs(await duels.one(db, challenge), user)
            if duel.state == "invited" and user == duel.sender.user:
                if duel.sender.begun:
                    raise Refusal(BEGUN)
                duel = await self._end(db, duel, "withdrawn")
        return duel

    async def conclude(self, looking: int = 0) -> None:
        """Decide those that are over. `looking` is someone who has just played their last hand."""
        await self._challenges.settle_due()
        if not await duels.to_conclude(self._db):
            return
        async with self._db.transaction() as db:
            for duel in await duels.to_conclude(db):
                if duel.state == "invited":
                    await self._end(db, duel, "lapsed")
                    await duels.add_news(db, duel.id, duel.sender.user, None)
                else:
                    await self._decide(db, duel, looking)

    async def _decide(self, db: Transaction, duel: Duel, looking: int) -> None:
        both = duel.sender.user, duel.friend.user
        if duel.sender.finished or duel.friend.finished:
            nets = [await duels.nets(db, duel.id, user) for user in both]
            await self._end(db, duel._replace(winners=winners(*nets)), "decided")
        else:
            await self._end(db, duel, "unplayed")
        for user in both:
            send_at = self._clock() + (TIME_TO_LOOK if user == looking else 0)
            await duels.add_news(db, duel.id, user, send_at)

    async def _end(self, db: Transaction, duel: Duel, state: State) -> Duel:
        ended = duel._replace(state=state, ends=min(duel.ends, self._clock()))
        await duels.save(db, ended)
        return ended


def _theirs(duel: Duel, user: int) -> Duel:
    if user not in (duel.sender.user, duel.friend.user):
        raise Refusal(f"{FULL} Start your own with `/challenge player:`.")
    return duel
