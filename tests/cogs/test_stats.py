"""`/stats`."""

import discord
import pytest

from bot.audit import audit
from tests.cogs.server import HAND_PAUSE, parts, pictures, told, words
from tests.cogs.test_history import bob_draws_and_cy_folds

pytestmark = pytest.mark.slow


async def pick(server, player, label):
    panel = server.panel(player)
    [(menu, value)] = [
        (part.custom_id, option.value)
        for part in parts(panel)
        for option in getattr(part, "options", [])
        if option.label == label
    ]
    await player.select(panel, [value], custom_id=menu)
    return words(server.panel(player))


async def more(server, player):
    return told(await server.press(player, "More figures", server.panel(player)))


async def test_the_figures_of_a_known_hand(server):
    await bob_draws_and_cy_folds(server)
    assert told(await server.slash(server.cy, "stats", player=server.bob)).splitlines() == [
        "**Statistics for Bob**",
        "-# For chips · Both games",
        "**Net** +30 in 1 hand",
        "**Win rate** +300.0 bb per 100 hands",
        "A graph of net winnings: +30 after 1 hand.",
    ]
    [file] = server.panel(server.cy).attachments
    assert (await file.read()).startswith(b"\x89PNG")
    assert (await more(server, server.cy)).splitlines() == [
        "**Statistics for Bob**",
        "-# For chips · Both games",
        "**Hands won** 100% (1 of 1)",
        "**Showdowns won** 100% (1 of 1)",
        "**Enters the pot** 100% (1 of 1)",
        "**Raises pre-draw** 0% (0 of 1)",
        "**Cards drawn** 1.0 a draw",
        "**Stands pat** 0% (0 of 1)",
        "**Biggest pot** 50 in hand 1",
        "**Best hand shown** 7-5 low, number 1",
        "7♦\ufe0e 5♥ 4♣\ufe0e 3♣\ufe0e 2♣\ufe0e in hand 1",
        "-# Tournament hands aren't counted.",
    ]
    assert not server.panel(server.cy).attachments
    own = told(await server.slash(server.cy, "stats"))
    assert "**Net** −10 in 1 hand" in own
    assert "**Best hand shown** none yet" in await more(server, server.cy)


async def test_a_winner_counts_as_shown_only_after_pressing_show(server):
    server.rng.stack("Kh Kd 9s 9h 2s", "7c 5d 4c 3c 2c")
    await server.deal(2)
    await server.press(server.ann, "Raise")
    await server.press(server.bob, "Fold")
    await server.slash(server.cy, "stats", player=server.ann)
    assert "7-5" not in await more(server, server.cy)
    await server.press(server.ann, "Show", server.panel(server.ann))
    assert "**Net** +10 in 1 hand" in told(
        await server.slash(server.cy, "stats", player=server.ann)
    )
    shown = await more(server, server.cy)
    assert "**Best hand shown** 7-5 low" in shown
    assert "**Showdowns won** none yet" in shown
    assert await audit(server.settings.database) == []


async def test_the_selects_narrow_to_a_game_or_to_practice_even_after_a_restart(server):
    await server.deal(2)
    await server.check_down()
    both = told(await server.slash(server.cy, "stats", player=server.ann))
    assert "Third draw: 0.0 cards, pat 100%" in await more(server, server.cy)
    await server.restart()
    assert told(await server.press(server.cy, "Back", server.panel(server.cy))) == both
    assert "No such hands yet" in await pick(server, server.cy, "Single Draw")
    assert not server.panel(server.cy).attachments
    assert await pick(server, server.cy, "Triple Draw") == both.replace("Both games", "Triple Draw")
    assert "For chips · Triple Draw" in await more(server, server.cy)
    await server.press(server.cy, "Back", server.panel(server.cy))
    assert "Practice · Triple Draw\nNo such hands" in await pick(server, server.cy, "Practice")


async def test_someone_who_has_only_practised_sees_that_at_once(server):
    await server.slash(server.ann, "play", clock=600)
    await server.press(server.ann, "Fold", server.panel(server.ann))
    assert "Practice · Both games\n**Net** −5 in 1 hand" in told(
        await server.slash(server.ann, "stats")
    )
    assert await audit(server.settings.database) == []


async def test_a_bot_a_newcomer_and_another_server_have_nothing(server):
    await bob_draws_and_cy_folds(server)
    robot = server.guild.add_member(server.env.create_user("Robot", bot=True))
    assert "no statistics" in told(await server.slash(server.ann, "stats", player=robot))
    newcomer = told(await server.slash(server.ann, "stats", player=server.member("**@everyone**")))
    assert "\\*\\*@\u200beveryone\\*\\***\nNo hands on this server yet" in newcomer
    other = server.env.create_guild("Other")
    bob, channel = (
        other.add_member(server.users[server.bob.id]),
        other.create_text_channel("general"),
    )
    assert "No hands on this server yet" in told(await bob.slash(channel, "stats"))


async def test_someone_who_has_left_keeps_their_figures(server):
    await bob_draws_and_cy_folds(server)
    server.guild.remove_member(server.bob)
    first = told(await server.slash(server.ann, "stats", player=server.users[server.bob.id]))
    for screen in (first, await pick(server, server.ann, "Single Draw")):
        assert "Statistics for Bob" in screen
        assert "They have left this server.\n**Net** +30" in screen


async def test_the_graph_is_text_where_files_may_not_be_attached(server):
    bare = {server.guild.me: discord.PermissionOverwrite(attach_files=False)}
    server.channel = server.guild.create_text_channel("bare", overwrites=bare)
    await server.deal(2)
    for _ in range(2):
        await server.press(server.actor, "Fold")
        await server.wait(HAND_PAUSE)
    assert "`█▁█`\n-# −5 after 1 hand, 0 after 2 hands" in told(
        await server.slash(server.ann, "stats")
    )
    assert not pictures(server.panel(server.ann))
