"""Takes the README's pictures from the demo: `python -m tests.demo.screenshots`."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.demo.browser import demo, press, private_panel

IMAGES = Path(__file__).parents[2] / "docs" / "images"


def shoot(page, name):
    page.mouse.move(0, 0)
    page.locator("#channel-timeline").screenshot(path=IMAGES / f"{name}.png")


def main():
    with demo(seed=1, width=800, height=880) as page:
        panel = private_panel(page)
        press(page, "Call 5", panel)
        expect(panel).to_contain_text("Your draw", timeout=20_000)
        for rank in ("J", "10"):
            press(page, re.compile(f"^{rank}"), panel)
        shoot(page, "draw")


if __name__ == "__main__":
    main()
