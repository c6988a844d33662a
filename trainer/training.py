"""Self-play from a blank strategy to one that can be shipped."""

from collections.abc import Iterator

import numpy as np
from rich.console import Console
from rich.progress import track

from bot.opponents.heads_up.strategy import BET, DRAW, Strategy, Tree
from trainer.classes import classify
from trainer.deals import number_table
from trainer.keeps import keep_table
from trainer.recipes import Recipe
from trainer.sampling import BARRED, Settings, run
from trainer.tree import build_tree

BATCHES = 100
NOISE = 0.04  # A move that is played less often than this is dropped.


def dice_from(seed: int) -> np.ndarray:
    return np.random.SeedSequence(seed).generate_state(1, np.uint64) | np.uint64(1)


def batches(iterations: int, title: str) -> Iterator[tuple[int, int]]:
    """Each batch's number from 1 and its size, behind a progress bar."""
    for batch in track(range(1, BATCHES + 1), title, console=Console(stderr=True)):
        yield batch, iterations * batch // BATCHES - iterations * (batch - 1) // BATCHES


def blank(recipe: Recipe, tree: Tree) -> Strategy:
    """A strategy whose weights are regrets: zero for every move that exists."""
    classes, draws = zip(*[classify(recipe.game, grain) for grain in recipe.grains], strict=True)
    stage = np.array(recipe.stages, np.int8)[tree.round - (tree.kind == DRAW)]
    starts, blocks, rows = np.zeros(tree.spot.max() + 1, np.int32), [], 0
    for spot, node in zip(*np.unique(tree.spot, return_index=True), strict=True):
        if spot >= 0:
            allowed = np.tile(tree.child[node] >= 0, (len(draws[stage[node]]), 1))
            if tree.kind[node] != BET:
                allowed[:, :4] = draws[stage[node]]
            blocks.append(np.where(allowed, 0, BARRED).astype(np.float32))
            starts[spot], rows = rows, rows + len(allowed)
    keeps = keep_table(recipe.game)
    return Strategy(tree, keeps, stage, np.stack(classes), starts[tree.spot], np.vstack(blocks))


def _shares(weights: np.ndarray) -> np.ndarray:
    shares: np.ndarray = weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-30)
    return shares


def train(recipe: Recipe, seed: int) -> Strategy:
    strategy = blank(recipe, build_tree(recipe.game, recipe.depths))
    regrets, played = strategy.weights, np.zeros_like(strategy.weights)
    dice = dice_from(seed)
    settings = Settings(True, *map(float, (recipe.tremble, recipe.patience, recipe.stations)))
    for batch, deals in batches(recipe.iterations, f"Training {recipe.game}"):
        run(strategy, strategy, played, number_table(), dice, deals, settings)
        # Early play is poor, so it fades: linearly from the regrets, and faster from the average.
        regrets *= batch / (batch + 1)
        played *= (batch / (batch + 1)) ** 3
    shares = _shares(played + 0.01 * _shares(np.maximum(regrets, 0)))
    shares = _shares(np.where(shares < NOISE, 0, shares))
    return strategy._replace(weights=np.rint(100 * shares).astype(np.uint8))
