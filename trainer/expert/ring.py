"""A strategy for three to seven players at one depth, by sampled self-play."""

from collections.abc import Callable

import numpy as np

from bot.opponents.expert.spots import Spot
from bot.opponents.match import entrant
from trainer.expert.draws import count_draws
from trainer.expert.packing import Trained
from trainer.expert.recipes import Part
from trainer.expert.ring_dealer import new_hand
from trainer.expert.ring_rivals import tabulate_ring
from trainer.expert.ring_spots import new_spots
from trainer.expert.ring_walk import new_table, play_hands

BATCH = 50_000  # Hands.
# A spot with fewer lessons than this is left to its nearest neighbour.
_LEAST_LESSONS = 30


def train_ring(part: Part, seed: int, advance: Callable[[], object]) -> list[Trained]:
    """The spots that were met most. A table that folds round to a seat is a smaller table."""
    rules = part.rules
    draws, classes = count_draws(rules.game)
    spots, table, limit = new_spots(), new_table(seed), rules.betting == "limit"
    counts = (3, 4, 6, rules.max_players)
    for name in part.shares:
        tabulate_ring(entrant(name).play, part, spots, draws, seed)
    starts = np.array([new_hand(players, part.depth, rules.draws, limit) for players in counts])
    for done in range(1, part.length + 1):
        play_hands(table, spots, draws, starts, BATCH, float(sum(part.shares.values())))
        # Later batches count for more: in proportion for regrets, and by the square for play.
        spots.regrets[: spots.used[0]] *= done / (done + 1)
        spots.played[: spots.used[0]] *= (done / (done + 1)) ** 2
        advance()

    slots = spots.slots[spots.slots["lessons"] >= _LEAST_LESSONS]
    found = []
    for slot in slots[np.argsort(-slots["lessons"], kind="stable")[: part.most_spots]]:
        columns, size = slot["columns"], draws.sizes[slot["stage"]]
        count, pot = len(classes[slot["stage"]].typical[0]), slot["pot"] / slot["visits"]
        played, values = (
            numbers[slot["start"] :][: columns * size].reshape(columns, size)[:, :count]
            for numbers in (spots.played, spots.values)
        )
        if played.sum(axis=0).all():
            found.append(
                Trained(
                    *(Spot(*slot["spot"].tolist()), int(slot["level"]), pot),
                    played / played.sum(axis=0),
                    np.where(slot["offered"][:columns, None], values * pot, np.nan),
                    margin=0.05 + 2 / slot["lessons"] ** 0.5,
                )
            )
    return found
