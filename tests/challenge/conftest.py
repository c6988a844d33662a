from datetime import UTC, datetime

import pytest

from bot.challenge.challenges import Challenges
from bot.runtime.heavy_jobs import HeavyJobs
from bot.store.database.connection import Database
from bot.store.league.bans import Bans
from tests.challenge.playing import play, same_deals  # noqa: F401

SERVER, ANN, BOB, CY = 5, 101, 102, 103
NAMES = {ANN: "Ann", BOB: "Bob", CY: "Cy"}
NOON = datetime(2027, 3, 27, 12, tzinfo=UTC).timestamp()
DAY = 86_400


class Club:
    """The service on a real database, with a clock that the test moves."""

    def __init__(self, path):
        self.path, self.now = path, NOON

    async def start(self):
        self.db, self.jobs, self.bans = Database(self.path), HeavyJobs(), Bans()
        await self.db.open()
        await self.bans.load(self.db)
        self.challenges = Challenges(self.db, self.jobs, self.bans, lambda: self.now)

    async def stop(self):
        self.jobs.close()
        await self.db.close()

    async def today(self):
        return (await self.challenges.today(SERVER)).id

    async def play(self, user, *how, **until):
        return await play(self.challenges, await self.today(), user, NAMES[user], *how, **until)

    async def begin(self, user, number=1):
        return await self.challenges.begin(await self.today(), user, NAMES[user], number)

    async def table(self, challenge):
        """The people's names, places among those who are ranked, and scores."""
        people = [each for each in await self.challenges.standings(challenge) if not each.is_expert]
        scores = [each.score for each in people if each.ranked]
        return [(e.name, scores.index(e.score) + 1 if e.ranked else None, e.score) for e in people]


@pytest.fixture
async def real_club(new_database):
    club = Club(new_database)
    await club.start()
    yield club
    await club.stop()


@pytest.fixture
def club(real_club, same_deals):  # noqa: F811
    return real_club
