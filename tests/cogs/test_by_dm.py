"""A hand that everyone plays by DM."""

from tests.cogs.club import offers, words


async def move_by_dm(club):
    dm = club.dm(club.actor)
    await club.press(club.actor, next(m for m in ("Check", "Call", "Stand") if offers(dm, m)), dm)


async def test_the_table_rests_until_someone_watches(club):
    await club.deal(2, clock=3600)
    await club.wait(1000)  # No token from the channel is alive now.
    for _ in range(2):
        await move_by_dm(club)
    assert "are playing by DM" in words(club.board)
    sent = len(club.env.http_requests)
    await move_by_dm(club)
    assert not [r for r in club.env.http_requests[sent:] if r.path.startswith("/channels")]

    await club.press(club.cy, "Watch here")
    await move_by_dm(club)
    assert "After first draw" in words(club.board)


async def test_the_clock_waits_for_a_dm_that_is_not_getting_through(club):
    await club.deal(2, clock=10)
    for _ in range(2):
        await move_by_dm(club)
    club.env.inject_error("PATCH", "/webhooks/*", status=429, times=None)
    club.env.settle_timeout = 0.9  # Or simcord would sit out the retries in real time.
    await move_by_dm(club)
    turn = club.view.turn
    await club.wait(14)
    assert club.view.turn == turn


async def test_the_table_wakes_for_a_player_whose_dms_close(club):
    await club.deal(2, clock=3600)
    await club.wait(1000)
    await club.press(club.ann, "Raise", club.dm(club.ann))
    await club.wait(1000)
    await club.press(club.bob, "Fold", club.dm(club.bob))
    club.close_dms(club.ann)
    await club.wait(8)
    assert offers(club.board, "Call")


async def test_the_dm_tells_of_a_refund_when_the_channel_is_gone(club):
    await club.deal(2)
    await club.bot.presenter_in(club.channel.id).abandon()
    await club.env.settle()
    assert "All chips are back" in words(club.dm(club.ann))
    assert not offers(club.dm(club.ann), "Fold")


async def test_nobody_is_folded_in_an_outage_that_nothing_announced(club):
    await club.deal(2)
    club.env.inject_error("PATCH", "*", status=429, times=None)
    club.env.settle_timeout = 0.9
    await club.wait(50)
    assert club.actor is club.ann
