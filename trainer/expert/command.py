"""`python -m trainer train`: every part in a process of its own, two at a time."""

import multiprocessing
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, wait
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from bot.errors import Refusal
from bot.opponents.expert import tables
from trainer.expert import heads_up, ring
from trainer.expert.draws import count_draws
from trainer.expert.packing import Trained, pack
from trainer.expert.recipes import PARTS, STRATEGIES, Part

PROCESSES = 2


def train(names: Sequence[str], seed: int, iterations: int | None, folder: Path | None) -> None:
    """A name is a strategy's, or any run of its words, such as `heads-up`. None means all."""
    folder = folder or tables.FOLDER
    if not folder.is_dir():
        raise Refusal(f"--file must be a folder that exists, and {folder} is not.")
    parts = [part._replace(length=iterations or part.length) for part in chosen_parts(names)]
    found = _train_all(parts, seed)
    for name in dict.fromkeys(part.strategy for part in parts):
        own = [number for number, part in enumerate(parts) if part.strategy == name]
        spots = [spot for number in own for spot in found[number]]
        path = write_strategy(folder, parts[own[0]], spots)
        print(f"Wrote {len(spots):,} spots to {path}.")


def chosen_parts(names: Sequence[str]) -> list[Part]:
    chosen: set[str] = set()
    for name in names:
        wanted = name.strip().lower()
        alike = [each for each in STRATEGIES if f"-{wanted}-" in f"-{each}-"]
        if not alike:
            raise Refusal(f"No strategy is called {name!r}. They are {', '.join(STRATEGIES)}.")
        chosen.update(alike)
    return [part for part in PARTS if part.strategy in chosen or not names]


def train_part(part: Part, seed: int, advance: Callable[[], object]) -> list[Trained]:
    if part.heads_up:
        return heads_up.train_heads_up(part, seed, advance)
    return ring.train_ring(part, seed, advance)


def write_strategy(folder: Path, part: Part, spots: list[Trained]) -> Path:
    """With it go its game's classes, which no seed or length changes."""
    game, path = part.rules.game, folder / f"{part.strategy}.npz"
    tables.write(path, pack(spots, part.least_chance))
    tables.write(folder / f"{game}-classes.npz", count_draws(game)[1])
    return path


def _train_all(parts: list[Part], seed: int) -> list[list[Trained]]:
    context = multiprocessing.get_context("spawn")
    with (
        context.Manager() as manager,
        ProcessPoolExecutor(PROCESSES, context) as pool,
        Progress(console=Console(stderr=True)) as progress,
    ):
        steps = manager.Queue()
        bars = [
            progress.add_task(f"{part.strategy}, {part.depth} big blinds", total=part.steps)
            for part in parts
        ]
        jobs = [
            pool.submit(train_part, part, seed, partial(steps.put, bar))
            for part, bar in zip(parts, bars, strict=True)
        ]
        running = True
        while running:
            running = bool(wait(jobs, timeout=0.5).not_done)
            while not steps.empty():
                progress.advance(steps.get())
        return [job.result() for job in jobs]
