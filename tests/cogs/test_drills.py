"""Choosing and skipping puzzles, a person's leaks, and practice with a stack and an ante."""

import pytest

from bot.audit import audit
from bot.store.teaching import puzzles
from bot.ui import buttons as ids
from bot.ui.buttons import drills
from bot.ui.card_text import card_label
from tests.cogs.server import buttons, labels, told, words
from tests.cogs.test_puzzles import DAY, answer, newest
from tests.cogs.test_reviews import fold_a_seven

pytestmark = pytest.mark.slow

QUICK = {"theme": "short-stacks", "game": "single-draw"}


async def kind_of_newest(server):
    puzzle = (await newest(server, server.ann)).puzzle
    return {"theme": puzzle.theme, "game": puzzle.position.rules.game}


async def press(server, label):
    return await server.press(server.ann, label, server.panel(server.ann))


async def test_a_choice_is_kept_by_next_and_skip_across_a_restart_and_is_not_rated(server):
    asked = told(await server.slash(server.ann, "puzzle", **QUICK))
    assert "Not rated · Short stacks" in asked
    assert " bb" in asked
    assert "Solve" not in labels(server.panel(server.ann))
    await server.restart()
    assert "Not rated" in await answer(server, server.ann)
    seen = {(await newest(server, server.ann)).puzzle}
    for label in ("Next puzzle", "Skip"):
        await press(server, label)
        assert await kind_of_newest(server) == QUICK
        seen.add((await newest(server, server.ann)).puzzle)
    assert len(seen) == 3
    await answer(server, server.ann, right=False)
    assert (await puzzles.puzzler(server.bot.db, server.ann.id))[:2] == (1000, 0)
    assert await audit(server.settings.database) == []
    own = (await newest(server, server.ann)).puzzle.position.cards
    solved = told(await press(server, "Solve"))
    assert "%" in solved
    assert all(card_label(card) in solved for card in own)


async def test_a_skipped_rated_puzzle_costs_nothing_and_is_the_next_rated_one(server):
    asked = told(await server.slash(server.ann, "puzzle"))
    await press(server, "Skip")
    assert "Not rated" in words(server.panel(server.ann))
    await answer(server, server.ann)
    assert (await puzzles.puzzler(server.bot.db, server.ann.id))[:2] == (1000, 0)
    await press(server, "Rated")
    assert words(server.panel(server.ann)) == asked
    assert told(await server.slash(server.ann, "puzzle")) == asked


async def test_the_daily_puzzle_cannot_be_skipped(server):
    asked = told(await server.slash(server.ann, "puzzle", daily=True))
    panel = server.panel(server.ann)
    assert "Skip" not in labels(panel)
    skip = drills.SKIP_PUZZLE.id((await newest(server, server.ann)).id)
    await server.send_id(server.ann, skip, panel)
    assert words(server.panel(server.ann)) == asked


async def test_a_choice_that_cannot_be_met_says_why_and_sets_nothing(server):
    for options, why in (
        ({"theme": "between-draws", "game": "single-draw"}, "Single Draw has one draw"),
        ({"theme": "opening", "daily": True}, "same for everyone"),
    ):
        assert why in told(await server.slash(server.ann, "puzzle", **options))
    assert await server.bot.db.read("SELECT * FROM puzzles") == []


async def test_a_blunder_that_is_skipped_does_not_come_again(server):
    await fold_a_seven(server)
    await server.slash(server.ann, "table close")
    await server.wait(3 * DAY + 60)
    assert "second try" in told(await server.slash(server.ann, "puzzle"))
    await press(server, "Skip")
    assert (await newest(server, server.ann)).kind == "rated"


@pytest.mark.parametrize("stored_without_places", [False, True])
async def test_a_leak_leads_to_its_hand_and_its_drill(server, stored_without_places):
    await fold_a_seven(server)
    stats = told(await server.slash(server.ann, "stats"))
    assert "**Accuracy**" in stats
    if stored_without_places:
        await server.bot.db.write(
            "UPDATE review_errors SET phase = NULL, seat = NULL, theme = NULL"
        )
        assert told(await server.slash(server.ann, "stats")) == stats
    await press(server, "Your leaks")
    leaks = server.panel(server.ann)
    assert "1. **After the draw, button**\n-# Folding too much" in words(leaks)
    assert "**Blunder** · you folded" in told(await server.press(server.ann, "#1", leaks))
    await server.press(server.ann, "Drill", leaks)
    assert await kind_of_newest(server) == {"theme": "calling-down", "game": "single-draw"}
    assert told(await server.press(server.ann, "Statistics", leaks)) == stats
    assert await audit(server.settings.database) == []


async def test_nobody_else_is_shown_a_leak(server):
    await fold_a_seven(server)
    await server.slash(server.ann, "stats")
    [leaks] = [each for each in buttons(server.panel(server.ann)) if each.label == "Your leaks"]
    await server.slash(server.bob, "stats", player=server.ann)
    assert labels(server.panel(server.bob)) == ["More figures"]
    pressed = await server.send_id(server.bob, leaks.custom_id, server.panel(server.bob))
    assert "Folding too much" not in told(pressed)


def stakes(server):
    hand = server.view.hand
    return hand.lineup.stacks, sum(hand.lineup.antes), server.view.options.usual_buy_in


@pytest.mark.parametrize("stack", [12, 300])
async def test_play_takes_a_stack_and_an_ante_which_play_again_keeps(server, stack):
    await server.slash(server.ann, "play", game="single-draw", stack=stack, ante=1.5)
    asked = (10 * stack, 10 * stack), 15, 10 * stack
    assert stakes(server) == asked
    await server.slash(server.ann, "table close")
    assert await server.bot.db.read("SELECT * FROM standings") == []
    assert await audit(server.settings.database) == []
    await server.press(server.ann, "Play again")
    assert stakes(server) == asked


async def test_a_play_again_button_without_stakes_gives_the_usual_ones(server):
    await server.slash(server.ann, "help")
    again = ids.PLAY_AGAIN.id("single-draw", "no-limit", "solid", 1, 0)
    await server.send_id(server.ann, again, server.panel(server.ann))
    assert stakes(server) == ((1000, 1000), 0, 1000)


async def test_stakes_that_cannot_be_played_say_why_and_open_no_table(server):
    for options, why in (
        ({"stack": 1}, "from 2 to 1,000"),
        ({"stack": 1001}, "from 2 to 1,000"),
        ({"ante": -1.0}, "from 0 to 5"),
        ({"ante": 0.25}, "steps of 0.1"),
        ({"stack": 3, "ante": 2.0}, "whole stack"),
    ):
        assert why in told(await server.slash(server.ann, "play", **options))
    assert not server.bot.lobby.tables
