"""The real bot on the stand-in, for a test to direct."""

import asyncio
import functools
import inspect
import logging
from random import Random

from bot.client import create_bot
from bot.config import Settings
from bot.runtime.scheduler import Scheduler
from tests.standin.clock import run
from tests.standin.guests import Guest, verbs
from tests.standin.server import Discord
from tests.standin.session import connect

SERVER, CHANNEL = 1, 11


class _Errors(logging.Handler):
    """The bot survives its own bugs by voiding a hand, so only its log gives them away."""

    def __init__(self, errors):
        super().__init__(logging.ERROR)
        self.errors = errors

    def emit(self, record):
        self.errors.append(self.format(record))


class Scene:
    """`async with` starts the bot, and at the end stops it and checks how it behaved."""

    def __init__(self, path, *, seed=0, discord=None, **settings):
        self.path, self.rng = path, Random(seed)
        self.discord = discord or Discord(latency=0.02, seed=seed)
        self.settings = Settings.model_construct(database=path, **settings)
        self.bot, self.guests = None, {}
        self.errors = []  # What was logged. A test that expects some clears them.
        self._handler = _Errors(self.errors)

    async def __aenter__(self):
        logging.root.addHandler(self._handler)
        try:
            await self.start()
        except BaseException as error:
            await self.__aexit__(type(error), error, None)
            raise
        return self

    async def __aexit__(self, kind, error, trace):
        try:
            await self.stop()
        finally:
            logging.root.removeHandler(self._handler)
        if error:
            recent = [*map(str, self.discord.log)][-12:]
            error.add_note("\n".join([*self.errors[:1], *self.discord.problems(), *recent]))
        else:
            self.check()

    def check(self):
        assert not self.errors, self.errors[0]
        self.discord.check()

    @property
    def now(self):
        """The time as the bot and its tables have it."""
        return self.discord.wall_time()

    async def start(self):
        self.discord.hung_up()  # The last bot may have been told more while it was stopping.
        deck, scheduler = Random(self.rng.random()), Scheduler(self.discord.wall_time)
        self.bot = create_bot(self.settings, rng=deck, scheduler=scheduler)
        await connect(self.bot, self.discord)

    async def stop(self):
        self.discord.gateway = None
        self.discord.hung_up()
        if self.bot:
            await self.bot.close()

    async def restart(self, down=10):
        await self.stop()
        await self.wait(down)
        await self.start()

    async def wait(self, seconds):
        await asyncio.sleep(seconds)

    async def settle(self):
        """Until the bot has nothing to do but wait, for Discord or for a timer."""
        await asyncio.get_running_loop().idle()

    async def until(self, condition, within=60, every=0.1):
        """Gives what `condition()` gave, as soon as that is true."""
        deadline = self.now + within
        while not (found := condition()):
            assert self.now < deadline, f"It did not happen within {within} seconds"
            await asyncio.sleep(every)
        return found

    def guest(self, user=None, habit="board", *, channel=CHANNEL, server=SERVER, **options):
        user = user or 101 + len(self.guests)
        self.guests[user] = Guest(self.discord, server, channel, user, habit, **options)
        return self.guests[user]

    def messages(self, channel=CHANNEL):
        return self.discord.messages(channel)

    def view(self, channel=CHANNEL):
        return self.bot.lobby.find(channel).view

    async def table(self, players=2, *, channel=CHANNEL, server=SERVER, **options):
        """Seat that many guests, or one for each habit in a list, and wait for the deal."""
        habits = ["board"] * players if isinstance(players, int) else players
        guests = [self.guest(None, habit, channel=channel, server=server) for habit in habits]
        await guests[0].slash("table open", **{"game": "triple-draw"} | options)
        await asyncio.gather(*(guest.slash("table join") for guest in guests))
        if len(guests) > 1:
            await self.until(lambda: self.view(channel).actor)
        await self.wait(1)
        return guests

    async def next_hand(self, channel=CHANNEL, within=120):
        """Wait for the deal. Someone alone against computers asks for it."""
        deadline = self.now + within
        while not (view := self.view(channel)).actor:
            assert self.now < deadline, f"No hand was dealt within {within} seconds"
            person = next((each for each in view.players if each.seated and each.id > 0), None)
            if view.awaits_next:
                guest, wanted = self.guests[person.id], f"lb:next-hand:{view.address.id}:"
                for message in map(guest.screen, (guest.habit, "panel", "board", "dm")):
                    if (found := verbs(message).get("next-hand", "")).startswith(wanted):
                        await guest.click(message, found)
                        break
            await self.wait(0.1)

    async def move(self, channel=CHANNEL, *, folds=0.15, within=120):
        """Whoever is to act takes their turn, from the table if their own screen offers nothing."""
        await self.next_hand(channel, within)
        view, deadline = self.view(channel), self.now + within
        guest, lost = self.guests.get(view.actor.id), 0
        while self.view(channel).turn == view.turn:
            assert self.now < deadline, f"The turn did not pass within {within} seconds"
            if guest:
                habit = guest.habit
                guest.habit = habit if lost < 5 else "board"
                press, guest.habit = guest.next_press(self.rng, folds), habit
                if press:
                    await guest.click(*press)
                lost += not press
            await self.wait(1)

    async def play(self, hands=1, channel=CHANNEL, **options):
        """Play until that many more hands have ended."""
        for _ in range(hands):
            await self.move(channel, **options)
            hand = self.view(channel).turn.hand
            while self.view(channel).actor and self.view(channel).turn.hand == hand:
                await self.move(channel, **options)


def scenario(test=None, **options):
    """Make a pytest test of `async def test(scene, ...)`. The options are those of `Scene`."""
    if test is None:
        return functools.partial(scenario, **options)

    @functools.wraps(test)
    def on_virtual_time(new_database, **fixtures):
        async def main():
            async with Scene(new_database, **options) as scene:
                await test(scene, **fixtures)

        run(main())

    signature = inspect.signature(test)
    scene, *others = signature.parameters.values()
    parameters = [scene.replace(name="new_database"), *others]
    on_virtual_time.__signature__ = signature.replace(parameters=parameters)
    return on_virtual_time
