"""A hand of the daily challenge on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.demo.browser import (
    CARD,
    IN_CHROMIUM,
    fits,
    mark,
    press,
    private_panel,
    slash,
    stay_in_until,
)

pytestmark = [*IN_CHROMIUM, pytest.mark.long]


def test_each_screen_of_a_hand_fits_a_phone(shared_page):
    page, panel = shared_page, private_panel(shared_page)
    slash(page, "challenge")
    fits(page, "challenge", "hands against the expert")
    press(page, "Deal the first hand")
    fits(page, "challenge-turn", "Hand 1 of 8")
    stay_in_until(page, panel.get_by_role("button", name="Stand pat"))
    mark(page, CARD, panel)
    fits(page, "challenge-draw", "Hand 1 of 8")
    press(page, "Draw 1")
    if panel.get_by_role("button", name="Draw 1 anyway").count():  # The deals are a secret.
        press(page, "Draw 1 anyway")
    expect(panel).to_contain_text(re.compile("Expert (drew|stood pat)"))
    fits(page, "challenge-after-draw", "Hand 1 of 8")
    stay_in_until(page, panel.get_by_text("You score"))
    fits(page, "challenge-hand", "Hand 1 of 8")
