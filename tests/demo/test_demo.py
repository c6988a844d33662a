import re

import pytest
from playwright.sync_api import expect

from tests.demo.browser import CHROMIUM, demo, press, private_panel, slash, stay_in_until

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="No Chromium or Chrome on the PATH")


def test_a_visitor_plays_a_hand_and_a_second_player_joins():
    with demo(inspect=True, seed=1) as page:
        timeline, panel = page.locator("#channel-timeline"), private_panel(page)
        expect(panel).to_contain_text("J-10 low")
        stay_in_until(page, panel.get_by_text("Your draw"))
        press(page, re.compile("^J"), panel)
        press(page, "Draw 1", panel)
        expect(timeline).to_contain_text("drew 1")
        expect(panel.get_by_alt_text(re.compile("Thrown: J of hearts"))).to_be_visible()

        stay_in_until(page, timeline.get_by_text("🏆"))
        expect(timeline).to_contain_text(re.compile(r"wins \d+"))

        page.locator("#viewer-picker").select_option(label="Sam")
        expect(timeline).not_to_contain_text("Only you can see this")
        slash(page, "balance")
        expect(timeline).to_contain_text("10,000 chips")


def test_a_visitor_sees_their_practice_statistics_on_a_phone():
    with demo(inspect=True, seed=1, width=390) as page:
        stay_in_until(page, page.locator("#channel-timeline").get_by_text("🏆"))
        slash(page, "stats")
        stats = page.locator("#channel-timeline article", has_text="Statistics for Alex")
        expect(stats).to_contain_text("Practice · Both games")
        expect(stats.get_by_alt_text(re.compile("A graph of net winnings"))).to_be_visible()


def test_a_visitor_starts_a_practice_tournament():
    with demo(inspect=True, seed=1) as page:
        slash(page, "tournament create", "single-draw", computers="3")
        press(page, "Start")
        expect(page.locator("#channel-timeline")).to_contain_text("Level 1 · 4 players left")
        expect(private_panel(page)).to_contain_text("You have")
