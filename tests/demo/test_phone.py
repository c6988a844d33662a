"""A hand on a 390 by 720 phone, in Chromium: on our page and on simcord's, which we didn't draw.

Everyone stays in to the showdown, which makes the panel as tall as it gets, and rivals choose
ahead, so that one turn of Alex's can follow another at once.
"""

import asyncio
import re
from contextlib import asynccontextmanager
from itertools import product

import pytest
from playwright.async_api import async_playwright, expect

from bot.demo.pages import CDN_BASE
from bot.demo.server import listen
from bot.demo.simulation import RealTimers, simulate
from bot.ui.taps import DOUBLE_TAP
from tests.cogs.server import buttons, offers
from tests.demo.browser import CHROMIUM, FLAGS, IN_CHROMIUM, PATIENCE, SCREEN

pytestmark = IN_CHROMIUM

WHILE_WAITING = 315  # What the table leaves of the chat.
CARD = re.compile("[♣♦♥♠]")
INSPECTOR_CHAT = 500  # Its toolbar takes the rest, so the table is never in sight there.
CHAT = 615  # Pixels between the channel's name and the box for typing.
# Each button's label, and its box measured from the bottom of the message, where a chat is pinned.
LAYOUT = """message => {
    const foot = message.getBoundingClientRect();
    const buttons = [...message.querySelectorAll("button.button, button.component-button")];
    return [foot.height, buttons.map(button => {
        const {left, right, top, bottom} = button.getBoundingClientRect();
        const box = [left, right, foot.bottom - bottom, foot.bottom - top].map(Math.round);
        return [button.innerText.trim(), box];
    })];
}"""


class Phone:
    """Alex's. `preview` is simcord's page, or None on ours."""

    def __init__(self, simulation, players, page, preview, by_dm):
        self.simulation, self.players, self.page, self.preview = simulation, players, page, preview
        self.alex, self.by_dm = players[0], by_dm
        self.used = False  # Once Alex has played from the panel, the table drops its moves.
        self.table = simulation.bot.lobby.in_channel(simulation.channel.id)

    def panel(self, player):
        if self.by_dm and player is self.alex:
            return player.user.dm_channel.history()[-1]
        seen = self.simulation.channel.history(viewer=player)
        return next(each for each in reversed(seen) if each.flags.ephemeral and buttons(each))

    def offer(self, player, *starts):
        offered = [each for each in buttons(self.panel(player)) if not each.disabled]
        return next((b for start in starts for b in offered if b.label.startswith(start)), None)

    async def press(self, player, button):
        async with self.simulation.step():
            message = self.panel(player)
            hand = player if message.guild else player.user
            await self.simulation.env.advance_time(DOUBLE_TAP)
            await hand.click(message, custom_id=button.custom_id)

    @property
    def element(self):
        return self.page.locator("#channel-timeline article, .pane:visible article").last

    async def look(self):
        """The panel's height and buttons, once the page shows what the bot last sent."""
        if self.preview:
            await self.preview.refresh()
        else:
            await asyncio.sleep(0.1)
        offered = [each for each in buttons(self.panel(self.alex)) if not each.url]
        wanted = ["" if each.emoji else each.label for each in offered]
        drawn = self.element.locator("button.button, button.component-button")
        await expect(drawn).to_have_text(wanted, timeout=PATIENCE)
        await self.page.evaluate("document.fonts.ready.then(() => null)")  # Suits load late.
        # On simcord's page a card is "complete" before it has a source, and takes its name's room.
        await expect(self.element.locator("img:not([src])")).to_have_count(0, timeout=PATIENCE)
        await self.page.wait_for_function("() => [...document.images].every(i => i.complete)")
        return await self.element.evaluate(LAYOUT)

    async def height_with_table(self):
        """From the top of the table's picture to the bottom of the panel."""
        table = await self.page.locator("article img[alt*='Pot']:visible").last.bounding_box()
        panel = await self.element.bounding_box()
        return panel["y"] + panel["height"] - table["y"]


