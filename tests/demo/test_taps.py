"""No tap is lost while the computers' moves redraw the page."""

import pytest
from playwright.sync_api import expect

from tests.demo.browser import (
    CARD,
    IN_CHROMIUM,
    PRIVATE,
    answered,
    channel,
    pause_to_decide,
    press,
    private_panel,
    say,
    slash,
    stay_in_until,
    tab_for,
    table_message,
)

pytestmark = IN_CHROMIUM

BURST = 5  # Taps made without waiting for an answer: one on each card.
# Each card's middle, and whether it is marked to be thrown, read at one instant.
CARDS = """panel => [...panel.querySelectorAll("button:enabled")]
    .filter(button => button.querySelector("img"))
    .map(button => {
        const { x, y, width, height } = button.getBoundingClientRect();
        const marked = !/secondary|style-2/.test(button.className);
        return { x: x + width / 2, y: y + height / 2, marked };
    })"""


def marks(panel):
    return [card["marked"] for card in panel.evaluate(CARDS)]


def test_taps_against_five_computers_all_count(demo, repeats):
    with demo(seed=1, width=390, height=720) as page:
        slash(page, "table close")
        slash(page, "play", opponents=5, level="easy")
        panel = private_panel(page)
        private = channel(page).locator("article", has_text=PRIVATE)
        cards, turn = panel.get_by_role("button", name=CARD), panel.get_by_text("Your draw")
        taps, lost, tables, wanted = 0, 0, set(), repeats(2, long=12)

        while True:
            stay_in_until(page, cards.first)
            messages = private.count()
            while len(tables) < wanted and not turn.count():
                table, before = table_message(page).aria_snapshot(), marks(panel)
                for index in range(BURST):
                    card = panel.evaluate(CARDS)[index]
                    page.mouse.click(card["x"], card["y"], delay=taps % 4 * 20)
                    taps += 1
                answered(page)
                after = marks(panel)
                if not turn.count():  # Its coming moves the cards, perhaps after one was found.
                    lost += sum(old == new for old, new in zip(before, after, strict=True))
                    tables.add(table)
            assert private.count() == messages, "A tap was refused"
            if len(tables) == wanted:
                break
            for index, marked in enumerate(marks(panel)):
                if marked:
                    cards.nth(index).click()
                    answered(page)
            press(page, "Stand pat", panel)

        assert lost == 0
        expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.long
def test_a_tap_counts_when_its_button_moves_away_under_the_finger(demo):
    with demo(seed=1, width=390, height=720) as page:
        sam, panel = tab_for(page, "Sam"), private_panel(page)
        stay_in_until(page, panel.get_by_text("Your draw"))
        pause_to_decide(page)
        card = panel.evaluate(CARDS)[0]
        page.mouse.move(card["x"], card["y"])
        page.mouse.down()
        say(sam, "Good luck")
        expect(channel(page)).to_contain_text("Good luck")
        assert panel.evaluate(CARDS)[0]["y"] < card["y"] - 32
        page.mouse.up()
        answered(page)
        assert marks(panel) == [True, False, False, False, False]

        card = panel.evaluate(CARDS)[1]
        page.mouse.move(card["x"], card["y"])
        page.mouse.down()
        page.mouse.move(card["x"], 100)  # Sliding off a button calls the tap off.
        page.mouse.up()
        panel.get_by_role("button", name=CARD).last.press("Enter")
        answered(page)
        assert marks(panel) == [True, False, False, False, True]


def test_a_double_click_is_one_decision_whatever_it_lands_on(demo):
    with demo(seed=1, width=390, height=720) as page:
        panel = private_panel(page)
        # One click on each, in the same instant. Fold alone would end the hand.
        panel.evaluate("""panel => ["More", "Fold"].forEach(label => {
            [...panel.querySelectorAll("button")].find(each => each.innerText == label).click();
        })""")
        answered(page)
        expect(panel.get_by_role("button", name="Leave")).to_be_visible()
        expect(panel).to_contain_text("Your turn")
        expect(page.get_by_role("alert")).to_have_count(0)
