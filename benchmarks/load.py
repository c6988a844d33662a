"""The bot under load, with only the network replaced. docs/performance.md explains each figure.

Run it as `python benchmarks/load.py [--json] [--full] [--tables N]`.
"""

import argparse
import asyncio
import json
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks import crowds, million, one_table, throttled
from bot.tuning import shorten_collector_pauses

PARTS = {
    "click": one_table.click,
    "calls": one_table.calls,
    "hundred": crowds.hundred,
    "thousand": crowds.thousand,
    "throttled": throttled.measure,
    "soak": one_table.soak,
    "million": million.measure,
}
SLOW = ("soak", "million")


def run(part: Callable[[Path], Any], folder: Path | None) -> dict[str, Any]:
    shorten_collector_pauses()
    with TemporaryDirectory(dir=folder, prefix="lowball-load-") as scratch:
        return asyncio.run(part(Path(scratch, "lowball.db")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--full", action="store_true", help=f"add the slow parts: {SLOW}")
    parser.add_argument("--only", choices=PARTS, nargs="+", help="run just these parts")
    parser.add_argument("--folder", type=Path, help="for the database: use the bot's own disk")
    parser.add_argument("--tables", type=int, help="run just a crowd of this many tables")
    options = parser.parse_args()
    names = options.only or [part for part in PARTS if options.full or part not in SLOW]
    parts = [PARTS[name] for name in names]
    if options.tables:
        parts = [partial(crowds.crowd, tables=options.tables)]
    figures: dict[str, Any] = {}
    for part in parts:
        # A process each, so that one part's memory is not counted in the next.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            measured = pool.submit(run, part, options.folder).result()
        figures |= measured
        for name, value in measured.items():
            print(f"{name:40} {value}", file=sys.stderr if options.json else sys.stdout, flush=True)
    if options.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
