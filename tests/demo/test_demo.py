"""The demo's own page, used as a visitor would use it."""

import re
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bot.cards import parse_cards
from bot.ui.card_text import emoji_name
from tests.demo.browser import (
    CARD,
    IN_CHROMIUM,
    PRIVATE,
    answered,
    channel,
    dm,
    dm_panel,
    go_to,
    pause_to_decide,
    play_as,
    press,
    private_panel,
    say,
    saying,
    slash,
    stay_in_until,
    tab_for,
    table_message,
)

pytestmark = IN_CHROMIUM

JACK = f":{emoji_name(parse_cards('Jh')[0])}:"


def newest(page):
    return channel(page).locator("article").last


def cards(panel):
    return {face.get_attribute("alt") for face in panel.get_by_role("img", name=CARD).all()}


def gap_at_the_bottom(page):
    scroller = channel(page).locator(".scroller")
    return scroller.evaluate("s => s.scrollHeight - s.clientHeight - s.scrollTop")


def test_a_visitor_on_a_phone_plays_a_hand_then_reads_and_downloads_it(demo):
    with demo(seed=1, width=390, height=720, touch=True) as page:
        panel = private_panel(page)
        expect(page.get_by_role("navigation")).to_contain_text("Demo")
        expect(panel).to_contain_text("J-10 low")
        assert panel.locator(".body").bounding_box()["width"] == 302  # As on simcord's page.
        assert channel(page).locator(".scroller").bounding_box()["height"] >= 600

        stay_in_until(page, panel.get_by_text("Your draw"))
        pause_to_decide(page)
        panel.get_by_role("button", name=JACK).tap()
        press(page, "Draw 1", panel)
        expect(saying(table_message(page), re.compile("Alex[^.]*drew 1"))).to_be_visible()
        stay_in_until(page, table_message(page).get_by_text("🏆"))

        panel.get_by_role("link", name="/learn").tap()
        expect(channel(page).get_by_role("textbox")).to_have_value("/learn ")

        slash(page, "stats")
        expect(newest(page)).to_contain_text("Alex used /stats")
        graph = newest(page).get_by_alt_text(re.compile("A graph of net winnings"))
        expect(graph).not_to_have_js_property("naturalWidth", 0)
        expect(newest(page).get_by_text(PRIVATE)).to_be_in_viewport()

        slash(page, "history")
        newest(page).get_by_role("combobox").first.tap()
        page.get_by_role("option").first.tap()
        answered(page)
        expect(newest(page)).to_contain_text("Alex J♥ → ")
        emoji = newest(page).get_by_alt_text(JACK).first
        expect(emoji).not_to_have_js_property("naturalWidth", 0)

        press(page, re.compile("PokerStars"), newest(page))
        with page.expect_download() as download:
            newest(page).get_by_role("link").click()
        assert "Dealt to Alex" in Path(download.value.path()).read_text(encoding="utf-8")


@pytest.mark.long
def test_two_people_in_two_tabs_get_their_own_cards_by_dm_and_one_types_a_raise(demo):
    with demo(seed=1) as alex:
        sam = tab_for(alex, "Sam")
        sam.set_viewport_size({"width": 390, "height": 720})
        expect(saying(table_message(sam), "Ada")).to_be_visible()
        expect(channel(sam)).not_to_contain_text(PRIVATE)

        slash(alex, "table close")
        slash(alex, "table open", "single-draw", clock=600)
        for page in (alex, sam):
            press(page, "Join", table_message(page))
        expect(sam.get_by_role("link", name="DM").get_by_label("1 unread")).to_be_visible()
        expect(sam).to_have_title("(1) Sam · Lowball demo")
        go_to(sam, "DM")
        expect(sam).to_have_title("Sam · Lowball demo")
        expect(channel(sam)).to_have_count(0)
        expect(dm(alex)).to_be_visible()
        expect(channel(alex)).to_be_visible()
        expect(dm_panel(alex)).to_contain_text("You have")
        assert len({*cards(dm_panel(alex)), *cards(dm_panel(sam))}) == 10

        countdown = table_message(alex).locator("time").first
        assert 500 < int(countdown.get_attribute("data-at")) - time.time() <= 601
        expect(countdown).to_have_text(re.compile(r"in \d+ minutes"))

        go_to(sam, "poker")
        first, second = (alex, sam) if "Alex to" in table_message(sam).inner_text() else (sam, alex)
        press(first, re.compile("…"), table_message(first))
        first.get_by_role("dialog").get_by_role("textbox").fill("77")
        first.get_by_role("button", name="Submit").click()
        expect(saying(table_message(second), "77")).to_be_visible()


