"""The bot under load, on the strict stand-in for Discord.

Run it as `python benchmarks/load.py [--json] [--full] [--tables N]`.
docs/developers/performance.md explains each figure.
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

from benchmarks import beside_experts, large_database, many_tables, one_table, throttled
from bot.cli.run_server import shorten_collector_pauses
from tests import standin

PARTS = {
    "click": one_table.click,
    "calls": one_table.calls,
    "hundred": many_tables.hundred,
    "crowd": many_tables.usual,
    "restart": many_tables.restart,
    "throttled": throttled.measure,
    "experts": beside_experts.measure,
    "soak": one_table.soak,
    "million": large_database.measure,
    "thousand": many_tables.thousand,
}
SLOW = ("soak", "million")
ON_REQUEST = ("thousand",)  # Far more than Discord's limits can serve.
VIRTUAL_TIME = (one_table.calls, one_table.soak, many_tables.restart)


def run(part: Callable[[Path], Any], folder: Path | None) -> dict[str, Any]:
    shorten_collector_pauses()
    with TemporaryDirectory(dir=folder, prefix="lowball-load-") as scratch:
        work = part(Path(scratch, "lowball.db"))
        if part in VIRTUAL_TIME:
            return standin.run(work)
        loop = one_table.SkippingLoop if part is one_table.click else None
        with asyncio.Runner(loop_factory=loop) as runner:
            return runner.run(work)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--full", action="store_true", help=f"add the slow parts: {SLOW}")
    parser.add_argument("--only", choices=PARTS, nargs="+", help="run just these parts")
    parser.add_argument("--folder", type=Path, help="for the database: use the bot's own disk")
    parser.add_argument("--tables", type=int, help="run just a crowd of this many tables")
    options = parser.parse_args()
    left_out = ON_REQUEST if options.full else ON_REQUEST + SLOW
    names = options.only or [part for part in PARTS if part not in left_out]
    parts = [PARTS[name] for name in names]
    if options.tables:
        parts = [partial(many_tables.crowd, tables=options.tables)]
    figures: dict[str, Any] = {}
    for part in parts:
        # A process each, so that one part's memory is not counted in the next.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            measured = pool.submit(run, part, options.folder).result()
        if part is one_table.calls and {"crowd", "thousand"} & {*names}:
            del measured["limited_calls_per_action"]  # The crowd's is the one that counts.
        figures |= measured
        for name, value in measured.items():
            print(f"{name:40} {value}", file=sys.stderr if options.json else sys.stdout, flush=True)
    if options.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
