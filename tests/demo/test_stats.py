"""Each page of `/stats` on a 390 by 720 phone, for a regular who has every line there is."""

import os
from pathlib import Path
from unittest.mock import AsyncMock

from playwright.async_api import async_playwright, expect

from bot.cards import parse_cards
from bot.demo.server import listen
from bot.demo.simulation import RealTimers, simulate
from bot.store.league import standings, statistics
from bot.store.league.statistics import Scope, Statistics, Tally
from bot.store.teaching import reviews
from bot.store.teaching.reviews import Error, Place, Review
from tests.demo.browser import BETWEEN_DECISIONS, CHROMIUM, FLAGS, IN_CHROMIUM, PATIENCE, SCREEN

pytestmark = IN_CHROMIUM

HANDS = 23_456
PLAYED = {Scope(False, game): HANDS for game in ("all", "triple-draw")}
TALLY = Tally(HANDS, -1_234_567, -28_888.8, *[12_345, 22_345] * 2, 11_234, 10_234, *[20_345] * 9)
GRAPH = [(0, 0), (HANDS // 2, 200_000), (HANDS, TALLY.net)]
STATS = Statistics(TALLY, parse_cards("7c 5d 4c 3c 2c"), 34_567, 123_456, 34_567, GRAPH)
SUMS = standings.Sums(tournaments=123, points=1_234, tournament_net=-123_456)


def review(number):
    place = Place(number % 4, "small-blind", "opening")
    error = Error(number, 0, "standing", 2.5, place=place)
    return Review(number, "triple-draw", 9, 8, [error])


async def test_every_page_fits(monkeypatch):
    graded = [review(34_000 + each) for each in range(reviews.LATEST)]
    monkeypatch.setattr(statistics, "hands_played", AsyncMock(return_value=PLAYED))
    monkeypatch.setattr(statistics, "read", AsyncMock(return_value=STATS))
    monkeypatch.setattr(standings, "all_time", AsyncMock(return_value=SUMS))
    monkeypatch.setattr(reviews, "in_scope", AsyncMock(return_value=graded))
    async with (
        simulate(1, RealTimers(), "", threads=False) as simulation,
        listen(simulation, 0) as url,
        async_playwright() as playwright,
    ):
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        page = await browser.new_page(viewport={"width": 390, "height": 720})
        await page.goto(url)
        await page.get_by_role("textbox").first.fill("/stats")
        await page.get_by_role("button", name="Send").first.click()
        message = page.locator("article").last
        for words, onward in (
            ("Accuracy 88%", "More figures"),
            ("Third draw", "Back"),
            ("Win rate", "Your leaks"),
            ("Accuracy over time", "Next"),
            ("After draw 1", "Statistics"),
        ):
            await expect(message).to_contain_text(words, timeout=PATIENCE)
            await page.evaluate("document.fonts.ready.then(() => null)")
            if folder := os.environ.get("SCREENSHOTS"):
                await page.screenshot(path=Path(folder) / f"stats-before-{onward}.png")
            assert (await message.bounding_box())["height"] <= SCREEN, words
            await page.wait_for_timeout(1000 * BETWEEN_DECISIONS)
            await message.get_by_role("button", name=onward).click()
        await expect(message).to_contain_text("Win rate", timeout=PATIENCE)
