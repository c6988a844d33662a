"""A fixed player's moves at the spots of a full table, for the learner to meet."""

from random import Random

import numpy as np

from bot import dealer
from bot.dealer import Action, SeatView
from bot.opponents import Player
from bot.opponents.expert.sizes import column_actions
from bot.opponents.expert.translation import BIG_BLIND
from trainer.expert.draws import Draws
from trainer.expert.recipes import Part
from trainer.expert.ring_dealer import move, new_hand
from trainer.expert.ring_spots import Spots, find_spot
from trainer.expert.rivals import examples_of, nearest_move

_HANDS = 12_000
_SAMPLES = 4  # For each spot and class.
_WILD = 0.3  # How often one seat moves at random, so that the answers to any move are seen.


def tabulate_ring(player: Player, part: Part, spots: Spots, draws: Draws, seed: int) -> None:
    """Deal real hands beside the compiled dealer's, and ask at each turn about every class."""
    rules, rng = part.rules, Random(seed)
    examples = [examples_of(rules.game, stage, seed) for stage in range(len(draws.sizes))]
    for _ in range(_HANDS):
        players, chips = rng.randint(3, rules.max_players), part.depth * BIG_BLIND
        lineup, wild = dealer.line_up(rules, [chips] * players), rng.randrange(players)
        real = dealer.deal(rules, lineup, dealer.shuffled_deck(rng.shuffle))
        copy = np.array([new_hand(players, part.depth, rules.draws, rules.betting == "limit")])[0]
        while real.legal and not copy["over"]:
            view = dealer.seat_view(real, real.legal.player)
            spot = spots.slots[find_spot(spots, draws, copy)]
            moves = [Action("draw", cards=view.cards[:count]) for count in range(spot["columns"])]
            if not real.legal.drawing:
                moves = [*column_actions(view.hand, copy["raises"], chips)]
            if spot["samples"] < _SAMPLES:
                spot["samples"] += 1
                size = draws.sizes[spot["stage"]]
                for each, hands in enumerate(examples[spot["stage"]][:size]):
                    action = player(SeatView(view.hand, view.player, rng.choice(hands), ()), rng)
                    spots.fixed[spot["start"] + nearest_move(moves, action) * size + each] += 1
            action = player(view, rng)
            if view.player == wild and rng.random() < _WILD:
                action = rng.choice(moves)
            column = nearest_move(moves, action)
            action = action if action.kind == "draw" else moves[column]
            real = dealer.act(real, view.player, action, rng.shuffle)
            move(copy, column)
