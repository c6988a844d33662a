"""`/review file:`."""

import json
import re

import discord
import pytest

from bot.audit import audit
from bot.store.games import uploads
from bot.store.games.venue import UPLOADS
from bot.store.teaching import spots
from bot.ui import buttons
from bot.ui.buttons import files
from bot.ui.screens.teaching.file_report import report_screen
from bot.ui.services import file_reviews
from tests.cogs.server import labels, parts, told, words
from tests.history.stars_text import CASH, FOLDS_A_SEVEN, HOLDEM, TWO_KNOWN

pytestmark = pytest.mark.slow

BAD = CASH.replace("#7001", "#7009").replace("calls $0.50", "calls @everyone **x**")
SESSION = CASH + HOLDEM + FOLDS_A_SEVEN + BAD + FOLDS_A_SEVEN.replace("#7004", "#7005")
TABLES = ("uploads", "uploaded_hands", "uploaded_seats", "uploaded_errors")


async def send(server, text, player=None):
    result = await server.slash(player or server.ann, "review", file=("a.txt", text.encode()))
    await server.wait(1)
    return result


async def rows(server, tables=TABLES):
    return [(await server.bot.db.read(f"SELECT count(*) FROM {name}"))[0][0] for name in tables]


def menu(message):
    return next(part for part in parts(message) if isinstance(part, discord.SelectMenu))


async def test_it_reports_on_a_session_and_steps_through_the_errors(server):
    await send(server, SESSION)
    report = words(server.panel(server.ann))
    good, graded = map(
        int, re.search(r"(\d+) of (\d+) decisions good\n-# In 3 hands", report).groups()
    )
    assert f"Ann: {100 * good // graded}% accuracy" in report
    assert report.count("big blinds\n-# Folded with 7‑5‑4‑3‑2") == 2
    assert "Skipped: 1 hand of another game, 1 hand that couldn't be replayed" in report
    assert "Hand 7009" in report
    assert "@everyone" not in report
    assert "Refresh" not in labels(server.panel(server.ann))

    await server.restart()
    await server.press(server.ann, "Review", server.panel(server.ann))
    assert "**Blunder** · you folded" in words(server.panel(server.ann))
    assert "Hand 7004, in cents" in words(server.panel(server.ann))
    await server.press(server.ann, "Next error", server.panel(server.ann))
    assert "Hand 7005, in cents" in words(server.panel(server.ann))
    await server.press(server.ann, "Solve", server.panel(server.ann))
    assert "Fold" in words(server.panel(server.ann))
    assert "Blunder" not in words(server.panel(server.ann))
    assert "cents it wins" in words(server.panel(server.ann))
    await server.press(server.ann, "Why?", server.panel(server.ann))
    assert re.search(r"about [\d,.]+ cents", words(server.panel(server.ann)))
    await server.slash(server.ann, "solve")
    assert not (await spots.latest(server.bot.db, server.ann.id)).in_cents
    assert await rows(server, ("hands", "standings", "statistics", "reviews")) == [0] * 4
    assert await audit(server.settings.database) == []

    theirs = buttons.OPEN_REVIEW.id(UPLOADS.key, 1, 0)
    await server.slash(server.bob, "help")
    assert "deleted" in told(await server.send_id(server.bob, theirs, server.panel(server.bob)))
    await server.bot.db.write("DELETE FROM uploaded_errors")
    assert "differ from its list of errors" in (await audit(server.settings.database))[0]
    await server.bot.db.write("UPDATE uploaded_hands SET record = 'x'")
    assert "Upload 1 cannot be read." in await audit(server.settings.database)


async def test_a_hand_that_is_there_twice_counts_once_and_its_vote_is_in_cents(server):
    await send(server, FOLDS_A_SEVEN * 2)
    report = words(server.panel(server.ann))
    assert "of 2 decisions good\n-# In 1 hand" in report
    assert "Skipped: 1 hand already in the file" in report
    await server.press(server.ann, "Review", server.panel(server.ann))
    await server.press(server.ann, "Ask the room", server.panel(server.ann))
    tally = told(await server.press(server.bob, "Fold"))
    assert re.search(r"wins about \d+ cents", tally)
    assert "lost 100 cents" in tally


