"""SIGKILL for a real process at random moments, over and over on one database.

For a long run: `python -m tests.evenings.kills --kills 200`.
"""

import argparse
import asyncio
import json
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.audit import audit
from bot.tables import table_state
from tests.evenings.evening import CHANNELS, Evening
from tests.evenings.steps import keep_the_game_going
from tests.forked import processes
from tests.standin import run

MOVES = ("fold", "check", "call", "raise", "draw")


async def _deal(path, seed, pipe):
    """Play for ever, reporting each move at the instant that its answer leaves the bot."""
    evening = Evening(seed, path)
    evening.discord.epoch += seed * 1e5
    evening.discord.latency, evening.discord.described, pressed = 0, False, {}

    def report(request):
        if request.path.endswith("callback") and (press := pressed.pop(request.ids[1], None)):
            custom_id, table, turn = press
            if request.body["type"] == 7 and table.view.turn != turn:
                pipe.send(custom_id)

    evening.discord.inject(report)
    await evening.start()
    while True:
        channel = evening.rng.choice(CHANNELS)
        table = evening.bot.lobby.find(channel)
        if not (table and table.view.actor):
            await keep_the_game_going(evening, channel)
            evening.guest(channel).slash("daily")
        elif press := (guest := evening.guest(channel, table.view.actor.id)).next_press(
            evening.rng, 0.4
        ):
            guest.click(*press)
            token = next(reversed(evening.discord.interactions))
            pressed[token] = press[1], table, table.view.turn
        else:
            guest.slash("table show")
            evening.habits[guest.id] = "board"
        await evening.wait(1)


def _child(*args):
    run(_deal(*args))


def _moves_on_disk(path, hands):
    moves = {}
    with closing(sqlite3.connect(path)) as db:
        for number, record in db.execute(
            "SELECT number, record FROM hands WHERE number >= ?", [hands]
        ):
            kinds = ["raise" if kind == "bet" else kind for kind, *_ in json.loads(record)["log"]]
            moves[number] = [kind for kind in kinds if kind in MOVES]
        for (text,) in db.execute("SELECT state FROM tables"):
            if hand := table_state.load(text).hand:
                moves[hand.number] = [action.kind for action in hand.actions]
    return moves


def kill_repeatedly(path, kills):
    """Gives the number of confirmed moves, all of which were found afterwards."""
    rng, found = Random(kills), 0
    for seed in range(kills):
        reports, pipe = processes().Pipe(duplex=False)
        child = processes().Process(target=_child, args=(path, seed, pipe))
        child.start()
        pipe.close()
        playing = reports.poll(60)
        time.sleep(rng.uniform(0, 0.3))
        child.kill()
        child.join()
        assert playing
        assert child.exitcode == -9

        confirmed = []
        with suppress(EOFError):
            while True:
                _, verb, _, hand, step, *_ = reports.recv().split(":")
                verb = "draw" if verb in ("pat", "draw-cards") else verb
                confirmed += [(int(hand), int(step), verb)] * (verb in MOVES)
        moves = _moves_on_disk(path, min(confirmed, default=[0])[0])
        for hand, step, verb in confirmed:
            assert moves[hand][step] == verb, f"Kill {seed} lost a move of hand {hand}"
        assert asyncio.run(audit(path)) == []
        found += len(confirmed)
    return found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    with TemporaryDirectory() as folder:
        found = kill_repeatedly(Path(folder, "lowball.db"), parser.parse_args().kills)
    print(f"All {found:,} confirmed moves were there afterwards, and the books balance.")
