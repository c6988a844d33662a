"""`python -m trainer triple-draw|single-draw|exploiter`."""

from argparse import ArgumentParser
from pathlib import Path

from bot.opponents.heads_up.strategy import path_of, read, write
from trainer.exploiter import exploit
from trainer.recipes import EXPLOITER, RECIPES
from trainer.training import train

MEASURED_DEALS = 1_000_000


def main() -> None:
    parser = ArgumentParser("python -m trainer", description="Train the heads-up expert.")
    parser.add_argument("job", choices=[*RECIPES, "exploiter"])
    parser.add_argument("--iterations", type=int, help="deals to train on; default: as shipped")
    parser.add_argument("--seed", type=int, default=27)
    parser.add_argument("--file", type=Path, help="to write or exploit; default: the shipped one")
    args = parser.parse_args()
    recipe = RECIPES.get(args.job, EXPLOITER)
    if args.iterations is not None:
        recipe = recipe._replace(iterations=args.iterations)
    if recipe.iterations < 1 or args.seed < 0:
        parser.error("--iterations must be at least 1, and --seed at least 0")
    path = args.file or path_of(recipe.game)
    if args.job == "exploiter":
        if not path.is_file():
            parser.error(f"there is no strategy at {path}")
        mbb, margin = exploit(read(path), recipe, MEASURED_DEALS, args.seed)
        print(f"The exploiter wins {mbb:.0f} ± {margin:.0f} mbb over {2 * MEASURED_DEALS:,} hands.")
        print("That is a lower bound: a better exploiter may win more.")
    else:
        if path.suffix != ".npz" or not path.parent.is_dir():
            parser.error("--file must end in .npz and be in a folder that exists")
        strategy = train(recipe, args.seed)
        write(strategy, path)
        print(f"Wrote {len(strategy.weights):,} information sets to {path}.")


if __name__ == "__main__":
    main()
