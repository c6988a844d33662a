"""Wallets, free chips and the leaderboard."""

from tests.cogs.club import told, words


async def test_the_bankroll_and_the_daily_chips(club):
    assert "**10,000** chips" in told(await club.slash(club.ann, "balance"))
    assert "**11,000** chips" in told(await club.slash(club.ann, "daily"))
    assert "You've had today's" in told(await club.slash(club.ann, "daily"))
    await club.wait(86_400)
    assert "**12,000** chips" in told(await club.slash(club.ann, "daily"))
    assert "No hands yet" in told(await club.slash(club.ann, "leaderboard"))


async def test_each_server_has_its_own_chips(club):
    await club.deal(2)
    other = club.env.create_guild("Other")
    ann = other.add_member(club.users[club.ann.id])
    answer = told(await ann.slash(other.create_text_channel("general"), "balance"))
    assert answer == "You have **10,000** chips in your wallet."
    assert "**1,000** in play" in told(await club.slash(club.ann, "balance"))


async def test_the_leaderboard_pages_and_names_the_callers_rank(club):
    for table in range(2):
        club.channel = club.guild.create_text_channel(f"table-{table}")
        club.players = [club.member(f"P{table}{seat}") for seat in range(6)]
        await club.deal(6)
        await club.check_down()
    first = (await club.slash(club.players[0], "leaderboard")).response.message
    assert "page 1 of 2" in words(first)
    assert "You are **#" in words(first)
    await club.press(club.players[0], "Next", first)
    assert words(club.panel(club.players[0])).count("−10 · 1 hand") == 2
