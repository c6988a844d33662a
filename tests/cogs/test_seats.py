"""Breaks, top-ups, showing, settings, and what a host can do."""

import pytest
from pokerkit import HandHistory

from bot.errors import Refusal
from bot.tables import hands
from tests.cogs.club import HAND_PAUSE, offers, told, words


async def fold_out(club):
    while club.view.actor:
        await club.press(club.actor, "Fold")
    await club.wait(HAND_PAUSE)


def dealt_in(club):
    return [player.name for player in club.view.players if player.position is not None]


async def switch(club, player, name):
    screen = (await club.slash(player, "settings")).response.message
    await club.press(player, name, screen)


async def test_sitting_out_begins_after_the_hand(club):
    await club.deal(3)
    await club.press(club.bob, "Sit out", club.panel(club.bob))
    await club.press(club.ann, "Fold")
    assert club.actor is club.bob
    await fold_out(club)
    assert dealt_in(club) == ["Ann", "Cy"]
    await club.press(club.bob, "I'm back", club.panel(club.bob))
    for _ in range(2):
        await fold_out(club)
    assert "Bob" in dealt_in(club)


async def test_sitting_out_next_big_blind_plays_the_free_hands(club):
    await club.deal(4)
    await club.press(club.bob, "Sit out next big blind", club.panel(club.bob))
    played = []
    for _ in range(3):
        await fold_out(club)
        played.append("Bob" in dealt_in(club))
    assert played == [True, True, False]


async def test_automatic_top_up_refills_from_the_wallet(club):
    await switch(club, club.ann, "Automatic top-up")
    await club.deal(2)
    await club.press(club.ann, "Fold")
    assert await club.wallet(club.ann) == (8995, 1000)


async def test_settings_silence_dms_pings_and_questions_and_outlast_a_restart(club):
    await switch(club, club.bob, "DMs")
    await club.restart()
    await club.deal(2)
    for name in ("Pings", "Confirmations"):
        await switch(club, club.bob, name)
    await club.press(club.ann, "Call")
    await club.wait(20)
    assert (club.dms(club.bob), len(club.public)) == ([], 1)
    await club.press(club.bob, "Fold")
    assert "**Ann** wins" in words(club.board)


async def test_a_winner_may_show_a_bluff(club):
    club.rng.stack("7c 5d 4c 3c 2c", "Kh Kd 9s 9h 2s")
    await club.deal(2)
    await club.press(club.ann, "Raise")
    await club.press(club.bob, "Fold")
    assert "K♥" not in words(club.board)
    assert not offers(club.panel(club.bob), "Show")
    with pytest.raises(Refusal, match="nothing more to show"):
        await club.bot.lobby.in_channel(club.channel.id).apply(hands.show, club.bob.id, 1)
    await club.press(club.ann, "Show", club.panel(club.ann))
    assert "two pair, kings and nines" in words(club.board)

    assert "K♥" in told(await club.slash(club.cy, "hand", number=1))
    [file] = (await club.press(club.cy, "Export PHH", club.panel(club.cy))).response.attachments
    *_, last = HandHistory.loads((await file.read()).decode())
    assert last.stacks == [990, 1010]


async def test_a_pause_stops_the_clock_and_the_next_deal(club):
    await club.deal(2)
    assert "Only the table's host" in told(await club.slash(club.bob, "table pause"))
    await club.slash(club.ann, "table pause")
    await club.wait(1000)
    assert "paused" in words(club.board)
    await fold_out(club)
    assert club.view.turn == (1, 1)
    await club.slash(club.ann, "table resume")
    await club.wait(HAND_PAUSE)
    assert club.view.turn == (2, 0)


async def test_a_forgotten_pause_ends_with_everyone_paid(club):
    await club.deal(2)
    await club.slash(club.ann, "table pause")
    await club.wait(7200)
    assert not club.bot.lobby.tables
    assert sum(await club.wallet(club.ann) + await club.wallet(club.bob)) == 20_000


async def test_a_removed_player_finishes_their_hand(club):
    await club.deal(2)
    await club.slash(club.ann, "table remove", player=club.bob)
    await club.press(club.ann, "Raise")
    assert club.actor is club.bob
    await club.press(club.bob, "Fold")
    assert await club.wallet(club.bob) == (9990, 0)


async def test_hosting_passes_on(club):
    await club.deal(2)
    await club.press(club.ann, "Leave")
    assert "Only the table's host" in told(await club.slash(club.ann, "table pause"))
    await club.press(club.bob, "Leave")
    await club.press(club.cy, "Join")
    assert told(await club.slash(club.cy, "table close")) == "Table closed."


async def test_a_walk_without_a_small_blind_has_no_pot_and_can_be_shown(club):
    await club.deal(4)
    await club.press(club.cy, "Leave")  # The big blind, who would have paid the small one next.
    await club.check_down()
    await club.wait(8)
    await club.press(club.ann, "Fold")
    await club.press(club.bob, "Fold")
    await club.press(club.players[3], "Show", club.panel(club.players[3]))
    assert "**Di** takes back the big blind" in words(club.board)
    assert "Di: " in words(club.board)
