"""A hand from a DM, reviewed, shared and put to the vote on a 390 by 720 phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.demo.browser import (
    CARD,
    IN_CHROMIUM,
    dm,
    dm_panel,
    fits,
    go_to,
    mark,
    play_as,
    press,
    private_panel,
    slash,
    stay_in_until,
)

pytestmark = [*IN_CHROMIUM, pytest.mark.long]
NEXT = re.compile("^Next$")


def post(page, label):
    press(page, label, dm_panel(page))
    expect(dm(page)).to_contain_text("go to a channel")
    go_to(page, "poker")
    slash(page, "share")


def test_a_hand_from_a_dm_is_talked_over(demo):
    with demo(3, width=390, height=720) as page:
        go_to(page, "DM")
        slash(page, "play", within=dm(page), opponents=2, level="easy")
        stay_in_until(page, dm_panel(page).get_by_role("button", name="Review"), dm_panel(page))
        press(page, "Review", dm_panel(page))
        post(page, "Share")
        fits(page, "shared", "shared a hand")
        go_to(page, "DM")
        while not dm_panel(page).get_by_alt_text("Draw 3 of 3").count():
            fits(page, f"review-{dm_panel(page).inner_text().split('Decision ')[1].split()[0]}")
            press(page, NEXT, dm_panel(page))
        post(page, "Ask the room")
        fits(page, "asked-draw", "Alex asks")
        go_to(page, "DM")
        press(page, NEXT, dm_panel(page))
        fits(page, "review-last")
        post(page, "Ask the room")
        fits(page, "asked-bet", "Alex asks")

        play_as(page, "Sam")
        press(page, "Fold")
        fits(page, "tally", "The room")
        mark(page, CARD, page.locator("article", has_text="Stand pat").last)
        press(page, "Draw 1", private_panel(page))
        fits(page, "tally-draw", "The room")
        press(page, "Step through")
        for onward in ("Next round", "Next round", "Next round", "Result"):
            press(page, onward, private_panel(page))
            fits(page, f"replay-{onward}", "Alex's hand")
        expect(private_panel(page)).to_contain_text("wins")

        play_as(page, "Alex")
        go_to(page, "DM")
        slash(page, "history", within=dm(page))
        fits(page, "history-marks")
