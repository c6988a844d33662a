"""Getting a level ready, so that its first real decision is as quick as the rest."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from random import Random

from bot.cards import DECK
from bot.dealer import GAME_SPECS, Rules, deal, line_up, seat_view
from bot.opponents import decide

# Nothing stops this thread or times it, and whoever comes second waits behind the first.
_LOADER = ThreadPoolExecutor(1, thread_name_prefix="expert-loader")


@cache
def prepare(level: str) -> None:
    """A throwaway decision in each game loads what the level needs, and compiles the expert."""
    for spec in GAME_SPECS.values():
        rules = Rules(spec.game, spec.usual_betting, small_blind=1, big_blind=2)
        hand = deal(rules, line_up(rules, [200] * 3), DECK)
        decide(seat_view(hand, hand.queue[0]), Random(0), level)


def start_loading_expert() -> None:
    """In the background. If it fails, `expert_loaded` tries again and raises the error."""
    _LOADER.submit(prepare, "expert")


async def expert_loaded() -> None:
    """Wait for the expert, which may have to be compiled. It loads on if this is cancelled."""
    await asyncio.get_running_loop().run_in_executor(_LOADER, prepare, "expert")
