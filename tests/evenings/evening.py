"""A seeded evening on the real bot and real SQLite, where everything that can go wrong does.

For a long run: `python -m tests.evenings.evening --hands 100000`.
"""

import argparse
import asyncio
import sqlite3
from collections import Counter, deque
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.audit import audit
from bot.cli.run_server import shorten_collector_pauses
from bot.opponents.expert import solution
from tests.evenings import checks, steps
from tests.standin import SERVER, Discord, Guest, Scene, run

CHANNELS, HABITS = (11, 12), ("board", "panel", "dm")


class Evening(Scene):
    def __init__(self, seed, path):
        latency = Random(seed).choice([0, 0.02, 0.1])
        discord = Discord(latency=latency, seed=seed, keep=60, echo_edits=False)
        super().__init__(path, seed=seed, discord=discord, bankroll=2500)
        self.seed, self.users = seed, list(range(101, 109))
        self.habits = {user: self.rng.choice(HABITS) for user in self.users}
        self.folds = self.rng.choice([0.1, 0.6, 0.8, 0.9, 0.9])
        self.old_presses = deque(maxlen=30)
        self.happened = Counter()
        self.trouble = self.dm_trouble = 0  # Steps for which the network, or just DMs, will fail.
        self.seen = {}  # By channel: the last view found on show, its message, and what that held.
        for channel in CHANNELS:
            discord.channel(channel)
        if self.rng.random() < 0.3:
            asyncio.get_running_loop().thread_time = lambda: self.rng.random() / 1000

    async def __aexit__(self, kind, error, trace):
        if error:
            error.add_note(f"With seed {self.seed}, at {self.discord.now():.3f} seconds.")
        await super().__aexit__(kind, error, trace)

    async def restart(self):
        await super().restart(down=self.rng.choice([1, 60, 4000]))

    async def wait(self, seconds):
        await super().wait(seconds)
        await self.settle()

    def guest(self, channel, user=None):
        user = user or self.rng.choice(self.users)
        return Guest(self.discord, SERVER, channel, user, self.habits[user])

    def admit_a_stranger(self, channel):
        """In place of someone without a seat. The bot has yet to open their DM."""
        seated = {p.id for table in self.bot.lobby.tables.values() for p in table.view.players}
        if idle := [user for user in self.users if user not in seated]:
            user = self.users[self.users.index(idle[0])] = max(self.habits) + 1
            self.habits[user] = self.rng.choice(HABITS)
            self.guest(channel, user).slash("table join")

    async def keep_going(self, channel):
        await steps.keep_the_game_going(self, channel)

    def lagging(self):
        return checks.lagging(self)

    async def check_everything(self, books):
        checks.books(self, books)
        checks.something_is_due(self)
        if not self.trouble:
            await checks.nothing_lags_for_long(self)
        self.check()

    def check(self):
        """A reply may stand under a deleted message for a moment, while it waits to go too."""
        if self.errors or self.discord.invalid or self.bot.is_closed():
            super().check()

    async def run(self, hands):
        owed = list(steps.WEIGHTS)  # Even a short evening has each at least once.
        async with self:
            with closing(sqlite3.connect(self.path)) as books:
                while (played := books.execute("SELECT count(*) FROM hands").fetchone()[0]) < hands:
                    due = played > hands / 2 and owed
                    await self.step(owed.pop() if due else steps.pick(self.rng))
                    while self.rng.random() < 0.15:  # Without waiting for Discord to catch up.
                        checks.books(self, books)
                        await self.step(steps.pick(self.rng))
                    await self.check_everything(books)
                    assert self.happened.total() < 500 * (played + 1), "no hand is ending"
            self.trouble = 1
            await steps.heal(self)
        assert await audit(self.path) == []
        return self.happened + Counter(hands=played)

    async def step(self, mishap):
        await mishap(self, self.rng.choice(CHANNELS))
        await self.wait(self.rng.choice([0.05, 0.5, 1, 1, 2]))
        await steps.heal(self)
        self.happened[mishap.__name__] += 1


async def play_evening(seed, hands, folder):
    return await Evening(seed, Path(folder, f"{seed}.db")).run(hands)


def prepare_for_a_long_run():
    shorten_collector_pauses()
    solution._LOOKS = (2,)  # Grading those who leave would take half the time. No grade is checked.


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1000, help="in evenings of 250")
    parser.add_argument("--seed", type=int, default=0, help="of the first evening")
    options, total = parser.parse_args(), Counter()
    prepare_for_a_long_run()
    for seed in range(options.seed, options.seed + -(-options.hands // 250)):
        with TemporaryDirectory() as folder:
            total += run(play_evening(seed, 250, folder))
        print(f"seed {seed}: {total['hands']:,} hands", flush=True)
    print(dict(total))


if __name__ == "__main__":
    main()