async def test_in_a_dm_it_asks_whose_play_to_grade_if_several_are_known(server):
    user = server.users[server.ann.id]
    await user.slash("review", file=("a.phh", TWO_KNOWN.encode()))
    asked = server.dm_answer(server.ann)
    assert [option.label for option in menu(asked).options] == ["Bo", "*Cy*"]
    await user.select(asked, [menu(asked).options[1].value], custom_id=menu(asked).custom_id)
    await server.wait(1)
    report = server.dm_answer(server.ann)
    assert r"\*Cy\*: 100% accuracy" in words(report)
    assert [option.label for option in menu(report).options] == ["Bo"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (CASH * 1001, "1,001 hands of 2"),
        (HOLDEM, "Every hand in that file is of another game"),
        (BAD, "No hand in that file could be replayed"),
        (TWO_KNOWN.replace("7c5d4h3s2c", "?" * 10).replace("KcKdQhJs9c", "?" * 10), "five cards"),
    ],
    ids=range(4),
)
async def test_a_file_that_is_no_use_is_refused_and_not_kept(server, text, said):
    assert said in told(await send(server, text))
    assert await rows(server) == [0] * 4


async def test_nobody_in_a_hand_without_hints_gets_an_answer(server):
    await server.deal(2)
    assert "You're in a hand" in told(await send(server, CASH))
    assert await rows(server) == [0] * 4


async def test_files_go_after_three_more_or_a_day_or_forget_me(server):
    await send(server, FOLDS_A_SEVEN)
    first = server.panel(server.ann)
    for _ in range(uploads.KEPT_FILES):
        await send(server, FOLDS_A_SEVEN)
    assert "deleted" in told(await server.press(server.ann, "Review", first))
    await send(server, FOLDS_A_SEVEN, server.bob)
    assert (await rows(server))[0] == 4
    await server.slash(server.ann, "forget-me")
    await server.send_id(server.ann, buttons.FORGET_ME.id(), server.panel(server.ann))
    await server.wait(22 * 3600)
    assert (await rows(server))[:2] == [1, 1]
    await server.wait(2 * 3600)
    assert await rows(server) == [0] * 4
    await send(server, FOLDS_A_SEVEN)
    assert "deleted" in told(await server.press(server.ann, "Review", first))


def test_accuracy_is_rounded_down_so_that_100_percent_means_no_error():
    ann = uploads.Subject(1, "Ann", key=1, hands=100)
    error = uploads.Error(1, 0, 3.0, "blunder", False, "Folded with 7-5-4-3-2")
    report = uploads.Report(ann, [ann], 100, {}, "", done=100, graded=300, good=299, errors=[error])
    assert "Ann: 99% accuracy" in json.dumps(report_screen(report).components)


async def test_a_button_of_a_deleted_file_does_not_stop_the_grading_of_another(server, monkeypatch):
    monkeypatch.setattr(file_reviews, "BETWEEN_HANDS", 60)
    await send(server, FOLDS_A_SEVEN + FOLDS_A_SEVEN.replace("#7004", "#7005"))
    report = server.panel(server.ann)
    assert "deleted" in told(await server.send_id(server.ann, files.GO_ON.id(999), report))
    await server.wait(130)
    assert (await uploads.report(server.bot.db, server.ann.id, 1)).done == 2


async def test_a_last_grade_that_lands_during_a_refresh_is_shown(server, monkeypatch):
    monkeypatch.setattr(file_reviews, "BETWEEN_HANDS", 60)
    await send(server, FOLDS_A_SEVEN)
    read_report = uploads.report

    async def overtaken(db, user, number):
        report = await read_report(db, user, number)
        await uploads.add_grades(db, number, 2, [])
        return report

    monkeypatch.setattr(uploads, "report", overtaken)
    await server.press(server.ann, "Refresh", server.panel(server.ann))
    await server.wait(61)
    assert "Refresh" not in labels(server.panel(server.ann))
