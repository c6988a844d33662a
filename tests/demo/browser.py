"""`lowball demo` in its own process, and Chromium on it.

Every function here works on our page and, with `inspect=True`, on simcord's, which has no DMs,
threads or tabs.
"""

import os
import re
import shutil
import time
from contextlib import contextmanager, nullcontext
from pathlib import Path
from weakref import WeakKeyDictionary

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.forked import STDOUT, Forked, lowball

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
IN_CHROMIUM = [
    pytest.mark.slow,
    pytest.mark.skipif(not CHROMIUM, reason="No Chromium or Chrome on the PATH"),
]
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Each window would load the address bar's pop-ups, which cost more than our page. This list
# replaces Playwright's own, so it repeats those of its features that bear on our tests.
UNUSED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
    "MediaRouter,Translate,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,LensOverlay,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding"
)
FLAGS = [*OFFLINE, "--disable-gpu", f"--disable-features={UNUSED}"]
PATIENCE = 30_000  # Milliseconds, for a busy machine.
SCREEN = 560  # Pixels that one message may take on a 390 by 720 phone.
PRIVATE = "Only you can see this"
CARD = re.compile(
    "[♣♦♥♠]|card_[2-9TJQKA][cdhs]|_of_(clubs|diamonds|hearts|spades)"
)  # In a label, or the name of its emoji.
PASSIVE = re.compile(r"^(Check$|Call(?! any)|Stand pat)")
BETWEEN_DECISIONS = 0.6  # Seconds. The bot takes anything much quicker for a double tap.
_pressed = WeakKeyDictionary()  # When each page's last button was pressed.

expect.set_options(timeout=PATIENCE)


@contextmanager
def demo_server(seed, *flags):
    """Gives the page's address."""
    server = Forked(lowball, "demo", "--no-browser", "--seed", str(seed), *flags, stream=STDOUT)
    try:
        yield server.output.readline().decode().split()[-1]
    finally:
        server.terminate()
        status = server.join()
    assert status == 0


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


@contextmanager
def demo(seed, width=1100, height=900, scale=1, inspect=False, touch=False, browser=None):
    """Alex's page, where a practice hand of Triple Draw has been dealt."""
    flags = ["--inspect"] if inspect else []
    launched = nullcontext(browser) if browser else chromium()
    with demo_server(seed, *flags) as url, launched as browser:
        size, others = {"width": width, "height": height}, set(browser.contexts)
        window = browser.new_context(viewport=size, device_scale_factor=scale, has_touch=touch)
        errors = []
        window.on("weberror", lambda event: errors.append(event.error))
        try:
            yield _open(window, url)
        finally:
            for each in set(browser.contexts) - others:
                each.close()
        assert not errors


def _open(window, url):
    page = window.new_page()
    page.set_default_timeout(PATIENCE)
    page.goto(url)
    page.wait_for_function("() => window.simcordPreview?.ready || document.querySelector('.pane')")
    page.evaluate("document.fonts.ready.then(() => null)")
    return page


def tab_for(page, name):
    """In a window of its own, since Chromium draws a tab behind another only once a second."""
    scale = page.evaluate("devicePixelRatio")
    window = page.context.browser.new_context(
        viewport=page.viewport_size, device_scale_factor=scale
    )
    return _open(window, f"{re.split('[?#]', page.url)[0]}?as={name}")


def play_as(page, name):
    """In the same tab, by the header's links."""
    page.get_by_role("link", name=f"Play as {name}").click()
    expect(page).to_have_title(re.compile(name))
    _pressed.pop(page, None)


def _inspecting(page):
    return page.evaluate("'simcordPreview' in window")


def channel(page):
    """The channel or thread in view."""
    return page.locator("#channel-timeline, .pane:not(.dm, [hidden])")


def dm(page):
    return page.locator(".pane.dm")


