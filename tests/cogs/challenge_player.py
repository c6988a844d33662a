"""Playing a challenge by its buttons, on the newest private message."""

from tests.cogs.server import buttons, offers, words

PASSIVE = ("Check", "Call", "Stand pat")
TIMID = ("Check", "Fold", "Stand pat")


class Challenger:
    def __init__(self, server, member, by_dm=False):
        self.server, self.member, self.by_dm = server, member, by_dm
        self.actor = server.users[member.id] if by_dm else member

    @property
    def screen(self):
        return self.server.dm_answer(self.member) if self.by_dm else self.server.panel(self.member)

    @property
    def words(self):
        return words(self.screen)

    def offers(self, start):
        return offers(self.screen, start)

    async def slash(self, command="challenge", **options):
        if self.by_dm:
            return await self.actor.slash(command, **options)
        return await self.server.slash(self.member, command, **options)

    async def press(self, start):
        return await self.server.press(self.member, start, self.screen)

    async def choose(self, value):
        menu = next(
            child
            for part in self.screen.components
            for row in [part, *getattr(part, "children", [])]
            for child in getattr(row, "children", [])
            if getattr(child, "options", None)
        )
        return await self.actor.select(self.screen, [str(value)], custom_id=menu.custom_id)

    async def begin(self):
        await self.slash()
        await self.press("Deal")

    async def step(self, moves=PASSIVE):
        offered = [each.label for each in buttons(self.screen) if not each.disabled]
        ways = (*moves, "Next hand", "Your result")
        await self.press(next(w for w in ways if any(each.startswith(w) for each in offered)))

    async def play_until(self, label, moves=PASSIVE):
        while not self.offers(label):
            await self.step(moves)

    async def finish(self, moves=TIMID):
        await self.play_until("Your result", moves)
        await self.press("Your result")
