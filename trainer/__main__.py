"""`python -m trainer JOB`. Each job imports its own code, since numba is slow to load."""

import os
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from pathlib import Path
from typing import get_args

from bot.dealer import GAME_SPECS, Betting
from bot.errors import Refusal

MEASURED_DEALS = 1_000_000
JOBS = """jobs:
  train [NAME ...]     train the expert's strategies
  best-response GAME   measure what a best response wins from the heads-up expert
  triple-draw          train the first expert's Triple Draw strategy
  single-draw          train the first expert's Single Draw strategy
  exploiter            measure the first expert's Triple Draw with a sampled exploiter"""
TRAINING_FLAGS = ("iterations", "file")
MEASURING_FLAGS = ("stack", "betting", "hands", "against", "json")


def main() -> None:
    parser = _parser()
    args = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Our products are too small to share out.
    try:
        _check(args)
        if args.job == "train":
            _train(args)
        elif args.job == "best-response":
            _best_response(args)
        else:
            _first_expert(args)
    except Refusal as refusal:
        parser.exit(2, f"{refusal}\n")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        "python -m trainer",
        description="Train the expert, or measure it.",
        epilog=JOBS,
        formatter_class=RawDescriptionHelpFormatter,
    )
    jobs = ["train", "best-response", *GAME_SPECS, "exploiter"]
    parser.add_argument("job", choices=jobs, metavar="JOB", help="one of the jobs below")
    parser.add_argument("names", nargs="*", default=[], metavar="NAME", help="a game or strategy")
    parser.add_argument("--seed", type=int, default=27)
    add = parser.add_argument_group("training").add_argument
    add("--iterations", type=int, help="how long to train; default: as shipped")
    add("--file", type=Path, help="where the strategy goes or is; for train, a folder")
    add = parser.add_argument_group("best-response").add_argument
    add("--stack", type=int, help="in big blinds; default: 100")
    add("--betting", choices=get_args(Betting), help="default: the game's usual one")
    add("--hands", type=int, help="to play; four times as many halve the interval")
    add("--against", choices=["expert", "first-expert"], help="default: expert")
    add("--json", action="store_true", default=None, help="print the figures as JSON")
    return parser


def _check(args: Namespace) -> None:
    for flag in TRAINING_FLAGS if args.job == "best-response" else MEASURING_FLAGS:
        if getattr(args, flag) is not None:
            raise Refusal(f"The job {args.job} does not take --{flag}.")
    if args.seed < 0:
        raise Refusal("--seed must be at least 0.")
    if args.iterations is not None and args.iterations < 1:
        raise Refusal("--iterations must be at least 1.")


def _train(args: Namespace) -> None:
    from trainer.expert.command import train

    train(args.names, args.seed, args.iterations, args.file)


def _best_response(args: Namespace) -> None:
    if len(args.names) != 1:
        raise Refusal(f"Name one game to measure: {' or '.join(GAME_SPECS)}.")
    from trainer.best_response.command import best_response

    best_response(
        args.names[0],
        stack=100 if args.stack is None else args.stack,
        betting=args.betting,
        hands=args.hands,
        seed=args.seed,
        against=args.against or "expert",
        as_json=bool(args.json),
    )


def _first_expert(args: Namespace) -> None:
    from bot.opponents.heads_up.strategy import path_of, read, write
    from trainer.exploiter import exploit
    from trainer.recipes import EXPLOITER, RECIPES
    from trainer.training import train

    if args.names:
        raise Refusal(f"The job {args.job} takes no names.")
    recipe = RECIPES.get(args.job, EXPLOITER)
    if args.iterations is not None:
        recipe = recipe._replace(iterations=args.iterations)
    path = args.file or path_of(recipe.game)
    if args.job == "exploiter":
        if not path.is_file():
            raise Refusal(f"There is no strategy at {path}.")
        mbb, margin = exploit(read(path), recipe, MEASURED_DEALS, args.seed)
        print(f"The exploiter wins {mbb:.0f} ± {margin:.0f} mbb over {2 * MEASURED_DEALS:,} hands.")
        print("That is a lower bound: a better exploiter may win more.")
    else:
        if path.suffix != ".npz" or not path.parent.is_dir():
            raise Refusal("--file must end in .npz and be in a folder that exists.")
        strategy = train(recipe, args.seed)
        write(strategy, path)
        print(f"Wrote {len(strategy.weights):,} information sets to {path}.")


if __name__ == "__main__":
    main()
