"""`lowball demo` in its own process, and a Chromium page on it."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@contextmanager
def demo(seed, width=1100, height=900, scale=1):
    command = [sys.executable, "-m", "bot", "demo", "--no-browser", "--seed", str(seed)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
                size = {"width": width, "height": height}
                page = browser.new_page(viewport=size, device_scale_factor=scale)
                page.goto(url)
                page.wait_for_function("() => window.simcordPreview?.ready")
                yield page
        finally:
            server.terminate()
    assert server.returncode == 0


def private_panel(page):
    return page.locator("#channel-timeline article", has_text="Only you can see this").last


def press(page, name, within=None):
    """Click, and wait for the bot's answer to be drawn."""
    with page.expect_response(lambda response: response.request.method == "POST"):
        (within or page.locator("#channel-timeline")).get_by_role("button", name=name).last.click()
    page.wait_for_function("() => window.simcordPreview.ready")


def stay_in_until(page, goal):
    """Check, call and stand pat, whatever the computer does, until `goal` is on the page."""
    passive = re.compile(r"^(Check$|Call|Stand pat)")
    move = private_panel(page).get_by_role("button", name=passive)
    while True:
        expect(move.or_(goal).first).to_be_visible(timeout=20_000)
        if goal.count():
            return
        press(page, passive, private_panel(page))


def slash(page, command, choice=None, **typed):
    """`choice` is for a required option, which comes up by itself."""
    page.locator("#channel-composer-input").fill(f"/{command}")
    page.get_by_role("option", name=f"/{command}").first.click()
    if choice:
        page.get_by_role("option", name=choice).click()
    for option, value in typed.items():
        page.get_by_role("button", name="more").last.click()
        page.get_by_role("option", name=option).first.click()
        page.get_by_role("textbox", name=option).fill(value)
    page.get_by_role("button", name="Send").click()
