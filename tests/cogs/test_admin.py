"""`/admin`: who may use it, its settings, and closing tables."""

import pytest

from bot.director.audit import audit
from bot.store import seasons, servers
from bot.tables.options import table_options
from tests.cogs.club import told, words
from tests.cogs.league import elsewhere, menu
from tests.cogs.test_faults_channel import move_to_a_thread


async def allow(club, admin, *channels):
    await club.slash(admin, "admin settings")
    await admin.select(club.panel(admin), channels)
    return words(club.panel(admin))


async def test_every_command_needs_manage_server_even_if_discord_lets_it_through(club):
    [command] = [each for each in await club.bot.tree.fetch_commands() if each.name == "admin"]
    club.guild.set_command_permissions(command, {club.ann: True})
    grant = {"player": club.ann, "amount": "5", "reason": "Mine"}
    for each in club.bot.tree.get_command("admin").commands:
        given = grant if each.name in ("grant", "take") else {}
        assert "**Manage Server**" in told(await club.slash(club.ann, each.qualified_name, **given))


async def test_a_click_is_checked_again(club, admin):
    question = (await club.slash(admin, "admin end-season")).response.message
    settings = (await club.slash(admin, "admin settings")).response.message
    club.env.backend.remove_member_role(club.guild.id, admin.id, club.guild.roles["Morgan"].id)
    assert "**Manage Server**" in told(await club.press(admin, "End season", question))
    assert "**Manage Server**" in told(await admin.select(settings, [club.channel]))
    assert await seasons.ends(club.bot.db, club.guild.id) == []
    assert await servers.channels(club.bot.db, club.guild.id) == []


async def test_the_bankroll_and_daily_chips_are_this_servers_own(club, admin):
    await club.slash(club.ann, "balance")
    await club.slash(admin, "admin settings", bankroll="2.5k", daily="50")
    await club.restart()
    assert "**10,050** chips" in told(await club.slash(club.ann, "daily"))
    assert "**2,550** chips" in told(await club.slash(club.bob, "daily"))
    abroad, hall = elsewhere(club, admin)
    assert "**11,000** chips" in told(await abroad.slash(hall, "daily"))

    shown = told(await club.slash(admin, "admin settings", bankroll="default", daily="off"))
    assert "bankroll: **10,000**\nDaily chips: **off**" in shown
    assert "turned the daily chips off" in told(await club.slash(club.cy, "daily"))
    await club.slash(admin, "admin settings", bankroll="0")
    assert await club.wallet(admin) == (0, 0)
    assert await audit(club.settings.database) == []


@pytest.mark.parametrize("daily", ["-5", "lots", "1001m", "2bb", "0.5"])
async def test_one_bad_amount_changes_neither(club, admin, daily):
    answer = told(await club.slash(admin, "admin settings", bankroll="5", daily=daily))
    assert answer.startswith("Check `daily`.")
    assert await club.bot.wallets.gifts(club.guild.id) == (10_000, 1000)


async def test_games_start_only_in_allowed_channels_and_their_threads(club, admin):
    poker, general = club.channel, club.guild.create_text_channel("general")
    assert f"start in {poker.mention}." in await allow(club, admin, poker)
    for command in ("table open", "play"):
        answer = told(await club.ann.slash(general, command, game="triple-draw"))
        assert f"only in {poker.mention}." in answer
    abroad, hall = elsewhere(club, admin)
    await abroad.slash(hall, "play")
    await move_to_a_thread(club)
    await club.slash(club.ann, "play")
    opened = [table.address.channel for table in club.bot.lobby.tables.values()]
    assert opened == [hall.id, club.channel.id]

    club.channel = poker
    assert [int(each.id) for each in menu(club.panel(admin), "Allow").default_values] == [poker.id]
    await club.press(admin, "Allow every channel", club.panel(admin))
    assert menu(club.panel(admin), "Allow").default_values == []
    await club.bob.slash(general, "play")
    assert club.bot.lobby.find(general.id)


async def test_deleted_channels_drop_off_the_list(club, admin):
    first, second = [club.guild.create_text_channel(name) for name in ("first", "second")]
    await allow(club, admin, first, second)
    club.env.backend.delete_channel(first.id)
    await club.env.settle()
    assert told(await club.slash(club.ann, "play")).endswith(f"only in {second.mention}.")
    club.env.backend.delete_channel(second.id)
    await club.env.settle()
    assert "**every channel**" in told(await club.slash(admin, "admin settings"))
    await club.slash(club.ann, "play")
    assert club.view.host == club.ann.id


@pytest.mark.parametrize("where", ["here", "named", "thread"])
async def test_closing_a_table_calls_off_its_hand_and_pays_everyone_back(club, admin, where):
    if where == "thread":
        await move_to_a_thread(club)
    await club.deal(3)
    await club.press(club.ann, "Raise")
    if where == "here":
        await club.slash(admin, "admin close-table")
    else:
        office = club.guild.create_text_channel("office")
        assert f"tables in {club.channel.mention}." in told(
            await admin.slash(office, "admin close-table")
        )
        await admin.slash(office, "admin close-table", channel=club.channel)
    assert "An admin closed it." in words(club.board)
    assert [await club.wallet(player) for player in club.players[:3]] == [(10_000, 0)] * 3
    assert await audit(club.settings.database) == []


async def test_another_servers_table_is_out_of_reach(club, admin):
    table = await club.bot.lobby.open(
        club.guild.id + 1, club.channel.id, 1, table_options("triple-draw")
    )
    assert "none open" in told(await club.slash(admin, "admin close-table"))
    assert not table.view.closed
