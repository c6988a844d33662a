"""How much of a server one member can take."""

import pytest

from tests.cogs.club import told, words

TABLE = ("table open", {"game": "triple-draw"})
PLAY = ("play", {})
TOURNAMENT = ("tournament create", {"game": "triple-draw"})


def with_computers(count):
    return "tournament create", {"game": "triple-draw", "computers": count}


@pytest.fixture
def rooms(club):
    return [club.guild.create_text_channel(f"room-{number}") for number in range(12)]


async def start(member, room, what):
    return await member.slash(room, what[0], **what[1])


def games(club):
    return len(club.bot.lobby.tables), len(club.bot.circuit.directors)


async def test_a_fourth_table_is_refused_until_one_closes(club, rooms):
    for room, what in zip(rooms, (TABLE, PLAY, TABLE), strict=False):
        await start(club.ann, room, what)
    for what in (TABLE, PLAY):
        refusal = told(await start(club.ann, rooms[3], what))
        assert "can host 3 open tables" in refusal
        assert f"<#{rooms[2].id}>. Use `/table close`" in refusal
    await start(club.bob, rooms[4], TABLE)
    other = club.env.create_guild("Other")
    await start(other.add_member(club.users[club.ann.id]), other.create_text_channel("a"), TABLE)
    await club.ann.slash(rooms[0], "table close")
    await start(club.ann, rooms[3], PLAY)
    assert games(club) == (5, 0)


async def test_two_tournaments_and_only_one_with_computers(club, rooms):
    await start(club.ann, rooms[0], with_computers(99))
    refusal = told(await start(club.ann, rooms[1], with_computers(1)))
    assert "1 tournament with computers" in refusal
    await start(club.ann, rooms[1], TOURNAMENT)
    assert "can host 2 tournaments" in told(await start(club.ann, rooms[2], TOURNAMENT))
    await club.ann.slash(rooms[0], "tournament cancel")
    await start(club.ann, rooms[2], with_computers(5))
    assert club.bot.circuit.find(rooms[2].id)


@pytest.mark.parametrize("power", ["manage_channels", "manage_guild"])
async def test_those_who_manage_the_server_have_no_limit(club, rooms, power):
    manager = club.member("Morgan", **{power: True})
    club.bot.lobby._max_tables = 4
    for room, what in zip(rooms, [TABLE] * 4 + [with_computers(9)] * 3, strict=False):
        await start(manager, room, what)
    assert games(club) == (4, 3)


@pytest.mark.parametrize("most", [2, 3, 5])
async def test_a_low_limit_for_the_server_leaves_tables_for_others(club, rooms, most):
    club.bot.lobby._max_tables = most
    for room, what in zip(rooms, (TABLE, TOURNAMENT, PLAY, TOURNAMENT), strict=False):
        last = await start(club.ann, room, what)
    assert f"can take {most // 2} of this server's {most} tables" in told(last)
    assert sum(games(club)) == most // 2
    await start(club.bob, rooms[5], TABLE)
    assert club.bot.lobby.find(rooms[5].id)


async def test_computers_count_for_the_tables_that_they_will_fill(club, rooms):
    club.bot.lobby._max_tables = 6
    refusal = told(await start(club.ann, rooms[0], with_computers(18)))
    assert "yours would take 4. You can choose fewer computers" in refusal
    await start(club.ann, rooms[0], with_computers(17))
    assert "`/tournament cancel`" in told(await start(club.ann, rooms[1], TABLE))
    assert games(club) == (0, 1)


async def test_being_forgotten_is_no_way_round_it_and_the_next_player_hosts(club, rooms):
    for room in rooms[:3]:
        await start(club.ann, room, TABLE)
    await club.bob.slash(rooms[0], "table join")
    question = (await club.slash(club.ann, "forget-me")).response.message
    await club.press(club.ann, "Forget me", question)
    assert "You are forgotten" in words(club.panel(club.ann))
    await start(club.ann, rooms[3], TABLE)
    assert "can host 3" in told(await start(club.ann, rooms[4], TABLE))
    await club.cy.slash(rooms[1], "table join")
    hosts = [club.bot.lobby.find(room.id).view.host for room in rooms[:3]]
    assert hosts == [club.bob.id, club.cy.id, 0]
