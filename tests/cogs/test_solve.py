"""`/solve`, the buttons that lead to it, and the rule against outside help."""

import pytest

from bot.audit import audit
from bot.store.people import forget_me
from bot.store.teaching import spots as stored
from bot.teaching import spots
from bot.teaching.outside_help import IN_A_HAND
from bot.ui.buttons import spots as ids
from bot.ui.ids import Button, make_id
from tests.cogs.league import pick
from tests.cogs.server import labels, told, words
from tests.cogs.test_puzzles import answer, newest
from tests.cogs.test_reviews import JUNK, SEVEN, fold_a_seven, shows
from tests.cogs.test_tournament import begin

pytestmark = pytest.mark.slow

ANSWERED = "How often the expert does it"


async def tap(server, *starts, **typed):
    """Ann presses each in turn, and fills in the box that the last one opens."""
    for start in starts:
        result = await server.press(server.ann, start, server.panel(server.ann))
    if typed:
        result = await server.ann.submit_modal(result, typed)
    return result


def screen(server):
    return words(server.panel(server.ann))


async def ask(server, player, line="hu K7432"):
    return told(await server.slash(player, "solve", spot=line))


async def test_a_hand_is_tapped_through_with_a_draw_new_cards_and_back(server):
    await server.slash(server.ann, "solve")
    await pick(server, server.ann, "Players", "2 players")
    await pick(server, server.ann, "Your seat", "Your seat: Big blind")
    assert "That is 4 cards" in told(await tap(server, "Type your cards", cards="k743"))
    await tap(server, "Type your cards", cards="k-7-4-3-2")
    assert "What did the button do?" in screen(server)
    await tap(server, "Raise")
    facing = screen(server)
    assert "**Raise to 30 · " in facing
    assert "**Button, probably:** pat " in facing
    await tap(server, "Why?")
    assert "one-card draw to 7" in screen(server)
    await tap(server, "Back", "Call")
    assert "**Throw K · 100%" in screen(server)
    await tap(server, "Draw 1", thrown="K", drawn="5")
    assert "How many did the button draw?" in screen(server)
    await server.restart()
    await tap(server, "Draw 2")
    assert ANSWERED in screen(server)
    assert "7-5 low" in screen(server)
    await tap(server, "Cards", cards="QQ732")
    assert "pair of queens" in screen(server)
    assert "drew 2" in screen(server)
    await tap(server, "Bet", "Fold")
    assert "**The hand is over.** Press **Back**" in screen(server)
    await tap(server, "Restart", "Cards", cards="K7432")
    await tap(server, "Raise")
    assert screen(server) == facing
    assert not server.public
    assert await audit(server.settings.database) == []


async def test_the_table_is_chosen_and_remembered_and_any_raise_can_be_typed(server):
    await server.slash(server.ann, "solve")
    await pick(server, server.ann, "Game", "Single Draw, no-limit")
    await pick(server, server.ann, "Your seat", "Your seat: Big blind")
    stakes = {"stack": "40", "ante": "1.5", "ante_each": "", "big_blind": "10"}
    assert "not both" in told(await tap(server, "Change", **stakes | {"ante_each": "1"}))
    await tap(server, "Change", **stakes)
    table = screen(server)
    assert "**40 big blinds**\n-# Blinds 5/10, big-blind ante 15" in table
    await tap(server, "Type your cards", cards="J9542")
    assert "Folds to me" not in labels(server.panel(server.ann))
    assert "too much" in told(await tap(server, "Folds to button", "Raise…", amount="41bb"))
    await tap(server, "Raise…", amount="2.7bb")
    assert "3 fold, Button raises to 27" in screen(server)
    assert told(await server.slash(server.ann, "solve")) == table


async def test_a_late_tap_acts_on_the_screen_that_it_was_made_on(server):
    await ask(server, server.ann, "K7432 bb")
    before = server.panel(server.ann)
    await tap(server, "Fold")
    once = screen(server)
    await server.press_late(server.ann, "Fold", before)
    assert screen(server) == once
    assert "What did the hijack do?" in once


