"""Other players as tables of nodes, for the hero to be walked against."""

from collections.abc import Sequence
from random import Random

import numpy as np

from bot.cards import high_to_low
from bot.dealer import Action, Game, SeatView
from bot.opponents import Player
from bot.opponents.expert.many_hands import holdings_of
from bot.opponents.expert.sizes import LEAST
from bot.opponents.expert.tables import Array, Strategy, unpack_chances
from trainer.expert.draws import WIDEST, Draws
from trainer.expert.graph import DRAW, Graph
from trainer.expert.hand_classes import sort_holdings


def examples_of(game: Game, stage: int, seed: int) -> list[list[tuple[int, ...]]]:
    """By class: some of its hands, as often as they are dealt."""
    decks = np.tile(np.arange(52, dtype=np.int8), (200_000, 1))
    hands = np.random.default_rng(seed).permuted(decks, axis=1)[:, :5]
    of = sort_holdings(game, stage).of[holdings_of(hands)]
    found = [list(map(high_to_low, hands[of == each][:20].tolist())) for each in range(WIDEST)]
    # A class too rare to have been dealt is played like the nearest one that was.
    return [next(filter(None, found[each:] + found[each::-1])) for each in range(WIDEST)]


def nearest_move(moves: Sequence[Action], action: Action) -> int:
    """The place of the move most like `action`. Of equal ones, the last."""
    if action.kind == "draw":
        return min(len(action.cards), len(moves) - 1)
    places = range(len(moves) - 1, -1, -1)
    return min(
        places, key=lambda n: (moves[n].kind != action.kind, abs(moves[n].amount - action.amount))
    )


def tabulate(player: Player, graph: Graph, seat: int, draws: Draws, seed: int) -> Array:
    """What a player does with one hand of each class, wherever it can get with that class."""
    table, rng = np.zeros(graph.room[seat], np.float32), Random(seed)
    game = graph.turns[seat][0].hand.rules.game
    examples = [examples_of(game, stage, seed) for stage in range(len(draws.sizes))]
    turns = {turn.node: turn for turn in graph.turns[seat]}
    held = np.zeros((len(graph.nodes), WIDEST), bool)
    held[-1] = draws.dealt > 0
    for number in range(len(graph.nodes) - 1, -1, -1):
        node = graph.nodes[number]
        children = node["child"][: node["edges"]]
        if number not in turns:
            held[children] |= held[number]
            continue
        turn, stage = turns[number], node["stage"][seat]
        play = np.zeros((len(children), WIDEST), bool)
        for each in np.flatnonzero(held[number]).tolist():
            action = player(SeatView(turn.hand, seat, rng.choice(examples[stage][each]), ()), rng)
            play[nearest_move(turn.edges, action), each] = True
        size = draws.sizes[stage]
        table[node["start"] :][: len(children) * size] = play[:, :size].ravel()
        for edge, child in enumerate(children):
            if node["kind"] == DRAW:
                held[child] |= draws.makes[draws.row[stage, edge, play[edge]]].any(axis=0)
            else:
                held[child] |= play[edge]
    return table


def expert_table(strategy: Strategy, graph: Graph, seat: int, draws: Draws, slips: bool) -> Array:
    """With `slips` it makes every other move now and then, and other sizes with its own raises."""
    table = np.zeros(graph.room[seat], np.float32)
    for turn in graph.turns[seat]:
        node, phase = graph.nodes[turn.node], strategy.phases[turn.spot.phase]
        chances = unpack_chances(phase.chances[strategy.nearest(turn.spot, turn.level)[0]])
        size = draws.sizes[node["stage"][seat]]
        play = table[node["start"] :][: len(turn.edges) * size].reshape(-1, size)
        play = play[:, : chances.shape[1]]
        np.add.at(play, turn.edge_of, chances)
        if slips:
            play += 1e-4
            raises = [action.kind == "raise" for action in turn.edges]
            play[raises] += 5e-3 * chances[LEAST:].sum(axis=0)
    return table
