"""The steps of an evening. Each takes the evening and one of its channels."""

import aiohttp

from tests.evenings.guests import buttons, verbs
from tests.evenings.wire import DM


def _table(evening, channel):
    return evening.bot.lobby.find(channel)


async def _next_press(evening, channel):
    """The actor and what they would press. Someone with nothing to press looks for the table."""
    table = _table(evening, channel)
    if not (table and table.view.actor):
        await evening.keep_going(channel)
        return None
    guest = evening.guest(channel, table.view.actor.id)
    press = guest.next_press(evening.rng, evening.folds)
    current = press and f":{table.address.id}:{table.view.turn.hand}:" in press[1]
    if current and evening.rng.random() < 0.98:
        evening.old_presses.append((guest, *press))
        return guest, *press
    guest.habit, board = "board", guest.screen("board")
    if press := guest.next_press(evening.rng, evening.folds):
        guest.click(evening.bot, *press)
        await evening.settle()
    if verbs(board).get("cards"):
        guest.click(evening.bot, board, verbs(board)["cards"])
    else:
        guest.slash(evening.bot, "table show")
    return None


async def keep_the_game_going(evening, channel):
    table, rng = _table(evening, channel), evening.rng
    if table and table.view.paused:
        evening.guest(channel).slash(evening.bot, "table resume")
    elif table is None:
        game = rng.choice(["triple-draw", "single-draw"])
        options = {"ante": str(rng.choice([0, 0, 3])), "seats": rng.choice([2, 2, 3, 3, 6])}
        if game == "single-draw":
            options["betting"] = rng.choice(["limit", "pot-limit", "no-limit"])
        evening.guest(channel).slash(evening.bot, "table open", game=game, **options)
    elif table.view.due is None:
        await simultaneous_joins(evening, channel)
        await evening.wait(30)
    else:
        await evening.wait(max(0, table.view.due - evening.clock.time))


async def click(evening, channel):
    if press := await _next_press(evening, channel):
        press[0].click(evening.bot, *press[1:])


async def double_click(evening, channel):
    if press := await _next_press(evening, channel):
        table = _table(evening, channel)
        await _counting_turns(evening, table, press, press)


async def _counting_turns(evening, table, *presses):
    """However they interleave, only one of the presses can take the turn."""
    moved = []

    def watch():
        moved.append(table.view.turn)

    before = table.view.turn
    table.watchers.append(watch)
    for guest, message, custom_id in presses:
        guest.click(evening.bot, message, custom_id)
    await evening.settle()
    table.watchers.remove(watch)
    assert len(set(moved) - {before}) <= 1, "a turn was played twice"


async def any_button(evening, channel):
    """Marks, choices made ahead, breaks, the time bank: whatever someone's panel offers."""
    guest = evening.guest(channel)
    if offered := buttons(message := guest.screen(evening.rng.choice(["panel", "dm"]))):
        evening.old_presses.append(press := (guest, message, evening.rng.choice(offered)))
        guest.click(evening.bot, *press[1:])


async def late_click(evening, channel):
    if evening.old_presses:
        guest, message, custom_id = evening.rng.choice(evening.old_presses)
        guest.click(evening.bot, message, custom_id)


async def click_racing_the_clock(evening, channel):
    if press := await _next_press(evening, channel):
        table = _table(evening, channel)
        await evening.wait(max(0, (table.view.due or 0) - evening.clock.time - 0.001))
        if evening.rng.random() < 0.5:
            evening.clock.ring(0.002)
            await _counting_turns(evening, table, press)
        else:
            press[0].click(evening.bot, *press[1:])
            evening.clock.ring(0.002)


async def simultaneous_joins(evening, channel):
    """One of them tries for both tables at once."""
    guests = [evening.guest(channel) for _ in range(3)]
    for guest in [*guests, evening.guest(channel % 2 + 11, guests[0].id)]:
        chips = str(evening.rng.choice([200, 217, 1000, 2000]))
        guest.slash(evening.bot, "table join", buy_in=chips)


async def command(evening, channel):
    guest = evening.guest(channel)
    names = ["table leave"] * 6 + ["table topup", "daily"] * 4 + ["table show", "table close"]
    names += ["table pause"] + ["table resume"] * 3
    for name in [evening.rng.choice(names)] * evening.rng.randint(1, 2):
        guest.slash(evening.bot, name)


async def silence(evening, channel):
    await evening.wait(evening.rng.choice([10, 50, 50, 100, 100, 1000]))


async def restart(evening, channel):
    await evening.restart()


async def failed_sends(evening, channel):
    rng, share = evening.rng, evening.rng.choice([0.2, 0.6, 1])

    def fault(method, path):
        starting = path.startswith(("users/@me", "oauth2", "applications")) and method != "POST"
        if starting or rng.random() > share:
            return None
        if not path.startswith("channels"):
            # discord.py would sleep in real time over a token's 5xx.
            return rng.choice([(429, 0), (401, 50027), (404, 10062)])
        if rng.random() < 0.3:
            raise aiohttp.ServerDisconnectedError
        closed = [(403, 50007)] * (int(path.split("/")[1]) > DM)
        return rng.choice([(503, 0), (429, 0), *closed])

    evening.wire.fault, evening.trouble = fault, rng.randint(2, 15)


async def heal(evening):
    if evening.trouble == 1:
        evening.wire.fault = lambda method, path: None
        await evening.wait(31)  # The longest wait before a retry.
    evening.trouble = max(0, evening.trouble - 1)


WEIGHTS = {
    **{click: 800, any_button: 150, double_click: 70, late_click: 50, click_racing_the_clock: 15},
    **{simultaneous_joins: 15, command: 30, silence: 6, failed_sends: 10, restart: 4},
}


def pick(rng):
    return rng.choices(list(WEIGHTS), list(WEIGHTS.values()))[0]
