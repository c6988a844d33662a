"""`/puzzle`, the daily puzzle, and their leaderboards."""

import sqlite3
from contextlib import closing

import pytest

from bot.audit import audit
from bot.cards import DECK
from bot.opponents.expert import choices
from bot.opponents.hint import usual_move
from bot.store.teaching import puzzles
from bot.teaching.grades import judge
from bot.teaching.puzzles import solves
from bot.ui.card_text import card_label
from tests.cogs.league import pick
from tests.cogs.server import buttons, labels, told, words
from tests.cogs.test_reviews import fold_a_seven

pytestmark = pytest.mark.slow

ALL_CARDS = [*map(card_label, DECK)]
DAY = 86_400
PLAIN = {"fold": "Fold", "check": "Check", "call": "Call", "draw": "Stand pat"}


async def newest(server, player):
    [(number,)] = await server.bot.db.read(
        "SELECT max(id) FROM puzzles WHERE user_id = ?", player.id
    )
    return await puzzles.attempt(server.bot.db, player.id, number)


async def answer(server, player, right=True, where=None):
    """Presses the buttons of the best move, or of one that is wrong."""
    screen = where or server.panel
    view = (await newest(server, player)).puzzle.position.view()
    action = usual_move(view, options := choices(view)).action
    if not right:
        others = [m.action for m in options if m.action.kind != "raise"]
        least = [m.action for m in options if m.action.amount == view.own_turn().least > 0]
        action = next(each for each in others + least if not solves(judge(view, each)))
    for card in action.cards:
        await server.press(player, card_label(card), screen(player))
    if action.kind == "raise":
        raises = [each for each in buttons(screen(player)) if ":3:" in each.custom_id[-8:]]
        nearest = min(raises, key=lambda b: abs(int(b.custom_id.split(":")[-1]) - action.amount))
        await server.press(player, nearest.label, screen(player), exactly=True)
    else:
        await server.press(player, "Draw" if action.cards else PLAIN[action.kind], screen(player))
    return words(screen(player))


async def daily(server, player, right=True):
    await server.slash(player, "puzzle", daily=True)
    return await answer(server, player, right)


async def test_a_rating_rises_and_falls_and_the_themes_take_turns(server):
    await server.slash(server.ann, "puzzle")
    ratings, themes = [1000], set()
    for right in (True, True, False, True, False, True):
        assert "Find the best move" in words(server.panel(server.ann))
        outcome = await answer(server, server.ann, right)
        ratings.append((await puzzles.puzzler(server.bot.db, server.ann.id)).rating)
        assert ("**Right.**" if right else "Better: **") in outcome
        assert f"Rating {ratings[-1]}" in outcome
        assert (ratings[-1] > ratings[-2]) == right
        themes.add((await newest(server, server.ann)).puzzle.theme)
        await server.press(server.ann, "Next puzzle", server.panel(server.ann))
    assert len(themes) == 6
    assert not server.public
    assert await audit(server.settings.database) == []


async def test_it_cannot_be_swapped_or_answered_twice_even_across_a_restart(server):
    asked = told(await server.slash(server.ann, "puzzle"))
    first = server.panel(server.ann)
    await server.restart()
    assert told(await server.slash(server.ann, "puzzle")) == asked
    outcome = await answer(server, server.ann, right=False)
    for label in labels(first):
        result = await server.press_late(server.ann, label, first)
        assert words(result.response.message) == outcome


async def test_it_shows_only_the_solvers_cards_and_uploads_nothing_for_a_mark(server):
    await server.slash(server.ann, "puzzle")
    draws = 0
    for _ in range(3):
        view = (await newest(server, server.ann)).puzzle.position.view()
        own, drawing = {*map(card_label, view.cards)}, view.own_turn().drawing
        assert len(server.panel(server.ann).attachments) == (not drawing)
        assert {card for card in ALL_CARDS if card in words(server.panel(server.ann))} == own
        if drawing:
            draws += 1
            for _ in range(2):
                await server.press(server.ann, card_label(view.cards[0]), server.panel(server.ann))
                assert not server.panel(server.ann).attachments
        outcome = await answer(server, server.ann)
        assert {card for card in ALL_CARDS if card in outcome} == own
        assert server.panel(server.ann).attachments
        await server.press(server.ann, "Next puzzle", server.panel(server.ann))
    assert draws


async def test_it_works_in_a_dm_and_stays_off_the_servers_leaderboard(server):
    await server.users[server.ann.id].slash("puzzle")
    assert "Right" in await answer(server, server.ann, where=server.dm_answer)
    await server.slash(server.bob, "leaderboard")
    assert "No ratings yet" in await pick(server, server.bob, "Measure", "Puzzle rating")


async def test_the_daily_puzzle_is_the_same_for_all_with_one_attempt(server):
    asked = told(await server.slash(server.ann, "puzzle", daily=True))
    assert told(await server.slash(server.bob, "puzzle", daily=True)) == asked
    missed = await answer(server, server.ann, right=False)
    assert told(await server.slash(server.ann, "puzzle", daily=True)) == missed
    await server.wait(DAY)
    assert told(await server.slash(server.ann, "puzzle", daily=True)) != asked


async def test_a_streak_ends_with_a_miss_or_a_day_left_out(server):
    for right, gap, streak in ((1, 1, 1), (1, 1, 2), (0, 1, 0), (1, 1, 1), (1, 2, 2), (1, 1, 1)):
        assert f"Streak: {streak} day" in await daily(server, server.ann, right)
        assert await audit(server.settings.database) == []
        await server.wait(gap * DAY)


