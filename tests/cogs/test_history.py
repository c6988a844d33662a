"""Past hands: your own cards and the shown ones, and nothing else for anyone."""

from dataclasses import replace

from bot.dealer import Event
from bot.history.phh_read import read_hand, split_hands
from bot.history.replay import replay
from bot.ui.screens.history import hand_screen
from tests.cogs.club import HAND_PAUSE, buttons, told, words
from tests.history.played import random_hand


async def bob_draws_and_cy_folds(club):
    club.rng.stack("Kh 7d 4c 3c 2c", "Qh Qd Jh Jd 9h", "8d 6h 4d 3d 2d", "5h")
    await club.deal(3, "single-draw")
    await club.press(club.ann, "Raise")
    await club.press(club.bob, "Call")
    await club.press(club.cy, "Fold")
    await club.press(club.bob, "K", club.panel(club.bob))
    await club.press(club.bob, "Draw 1", club.panel(club.bob))
    await club.check_down()


async def exported(club, player, label):
    [file] = (await club.press(player, label, club.panel(player))).response.attachments
    return file.filename, await file.read()


async def test_each_viewer_gets_their_own_cards_and_the_shown_ones(club):
    await bob_draws_and_cy_folds(club)
    admin = club.member("Admin", administrator=True)
    for viewer, sees in [(club.bob, "K♥"), (club.cy, "Q♥"), (club.ann, ""), (admin, "")]:
        story = told(await club.slash(viewer, "hand", number=1))
        assert "**Bob** shows 7♦\ufe0e 5♥" in story
        assert [card for card in ("K♥", "Q♥") if card in story] == [sees] * bool(sees)
        for label in ("Export PHH", "Export PokerStars"):
            _, data = await exported(club, viewer, label)
            assert (b"Kh" in data, b"Qh" in data) == (viewer is club.bob, viewer is club.cy)


async def test_a_hand_in_play_or_on_another_server_is_not_found(club):
    assert "no hands here yet" in told(await club.slash(club.ann, "history"))
    await club.deal(2)
    assert "no finished hand 1" in told(await club.slash(club.bob, "hand", number=1))
    await club.check_down()
    other = club.env.create_guild("Other")
    ann, channel = other.add_member(club.users[club.ann.id]), other.create_text_channel("general")
    assert "no finished hand 1" in told(await ann.slash(channel, "hand", number=1))
    assert "Hand 1" in told(await club.slash(club.ann, "hand"))


async def test_history_pages_opens_a_hand_and_exports(club):
    await club.deal(2)
    for _ in range(10):
        await club.press(club.actor, "Fold")
        await club.wait(HAND_PAUSE)
    first = told(await club.slash(club.ann, "history"))
    assert "Hand 10: +5" in first
    assert "Hand 2:" not in first
    name, data = await exported(club, club.ann, "Export PHH")
    assert name == "hands-1-10.phhs"
    paid = [replay(read_hand(hand)).record.result.stacks for hand in split_hands(data).values()]
    assert paid == [(1005, 995), (1000, 1000)] * 5

    await club.press(club.ann, "Older", club.panel(club.ann))
    assert "Hand 1: −5" in words(club.panel(club.ann))
    assert [button.disabled for button in buttons(club.panel(club.ann))[:2]] == [False, True]
    await club.press(club.ann, "Newer", club.panel(club.ann))
    assert words(club.panel(club.ann)) == first
    await club.ann.select(club.panel(club.ann), ["9"])
    assert "## Hand 9" in words(club.panel(club.ann))


def test_a_raising_war_still_fits_one_message():
    hand = random_hand(1)
    war = tuple(Event("raise", turn % 2, 0, 10 * turn) for turn in range(400))
    screen = hand_screen(replace(hand, record=replace(hand.record, log=war + hand.record.log)))
    assert sum(len(part.get("content", "")) for part in screen.components[0]["components"]) <= 4000
