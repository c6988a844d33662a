"""A host's and an admin's screens in the demo, on a 390 by 720 phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.demo.browser import (
    IN_CHROMIUM,
    PRIVATE,
    answered,
    channel,
    fits,
    press,
    slash,
    tab_for,
    table_message,
)

pytestmark = IN_CHROMIUM


@pytest.fixture
def page(demo):
    with demo(3, width=390, height=720) as opened:
        slash(opened, "table close")  # The demo starts with a practice hand.
        yield opened


def choose_first(page):
    channel(page).locator("article", has_text=PRIVATE).last.locator(".select").first.click()
    page.get_by_role("option").first.click()
    answered(page)


def test_a_weekly_game_is_announced_changed_and_skipped(page):
    slash(page, "admin settings", timezone="Berlin", hosts="Hosts")
    fits(page, "settings", "Europe/Berlin")
    when = {"start": "tomorrow 8:30", "repeat": "weekly", "late_levels": 3}
    slash(page, "tournament create", "mixed", name="Club night", role="Hosts", **when)
    fits(page, "which-start", "Do you mean")
    press(page, re.compile("20:30"))
    fits(page, "card", "@Hosts")
    press(page, "Register")
    slash(page, "tournament list")
    fits(page, "list", "1 entrant")
    choose_first(page)
    fits(page, "listed", "End the series…")
    press(page, "Change…")
    page.get_by_label("Start, such as").fill("in 2 days")
    fits(page, "change", "End the series…")
    page.get_by_role("button", name="Submit").click()
    fits(page, "how-long", "for how long?")
    press(page, "This week only")
    slash(page, "tournament cancel")
    fits(page, "cancel", "Cancel Club night?")
    press(page, "Skip this week only")
    fits(page, "skipped", "Your buy-in is back")


@pytest.mark.long
def test_an_invitation_a_hand_and_what_an_admin_sees_of_it(page):
    sam = tab_for(page, "Sam")
    slash(sam, "table alerts", on="True")
    fits(sam, "alerts", "You're pinged")
    slash(page, "table open", "single-draw", seats=2)
    press(page, "Join")
    fits(page, "alone", "Invite")
    press(page, "Invite", table_message(page))
    fits(sam, "called", "wants a game")
    press(sam, "Join")
    expect(table_message(page)).to_contain_text("to act")
    first = page if "Alex to act" in table_message(page).inner_text() else sam
    press(first, "Fold", table_message(first))
    slash(page, "admin losses")
    fits(page, "losses", "lost")
    choose_first(page)
    fits(page, "losses-hands", "Hand 2:")
    slash(page, "admin strike", reason="Dumped", hand=2)
    slash(page, "admin ban", player="Sam", reason="Two accounts")
    fits(page, "ban", "is now banned")
    slash(page, "admin log")
    fits(page, "log", "Struck")


@pytest.mark.long
def test_a_removal_and_the_results(page):
    sam = tab_for(page, "Sam")
    slash(page, "tournament create", "single-draw", name="Cup", late_levels=2)
    for player in (page, sam):
        press(player, "Register")
    press(page, "Start", channel(page).locator("article", has_text="places taken").last)
    fits(page, "late-entry", "Register or re-enter")
    slash(page, "admin remove", player="Sam", reason="Stalling")
    fits(page, "won", "keeps the places")
    slash(page, "tournament results")
    fits(page, "past", "won by Alex")
    choose_first(page)
    fits(page, "results", "All results")