@asynccontextmanager
async def phone(page_kind, game, count):
    async with simulate(1, RealTimers(), "", threads=False, hand_pause=1) as simulation:
        env, channel, players = (
            simulation.env,
            simulation.channel,
            [*simulation.people.values()][:2],
        )
        env.settle_timeout = 30
        for name in ("Bartholomew", "Charlotte", "Dmitri", "Evangeline")[: count - 2]:
            players.append(env.guild.add_member(env.create_user(name)))
        async with simulation.step():
            await players[1].slash(channel, "table open", game=game, hints=True, clock=90)
            table = simulation.bot.lobby.in_channel(channel.id)
            await players[1].slash(channel, "table pause")
            for player in players:
                await simulation.bot.lobby.choose_preferences(player.id, {"pings": False})
                board = next(m for m in reversed(channel.history()) if offers(m, "Join"))
                join = next(each for each in buttons(board) if each.label.startswith("Join"))
                await env.advance_time(DOUBLE_TAP)
                await player.click(board, custom_id=join.custom_id)
            await players[1].slash(channel, "table resume")
            while not table.view.actor:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            table.hold("No second hand")
            await env.settle()
        if page_kind == "simcord's":
            assets = {
                f"{CDN_BASE}/emojis/{emoji}.png": (f"{emoji}.png", picture)
                for emoji, picture in (await simulation.emoji_pictures()).items()
            }
            serving = env.preview(channel, viewers=players[:1], layout="channel", assets=assets)
        else:
            serving = listen(simulation, 0)
        async with serving as served, async_playwright() as playwright:
            preview = None if isinstance(served, str) else served
            browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
            page = await browser.new_page(viewport={"width": 390, "height": 720})
            await page.goto(preview.url if preview else served)
            await page.locator("article").last.wait_for(state="attached", timeout=PATIENCE)
            await page.evaluate("document.fonts.ready.then(() => null)")
            held = Phone(simulation, players, page, preview, by_dm=page_kind == "ours, by DM")
            if held.by_dm:
                await page.get_by_role("navigation").get_by_role("link", name="DM").click()
                if wake := held.offer(held.alex, "My cards"):
                    await held.press(held.alex, wake)
            yield held


def rows_of(layout):
    """The buttons' labels, row by row from the bottom. A card's is empty, since it shows a face."""
    heights = sorted({box[2] for _, box in layout})
    return [[label for label, box in layout if box[2] == height] for height in heights]


async def take_turn(phone):
    alex, hand = phone.alex, phone.table.view.hand
    height, layout = await phone.look()
    assert height <= (INSPECTOR_CHAT if phone.preview else SCREEN)
    if len(phone.players) == 2 and phone.used and not phone.preview:
        assert await phone.height_with_table() <= CHAT
    rows = rows_of(layout)
    if hand.legal.drawing:
        assert rows[0] == ["Draw 0", "Stand pat", "Hint"]
        assert rows[-1] == [""] * 5
        await phone.press(alex, next(b for b in buttons(phone.panel(alex)) if CARD.search(b.label)))
        marked = (await phone.look())[1]
        await expect(phone.element).to_contain_text("❌", timeout=PATIENCE)
        assert [box for _, box in marked] == [box for _, box in layout], "A mark moved a button"
    else:
        moves = " ".join(rows[hand.rules.betting != "limit"])
        assert re.fullmatch(r"Fold (Check|Call \d+) (Bet|Raise to) \d+", moves), rows

    await phone.press(alex, phone.offer(alex, "Hint"))
    await phone.look()
    await expect(phone.element).to_contain_text("💡", timeout=PATIENCE)
    assert (await phone.look())[0] <= SCREEN
    await phone.press(alex, phone.offer(alex, "Draw 1", "Call", "Check"))
    phone.used = True
    if anyway := phone.offer(alex, "Draw 1 anyway"):
        await phone.press(alex, anyway)
    return max(box[3] for label, box in layout if label.startswith(("Fold", "Draw")))


EVERY = product(["ours", "ours, by DM", "simcord's"], ["triple-draw", "single-draw"], [2, 6])
USUAL = [("ours, by DM", "single-draw", 2), ("simcord's", "single-draw", 6)]


@pytest.mark.parametrize(
    ("page_kind", "game", "count"),
    [each if each in USUAL else pytest.param(*each, marks=pytest.mark.long) for each in EVERY],
)
async def test_a_hand_fits_the_screen_with_review_clear_of_the_moves(page_kind, game, count):
    async with phone(page_kind, game, count) as held:
        table, waited, moves_reach = held.table, set(), 0
        while actor := table.view.actor:
            player = next(each for each in held.players if each.id == actor.id)
            if player is held.alex:
                for rival in held.players[1:]:
                    if ahead := held.offer(rival, "☐ Stand pat", "☐ Call", "☐ Check/Fold"):
                        await held.press(rival, ahead)
                moves_reach = max(moves_reach, await take_turn(held))
                continue
            if (round_ := table.view.hand.round) not in waited:
                waited.add(round_)
                assert (await held.look())[0] <= (INSPECTOR_CHAT if held.preview else WHILE_WAITING)
            await held.press(player, held.offer(player, "Stand pat", "Call", "Check"))
        await held.look()
        await expect(held.element).to_contain_text("🏆", timeout=PATIENCE)
        assert len(table.view.result.shown) == count
        height, layout = await held.look()
        assert height <= SCREEN
        assert dict(layout)["Review"][2] > moves_reach, "A late tap on Review could be a bet"
