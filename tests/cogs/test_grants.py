"""`/admin grant`, `take` and `log`."""

import pytest

from bot.director.audit import audit
from tests.cogs.club import labels, told, words
from tests.cogs.league import elsewhere, end_season
from tests.cogs.test_privacy import forget, traces


async def move(club, admin, verb, player, amount, reason="League prize"):
    given = {"player": player, "amount": amount, "reason": reason}
    return told(await club.slash(admin, f"admin {verb}", **given))


async def test_grants_and_takes_are_logged_and_never_ranked(club, admin):
    assert "now holds **11,500**" in await move(club, admin, "grant", club.ann, "1.5k")
    assert "now holds **0**" in await move(club, admin, "take", club.bob, "10k", "A fresh start")
    assert [await club.wallet(club.ann), await club.wallet(club.bob)] == [(11_500, 0), (0, 0)]
    log = told(await club.slash(admin, "admin log")).splitlines()
    assert log[1] == f"**−10,000** {club.bob.mention} · A fresh start"
    assert log[2].startswith(f"-# by {admin.mention} <t:")
    assert log[3] == f"**+1,500** {club.ann.mention} · League prize"
    assert "fresh start" not in told(await club.slash(admin, "admin log", player=club.ann))
    assert "No hands yet" in told(await club.slash(club.ann, "leaderboard"))
    abroad, hall = elsewhere(club, admin)
    assert "None yet" in told(await abroad.slash(hall, "admin log"))
    assert await audit(club.settings.database) == []


@pytest.mark.parametrize(
    ("verb", "amount", "reason", "refusal"),
    [
        ("take", "10,001", "Why", "holds only **10,000**"),
        ("take", "-5", "Why", "cannot be negative"),
        ("grant", "0", "Why", "from 1 to"),
        ("grant", "1001m", "Why", "from 1 to"),
        ("grant", "lots", "Why", "not an amount"),
        ("grant", "5", " \u200b ", "Give a reason"),
        ("grant", "5", "x" * 101, "at most 100"),
    ],
)
async def test_a_refusal_changes_nothing(club, admin, verb, amount, reason, refusal):
    assert refusal in await move(club, admin, verb, club.ann, amount, reason)
    assert await club.bot.db.read("SELECT * FROM accounts") == []


async def test_bots_get_nothing_and_chips_at_a_table_are_safe(club, admin):
    robot = club.guild.add_member(club.env.create_user("Robot", bot=True))
    assert await move(club, admin, "grant", robot, "5") == "Bots have no wallets."
    await club.deal(2)
    assert "holds only **9,000**" in await move(club, admin, "take", club.ann, "10k")
    assert await club.wallet(club.ann) == (9000, 1000)


async def test_reasons_stay_text_and_the_log_pages(club, admin):
    answer = await move(club, admin, "grant", club.ann, "1", "'); -- @everyone\n# [x](http://y)")
    assert answer.endswith("'); \\-\\- @\u200beveryone \\# \\[x\\](http\\://y)")
    for _ in range(10):
        await move(club, admin, "grant", club.ann, "1000m", "*" * 100)
    assert told(await club.slash(admin, "admin log")).count("\\*" * 100) == 10
    await club.press(admin, "Older", club.panel(admin))
    assert "**+1** " in words(club.panel(admin))
    assert labels(club.panel(admin)) == ["Newest"]


async def test_forgetting_reaches_past_seasons_and_both_sides_of_the_log(club, admin):
    club.ann = club.players[0] = gone = club.member("Zebediah", manage_guild=True)
    await move(club, admin, "grant", gone, "5", "For Zebediah")
    await move(club, gone, "grant", club.bob, "7")
    await club.deal(2)
    await club.check_down()
    await club.slash(gone, "table close")
    await end_season(club, gone)
    await forget(club, gone)
    assert traces(club, gone) == (False, False)
    assert "League prize\n-# by an admin" in told(await club.slash(admin, "admin log"))
    assert await audit(club.settings.database) == []
