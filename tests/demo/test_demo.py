import re

import pytest
from playwright.sync_api import expect

from tests.demo.browser import CHROMIUM, demo, press, private_panel, slash

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="No Chromium or Chrome on the PATH")

MOVE = re.compile(r"^(Check$|Call|Stand pat)")


def test_a_visitor_plays_a_hand_and_a_second_player_joins():
    with demo(seed=1) as page:
        timeline, panel = page.locator("#channel-timeline"), private_panel(page)
        expect(panel).to_contain_text("J-10 low")
        press(page, "Call 5", panel)
        expect(panel).to_contain_text("Your draw", timeout=20_000)
        press(page, re.compile("^J"), panel)
        press(page, "Draw 1", panel)
        expect(timeline).to_contain_text("drew 1")
        expect(panel.get_by_alt_text(re.compile("Thrown: J of hearts"))).to_be_visible()

        winner = timeline.get_by_text("🏆")
        while not winner.count():
            move = panel.get_by_role("button", name=MOVE)
            expect(move.or_(winner).first).to_be_visible(timeout=20_000)
            if move.count():
                press(page, MOVE, panel)
        expect(timeline).to_contain_text(re.compile(r"wins \d+"))

        page.locator("#viewer-picker").select_option(label="Sam")
        expect(timeline).not_to_contain_text("Only you can see this")
        slash(page, "balance")
        expect(timeline).to_contain_text("10,000 chips")
