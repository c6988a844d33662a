"""Choosing a channel in the demo, from a menu or as an option, on a 390 by 720 phone."""

import pytest
from playwright.sync_api import expect

from tests.demo.browser import IN_CHROMIUM, channel, fits, slash
from tests.demo.test_league import choose_first

pytestmark = IN_CHROMIUM


@pytest.fixture(scope="module")
def page(shared_page):
    slash(shared_page, "table close")  # The demo starts with a practice hand.
    return shared_page


def test_a_channel_is_allowed_from_the_menu_and_taken_out_again(page):
    slash(page, "admin settings")
    choose_first(page)
    fits(page, "one-channel", "Games can start in #poker")
    expect(page.get_by_role("combobox")).to_have_text("#poker")
    choose_first(page)
    fits(page, "every-channel", "Games can start in every channel")


def test_a_table_is_closed_by_naming_its_thread_or_channel(page):
    for game in ("triple-draw", "single-draw"):
        slash(page, "table open", game)
    channel(page).get_by_role("textbox").fill("/admin close-table channel: ")
    expect(page.get_by_role("option")).to_have_count(2)
    fits(page, "channel-choices", "This channel is taken")
    page.get_by_role("option", name="Single Draw").click()
    channel(page).get_by_role("button", name="Send").click()
    fits(page, "thread-closed", "Single Draw · Alex is closed")
    slash(page, "admin close-table", channel="#poker")
    fits(page, "channel-closed", "#poker is closed")
    slash(page, "admin close-table", channel="lounge")
    expect(page.get_by_text("For channel, choose one of: poker")).to_be_visible()
