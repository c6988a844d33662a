"""Every export, and `/odds`, counts as its owner's one heavy job."""

import pytest

from tests.cogs.club import told
from tests.store.results import walk


async def odds(club, player):
    return await club.slash(player, "odds", hand="7432K")


async def standings(club, player):
    return await club.slash(player, "admin export")


def export(command, label):
    async def ask(club, player):
        await club.slash(player, command)
        return await club.press(player, label, club.panel(player))

    return ask


JOBS = {
    "odds": (odds, "17.0%"),
    "standings": (standings, "2 players"),
    "one hand": (export("hand", "Export PHH"), "1 hand,"),
    "PHH": (export("history", "Export PHH"), "3 hands,"),
    "PokerStars": (export("history", "Export PokerStars"), "3 hands,"),
}


@pytest.mark.parametrize(("ask", "answer"), JOBS.values(), ids=JOBS)
async def test_it_is_refused_until_the_first_is_done(club, admin, ask, answer):
    await walk(club.bot.db, admin.id, club.ann.id, times=3, guild=club.guild.id)
    async with club.bot.heavy_jobs.admit(admin.id):
        assert "still being worked out" in told(await ask(club, admin))
        assert "17.0%" in told(await odds(club, club.ann))
    assert answer in told(await ask(club, admin))
