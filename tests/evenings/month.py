"""A month of daily challenges on the strict stand-in, played through the commands and buttons.

What the bot posts must equal the test's own books: `python -m tests.evenings.month`.
"""

import argparse
import asyncio
import re
from collections import Counter
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch
from zoneinfo import ZoneInfo

from bot.audit import audit
from bot.store.challenge import sets
from bot.store.league import challenge_standings
from bot.store.league.periods import month_key
from bot.teaching.grades import review
from bot.ui.buttons import challenge_ranks
from bot.ui.pictures import table_picture
from tests.evenings import month_books as books
from tests.evenings.month_books import EXPERT
from tests.evenings.month_members import HANDS, Member
from tests.standin import CHANNEL, SERVER, Discord, Guest, Scene, run

BERLIN = ZoneInfo("Europe/Berlin")
ADMIN, CHEAT, SENDER, FRIEND = 100, 101, 102, 103
RANK_LINE = re.compile(r"^(\S+) \*\*Guest (\d+)\*\* ([\d.]+)%(?: · (\d+) day)?", re.MULTILINE)
BEST_FIRST = ("expert", "solid", "easy", "caller")
MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3}


class Plan(NamedTuple):
    """Days of March 2027. Berlin's clocks go forward on the 28th."""

    days: range
    members: int
    ban: int  # With a strike. It is lifted on the next day, but the strike stands.
    friends: int
    styles: tuple = BEST_FIRST


WHOLE = Plan(range(1, 32), members=30, ban=12, friends=20)
SHORT = Plan(range(28, 30), members=3, ban=28, friends=29, styles=("folder", "caller"))


def at(day, hour, minute=0):
    return datetime.combine(day, time(hour, minute), BERLIN).timestamp()


def ranks_in(message):
    return {
        int(user): (MEDALS.get(mark) or int(mark.strip("`#")), float(figure), int(days or 1))
        for mark, user, figure, days in RANK_LINE.findall(message.text)
    }


