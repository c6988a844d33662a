"""A seeded tournament on the real bot, played to its end through an evening's mishaps.

For a long run: `python -m tests.evenings.tournament --tournaments 100`.
"""

import argparse
import asyncio
import re
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.director.audit import audit
from tests.evenings import checks, mishaps
from tests.evenings.evening import GUILD, Evening, no_errors
from tests.evenings.guests import Guest, verbs

HOME, HOST, BUY_IN, STACK = 13, 101, 333, 500


class TournamentEvening(Evening):
    def __init__(self, seed, path, players):
        super().__init__(seed, path)
        self.users = range(HOST, HOST + players)
        self.habits = {user: self.rng.choice(["board", "panel", "dm"]) for user in self.users}
        self.sent_to, self.seats = set(), set()  # Pairs of a player and a channel.
        self.director = None
        self.wire.plain = self._heard

    def _heard(self, channel, content):
        if "is starting" in content or "seat is now" in content:
            self.sent_to |= {(int(user), channel) for user in re.findall(r"<@(\d+)>", content)}

    async def wait(self, seconds):
        """A restart makes a new director, whose first pass may end the tournament."""
        self.director = next(iter(self.bot.circuit.directors.values()), self.director)
        await super().wait(seconds)

    def guest(self, channel, user=None):
        user = user or self.rng.choice(self.users)
        return Guest(self.wire, GUILD, channel, user, self.habits[user])

    async def keep_going(self, channel):
        if self.director.state.paused:
            self.guest(HOME, HOST).slash(self.bot, "tournament resume")
        table = self.bot.lobby.find(channel)
        for player in table.view.players if table else ():
            guest = self.guest(channel, player.id)
            if player.away and (back := verbs(guest.screen("board")).get("join")):
                guest.click(self.bot, guest.screen("board"), back)
        await self.wait(2)

    async def announce(self):
        game = self.rng.choice(["triple-draw", "single-draw", "mixed"])
        terms = {"buy_in": str(BUY_IN), "stack": str(STACK), "speed": "hyper", "start": "in 1m"}
        self.guest(HOME, HOST).slash(self.bot, "tournament create", game=game, clock=120, **terms)
        await self.settle()
        [self.director] = self.bot.circuit.directors.values()
        card = self.wire.screens[HOME, 0]
        for verb in ("register", "withdraw", "register"):
            for user in self.rng.choices(self.users, k=5) + [*self.users] * (verb == "register"):
                self.guest(HOME, user).click(self.bot, card, verbs(card)[verb])
            await self.settle()
        if self.rng.random() < 0.5:
            await mishaps.failed_sends(self, HOME)
        await self.wait(60)

    async def run(self):
        await self.start()
        try:
            await self.announce()
            with closing(sqlite3.connect(self.path)) as books:
                while self.bot.circuit.directors:
                    await self.step()
                    checks.books(self, books)
                    checks.nothing_is_stuck(self)
                    self.check_the_floor()
                self.check_the_end(books)
                [(self.happened["hands"],)] = books.execute("SELECT count(*) FROM hands")
        finally:
            await self.bot.close()
        assert await audit(self.path) == []
        return self.happened + Counter(moves=len(self.seats) - len(self.users))

    async def step(self):
        channels = [table.address.channel for table in self.director.tables]
        [mishap] = self.rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
        await mishap(self, self.rng.choice(channels or [HOME]))
        await self.wait(self.rng.uniform(0, 4))
        await mishaps.heal(self)
        self.happened[mishap.__name__] += 1
        assert self.happened.total() < 50_000, "the tournament is not ending"

    def check_the_floor(self):
        state, views = self.director.state, [table.view for table in self.director.tables]
        seats = [(p.id, view.address.channel) for view in views for p in view.players if p.seated]
        self.seats |= set(seats)
        assert len(dict(seats)) == len(seats), "someone has two seats"
        assert sum(entry.stack for entry in state.entries) == STACK * len(self.users)
        if state.phase != "playing" or self.trouble:
            return
        assert dict(seats).keys() == {entry.player for entry in state.alive}
        assert set(seats) <= self.sent_to, "someone was not told where they sit"
        sizes = [sum(player.seated for player in view.players) for view in views]
        idle = [size for size, view in zip(sizes, views, strict=True) if not view.actor]
        if len(views) > state.tables_needed:
            assert any(view.actor for view in views), "a table was not broken"
        elif max(sizes) in idle:
            assert max(sizes) - min(sizes) < 2, "the tables were not balanced"
        assert all(view.actor or view.direction.cue != "ask" for view in views)

    def check_the_end(self, books):
        state = self.director.state
        assert state.phase == "finished", state.remark
        places = sorted(entry.place for entry in state.entries)
        assert places == [places.index(place) + 1 for place in places]
        assert places.count(1) == 1
        wallets = books.execute("SELECT owner_id, balance FROM accounts WHERE kind = 'wallet'")
        won = {user: chips - self.settings.bankroll + BUY_IN for user, chips in wallets}
        assert won == state.winnings
        assert sum(won.values()) == BUY_IN * len(self.users)
        assert b"Won by" in b"".join(self.wire.newest(HOME))


async def crash_after_a_hand(evening, channel):
    """The hand is paid, but the director never hears: it has yet to place, move or cue anyone."""
    table = evening.bot.lobby.find(channel)
    await evening.director.stop()
    for _ in range(30):
        if table and table.view.actor:
            await mishaps.click(evening, channel)
            await evening.settle()
    await evening.restart()


async def crash_before_the_links(evening, channel):
    """Players are moved, but no word of it reaches Discord before the restart."""
    table, usual = evening.bot.lobby.find(channel), evening.wire.fault
    evening.wire.fault = lambda method, path: (503, 0) if path.startswith("channels") else None
    for _ in range(30):
        if table and table.view.actor:
            await mishaps.click(evening, channel)
            await evening.settle()
    evening.wire.fault = usual
    await evening.restart()


async def pause(evening, channel):
    evening.guest(channel, HOST).slash(evening.bot, "tournament pause")


async def lose_a_table(evening, channel):
    if table := evening.bot.lobby.find(channel):
        await evening.bot.presenters[table.address.id].abandon()


async def command(evening, channel):
    names = ["table leave", "table join", "table topup", "table close", "table show"]
    name = evening.rng.choice([*names, "tournament status", "tournament resume"])
    evening.guest(channel).slash(evening.bot, name)


_CASH_ONLY = (mishaps.command, mishaps.simultaneous_joins)
WEIGHTS = {mishap: weight for mishap, weight in mishaps.WEIGHTS.items() if mishap not in _CASH_ONLY}
WEIGHTS |= {mishaps.silence: 1, mishaps.click_racing_the_clock: 3, command: 30, pause: 2}
WEIGHTS |= {crash_after_a_hand: 6, crash_before_the_links: 6, lose_a_table: 2}


async def play_tournament(seed, players, folder):
    with no_errors(seed):
        return await TournamentEvening(seed, Path(folder, f"{seed}.db"), players).run()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tournaments", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0, help="of the first")
    options, total = parser.parse_args(), Counter()
    for seed in range(options.seed, options.seed + options.tournaments):
        players = Random(seed).choice([2, 3, 6, 7, 8, 13, 15, 22, 40, 100])
        with TemporaryDirectory() as folder:
            total += asyncio.run(play_tournament(seed, players, folder))
        print(f"seed {seed}, {players} players: {total['hands']:,} hands", flush=True)
    print(dict(total))


if __name__ == "__main__":
    main()
