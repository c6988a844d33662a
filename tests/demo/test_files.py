"""Sending a file of hands from the demo's page, on a phone."""

from playwright.sync_api import expect

from tests.demo.browser import IN_CHROMIUM, dm, dm_panel, fits, go_to, press
from tests.history.stars_text import CASH, HOLDEM, sevens_folded

pytestmark = IN_CHROMIUM


def send_file(page, data):
    dm(page).get_by_role("textbox").fill("/review file: ")
    with page.expect_file_chooser() as asked:
        dm(page).get_by_role("option", name="Choose a file").click()
    asked.value.set_files({"name": "my hands.txt", "mimeType": "text/plain", "buffer": data})
    expect(dm(page).get_by_role("textbox")).to_have_value("/review file: my hands.txt")
    dm(page).get_by_role("button", name="Send").click()


def test_a_file_is_chosen_graded_and_stepped_through(demo):
    with demo(3, width=390, height=720) as page:
        go_to(page, "DM")
        send_file(page, (CASH + HOLDEM * 600 + sevens_folded(4)).encode())
        expect(dm_panel(page)).to_contain_text("In 5 hands")
        fits(page, "file-report")
        press(page, "Review", dm_panel(page))
        press(page, "Next error", dm_panel(page))
        expect(dm_panel(page)).to_contain_text("in cents")
        fits(page, "file-error")
