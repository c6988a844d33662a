"""Takes the README's pictures from the demo: `make screenshots`."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.demo.browser import demo, press, private_panel

IMAGES = Path(__file__).parents[2] / "docs" / "images"


SEED = 1
NO_TOOLS = "[role=toolbar] { display: none !important }"
MOVE = re.compile(r"^(Check$|Call|Stand pat|Draw \d)")


def mark_bad_cards(page, panel):
    seen = set("AKQJ19")
    for label in panel.get_by_role("button", name=re.compile("[♣♦♥♠]")).all_inner_texts():
        if label[0] in seen:
            press(page, label, panel)
        seen.add(label[0])


def shoot(page, name):
    page.wait_for_timeout(500)
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    page.locator("#channel-timeline").screenshot(path=IMAGES / f"{name}.png", style=NO_TOOLS)


def main():
    with demo(inspect=True, seed=SEED, width=390, height=1090, scale=2) as page:
        panel, timeline = private_panel(page), page.locator("#channel-timeline")
        winner, shots = timeline.get_by_text("🏆"), {"bet": 1, "draw": 1}
        while not winner.count():
            move = panel.get_by_role("button", name=MOVE)
            expect(move.or_(winner).first).to_be_visible(timeout=20_000)
            if not move.count():
                continue
            kind = "draw" if "Your draw" in panel.inner_text() else "bet"
            if kind == "draw":
                mark_bad_cards(page, panel)
            shots[kind] -= 1
            if shots[kind] == -1:  # The second of each, when there are draws to read.
                shoot(page, kind)
            press(page, MOVE, panel)
        shoot(page, "showdown")


if __name__ == "__main__":
    main()