def test_a_tournament_spreads_into_threads_that_a_phone_keeps_in_sight(demo):
    with demo(seed=1, width=390, height=720) as page:
        slash(page, "tournament create", "single-draw", computers=9)
        press(page, "Start")
        threads = page.locator("nav .thread")
        expect(threads).to_have_count(2)
        expect(threads.get_by_label("1 unread")).to_be_in_viewport(ratio=1)
        for link in page.locator("nav .place, nav .person").all():
            expect(link).to_be_in_viewport(ratio=1)

        page.set_viewport_size({"width": 1100, "height": 900})
        expect(threads.first).to_have_class(re.compile("unread"))
        name = threads.first.locator(".name").inner_text()
        channel(page).locator("article", has_text="started a thread").get_by_text(name).click()
        expect(channel(page).get_by_role("heading").first).to_contain_text(name)
        expect(saying(table_message(page), re.compile("level 1", re.I))).to_be_visible()
        expect(threads.first).not_to_have_class(re.compile("unread"))
        slash(page, "balance")
        expect(newest(page)).to_contain_text("10,000 chips")

        page.set_viewport_size({"width": 390, "height": 720})
        threads.last.click()
        name = threads.last.locator(".name").inner_text()
        play_as(page, "Robin")
        expect(channel(page)).to_have_accessible_name(f"#{name}")


def test_the_command_box_offers_commands_options_and_choices_and_text_stays_text(demo):
    with demo(seed=1) as page:
        box, offered = channel(page).get_by_role("textbox"), page.get_by_role("option")
        slash(page, "table close")
        box.press_sequentially("/table op")
        box.press("Enter")
        expect(box).to_have_value("/table open game: ")
        expect(offered).to_have_text(["triple-draw", "single-draw"])
        offered.last.click()
        box.press_sequentially("clo")
        box.press("Tab")
        offered.filter(has_text="hour").first.click()  # The bot's own autocomplete.
        box.press_sequentially("seats: many")
        box.press("Enter")
        expect(page.get_by_role("alert")).to_have_text("For seats, type a whole number.")
        box.fill(box.input_value().replace("many", "3"))
        box.press("Enter")
        expect(table_message(page)).to_contain_text(re.compile("3 seats.*hour"))
        expect(saying(table_message(page), "Single Draw")).to_be_visible()

        sam = tab_for(page, "Sam")
        for hostile in [
            "<img src=x onerror=document.title=1><script>document.title=1</script>",
            "[press](javascript:document.title=1) &lt;b&gt; </div>",
        ]:
            say(sam, hostile)
            expect(newest(page).locator(".body")).to_have_text(hostile)
            expect(newest(page).locator(".body").locator("img, script, a")).to_have_count(0)

        say(sam, "word " * 399)
        expect(newest(page)).to_contain_text("word word")
        assert gap_at_the_bottom(page) <= 1
        channel(page).locator(".scroller").hover()
        page.mouse.wheel(0, -5000)
        expect(channel(page).locator(".introduction")).to_be_in_viewport()
        say(sam, "Are you there?")
        expect(newest(page)).to_contain_text("Are you there?")
        expect(channel(page).locator(".introduction")).to_be_in_viewport()
