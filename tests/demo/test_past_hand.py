import pytest

from tests.demo.browser import IN_CHROMIUM, fits, private_panel, slash, stay_in_until

pytestmark = IN_CHROMIUM


@pytest.mark.long
def test_a_hand_of_triple_draw_fits_a_phone(demo):
    with demo(3, width=390, height=720) as page:
        stay_in_until(page, private_panel(page).get_by_role("button", name="Review"))
        slash(page, "hand")
        fits(page, "past-hand", "dealt to Alex")
