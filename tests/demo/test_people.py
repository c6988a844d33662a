"""The demo's four people, its header and its tips, on a 390 by 720 phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.demo.browser import (
    IN_CHROMIUM,
    channel,
    dm_panel,
    fits,
    go_to,
    press,
    private_panel,
    saying,
    slash,
    tab_for,
    table_message,
)

pytestmark = IN_CHROMIUM

PHONE = {"width": 390, "height": 720}


@pytest.mark.long
def test_three_people_make_a_side_pot_and_the_fourth_waits_for_a_seat(demo):
    with demo(seed=1, **PHONE) as alex:
        sam, kim, robin = (tab_for(alex, name) for name in ("Sam", "Kim", "Robin"))
        slash(alex, "table close")
        slash(alex, "table open", "single-draw", seats=3, clock=600)
        slash(alex, "table pause")
        for page, chips in ((sam, 200), (kim, 500), (alex, 500)):
            slash(page, "table join", buy_in=chips)
        slash(alex, "table resume")
        slash(robin, "table join")
        expect(private_panel(robin)).to_contain_text("1st in line")
        expect(saying(table_message(alex), "Waiting for a seat: Robin")).to_be_visible()

        for move, order in (("all in", (sam, kim, alex)), ("stand pat", (kim, alex, sam))):
            for page in order:
                go_to(page, "DM")
                expect(dm_panel(page)).to_contain_text(re.compile("Your (turn|draw)"))
                press(page, re.compile(move, re.I), dm_panel(page))
        expect(table_message(robin)).to_contain_text("Sam wins 600 (main pot)")
        expect(table_message(robin)).to_contain_text("Alex wins 600 (side pot)")
        fits(robin, "side-pot", "🏆")

        go_to(kim, "poker")
        slash(kim, "table leave")
        offer = channel(robin).locator("article.ping")
        expect(offer).to_contain_text("@Robin a seat is free")
        press(robin, "Join", offer)
        expect(private_panel(robin)).to_contain_text(re.compile("You're in with|You have"))


def test_the_opening_screen_says_what_to_try_and_a_tap_types_it(shared_page):
    page = shared_page
    welcome, box = page.get_by_text("Play this hand"), channel(page).get_by_role("textbox")
    expect(welcome).to_be_in_viewport(ratio=1)
    expect(private_panel(page)).to_be_in_viewport(ratio=1)
    expect(table_message(page).get_by_role("img").first).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="More to try").click()
    expect(welcome).to_be_hidden()
    page.locator("#tips").get_by_role("link", name="/table open").click()
    expect(box).to_have_value("/table open game: ")
    expect(page.locator("#tips")).to_be_hidden()


def test_a_picture_has_its_room_before_it_loads(shared_page):
    page = shared_page
    picture = table_message(page).get_by_role("img").first
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    loaded, held = picture.bounding_box(), []
    page.route("**/files/**", lambda request: held.append(request))
    page.reload(wait_until="domcontentloaded")
    expect(picture).to_have_js_property("complete", False)
    assert picture.bounding_box()["height"] == pytest.approx(loaded["height"], abs=1)
    page.unroute_all()
    page.reload()