def go_to(page, name):
    """A channel or thread by its name, or "DM"."""
    page.get_by_role("navigation").get_by_role("link", name=name).click()


def private_panel(page):
    """The newest private message that has buttons."""
    buttons = page.locator(".component-button, .button")
    return channel(page).locator("article", has_text=PRIVATE, has=buttons).last


def table_message(page):
    """The newest public message that has a picture or a container."""
    box = page.locator("[class*=gallery], .component-container, .container")
    return channel(page).locator("article", has_not_text=PRIVATE, has=box).last


def saying(message, words):
    """Where a message has those words, in its text or in its picture's alt text."""
    return message.get_by_text(words).or_(message.get_by_alt_text(words)).first


def dm_panel(page):
    return dm(page).locator("article", has=page.locator(".button")).last


def fits(page, name, words=None):
    """The channel's newest message with those words, or else the DM's panel, fits a phone.

    Set SCREENSHOTS to a folder, to look at them.
    """
    message = channel(page).locator("article", has_text=words).last if words else dm_panel(page)
    expect(message).to_be_visible()
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png")
    assert message.bounding_box()["height"] <= SCREEN, message.inner_text()


def answered(page):
    """Wait until everything sent has been answered and drawn."""
    page.wait_for_function("() => window.simcordPreview?.ready ?? document.body.ariaBusy != 'true'")


def pause_to_decide(page):
    """Wait out what is left of the time in which a tap would count as a double tap."""
    left = _pressed.get(page, 0) + BETWEEN_DECISIONS - time.monotonic()
    page.wait_for_timeout(max(0, 1000 * left))


def press(page, name, within=None):
    """Click, no sooner than a person would, and wait for the bot's answer to be drawn."""
    button = (within or channel(page)).get_by_role("button", name=name).last
    pause_to_decide(page)
    if _inspecting(page):
        with page.expect_response(lambda response: response.request.method == "POST"):
            button.click()
    else:
        button.click()
    _pressed[page] = time.monotonic()
    answered(page)


def mark(page, card, panel):
    """Tap a card's button. Nothing need wait for a mark, but a mark waits for a decision."""
    pause_to_decide(page)
    panel.get_by_role("button", name=card).first.click()
    answered(page)


def stay_in_until(page, goal, panel=None):
    """Check, call, stand pat and deal again, whatever the computers do, until `goal` shows."""
    panel = panel or private_panel(page)
    onward = re.compile(f"{PASSIVE.pattern}|^Next hand")
    move = panel.get_by_role("button", name=onward, disabled=False)
    while True:
        expect(move.or_(goal).first).to_be_visible()
        pause_to_decide(page)
        if goal.count():
            return
        press(page, onward, panel)


def slash(page, command, choice=None, within=None, **options):
    """`choice` is for the required option. `within` is `dm(page)`, for a command there."""
    if _inspecting(page):
        _slash_in_inspector(page, command, choice, options)
    else:
        named = [f"{option}: {value}" for option, value in options.items()]
        say(page, " ".join([f"/{command}", choice or "", *named]), within)


def say(page, line, within=None):
    pane = within or channel(page)
    pane.get_by_role("textbox").fill(line)
    pane.get_by_role("button", name="Send").click()
    answered(page)


def _slash_in_inspector(page, command, choice, options):
    answered(page)  # Until then, such as after a change of viewer, Send does nothing.
    page.locator("#channel-composer-input").fill(f"/{command}")
    page.get_by_role("option", name=f"/{command}").first.click()
    if choice:
        page.get_by_role("option", name=choice).click()
    for option, value in options.items():
        page.get_by_role("button", name=re.compile(r"^\+\d+ (more|option)")).last.click()
        page.get_by_role("option", name=re.compile(f"^{option}")).first.click()
        page.keyboard.type(str(value))
        if (offered := page.get_by_role("option", name=str(value), exact=True)).count():
            offered.click()
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.get_by_role("button", name="Send").click()
    answered(page)