async def test_a_spot_is_its_owners_and_is_capped_expired_and_forgotten(server, monkeypatch):
    db, now = server.bot.db, server.bot.scheduler.now()
    monkeypatch.setattr(stored, "MOST_EACH", 3)
    bobs = await stored.keep(db, server.bob.id, spots.usual(), now)
    await ask(server, server.ann, "K7432 bb")
    first = server.panel(server.ann)
    assert "has gone" in told(await server.send_id(server.ann, ids.SET_UP.id(bobs), first))
    await tap(server, "Fold", "Fold", "Fold")
    assert "has gone" in told(await server.press_late(server.ann, "Call", first))
    await stored.expire(db, now + stored.DAYS_KEPT * 86_400)
    assert await db.read("SELECT user_id FROM spots") == [(server.ann.id,)] * 3
    await forget_me.erase(db, server.ann.id, now)
    assert not await db.read("SELECT 1 FROM spots")


async def test_the_audit_finds_a_damaged_spot(server):
    await ask(server, server.ann, "K7432 bb")
    await server.bot.db.write("UPDATE spots SET position = '['")
    assert await audit(server.settings.database) == ["Spot 1 cannot be read."]


async def test_a_reviews_position_opens_for_its_player_alone_and_agrees_with_it(server):
    await fold_a_seven(server)
    await server.slash(server.ann, "review")
    await tap(server, "Next", "Next")
    review = server.panel(server.ann)
    better = words(review).split("Better: **")[1].split("**")[0]
    button = ids.FROM_REVIEW.id(server.guild.id, 1, 5)
    opened = told(await tap(server, "Solve"))
    assert f"**{better.capitalize()} · " in opened
    assert len(shows(opened, SEVEN)) == 5
    assert not shows(opened, JUNK)
    assert server.panel(server.ann).id != review.id
    assert "only your own" in told(await server.send_id(server.cy, button, server.board))
    assert "no longer works" in told(await server.send_id(server.bob, button, server.board))


async def test_a_puzzle_opens_only_once_its_own_player_has_answered(server):
    await server.slash(server.ann, "puzzle", daily=True)
    button = ids.FROM_PUZZLE.id((await newest(server, server.ann)).id)
    puzzle = server.panel(server.ann)
    assert "Answer the puzzle first" in told(await server.send_id(server.ann, button, puzzle))
    await answer(server, server.ann)
    assert ANSWERED in told(await tap(server, "Solve"))
    await server.slash(server.bob, "puzzle", daily=True)
    assert "has gone" in told(await server.send_id(server.bob, button, server.panel(server.bob)))


async def test_nobody_in_a_cash_hand_is_answered_by_command_dm_or_any_button(server):
    await server.deal(3)
    player = server.actor
    assert await ask(server, player) == IN_A_HAND
    assert told(await server.slash(player, "solve")) == IN_A_HAND
    assert told(await server.users[player.id].slash("solve", spot="hu K7432")) == IN_A_HAND
    for each in (each for each in vars(ids).values() if isinstance(each, Button)):
        custom_id = make_id(each.verb, *[1] * max(each._lengths))
        assert told(await server.send_id(player, custom_id, server.board)) == IN_A_HAND, each.verb
        await server.wait(0.6)
    assert ANSWERED in await ask(server, server.players[3])
    await server.press(player, "Fold")
    assert ANSWERED in await ask(server, player)
    last = server.actor
    assert await ask(server, last) == IN_A_HAND
    await server.press(last, "Fold")
    for each in server.players[:3]:
        assert ANSWERED in await ask(server, each)


async def test_a_table_with_hints_allows_it(server):
    await server.deal(2, hints=True)
    assert ANSWERED in await ask(server, server.actor)


async def test_a_tournament_hand_does_not(server):
    await begin(server, [server.ann, server.bob])
    assert await ask(server, server.ann) == await ask(server, server.bob) == IN_A_HAND
    assert ANSWERED in await ask(server, server.cy)
