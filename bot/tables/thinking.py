"""A computer makes up its mind in a thread, from its seat's view, while its table is unlocked."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import NamedTuple

from bot.dealer import Action, Hand, seat_view
from bot.opponents import decide
from bot.opponents.preload import expert_loaded
from bot.tables import hands
from bot.tables.table_state import TableState

# One thread each, because every thread at work takes the GIL from the tables.
_WITH_PEOPLE = ThreadPoolExecutor(1, thread_name_prefix="computers-with-people")
_ALONE = ThreadPoolExecutor(1, thread_name_prefix="computers-alone")


class Decision(NamedTuple):
    dealer: Hand  # The position that it was made in.
    outcome: Action | Exception

    def is_for(self, table: TableState) -> bool:
        return table.dealer is self.dealer

    def move(self) -> Action:
        """A bug in the computer is raised here, so that it is a fault of the change."""
        if isinstance(self.outcome, Exception):
            raise self.outcome
        return self.outcome


async def think(table: TableState, rng: Random) -> Decision:
    """For the computer whose turn it is."""
    hand, dealer = hands.in_play(table)
    thread = _ALONE if all(seat.computer for seat in table.seats) else _WITH_PEOPLE
    own_rng = Random(rng.getrandbits(128))  # So that a thread's timing can't change a seeded deal.
    try:
        view = seat_view(dealer, dealer.queue[0])
        entrant = hand.entrants[view.player]
        level = entrant.level or table.seat(entrant.player).computer or ""
        if level == "expert":
            await expert_loaded()
        loop = asyncio.get_running_loop()
        return Decision(dealer, await loop.run_in_executor(thread, decide, view, own_rng, level))
    except Exception as error:
        return Decision(dealer, error)
