"""A club's year on the strict stand-in: one weekly tournament, announced once.

Its checks use their own calendar and their own books. For other seeds:
`python -m tests.evenings.year --years 3`.
"""

import argparse
import re
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.audit import audit
from bot.ui.permissions import INVITE
from tests.standin import CHANNEL, SERVER, Discord, Guest, Scene, run
from tests.standin.events import ACTIVE, SCHEDULED
from tests.standin.models import FLAGS

BERLIN = ZoneInfo("Europe/Berlin")
ADMIN, HOST, CHEAT = 100, 101, 102
MEMBERS = range(101, 141)
BUY_IN, BANKROLL = 333, 50_000


class Plan(NamedTuple):
    """The first night, the number of weeks, and the weeks in which something else happens."""

    first: datetime
    weeks: int
    ban: int
    unban: int
    offline: int
    big: int
    crowd: int  # Entrants in the big week.


WHOLE = Plan(
    datetime(2027, 1, 7, 20, tzinfo=BERLIN), 53, ban=12, unban=20, offline=30, big=40, crowd=40
)
SPRING = Plan(
    datetime(2027, 3, 11, 20, tzinfo=BERLIN), 6, ban=1, unban=2, offline=4, big=5, crowd=10
)


class Year(Scene):
    def __init__(self, seed, path, plan):
        self.plan = plan
        discord = Discord(latency=0.02, seed=seed, epoch=plan.first.timestamp() - 3 * 86_400)
        super().__init__(
            path, seed=seed, discord=discord, bankroll=BANKROLL, backups=0, hand_pause=1
        )
        self.books, self.happened = Counter(), Counter()
        self.paid = Counter()  # This week's buy-ins, by person.
        self.heard = {}  # This week's messages that ping or have results, by id.
        self.banned = False
        discord.watchers.append(self._hear)
        discord.server(SERVER, permissions=INVITE.value | FLAGS["create_events"])
        self.calendar = discord.calendar(SERVER)

    def _hear(self, message):
        if not message.viewer and (message.pings or b"keeps the places" in message.raw):
            self.heard[message.id] = message

    def member(self, user, channel=CHANNEL):
        return Guest(self.discord, SERVER, channel, user, admin=user == ADMIN)

    async def wait_for(self, moment):
        await self.wait(moment - self.now)

    def said(self, words):
        return [each for each in self.heard.values() if words in (each.content or each.text)]

    @property
    def director(self):
        return self.bot.tournaments.find(CHANNEL)

    async def run(self):
        async with self:
            await self.member(ADMIN).slash("admin settings", timezone="Europe/Berlin")
            terms = {"buy_in": str(BUY_IN), "stack": "500", "speed": "hyper", "late_levels": 1}
            when = {"name": "Club night", "start": "Thursday 8pm", "repeat": "weekly"}
            await self.member(HOST).slash("tournament create", game="single-draw", **terms, **when)
            for week in range(self.plan.weeks):
                await self.week(week, (self.plan.first + timedelta(weeks=week)).timestamp())
                await self.check_wallets()
            await self.check_the_record()
        assert await audit(self.path) == []
        return self.happened

    async def week(self, week, start):
        self.paid, self.heard = Counter(), {}
        await self.wait_for(start - 2 * 86_400)
        [card] = [m for m in self.messages() if any(b.verb == "start" for b in m.buttons)]
        assert f"<t:{start:.0f}:F>" in card.text, f"week {week}: {card.text}"
        self.check_the_event(start, SCHEDULED)
        assert len(self.calendar.made) == week + 1
        size = self.plan.crowd if week == self.plan.big else self.rng.choice([4, 4, 5, 7])
        others = self.rng.sample([each for each in MEMBERS if each != CHEAT], size - 1)
        for user in (CHEAT, *others):
            await self.enter(user, card)
        assert (CHEAT in self.paid) != self.banned
        if week == self.plan.unban:
            await self.member(ADMIN).slash(
                "admin unban", player=self.member(CHEAT), reason="Served"
            )
            self.banned = False
        if week == self.plan.offline:
            await self.restart(down=7 * 86_400 - 3_600)
            await self.wait(30)
            assert set(self.said("The bot was away")[-1].pings) == set(self.paid)
            self.happened["weeks offline"] += 1
            return
        if self.rng.random() < 0.3:
            await self.restart_once(self.rng.choice([10, 86_400]))
        await self.wait_for(start + 20)
        [reminder] = self.said("** starts <t:")
        assert set(reminder.pings) == set(self.paid)
        assert 0 <= self.discord.epoch + reminder.posted - (start - 600) < 2
        seated = self.said("the tournament is starting")
        assert 0 <= self.discord.epoch + seated[0].posted - start < 15, f"week {week}"
        self.check_the_event(start, ACTIVE)
        await self.night(week, card)
        assert [event.status for event in self.calendar.open] == [SCHEDULED]  # Next week's.

    def check_the_event(self, start, status):
        listed = [(event.name, event.start, event.status) for event in self.calendar.open]
        assert listed == [("Club night", start, status)]

    async def enter(self, user, message):
        verbs = {button.verb: button.id for button in message.buttons}
        if "register" in verbs:
            answer = await self.member(user).click(message, verbs["register"])
            self.paid[user] += "You're registered" in answer.text
            self.paid = +self.paid
            return "You're registered" in answer.text
        return False

    async def restart_once(self, down):
        await self.restart(down)
        self.happened["restarts"] += 1

    async def night(self, week, card):
        number, offers = self.director.address.id, set()
        for late in [each for each in MEMBERS if each not in self.paid and each != CHEAT][
            : week % 3
        ]:
            self.happened["late entries"] += await self.enter(late, card)
        if week == self.plan.ban:
            await self.wait(15)
            await self.member(ADMIN).slash(
                "admin ban", player=self.member(CHEAT), reason="Collusion"
            )
            self.banned = True
            self.happened["bans"] += 1
        while self.director.address.id == number:
            self.happened["hand-for-hand turns"] += self.director.state.hand_for_hand
            for table in list(self.director.tables):
                self.act_at(table)
            for offer in set(self.said("you can start again")) - offers:
                offers.add(offer)
                if self.rng.random() < 0.25:
                    self.happened["re-entries"] += await self.enter(offer.pings[0], offer)
            await self.wait(1.5)
            if self.rng.random() < 0.002:
                await self.restart_once(20)
        await self.wait(400)
        self.settle_up(week)
        assert all(each.archived for each in self.discord.channels.values() if each.parent)

    def act_at(self, table):
        if actor := table.view.actor:
            guest = self.member(actor.id, table.address.channel)
            board, bold = guest.screen("board"), self.rng.random() < 0.65
            for wish in ["All in", "Call"] * bold + ["Check", "Fold", "Stand pat"]:
                if board and any(button.label.startswith(wish) for button in board.buttons):
                    guest.press(wish, board)
                    break

    def settle_up(self, week):
        """By the results that were posted, which must share out exactly what was paid in."""
        posted = self.said("keeps the places")[-1].text
        won = re.findall(r"\*\*Guest (\d+)\*\*(?: ×\d+)? · wins ([\d,]+)", posted)
        prizes = Counter({int(user): int(chips.replace(",", "")) for user, chips in won})
        assert prizes.total() == BUY_IN * self.paid.total(), f"week {week}: {posted}"
        assert not (self.banned and prizes[CHEAT])
        self.books.update(prizes)
        self.books.subtract({user: BUY_IN * times for user, times in self.paid.items()})
        self.happened.update(tournaments=1, entries=self.paid.total())

    async def check_wallets(self):
        wallets = await self.bot.db.read(
            "SELECT owner_id, balance FROM accounts WHERE kind = 'wallet'"
        )
        assert dict(wallets) == {user: BANKROLL + self.books[user] for user, _ in wallets}

    async def check_the_record(self):
        reader, seen = self.member(HOST), 0
        page = (await reader.slash("tournament results")).message
        while True:
            seen += page.text.count("won by")
            if not any(each.label == "Older" and not each.disabled for each in page.buttons):
                break
            await reader.press("Older", page)
        assert seen == self.happened["tournaments"] == self.plan.weeks - 1
        [(self.happened["hands"],)] = await self.bot.db.read("SELECT count(*) FROM hands")


async def play_year(seed, folder, plan=WHOLE):
    return await Year(seed, Path(folder, f"{seed}.db"), plan).run()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--years", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0, help="of the first")
    options = parser.parse_args()
    for seed in range(options.seed, options.seed + options.years):
        with TemporaryDirectory() as folder:
            print(f"seed {seed}: {dict(run(play_year(seed, folder)))}", flush=True)


if __name__ == "__main__":
    main()
