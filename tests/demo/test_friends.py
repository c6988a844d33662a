"""Inviting a friend, and giving one a code, on a 390 by 720 phone."""

import re

import pytest

from tests.demo.browser import IN_CHROMIUM, dm, dm_panel, fits, go_to, play_as, press, slash

pytestmark = [*IN_CHROMIUM, pytest.mark.long]


def test_an_invitation_and_a_code(demo):
    with demo(3, width=390, height=720) as page:
        slash(page, "challenge", player="Sam")
        fits(page, "friend-invited", "has yet to accept")
        go_to(page, "DM")
        slash(page, "challenge", within=dm(page))
        press(page, "With friends", dm_panel(page))
        press(page, "Get a code", dm_panel(page))
        fits(page, "friend-code")
        code = re.search(r"code:(\S+)", dm_panel(page).inner_text())[1]

        play_as(page, "Sam")
        go_to(page, "poker")
        press(page, "Accept")
        fits(page, "friend-accepted", "You: 0 of 8")
        go_to(page, "DM")
        slash(page, "challenge", within=dm(page), code=code.lower())
        fits(page, "friend-redeemed")
        press(page, "All challenges", dm_panel(page))
        fits(page, "friend-list")
