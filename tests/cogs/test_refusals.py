"""A mistake changes nothing, and earns a short private reason."""

import discord
import pytest

from bot.ui.screens.actions import AMOUNT_FIELD
from tests.cogs.club import HAND_PAUSE, told, words


async def test_out_of_turn_and_from_the_rail(club):
    await club.deal(2)
    before = club.view
    assert told(await club.press(club.bob, "Call")) == "It isn't your turn yet."
    for label in ("Fold", "My cards", "Leave"):
        assert "You aren't at this table" in told(await club.press(club.cy, label))
    assert "already at this table" in told(await club.press(club.ann, "Join"))
    assert club.view == before


async def test_a_button_from_an_earlier_turn_or_hand(club):
    await club.deal(2)
    old = club.dm(club.ann)
    await club.press(club.ann, "Call")
    before = club.view
    assert "turn has passed" in told(await club.press_late(club.ann, "Raise", old))
    assert club.view == before
    await club.check_down()
    await club.wait(HAND_PAUSE)
    before = club.view
    assert told(await club.press_late(club.ann, "Raise", old)) == "That hand is over."
    assert club.view == before


async def type_amount(club, typed):
    box = await club.press(club.ann, "Raise to…")
    return await club.ann.submit_modal(box, {AMOUNT_FIELD: typed})


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("abc", "not an amount"),
        ("-5", "cannot be negative"),
        ("12.5", "whole numbers"),
        ("19", "too little"),
        ("1,001", "too much"),
    ],
)
async def test_a_bad_amount_names_the_range(club, typed, reason):
    await club.deal(2, "single-draw")
    before = club.view
    answer = told(await type_amount(club, typed))
    assert reason in answer
    assert "20 to 1,000" in answer
    assert club.view == before


@pytest.mark.parametrize(
    ("typed", "chips"),
    [
        ("1,500", 1500),
        ("1 500", 1500),
        ("1.5K", 1500),
        ("3bb", 300),
        (" Pot", 300),
        ("All in", 10_000),
    ],
)
async def test_amounts_as_people_type_them(club, typed, chips):
    await club.deal(2, "single-draw", big_blind="100")
    await type_amount(club, typed)
    assert club.view.hand.price == chips
    assert f"raised to {chips:,}" in words(club.board)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"betting": "no-limit"}, "Triple Draw is a limit game"),
        ({"seats": 7}, "from 2 to 6"),
        ({"big_blind": "abc"}, "Check the big blind"),
        ({"min_buy_in": "900", "max_buy_in": "300"}, "above the largest"),
        ({"clock": 1}, "from 10 to"),
    ],
)
async def test_bad_options_open_no_table(club, options, reason):
    assert reason in told(await club.slash(club.ann, "table open", game="triple-draw", **options))
    assert not club.bot.lobby.tables


async def test_one_table_to_a_channel(club):
    assert "no table here" in told(await club.slash(club.ann, "table join"))
    await club.slash(club.ann, "table open", game="triple-draw")
    assert "has a table already" in told(await club.slash(club.bob, "play"))


async def test_a_missing_permission_is_named(club):
    deaf = {club.guild.me: discord.PermissionOverwrite(send_messages=False)}
    channel = club.guild.create_text_channel("quiet", overwrites=deaf)
    assert "Send Messages" in told(await club.ann.slash(channel, "table open", game="triple-draw"))
    assert not club.bot.lobby.tables
