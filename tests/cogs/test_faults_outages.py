"""Discord fails or lags. Nobody is folded for it, and no late click acts."""

import discord
import pytest

from bot.ui.screens.actions import AMOUNT_FIELD
from tests.cogs.club import HAND_PAUSE, MOVED, offers, told, words


async def hear(club, *event):
    with club.env._bot_scope():  # Or the timers that it sets would run on real time.
        club.bot.dispatch(*event)
    await club.env.settle()


@pytest.mark.parametrize("what", ["gateway", "server"])
async def test_clocks_stop_while_the_gateway_or_the_server_is_down(club, what):
    await club.deal(2)
    guild = club.bot.get_guild(club.guild.id)
    down, up = {
        "gateway": [("shard_disconnect", 0), ("shard_resumed", 0)],
        "server": [("guild_unavailable", guild), ("guild_available", guild)],
    }[what]
    await hear(club, *down)
    await club.wait(3600)
    await hear(club, *up)
    await club.wait(40)
    assert club.view.turn == (1, 0)
    await club.wait(10)
    assert club.view.result


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_clocks_stop_while_429_or_5xx_hides_the_table(club, status):
    await club.deal(2)
    club.env.inject_error("*", "*", status=status, times=None)
    await club.press(club.ann, "Raise")
    await club.wait(300)
    assert club.view.turn == (1, 1)
    club.env.backend.faults.clear()
    await club.wait(30)
    assert offers(club.board, "Raise to 30")
    await club.press(club.bob, "Call")
    assert club.view.turn == (1, 2)


async def test_expired_tokens_give_way_to_the_bots_own(club):
    await club.deal(2)
    await club.press(club.ann, "Fold")
    club.env.inject_error("*", "/webhooks/*", status=401, code=50027, times=None)
    await club.wait(HAND_PAUSE)
    assert "hand 2" in words(club.board).lower()
    await club.press(club.bob, "Call", club.dm(club.bob))
    assert club.view.turn == (2, 1)


async def test_a_raise_clicked_twice_does_nothing_in_the_next_hand(club):
    await club.deal(2)
    old = club.board
    await club.press(club.ann, "Raise")
    await club.press(club.bob, "Fold")
    await club.wait(HAND_PAUSE)
    await club.press(club.bob, "Call")
    before = club.view
    assert club.actor is club.ann
    assert told(await club.press_late(club.ann, "Raise", old)) == "That hand is over."
    assert club.view == before


async def test_a_bet_box_submitted_after_the_turn_has_passed(club):
    await club.deal(2, "single-draw")
    box = await club.press(club.ann, "Raise to…")
    await club.press(club.ann, "Call")
    await club.press(club.bob, "Raise to 20")
    before = club.view
    assert "turn has passed" in told(await club.ann.submit_modal(box, {AMOUNT_FIELD: "500"}))
    assert club.view == before


async def test_a_bet_box_submitted_after_a_restart(club):
    await club.deal(2, "single-draw")
    box = await club.press(club.ann, "Raise to…")
    await club.restart()
    await club.ann.submit_modal(box, {AMOUNT_FIELD: "500"})
    assert (club.view.turn, club.view.hand.price) == ((1, 1), 500)


async def test_a_second_copy_of_the_table_works_once_and_is_shrunk(club):
    await club.deal(2)
    table = club.board
    channel = club.bot.get_channel(club.channel.id)
    twin = await channel.send(view=discord.ui.LayoutView.from_message(table))
    await club.env.settle()
    await club.press(club.ann, "Call", twin)
    first, second = club.public
    assert (first.id, words(second)) == (table.id, MOVED)
    assert offers(first, "Check")
