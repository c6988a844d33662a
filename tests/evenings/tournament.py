"""A seeded tournament on the real bot, played to its end through an evening's mishaps.

For a long run: `python -m tests.evenings.tournament --tournaments 100`.
"""

import argparse
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.audit import audit
from bot.ui.permissions import INVITE
from tests.evenings import checks, steps
from tests.evenings.evening import Evening, prepare_for_a_long_run
from tests.standin import SERVER, run
from tests.standin.guests import verbs
from tests.standin.models import FLAGS

HOME, HOST, BUY_IN, STACK = 13, 101, 333, 500


class TournamentEvening(Evening):
    def __init__(self, seed, path, players):
        super().__init__(seed, path)
        self.users = list(range(HOST, HOST + players))
        self.habits = {user: self.rng.choice(["board", "panel", "dm"]) for user in self.users}
        self.sent_to, self.seats = set(), set()  # Pairs of a player and a channel.
        self.director = None
        self.discord.watchers.append(self._heard)
        self.discord.server(SERVER, permissions=INVITE.value | FLAGS["create_events"])
        self.calendar = self.discord.calendar(SERVER)

    def _heard(self, message):
        if "is starting" in message.content or "seat is now" in message.content:
            self.sent_to |= {(user, message.channel) for user in message.pings}

    async def wait(self, seconds):
        """A restart makes a new director, whose first pass may end the tournament."""
        self.director = next(iter(self.bot.tournaments.directors.values()), self.director)
        await super().wait(seconds)

    def admit_a_stranger(self, channel):
        """The field is fixed."""

    async def keep_going(self, channel):
        if self.director.state.paused:
            self.guest(HOME, HOST).slash("tournament resume")
        table = self.bot.lobby.find(channel)
        for player in table.view.players if table else ():
            guest = self.guest(channel, player.id)
            if player.away and (back := verbs(guest.screen("board")).get("join")):
                guest.click(guest.screen("board"), back)
        await self.wait(2)

    async def announce(self):
        game = self.rng.choice(["triple-draw", "single-draw", "mixed"])
        terms = {"buy_in": str(BUY_IN), "stack": str(STACK), "speed": "hyper", "start": "in 1m"}
        self.guest(HOME, HOST).slash("tournament create", game=game, clock=120, **terms)
        await self.wait(1)
        [self.director] = self.bot.tournaments.directors.values()
        assert len(self.calendar.open) == 1
        card = self.guest(HOME).screen("board")
        if self.rng.random() < 0.3:
            await steps.dms_opened_too_fast(self, HOME)
        offered = verbs(card)
        for verb in ("register", "withdraw", "register"):
            for user in self.rng.choices(self.users, k=5) + [*self.users] * (verb == "register"):
                self.guest(HOME, user).click(card, offered[verb])
                await self.wait(self.rng.choice([0, 0, 0.3]))
            await self.wait(1)
        if self.rng.random() < 0.5:
            await steps.failed_sends(self, HOME)
        await self.wait(60)

    async def run(self):
        async with self:
            await self.announce()
            with closing(sqlite3.connect(self.path)) as books:
                while self.bot.tournaments.directors:
                    await self.step()
                    self.check_the_seats()
                    await self.check_everything(books)
                self.trouble = 1
                await steps.heal(self)
                self.check_the_end(books)
                await self.check_the_calendar(books)
                [(self.happened["hands"],)] = books.execute("SELECT count(*) FROM hands")
        assert await audit(self.path) == []
        return self.happened + Counter(moves=len(self.seats) - len(self.users))

    async def step(self):
        channels = [table.address.channel for table in self.director.tables]
        [mishap] = self.rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
        if self.director.state.phase == "registering":
            mishap = start_by_hand
        await mishap(self, self.rng.choice(channels or [HOME]))
        await self.wait(self.rng.uniform(0.05, 4))
        await steps.heal(self)
        self.happened[mishap.__name__] += 1
        assert self.happened.total() < 50_000, "the tournament is not ending"

    def check_the_seats(self):
        state, views = self.director.state, [table.view for table in self.director.tables]
        seats = [(p.id, view.address.channel) for view in views for p in view.players if p.seated]
        self.seats |= set(seats)
        assert len(dict(seats)) == len(seats), "someone has two seats"
        assert sum(entry.stack for entry in state.entries) == STACK * len(self.users)

    def lagging(self):
        yield from super().lagging()
        if self.director.state.phase == "playing":
            yield from ((what, checks.LAG) for what in self._faults_on_the_floor())

    def _faults_on_the_floor(self):
        state, views = self.director.state, [table.view for table in self.director.tables]
        seats = {(p.id, view.address.channel) for view in views for p in view.players if p.seated}
        # Nobody is moved until every table has played the hand, even from a table that was lost.
        still = state.hand_for_hand and any(v.actor or v.direction.cue == "deal" for v in views)
        due = {entry.player for entry in state.alive if entry.stack and (entry.table or not still)}
        for player in dict(seats).keys() ^ due:
            yield "the seats are not the players still in", player
        for seat in seats - self.sent_to:
            yield "someone was not told where they sit", seat
        sizes = [sum(player.seated for player in view.players) for view in views]
        idle = [size for size, view in zip(sizes, views, strict=True) if not view.actor]
        if still:
            pass
        elif len(views) > state.tables_needed:
            if not any(view.actor for view in views):
                yield "a table was not broken"
        elif sizes and max(sizes) in idle and max(sizes) - min(sizes) > 1:
            yield "the tables were not balanced"
        for view in views:
            if not view.actor and view.direction.cue == "ask":
                yield "a table was not told to deal", view.address.channel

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
        assert any("Won by" in message.text for message in self.messages(HOME))

    async def check_the_calendar(self, books):
        """The bot takes its event down, and doesn't just leave it to run out."""
        left = "SELECT 1 FROM tournament_events"
        await self.until(lambda: not books.execute(left).fetchall(), within=3700, every=10)
        assert (self.calendar.open, len(self.calendar.made)) == ([], 1)


