"""Past hands: your own cards and the shown ones, and nothing else for anyone."""

from dataclasses import replace

from bot.dealer import Event
from bot.history.phh_read import read_hand, split_hands
from bot.history.replay import replay
from bot.store.games.venue import Venue
from bot.ui.buttons import VENUE_SELECT
from bot.ui.screens.history import hand_screen
from tests.cogs.server import HAND_PAUSE, buttons, told, words
from tests.history.played import random_hand


async def bob_draws_and_cy_folds(server):
    server.rng.stack("Kh 7d 4c 3c 2c", "Qh Qd Jh Jd 9h", "8d 6h 4d 3d 2d", "5h")
    await server.deal(3, "single-draw")
    await server.press(server.ann, "Raise")
    await server.press(server.bob, "Call")
    await server.press(server.cy, "Fold")
    await server.press(server.bob, "K", server.panel(server.bob))
    await server.press(server.bob, "Draw 1", server.panel(server.bob))
    await server.check_down()


async def exported(server, player, label):
    [file] = (await server.press(player, label, server.panel(player))).response.attachments
    return file.filename, await file.read()


async def test_each_viewer_gets_their_own_cards_and_the_shown_ones(server):
    await bob_draws_and_cy_folds(server)
    admin = server.member("Admin", administrator=True)
    for viewer, sees in [(server.bob, "K♥"), (server.cy, "Q♥"), (server.ann, ""), (admin, "")]:
        story = told(await server.slash(viewer, "hand", number=1))
        assert "2♣\ufe0e **Bob** shows 7\u20115 low, number 1" in story
        assert [card for card in ("K♥", "Q♥") if card in story] == [sees] * bool(sees)
        for label in ("Export PHH", "Export PokerStars"):
            _, data = await exported(server, viewer, label)
            assert (b"Kh" in data, b"Qh" in data) == (viewer is server.bob, viewer is server.cy)


async def test_a_hand_in_play_or_on_another_server_is_not_found(server):
    assert "no hands here yet" in told(await server.slash(server.ann, "history"))
    await server.deal(2)
    assert "no finished hand 1" in told(await server.slash(server.bob, "hand", number=1))
    await server.check_down()
    other = server.env.create_guild("Other")
    ann, channel = (
        other.add_member(server.users[server.ann.id]),
        other.create_text_channel("general"),
    )
    assert "no finished hand 1" in told(await ann.slash(channel, "hand", number=1))
    assert "Hand 1" in told(await server.slash(server.ann, "hand"))


async def test_history_pages_opens_a_hand_and_exports(server):
    await server.deal(2)
    for _ in range(10):
        await server.press(server.actor, "Fold")
        await server.wait(HAND_PAUSE)
    first = told(await server.slash(server.ann, "history"))
    assert "Hand 10: +5" in first
    assert "Hand 4:" not in first
    name, data = await exported(server, server.ann, "Export PHH")
    assert name == "hands-1-10.phhs"
    paid = [replay(read_hand(hand)).record.result.stacks for hand in split_hands(data).values()]
    assert paid == [(1005, 995), (1000, 1000)] * 5

    await server.press(server.ann, "Older", server.panel(server.ann))
    assert "Hand 1: −5" in words(server.panel(server.ann))
    assert [button.disabled for button in buttons(server.panel(server.ann))[:2]] == [False, True]
    await server.press(server.ann, "Newer", server.panel(server.ann))
    assert words(server.panel(server.ann)) == first
    await server.ann.select(server.panel(server.ann), ["9"])
    assert "**Hand 9**" in words(server.panel(server.ann))


async def test_a_dm_has_the_hands_of_a_servers_table(server):
    await bob_draws_and_cy_folds(server)
    bob = server.users[server.bob.id]
    assert "Hand 1: +" in told(await bob.slash("history"))
    listed = server.dm_answer(server.bob)
    assert f"Your hands on {server.guild.name}" in words(listed)
    [file] = (await server.press(server.bob, "Export PHH", listed)).response.attachments
    assert b"Kh" in await file.read()
    story = words((await bob.select(listed, ["1"])).response.message)
    assert ("K♥" in story, "Q♥" in story) == (True, False)
    assert told(await bob.slash("hand")) == told(await bob.slash("hand", number=1)) == story
    shown = server.dm_answer(server.bob)
    [file] = (await server.press(server.bob, "Export PokerStars", shown)).response.attachments
    assert b"Kh" in await file.read()
    assert "Decision 1 of" in told(await bob.slash("review"))
    outsider = server.users[server.players[3].id]
    assert "no finished hand 1" in told(await outsider.slash("hand", number=1))


async def test_a_dm_opens_the_place_last_played_and_offers_the_others(server):
    await bob_draws_and_cy_folds(server)
    await server.slash(server.bob, "table leave")
    await server.wait(1)
    bob = server.users[server.bob.id]
    await bob.slash("play")
    await server.press(server.bob, "Fold", server.dm(server.bob))
    assert "Hand 1: −5" in told(await bob.slash("history"))
    await bob.select(
        server.dm_answer(server.bob), [str(server.guild.id)], custom_id=VENUE_SELECT.id()
    )
    assert "Hand 1: +" in words(server.dm_answer(server.bob))


async def test_a_button_that_names_no_place_is_about_where_it_is_pressed(server):
    await bob_draws_and_cy_folds(server)
    await server.slash(server.bob, "hand")
    await server.send_id(server.bob, "lb:older:2", server.panel(server.bob))
    assert "Hand 1: +" in words(server.panel(server.bob))


def test_a_raising_war_still_fits_one_message():
    hand = random_hand(1)
    war = tuple(Event("raise", turn % 2, 0, 10 * turn) for turn in range(400))
    screen = hand_screen(
        replace(hand, record=replace(hand.record, log=war + hand.record.log)), 1, Venue(1)
    )
    assert sum(len(part.get("content", "")) for part in screen.components) <= 4000