class Month(Scene):
    def __init__(self, seed, path, plan):
        self.seed, self.plan, self.dates = seed, plan, [date(2027, 3, day) for day in plan.days]
        discord = Discord(latency=0.02, seed=seed, epoch=at(self.dates[0], 0) - 60)
        super().__init__(path, seed=seed, discord=discord, backups=0)
        self.admin, self.happened = Guest(discord, SERVER, CHANNEL, ADMIN), Counter()
        styles = plan.styles
        self.members = {
            CHEAT + n: Member(self, CHEAT + n, styles[n % len(styles)], n // len(styles) % 2)
            for n in range(plan.members)
        }
        self.days, self.struck = [], set()  # Each day's scores, by person.
        self.whole_days = {style: [] for style in styles}  # The scores of finished attempts.

    async def wait_for(self, moment):
        assert moment > self.now
        await self.wait(moment - self.now)

    async def run(self):
        async with self:
            secret = self.seed.to_bytes(32)
            await self.bot.db.write("UPDATE challenge_secret SET key = ?", secret)
            await self.admin.slash("admin settings", timezone="Europe/Berlin")
            await self.wait_for(at(self.dates[0], 6))
            await self.admin.slash("admin daily-puzzle")
            for day in self.dates:
                await self.day(day)
                print(f"{day}: {dict(self.happened)}", flush=True)
            await self.check_month()
        assert await audit(self.path) == []
        averages = {style: round(mean(each) / 100, 1) for style, each in self.whole_days.items()}
        return self.happened, averages

    def post_of(self, day):
        [post] = [m for m in self.messages() if f"Daily challenge, {day.day} Mar" in m.text]
        return post

    async def deals_of(self, challenge):
        return [await sets.deal(self.bot.db, challenge, n + 1) for n in range(HANDS)]

    async def day(self, day):
        rng, midnight = self.rng, at(day + timedelta(days=1), 0)
        await self.wait_for(at(day, 12))
        post = self.post_of(day)
        assert f"ends <t:{midnight:.0f}:R>" in post.text
        await self.admin.press("Play", post)  # A look has the deals made, and is no attempt.
        deals = await self.deals_of((await sets.of_day(self.bot.db, SERVER, day)).id)
        keen = (CHEAT, SENDER, FRIEND)
        playing = [m for m in self.members.values() if m.id in keen or rng.random() < 0.7]
        for member in playing:
            member.take_up(deals)

        # Some put it down in the middle of a hand, and half of those never come back.
        cheat, _, late, *_ = playing
        pausing = [m for m in playing if m in (cheat, late) or rng.random() < 0.2]
        await asyncio.gather(
            *(m.play(post, stop_in=rng.randint(2, 7) if m in pausing else 0) for m in playing)
        )
        if day.day == self.plan.ban:
            await self.ban(cheat)
        if day.day == self.plan.friends:
            await self.play_a_friend()
        await self.wait_for(at(day, 18))
        if day.day == self.plan.ban or rng.random() < 0.4:
            await self.restart(down=rng.choice([10, 3_600]))
            self.happened["restarts"] += 1
        back = [m for m in pausing if m not in (cheat, late) and rng.random() < 0.5]
        back += [cheat] * (day.day != self.plan.ban)
        await asyncio.gather(*(member.play() for member in back))
        await self.wait_for(midnight - 1)
        await late.play()
        assert self.now > midnight
        self.happened["finished after midnight"] += 1

        await self.wait_for(midnight + 3_600)
        await self.check_day(day, deals, playing)
        if day.day == self.plan.ban:
            await self.admin.slash("admin unban", player=cheat.guest, reason="Served")

    async def ban(self, cheat):
        for command in "admin ban", "admin strike":
            await self.admin.slash(command, player=cheat.guest, reason="A second account")
        self.struck.add(cheat.id)
        assert "banned" in (await cheat.guest.slash("challenge")).text
        await cheat.make(*books.played(cheat.deals[len(cheat.nets) - 1], *cheat.style).turns[0])
        assert "banned" in cheat.screen.text
        self.happened["bans"] += 1

    async def play_a_friend(self):
        """It must change nothing in the server's standings."""
        pair = [Member(self, user, *self.members[user].style) for user in (SENDER, FRIEND)]
        sender, friend = pair
        await sender.guest.slash("challenge", player=friend.guest)
        [invitation] = [m for m in self.messages() if "challenges you" in m.text]
        await friend.guest.press("Accept", invitation)
        [(challenge,)] = await self.bot.db.read("SELECT id FROM challenges WHERE day IS NULL")
        await self.wait(5)
        for member in pair:
            member.take_up(await self.deals_of(challenge))
            await member.play((await member.guest.press("Open", invitation)).message)
        await self.wait(60)
        nets = list(zip(sender.nets, friend.nets, strict=True))
        won, lost = sum(a > b for a, b in nets), sum(a < b for a, b in nets)
        winner, loser = (SENDER, FRIEND) if won > lost else (FRIEND, SENDER)
        verdict = "tied" if won == lost else f"**Guest {winner}** beat **Guest {loser}**"
        assert f"{verdict} {max(won, lost)}–{min(won, lost)}" in invitation.text
        self.happened["challenges between friends"] += 1

    async def check_day(self, day, deals, playing):
        nets = {member.id: member.nets for member in playing}
        nets[EXPERT] = [books.played(deal).net for deal in deals]
        scores = books.day_scores(nets, self.struck)
        self.days.append(scores)
        due, posted = books.standings([scores], self.struck), ranks_in(self.post_of(day))
        assert "final standings" in self.post_of(day).text
        assert len(posted) == min(10, len(due)), day
        assert posted.items() <= due.items(), f"{day}: {posted} is not {due}"
        # The post has room for only the first ten.
        found = await challenge_standings.of_day(self.bot.db, SERVER, day, self.now)
        assert {p.user: (p.rank, p.score, p.days) for p in found.places} == due, day
        for member in playing:
            if len(member.nets) == HANDS and None not in member.nets:
                self.whole_days[member.style[0]].append(scores[member.id])
            else:
                self.happened["left unfinished"] += 1
        self.happened.update(days=1, attempts=len(playing))

    async def check_month(self):
        reader = self.members[SENDER].guest
        board = (await reader.slash("leaderboard")).message
        await reader.press("Measure", board, values=[challenge_ranks.MEASURE])
        await reader.press("Period", board, values=[month_key(self.dates[0])])
        shown = ranks_in(board)
        while any(each.label == "Next" and not each.disabled for each in board.buttons):
            await reader.press("Next", board)
            shown |= ranks_in(board)
        assert shown == books.standings(self.days, self.struck)


async def play_month(seed, folder, plan=WHOLE):
    """Gives what happened, and each style's average on the days that it finished."""
    return await Month(seed, Path(folder, f"{seed}.db"), plan).run()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    seed = parser.parse_args().seed
    with (
        TemporaryDirectory() as folder,
        # Those who play alike get the same pictures and grades.
        patch("bot.ui.pictures.table_picture", lru_cache(maxsize=512)(table_picture)),
        patch("bot.challenge.challenges.review", lru_cache(maxsize=512)(review)),
    ):
        happened, averages = run(play_month(seed, folder))
    print(f"seed {seed}: {dict(happened)}\naverage days: {averages}", flush=True)
    assert sorted(averages, key=averages.get, reverse=True) == list(BEST_FIRST)


if __name__ == "__main__":
    main()
