"""Every command that reads the database, asked on a server with a long past.

tests/cogs/test_growth.py counts SQLite's steps for each, and benchmarks/growth.py times them.
"""

from bot.audit import audit
from tests.standin.payloads import flattened
from tests.standin.scene import CHANNEL
from tests.store.long_history import GUILD, REGULAR, RIVALS

# Their job is to go through every hand. All others should cost the same at any size.
LINEAR = {
    "/admin losses",
    "/admin losses, one pair",
    "/admin export",
    "/forget-me, in every hand",
    "start-up",
    "lowball audit",
}
# These read nothing, or only work on a game in progress, which is in memory.
NOT_ASKED = {
    "help", "rules", "rank", "odds", "learn", "ranges",
    "admin close-table", "admin remove", "table call", "table pause", "table remove",
    "table resume", "table show", "table topup", "tournament pause", "tournament resume",
}  # fmt: skip


class Tour:
    """`measure(name)` is a context manager, which is entered around each step."""

    def __init__(self, scene, measure):
        self.scene, self.measure, self.asked = scene, measure, set()
        self.regular, self.rival = self._guest(REGULAR), self._guest(RIVALS[0])

    def _guest(self, user):
        return self.scene.guest(user, server=GUILD)

    async def _answer(self, guest, expected, name, send):
        """Wait for the whole answer, and check it, so that a refusal is never what is measured."""
        await self.scene.wait(1)  # For what the last step set going.
        shown = {each.id: each.text for each in (*guest.private, *self.scene.messages())}

        def arrived():
            now = (*guest.private, *self.scene.messages())
            return [m for m in now if shown.get(m.id) != m.text and expected in m.text]

        with self.measure(name):
            answer = await send()
            if expected in answer.text:
                return answer.message
            assert not answer.text or answer.body["type"] != 4, f"{name}: {answer.text}"
            return (await self.scene.until(arrived, within=90, every=0.02))[-1]

    async def ask(self, command, expected="", *, guest=None, name="", **options):
        guest = guest or self.regular
        self.asked.add(command)
        name = name or f"/{command}"
        return await self._answer(guest, expected, name, lambda: guest.slash(command, **options))

    async def press(self, name, message, label, expected="", *, guest=None):
        guest = guest or self.regular
        return await self._answer(guest, expected, name, lambda: guest.press(label, message))

    async def choose(self, name, message, expected="", *, menu=0, option=0):
        chosen = [part for part in flattened(message.components) if part["type"] == 3][menu]
        values = [chosen["options"][option]["value"]]

        def send():
            return self.regular.click(message, chosen["custom_id"], values=values)

        return await self._answer(self.regular, expected, name, send)

    async def take(self):
        for part in (self._own_hands, self._league, self._admin, self._play, self._last):
            await part()

    async def _own_hands(self):
        page = await self.ask("history", "Your hands")
        await self.press("/history, Older", page, "Older", "Your hands")
        await self.press("Export PHH", page, "Export PHH", "1,000 hands")
        await self.press("Export PokerStars", page, "Export PokerStars", "1,000 hands")
        hand = await self.ask("hand", "Hand 50", number=50)
        await self.press("Share", hand, "Share", "shared a hand")
        await self.ask("share", "First press")
        await self.ask("review", "and 50", number=50)
        stats = await self.ask("stats", "hands")
        await self.choose("/stats, one game", stats, "hands", menu=-1, option=-1)
        await self.ask("puzzle")
        await self.ask("puzzle", name="/puzzle daily", daily=True)
        await self.ask("solve")
        await self.ask("solve", name="/solve spot", spot="K7432 bb: btn raises")
        opening = await self.ask("challenge", "hands against the expert")
        turn = await self.press("/challenge, a deal", opening, "Deal", "Hand 1 of 8")
        await self.press("/challenge, a hand's result", turn, "Fold", "You score")
        await self.ask("challenge", name="/challenge player", player=self.rival)
        await self.ask("balance", "allet")
        await self.ask("daily")
        await self.ask("settings")

    async def _league(self):
        board = await self.ask("leaderboard", "Player")
        await self.choose("/leaderboard, this week", board, "Player")
        await self.choose("/leaderboard, puzzles", board, "uzzle", menu=-1, option=-1)
        await self.choose("/leaderboard, challenge", board, "Average score", menu=-1, option=4)
        await self.choose("/leaderboard, challenge, all time", board, "All time", option=5)
        past = await self.ask("tournament results", "Weekly")
        await self.choose("/tournament results, one", past, "Player")
        await self.ask("tournament list")

    async def _admin(self):
        about = {"player": self.rival, "reason": "A test"}
        await self.ask("admin settings")
        await self.ask("admin grant", "5", amount="5", **about)
        await self.ask("admin take", "5", amount="5", **about)
        await self.ask("admin ban", "banned", **about)
        await self.ask("admin unban", "again", **about)
        for verb in ("strike", "restore"):
            await self.ask(f"admin {verb}", "standings have", name=f"/admin {verb} player", **about)
            await self.ask(
                f"admin {verb}", "standings have", name=f"/admin {verb} hand", hand=50, reason="A"
            )
        await self.ask("admin log", "A test")
        await self.ask("admin log", "A prize", name="/admin log player", player=self.regular)
        pairs = await self.ask("admin losses", "lost")
        await self.choose("/admin losses, one pair", pairs, "Hand")
        await self.ask("admin export", "players")

    async def _last(self):
        question = await self.ask("admin end-season")
        await self.press("/admin end-season, confirmed", question, "End")
        await self.ask("admin daily-puzzle")
        with self.measure("lowball audit"):
            problems = await audit(self.scene.path)
        assert not problems, problems[:3]
        await self.scene.stop()
        with self.measure("start-up"):
            await self.scene.start()
        newcomer = self._guest(999)
        await self.ask("balance", guest=newcomer, name="/balance, a newcomer")
        for name, guest in (("a newcomer", newcomer), ("in every hand", self.regular)):
            question = await self.ask("forget-me", guest=guest)
            await self.press(
                f"/forget-me, {name}", question, "Forget me", "forgotten,", guest=guest
            )
        await self.ask("play", guest=self.rival)

    async def _play(self):
        await self.ask("table open", game="triple-draw")
        await self.ask("table alerts")
        await self.ask("table join")
        await self.ask("table join", guest=self.rival, name="/table join, to a deal")
        await self.scene.until(lambda: self.scene.view().actor)
        with self.measure("a hand, to its end"):
            await self.scene.play(folds=1)
        await self.ask("table leave")
        await self.ask("table close")
        await self.scene.until(lambda: not self.scene.bot.lobby.find(CHANNEL))
        await self.ask("tournament create", guest=self.rival, game="triple-draw")
        await self.ask("tournament status")
        await self.ask("tournament cancel")
