"""Sitting down, getting up, the clock, and a restart."""

import discord

from tests.cogs.club import HAND_PAUSE, MOVED, labels, offers, told, words


async def test_an_open_table_seats_nobody(club):
    await club.slash(club.ann, "table open", game="triple-draw")
    assert labels(club.board) == ["My cards", "Join", "Leave"]
    assert club.view.players == ()


async def test_the_table_offers_just_the_legal_actions(club):
    await club.deal(2)
    assert labels(club.board)[:3] == ["Fold", "Call 5", "Raise to 20"]
    for _ in range(3):
        await club.press(club.actor, "Raise")
    assert labels(club.board)[:2] == ["Fold", "Call 10"]
    assert not offers(club.board, "Raise")


async def test_joining_and_topping_up_leave_the_hand_alone(club):
    await club.deal(2)
    hand = club.view.hand
    await club.slash(club.cy, "table join", buy_in="1.5k")
    assert "from the next hand" in told(await club.slash(club.bob, "table topup", amount="50bb"))
    assert club.view.hand == hand
    assert await club.wallet(club.cy) == (8500, 1500)
    await club.press(club.ann, "Fold")
    await club.wait(HAND_PAUSE)
    assert sorted(club.view.hand.lineup.stacks) == [995, 1500, 1505]


async def test_a_buy_in_outside_the_range_moves_no_chip(club):
    await club.slash(club.ann, "table open", game="triple-draw")
    assert "200 to 2,000" in told(await club.slash(club.ann, "table join", buy_in="199"))
    assert await club.wallet(club.ann) == (10_000, 0)
    assert club.view.players == ()


async def test_leaving_mid_hand_pays_out_when_it_ends(club):
    await club.deal(3)
    assert "when this hand ends" in told(await club.slash(club.cy, "table leave"))
    assert await club.wallet(club.cy) == (9000, 1000)
    await club.press(club.ann, "Raise")
    await club.press(club.bob, "Fold")
    assert await club.wallet(club.cy) == (9990, 0)


async def test_two_misses_sit_out_and_a_long_absence_cashes_out(club):
    await club.deal(2)
    await club.press(club.ann, "Call")
    await club.wait(45)
    assert not club.view.find(club.bob.id).away
    await club.wait(45)
    assert "sitting out" in words(club.board)
    await club.check_down()
    await club.wait(600)
    assert (await club.wallet(club.bob))[1] == 0


async def test_an_idle_table_closes_and_pays_back(club):
    await club.deal(1)
    await club.wait(900)
    assert "This table is closed" in words(club.board)
    assert labels(club.board) == []
    assert await club.wallet(club.ann) == (10_000, 0)


async def test_show_moves_the_table_to_the_bottom(club):
    await club.deal(2)
    await club.cy.send(club.channel, "nice hand")
    await club.slash(club.cy, "table show")
    assert [words(message) for message in club.public[:-1]] == [MOVED, "nice hand"]
    await club.press(club.ann, "Call")
    assert "called" in words(club.board)


async def test_only_the_host_or_a_moderator_closes(club):
    await club.deal(2)
    assert "Only the table's host" in told(await club.slash(club.bob, "table close"))
    await club.slash(club.member("Mod", manage_channels=True), "table close")
    await club.press(club.ann, "Fold")
    assert "This table is closed" in words(club.board)
    assert [await club.wallet(club.ann), await club.wallet(club.bob)] == [(9995, 0), (10_005, 0)]


async def test_tables_in_a_channel_and_a_thread_are_separate(club):
    await club.deal(2)
    first = club.view
    channel = club.bot.get_channel(club.channel.id)
    await channel.create_thread(name="side game", type=discord.ChannelType.public_thread)
    await club.env.settle()
    hall, [club.channel] = club.channel, club.channel.threads
    await club.deal(3, "single-draw")
    await club.check_down()
    assert await club.wallet(club.cy) == (9000, club.view.find(club.cy.id).stack)
    assert club.bot.lobby.in_channel(hall.id).view == first


async def test_a_restart_carries_on_the_hand_with_the_same_buttons(club):
    await club.deal(3)
    await club.press(club.ann, "Raise")
    hand, board, cards = club.view.hand, club.board.id, club.dm(club.bob).id
    await club.restart()
    assert club.view.hand == hand
    await club.press(club.bob, "Call", club.dm(club.bob))
    await club.press(club.cy, "Call")
    await club.check_down()
    assert (club.board.id, club.dm(club.bob).id) == (board, cards)
    assert "wins **60**" in words(club.board)


async def test_a_player_learns_of_a_miss_and_of_being_cashed_out(club):
    await club.deal(3)
    await club.wait(45)
    assert "You ran out of time" in words(club.panel(club.ann))
    while not club.view.find(club.ann.id).away:
        if club.view.actor and club.actor is not club.ann:
            await club.press(club.actor, "Check" if offers(club.board, "Check") else "Fold")
        else:
            await club.wait(club.view.due - club.bot.scheduler.now())
    back = club.dm(club.ann)
    assert "twice, so you're sitting out" in words(back)
    await club.wait(700)
    assert "were cashed out" in words(club.dm(club.ann))
    assert not offers(club.dm(club.ann), "I'm back")
    assert "You have left that table" in words(
        (await club.press_late(club.ann, "I'm back", back)).response.message
    )


async def test_a_busted_player_is_offered_a_rebuy_in_both_panels(club):
    club.rng.stack("Kc Kd 4c 3c 2c", "8d 6h 4d 3d 2d")
    await club.deal(2, "single-draw")
    await club.press(club.ann, "All in")
    await club.check_down()
    assert "**Bob** 0 · out of chips" in words(club.board)
    assert offers(club.panel(club.bob), "Rebuy 1,000")
    await club.press(club.bob, "Rebuy", club.dm(club.bob))
    assert await club.wallet(club.bob) == (8000, 1000)


async def test_a_bare_top_up_never_goes_past_a_full_stack(club):
    await club.deal(1)
    assert "name an amount" in told(await club.slash(club.ann, "table topup"))
    assert await club.wallet(club.ann) == (9000, 1000)
