import pytest
from playwright.sync_api import expect

from tests.demo.browser import IN_CHROMIUM, answered, fits, press, private_panel, slash

pytestmark = IN_CHROMIUM


def pick(page, menu, label):
    private_panel(page).get_by_role("combobox").nth(menu).click()
    page.get_by_role("option", name=label).click()
    answered(page)


@pytest.mark.long
def test_a_chart_fits_a_phone(demo):
    with demo(seed=23, width=390, height=720, scale=2) as page:
        slash(page, "ranges")
        fits(page, "ranges", "Plays")
        press(page, "Change", private_panel(page))
        pick(page, 0, "No-limit Single Draw")
        pick(page, 3, "ante of 1.5")
        fits(page, "ranges-table", "Which table")
        press(page, "Show the chart")
        pick(page, 0, "Big blind against button")
        expect(private_panel(page)).to_contain_text("vs 3 BB. Raises to 11.")
        fits(page, "ranges-facing", "Plays")