async def crash_after_a_hand(evening, channel):
    """The hand is paid, but the director never hears: it has yet to place, move or cue anyone."""
    table = evening.bot.lobby.find(channel)
    await evening.director.stop()
    for _ in range(30):
        if table and table.view.actor:
            await steps.click(evening, channel)
            await evening.wait(1)
    await evening.restart()


async def crash_before_the_links(evening, channel):
    """Players are moved, but no word of it reaches Discord before the restart."""
    table, outage = evening.bot.lobby.find(channel), evening.discord.fail(503, path="^channels")
    for _ in range(30):
        if table and table.view.actor:
            await steps.click(evening, channel)
            await evening.wait(1)
    await evening.stop()
    outage.lift()
    await evening.restart()


async def start_by_hand(evening, channel):
    """A long outage at the start postpones the tournament until its host starts it."""
    host = evening.guest(HOME, HOST)
    for message in evening.messages(HOME):
        if start := verbs(message).get("start"):
            host.click(message, start)


async def pause(evening, channel):
    evening.guest(channel, HOST).slash("tournament pause")


async def lose_a_table(evening, channel):
    if table := evening.bot.lobby.find(channel):
        await evening.bot.presenters.in_channel(table.address.channel).abandon()


async def command(evening, channel):
    names = ["table leave", "table join", "table topup", "table close", "table show"]
    name = evening.rng.choice([*names, "tournament status", "tournament resume"])
    evening.guest(channel).slash(name)


_CASH_ONLY = (steps.command, steps.simultaneous_joins, steps.dms_opened_too_fast)
WEIGHTS = {mishap: weight for mishap, weight in steps.WEIGHTS.items() if mishap not in _CASH_ONLY}
WEIGHTS |= {steps.silence: 1, steps.click_racing_the_clock: 3, command: 30, pause: 2}
WEIGHTS |= {crash_after_a_hand: 6, crash_before_the_links: 6, lose_a_table: 2}


async def play_tournament(seed, players, folder):
    return await TournamentEvening(seed, Path(folder, f"{seed}.db"), players).run()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tournaments", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0, help="of the first")
    options, total = parser.parse_args(), Counter()
    prepare_for_a_long_run()
    for seed in range(options.seed, options.seed + options.tournaments):
        players = Random(seed).choice([2, 3, 6, 7, 8, 13, 15, 22, 40, 100])
        with TemporaryDirectory() as folder:
            total += run(play_tournament(seed, players, folder))
        print(f"seed {seed}, {players} players: {total['hands']:,} hands", flush=True)
    print(dict(total))


if __name__ == "__main__":
    main()
