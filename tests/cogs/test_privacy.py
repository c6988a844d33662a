"""`/forget-me`."""

import sqlite3
from contextlib import closing

from bot.director.audit import audit
from tests.cogs.club import HAND_PAUSE, told, words


async def forget(club, player):
    question = (await club.slash(player, "forget-me")).response
    assert question.ephemeral
    await club.press(player, "Forget me", question.message)
    assert "You are forgotten" in words(club.panel(player))


def traces(club, player):
    """Whether the id or name is in any row, and whether it is anywhere in the files' bytes."""
    path = club.settings.database
    with closing(sqlite3.connect(path)) as db:
        rows = "\n".join(db.iterdump())
    raw = b"".join(file.read_bytes() for file in path.parent.glob("lowball.db*"))
    texts = (str(player.id), player.name)
    forms = (*map(str.encode, texts), player.id.to_bytes(8))
    return any(text in rows for text in texts), any(form in raw for form in forms)


async def test_a_person_is_removed_from_every_server_and_the_books_balance(club):
    club.ann = club.players[2] = gone = club.member("Zebediah")  # Host, and the first big blind.
    elsewhere = club.env.create_guild("Other")
    await elsewhere.add_member(club.users[gone.id]).slash(
        elsewhere.create_text_channel("general"), "daily"
    )
    await club.deal(3)
    await club.check_down()
    await club.press(gone, "Leave")
    assert traces(club, gone) == (True, True)
    await forget(club, gone)
    assert traces(club, gone) == (False, False)
    assert await audit(club.settings.database) == []

    assert "Zebediah" not in words(club.board) + told(await club.slash(club.bob, "leaderboard"))
    assert "Anonymous 2" in told(await club.slash(club.bob, "hand"))
    await club.restart()
    await club.wait(HAND_PAUSE)
    await club.check_down()
    assert club.view.turn.hand == 2
    assert await audit(club.settings.database) == []


async def test_it_is_no_way_to_a_fresh_bankroll_or_a_second_daily(club):
    await club.slash(club.ann, "daily")
    for _ in range(2):
        await forget(club, club.ann)
        assert "You've had today's" in told(await club.slash(club.ann, "daily"))
        assert await club.wallet(club.ann) == (0, 0)
    await club.wait(86_400)
    await forget(club, club.ann)
    await club.slash(club.ann, "daily")
    assert await club.wallet(club.ann) == (1000, 0)
    assert await audit(club.settings.database) == []


async def test_it_is_refused_while_seated_even_if_asked_before_sitting(club):
    question = (await club.slash(club.ann, "forget-me")).response.message
    await club.deal(2)
    assert "still at a table" in told(await club.slash(club.ann, "forget-me"))
    assert "still at a table" in told(await club.press(club.ann, "Forget me", question))
    assert await club.wallet(club.ann) == (9000, 1000)


async def test_cancel_deletes_nothing(club):
    await club.slash(club.ann, "daily")
    await club.press(club.ann, "Cancel", (await club.slash(club.ann, "forget-me")).response.message)
    assert words(club.panel(club.ann)) == "Nothing was deleted."
    assert await club.wallet(club.ann) == (11_000, 0)


async def test_it_works_in_a_dm(club):
    await club.slash(club.ann, "balance")
    user = club.users[club.ann.id]
    await club.press(club.ann, "Forget me", (await user.slash("forget-me")).response.message)
    assert await club.wallet(club.ann) == (0, 0)
