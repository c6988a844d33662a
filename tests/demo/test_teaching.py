"""The lesson, puzzles and a review in the demo's DM, each on one screen of a 390 by 720 phone."""

import re

import pytest
from playwright.sync_api import expect

from bot.cards import DECK
from bot.store.games.hands import PAGE
from bot.teaching.themes import NAMES
from bot.ui.card_text import card_label, emoji_name
from tests.cogs.test_lesson import PRESSES
from tests.demo.browser import (
    CARD,
    IN_CHROMIUM,
    dm,
    dm_panel,
    fits,
    go_to,
    mark,
    press,
    private_panel,
    slash,
    stay_in_until,
)

pytestmark = IN_CHROMIUM


@pytest.fixture
def page(demo):
    with demo(3, width=390, height=720) as opened:
        go_to(opened, "DM")
        yield opened


def page_through_review(page, name):
    press(page, "Review", dm_panel(page))
    expect(dm_panel(page)).to_contain_text("Decision 1 of")
    decisions = int(re.search(r"Decision 1 of (\d+)", dm_panel(page).inner_text())[1])
    for number in range(1, decisions + 1):
        if number > 1:
            press(page, re.compile("^Next$"), dm_panel(page))
        expect(dm_panel(page)).to_contain_text(f"Decision {number} of {decisions}")
        expect(dm_panel(page).get_by_alt_text("Pot")).to_be_visible()
        fits(page, f"{name}-{number}")


def tap_card(page, label):
    """No button may move, or the next tap would miss."""

    def places():
        return [each.bounding_box() for each in dm_panel(page).locator(".button").all()[:-1]]

    [card] = [card for card in DECK if card_label(card).startswith(label)]
    before = places()
    mark(page, re.compile(f"{label}|{emoji_name(card)}"), dm_panel(page))
    expect(dm_panel(page)).to_contain_text("To throw")
    assert places() == before


@pytest.mark.long
def test_the_lesson_ends_in_a_game_whose_hand_is_reviewed(page):
    slash(page, "learn", within=dm(page))
    for number, label in enumerate(PRESSES):
        fits(page, f"lesson-{number:02}")
        if CARD.search(label):
            tap_card(page, label)
        else:
            press(page, re.compile(f"^{label}"), dm_panel(page))
    fits(page, "lesson-end")
    press(page, "Triple Draw", dm_panel(page))
    stay_in_until(page, dm_panel(page).get_by_role("button", name="Review"), dm_panel(page))
    page_through_review(page, "review")
    press(page, "Next hand", dm_panel(page))
    expect(dm_panel(page)).to_contain_text("Your turn")  # Its coming would close the menu.
    press(page, "More", dm_panel(page))
    press(page, "Leave", dm_panel(page))
    expect(dm_panel(page)).to_contain_text("Accuracy this sitting")
    fits(page, "sitting")


def test_puzzles_and_their_answers(shared_page, repeats):
    """The long run has one of every theme. The last is the daily puzzle."""
    page, count = shared_page, repeats(3, long=11)
    go_to(page, "DM")
    slash(page, "puzzle", within=dm(page))
    for number in range(count):
        expect(dm_panel(page)).to_contain_text("Find the best move")
        fits(page, f"puzzle-{number}")
        press(page, re.compile("^(Check|Fold|Stand pat)"), dm_panel(page))
        expect(dm_panel(page)).to_contain_text(re.compile("Right|Not this time"))
        fits(page, f"puzzle-{number}-answer")
        if number < count - 1:
            press(page, "Daily puzzle" if number == count - 2 else "Next puzzle", dm_panel(page))


@pytest.mark.long
@pytest.mark.parametrize(
    ("theme", "game"),
    [("three-way", "triple-draw"), ("three-way", "single-draw"), ("short-stacks", "single-draw")],
)
def test_the_drills_with_the_most_to_show(shared_page, theme, game):
    page = shared_page
    go_to(page, "DM")
    slash(page, "puzzle", within=dm(page), theme=NAMES[theme], game=game)
    for number in range(2):
        expect(dm_panel(page)).to_contain_text(f"Not rated · {NAMES[theme]}")
        fits(page, f"{theme}-{game}-{number}")
        press(page, "Fold" if number else "Skip", dm_panel(page))
    expect(dm_panel(page)).to_contain_text(re.compile("Right|Not this time"))
    fits(page, f"{theme}-{game}-answer")


@pytest.mark.long
def test_leaks_after_a_short_stacked_game(page):
    slash(page, "play", within=dm(page), opponents=2, stack=30, ante=1)
    for _ in range(2):
        onward = dm_panel(page).get_by_role("button", name=re.compile("Next hand|Rebuy"))
        stay_in_until(page, onward, dm_panel(page))
        press(page, re.compile("Next hand|Rebuy"), dm_panel(page))
    slash(page, "stats", within=dm(page))
    expect(dm_panel(page)).to_contain_text("Accuracy")
    fits(page, "stats")
    press(page, "Your leaks", dm_panel(page))
    expect(dm_panel(page)).to_contain_text("Costliest habit")
    fits(page, "leaks")


def test_help_in_a_dm_and_on_a_server(shared_page):
    page = shared_page
    go_to(page, "DM")
    slash(page, "help", within=dm(page))
    fits(page, "help-dm")
    go_to(page, "poker")
    slash(page, "help")
    fits(page, "help", "Deuce-to-Seven lowball")


@pytest.mark.long
def test_a_full_page_of_hands_with_a_choice_of_places(page):
    go_to(page, "poker")
    press(page, "Fold", private_panel(page))
    go_to(page, "DM")
    slash(page, "play", within=dm(page), level="easy")
    for _ in range(PAGE + 1):
        onward = dm_panel(page).get_by_role("button", name="Next hand")
        fold = dm_panel(page).get_by_role("button", name="Fold", exact=True)
        expect(onward.or_(fold).first).to_be_visible()
        if fold.count():
            press(page, "Fold", dm_panel(page))
        if dm_panel(page).get_by_role("button", name="Fold anyway").count():
            press(page, "Fold anyway", dm_panel(page))
        press(page, "Next hand", dm_panel(page))
    slash(page, "history", within=dm(page))
    expect(dm_panel(page).get_by_role("button", name="Older")).to_be_enabled()
    expect(dm_panel(page)).to_contain_text("Your hands in this DM")
    fits(page, "history")


def test_the_daily_post(shared_page):
    page = shared_page
    go_to(page, "poker")
    slash(page, "admin daily-puzzle")
    fits(page, "daily-post", "Nobody has finished")


@pytest.mark.long
def test_a_review_of_a_full_table(page):
    slash(page, "play", within=dm(page), opponents=5, level="easy")
    stay_in_until(page, dm_panel(page).get_by_role("button", name="Review"), dm_panel(page))
    page_through_review(page, "full")
