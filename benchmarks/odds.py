"""How long odds take beside brute force, and how far they are from simulated play.

Run it as `python benchmarks/odds.py [--json] [--deals N]`.
"""

import argparse
import json
import sys
import time
from collections.abc import Callable
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1]))

from bot.cards import DECK, parse_cards, rank_hand, spell
from bot.odds import make_chances
from bot.odds.question import answer
from tests.odds.simulate import simulate

# Kept, dead and the target. Straight and flush draws are the hard cases.
HOLDINGS = [
    ("6c5d4h3s", "Kc", "7"),
    ("6c5d4h3s", "Kc", "8"),
    ("5c4d3h2s", "Kc 7d 7h", "7"),
    ("7c4c3c2c", "Kd", "8"),
    ("7c6d5h", "Kc Kd", "9"),
    ("7h2h", "Ac Kd Qs", "8"),
    ("9c8d7h6s", "Ac", "T"),
    ("", "Ac Ad Kh Ks Qc", "J"),
    ("", "Ac Ad Kh Ks Qc", "8"),
    ("6h5h", "Ac Kd Qs", "J"),
]


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def brute_force() -> list[int]:
    """One draw of three cards, for one way to play."""
    return [
        rank_hand((0, 21, *drawn)) for drawn in combinations(range(5, 52), 3) if 21 not in drawn
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--deals", type=int, default=200_000, help="per simulated holding")
    options, rng = parser.parse_args(), Random(0)
    hands = ["JT98K", "JT986", "JT974", *(spell(rng.sample(DECK, 5), " ") for _ in range(100))]
    times = [milliseconds(answer, hand, 3, None, "", "") for hand in hands]
    errors = []
    for kept, gone, target in HOLDINGS if options.deals else []:
        keep, dead = parse_cards(kept), parse_cards(gone)
        claimed = make_chances(keep, dead, 3).make[target]
        errors.append(round(100 * (claimed - simulate(keep, dead, 3, target, options.deals)), 2))
    figures = {
        "first_ms": round(times[0]),
        "worst_ms": round(max(times)),
        "median_ms": round(median(times)),
        "versus_ms": round(milliseconds(answer, "72", 3, None, "", "83")),
        "median_vs_brute_force": round(median(times) / milliseconds(brute_force), 1),
        "error_points": errors,
    }
    print(
        json.dumps(figures) if options.json else "\n".join(f"{k:24}{v}" for k, v in figures.items())
    )


if __name__ == "__main__":
    main()
