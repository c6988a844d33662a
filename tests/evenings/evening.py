"""A seeded evening on the real bot and real SQLite, where everything that can go wrong does.

For a long run: `python -m tests.evenings.evening --hands 100000`.
"""

import argparse
import asyncio
import logging
import sqlite3
from collections import Counter, deque
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.config import Settings
from bot.director.audit import audit
from tests.evenings import checks, mishaps
from tests.evenings.guests import Guest, connect
from tests.evenings.wire import Wire
from tests.tables.room import FakeClock

GUILD, CHANNELS, USERS = 1, (11, 12), range(101, 109)


class Evening:
    def __init__(self, seed, path):
        self.rng, self.path = Random(seed), path
        self.clock = FakeClock(0.0)
        self.wire = Wire(lambda: self.clock.time)
        self.settings = Settings.model_construct(database=path, bankroll=2500)
        self.habits = {user: self.rng.choice(["board", "panel", "dm"]) for user in USERS}
        self.folds = self.rng.choice([0.1, 0.6, 0.8, 0.9, 0.9])
        self.old_presses = deque(maxlen=30)
        self.happened = Counter()
        self.trouble = 0  # Steps for which the network will still be failing.

    async def start(self):
        before = asyncio.all_tasks()
        deck = Random(self.rng.random())
        self.bot = await connect(self.settings, self.wire, rng=deck, scheduler=self.clock)
        await asyncio.sleep(0)
        self._resident = before | {self.bot._upkeep}
        await self.wait(0.01)

    async def restart(self):
        await self.bot.close()
        self.clock = FakeClock(self.clock.time + self.rng.choice([1, 60, 4000]))
        await self.start()

    async def settle(self):
        while busy := asyncio.all_tasks() - self._resident:
            await asyncio.gather(*busy)

    async def wait(self, seconds):
        await self.settle()
        await self.clock.advance(seconds)
        await self.settle()

    def guest(self, channel, user=None):
        user = user or self.rng.choice(USERS)
        return Guest(self.wire, GUILD, channel, user, self.habits[user])

    async def keep_going(self, channel):
        await mishaps.keep_the_game_going(self, channel)

    async def run(self, hands):
        owed = list(mishaps.WEIGHTS)  # Even a short evening has each at least once.
        await self.start()
        try:
            with closing(sqlite3.connect(self.path)) as books:
                while (played := books.execute("SELECT count(*) FROM hands").fetchone()[0]) < hands:
                    due = played > hands / 2 and owed
                    mishap = owed.pop() if due else mishaps.pick(self.rng)
                    await mishap(self, self.rng.choice(CHANNELS))
                    await self.wait(0.01)
                    await mishaps.heal(self)
                    self.happened[mishap.__name__] += 1
                    checks.books(self, books)
                    checks.nothing_is_stuck(self)
                    assert self.happened.total() < 500 * (played + 1), "no hand is ending"
        finally:
            await self.bot.close()
        assert await audit(self.path) == []
        return self.happened + Counter(hands=played)


class Alarm(logging.Handler):
    """The bot survives its own bugs by voiding a hand, so only its log gives them away."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.errors = []

    def emit(self, record):
        self.errors.append(self.format(record))


@contextmanager
def no_errors(seed):
    logging.root.addHandler(alarm := Alarm())
    try:
        yield
    except Exception as error:
        error.add_note(f"In the evening with seed {seed}. Logged: {alarm.errors[:1]}")
        raise
    finally:
        logging.root.removeHandler(alarm)
    assert not alarm.errors, f"Seed {seed}: {alarm.errors[0]}"


async def play_evening(seed, hands, folder):
    with no_errors(seed):
        return await Evening(seed, Path(folder, f"{seed}.db")).run(hands)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1000, help="in evenings of 250")
    parser.add_argument("--seed", type=int, default=0, help="of the first evening")
    options, total = parser.parse_args(), Counter()
    for seed in range(options.seed, options.seed + -(-options.hands // 250)):
        with TemporaryDirectory() as folder:
            total += asyncio.run(play_evening(seed, 250, folder))
        print(f"seed {seed}: {total['hands']:,} hands", flush=True)
    print(dict(total))


if __name__ == "__main__":
    main()
