"""An answer waits only so long for hands to be graded, and old marks outlast a new expert."""

import asyncio

from bot.store.teaching import puzzles, reviews
from bot.teaching import grading
from bot.teaching.grades import judge
from tests.standin import scenario

HANDS = 8


@scenario
async def test_a_long_sitting_is_graded_from_its_end_and_stats_go_on(scene, monkeypatch):
    guest, _ = await scene.table(game="single-draw")
    await scene.play(HANDS, folds=0)
    venue, summary = scene.view().address.venue, grading.summary

    def slow_summary(hand, user):
        loop._now += 0.22 * grading.GRADING_TIME
        return summary(hand, user)

    loop = asyncio.get_running_loop()
    monkeypatch.setattr(grading, "summary", slow_summary)
    await guest.slash("table leave")
    await scene.wait(10)
    assert any("Accuracy in your last 5 hands" in each.text for each in guest.private)
    assert await reviews.ungraded(scene.bot.db, venue, guest.id) == [3, 2, 1]

    await guest.slash("stats")
    await scene.wait(10)
    assert await reviews.ungraded(scene.bot.db, venue, guest.id) == []


@scenario
async def test_an_answer_keeps_its_mark_if_the_expert_now_plays_it(scene):
    guest, db = scene.guest(), scene.bot.db
    await guest.slash("puzzle", daily=True)
    await scene.wait(2)
    attempt = await puzzles.attempt(db, guest.id, 1)
    view = attempt.puzzle.position.view()
    best = judge(view, view.own_turn().passive).best.action
    await puzzles.answer(db, guest.id, attempt, best, False)
    await guest.slash("puzzle", daily=True)
    await scene.wait(2)
    assert "marked wrong, but the expert would now do the same" in guest.private[-1].text
    assert "Better" not in guest.private[-1].text