async def test_a_result_is_posted_once_and_spoils_nothing(server):
    await daily(server, server.ann)
    await server.wait(DAY)
    await daily(server, server.ann)
    await server.press(server.ann, "Share result", server.panel(server.ann))
    assert words(server.board) == "**Ann**\nDaily puzzle, 2 Jan: ✅ solved · 🔥 2 days in a row"
    assert "already" in told(await server.press(server.ann, "Share", server.panel(server.ann)))
    assert "Find the best move" in told(await server.press(server.bob, "Try today's"))
    assert len(server.public) == 1


async def test_the_leaderboard_ranks_ratings_and_live_streaks(server):
    for player, right in ((server.ann, False), (server.bob, True)):
        await server.slash(player, "puzzle")
        await answer(server, player, right)
        await daily(server, player, right)
    await server.slash(server.ann, "leaderboard")
    ratings = await pick(server, server.ann, "Measure", "Puzzle rating")
    assert ratings.index("🥇 **Bob** 10") < ratings.index("🥈 **Ann** 9")
    streaks = await pick(server, server.ann, "Measure", "Puzzle streak")
    assert "🥇 **Bob** 1 day" in streaks
    assert "Ann" not in streaks
    await server.wait(2 * DAY)
    await server.slash(server.ann, "leaderboard")
    assert "No streaks" in await pick(server, server.ann, "Measure", "Puzzle streak")
    assert "Net chips" in await pick(server, server.ann, "Measure", "Net chips")


async def test_an_admin_has_it_posted_once_a_day_until_it_is_turned_off(server, admin):
    await server.slash(admin, "admin daily-puzzle")
    await server.wait(DAY + 10)
    await server.restart()
    await server.wait(7200)
    assert [words(each).splitlines()[0] for each in server.public] == [
        "**Daily challenge, 1 Jan** · no scores",
        "### Daily challenge, 2 Jan",
    ]
    assert "2 Jan" in told(await server.press(server.ann, "Find the best move"))
    await server.slash(admin, "admin daily-puzzle", post="off")
    await server.wait(DAY)
    assert len(server.public) == 2


@pytest.mark.parametrize(
    ("status", "code", "posts"), [(503, 0, 3), (403, 50013, 2), (404, 10003, 1)]
)
async def test_a_post_that_fails_is_tried_again_only_if_that_can_help(
    server, admin, status, code, posts
):
    await server.slash(admin, "admin daily-puzzle")
    path = f"/channels/{server.channel.id}/messages"
    server.env.inject_error("POST", path, status=status, code=code, times=1)
    await server.wait(2 * DAY + 10)
    assert len(server.public) == posts


async def test_a_blunder_comes_back_once_after_three_days(server):
    await fold_a_seven(server)
    await server.slash(server.ann, "table close")
    await server.wait(2 * DAY)
    assert "second try" not in told(await server.slash(server.ann, "puzzle"))
    await answer(server, server.ann)
    await server.wait(DAY + 60)
    asked = told(await server.slash(server.ann, "puzzle"))
    assert "second try" in asked
    assert "7-5 low, number 1" in asked
    assert "Not rated" in await answer(server, server.ann)
    for _ in range(2):
        assert "second try" not in told(await server.slash(server.ann, "puzzle"))
        await answer(server, server.ann)


async def learn_a_little(server):
    await fold_a_seven(server)
    await server.slash(server.ann, "table close")
    await server.slash(server.ann, "puzzle")
    await answer(server, server.ann)
    await daily(server, server.ann)


async def test_forget_me_takes_it_all(server):
    await learn_a_little(server)
    puzzle = server.panel(server.ann)
    await server.slash(server.ann, "forget-me")
    await server.press(server.ann, "Forget me", server.panel(server.ann))
    for table in ("reviews", "review_errors", "puzzlers", "puzzles", "puzzle_names"):
        assert await server.bot.db.read(f"SELECT * FROM {table}") == [], table
    assert await audit(server.settings.database) == []
    assert "has gone" in told(await server.press(server.ann, "Share result", puzzle))


async def test_the_audit_finds_each_planted_fault(server, tmp_path):
    await learn_a_little(server)
    faults = {
        "UPDATE reviews SET good = good + 1": "differs from its list of errors",
        "INSERT INTO reviews VALUES (5, 5, 5, '', 0, 0)": "who wasn't in it",
        "UPDATE puzzlers SET rating = rating + 1": "puzzle rating of player",
        "UPDATE puzzlers SET streak = 2": "streak of player",
        "UPDATE puzzlers SET streak = 0": "streak of player",
        "UPDATE puzzles SET position = '{' WHERE kind = 'rated'": "cannot be read",
        "UPDATE review_errors SET seat = NULL": "only part of its round and seat",
        "UPDATE puzzles SET kind = 'drill' WHERE kind = 'rated'": "though it was not rated",
        "UPDATE puzzles SET chosen_theme = 'any'": "not of the theme that was chosen",
        "DELETE FROM daily_puzzles": "not the daily puzzle",
        "DELETE FROM puzzlers": "missing row of puzzlers",
    }
    for fault, finding in faults.items():
        copy = tmp_path / "copy.db"
        with (
            closing(sqlite3.connect(server.settings.database)) as db,
            closing(sqlite3.connect(copy, isolation_level=None)) as broken,
        ):
            db.backup(broken)
            broken.execute(fault)
        assert finding in " ".join(await audit(copy)), fault
