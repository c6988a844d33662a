"""`python -m trainer train`: model each game's cards, then fit what its pots are worth."""

import multiprocessing
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import fmean

import numpy as np

from bot.dealer import GAME_SPECS, Betting, Game
from bot.errors import Refusal
from bot.opponents.expert import tables
from bot.opponents.expert.tables import Array
from trainer.expert.draws import model_cards
from trainer.expert.fit import Fit, miss
from trainer.expert.self_play import samples

PROCESSES = 2
BATCHES, TABLES = 18, 14  # The tables of a batch are all solved with the same fit.
STRATEGIES = {
    f"{spec.game}-{betting}": (spec.game, betting)
    for spec in GAME_SPECS.values()
    for betting in spec.bettings
}


def train(names: Sequence[str], seed: int, batches: int | None, folder: Path | None) -> None:
    """A name is a strategy's, or any run of its words, such as `pot-limit`. None means all."""
    folder = folder or tables.FOLDER
    if not folder.is_dir():
        raise Refusal(f"--file must be a folder that exists, and {folder} is not.")
    wanted = chosen(names)
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(PROCESSES, context, _read_from, (folder,)) as pool:
        games = list(dict.fromkeys(game for game, _ in wanted))
        for game, model in zip(games, pool.map(model_cards, games), strict=True):
            tables.write_cards(tables.cards_path(folder, game), model)
        for game, betting in wanted:
            path = tables.pots_path(folder, game, betting)
            np.save(path, fit_pots(game, betting, seed, batches or BATCHES, pool))
            print(f"Wrote {path}.")


def _read_from(folder: Path) -> None:
    """So that the pots are solved with the new model of the cards."""
    tables.FOLDER = folder


def chosen(names: Sequence[str]) -> list[tuple[Game, Betting]]:
    found: set[str] = set()
    for name in names:
        alike = [each for each in STRATEGIES if f"-{name.strip().lower()}-" in f"-{each}-"]
        if not alike:
            raise Refusal(f"No strategy is called {name!r}. They are {', '.join(STRATEGIES)}.")
        found.update(alike)
    return [table for name, table in STRATEGIES.items() if name in found or not names]


def fit_pots(game: Game, betting: Betting, seed: int, batches: int, pool: Executor) -> Array:
    """Each batch is solved with the last one's fit, so values spread back from the showdown."""
    fit = Fit()
    for batch in range(1, batches + 1):
        values, seeds = fit.values(), [[seed, batch, table] for table in range(TABLES)]
        played = pool.map(partial(samples, game, betting, values), seeds)
        found = [sample for table in played for sample in table]
        fit.fade((1 - 1 / batch) ** 3)
        for sample in found:
            fit.add(sample)
        print(
            f"{game} {betting}, batch {batch} of {batches}: "
            f"its solves are exploitable by {fmean(s.exploitability for s in found):.2%} of the "
            f"pot, and the fit missed their values by {fmean(miss(values, s) for s in found):.2%}.",
            flush=True,
        )
    return fit.values()
