"""`/solve` in the demo's DM, each screen on a 390 by 720 phone."""

from playwright.sync_api import expect

from tests.demo.browser import IN_CHROMIUM, answered, dm, dm_panel, fits, go_to, press, slash

pytestmark = IN_CHROMIUM

MOST_MOVES = "sd hu 96432: btn raises 3bb, bb calls, bb draws 1, i throw K, bb checks"
TWO_RAISES = "single draw 40bb ante 1.5 bb J9542: btn raises 3bb"


def test_three_taps_reach_the_button_and_the_fullest_answer_fits(demo):
    with demo(3, width=390, height=720) as page:
        go_to(page, "DM")
        slash(page, "solve", within=dm(page))
        fits(page, "solve-table")
        press(page, "Type your cards", dm_panel(page))
        page.get_by_role("dialog").get_by_role("textbox").fill("K7432")
        page.get_by_role("button", name="Submit").click()
        answered(page)
        press(page, "Folds to me", dm_panel(page))
        expect(dm_panel(page)).to_contain_text("Raise to 20 · 100%")
        slash(page, "solve", within=dm(page), spot=MOST_MOVES)
        expect(dm_panel(page)).to_contain_text("Big blind, probably")
        fits(page, "solve-answer")
        press(page, "Why?", dm_panel(page))
        expect(dm_panel(page)).to_contain_text("You threw K")
        fits(page, "solve-why")
        slash(page, "solve", within=dm(page), spot=TWO_RAISES)
        expect(dm_panel(page)).to_contain_text("All in · ")
        fits(page, "solve-two-raises")
