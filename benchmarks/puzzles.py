"""The time to make a puzzle with no solve remembered, and the share of each answer.

python -m benchmarks.puzzles --each 20
"""

import argparse
import time
from collections import Counter
from random import Random
from statistics import median

from bot.cards import spell
from bot.dealer import Game
from bot.opponents.advice import usual_move
from bot.opponents.expert import choices, following, move_values, policy, solution, tree
from bot.teaching.puzzles import answer_of, make_puzzle
from bot.teaching.seats import seat_titles
from bot.teaching.themes import THEMES, Theme, games_with
from bot.ui.screens.teaching.action_so_far import action_lines
from bot.ui.screens.teaching.position import move_name


def forget() -> None:
    for module in (following, move_values, policy, solution, tree):
        for each in vars(module).values():
            if hasattr(each, "cache_clear") and each.__module__ == module.__name__:
                each.cache_clear()


def measure(theme: Theme, game: Game, seeds: range, *, show: bool) -> str:
    seconds, answers = [], Counter[str]()
    for seed in seeds:
        forget()
        start = time.process_time()
        puzzle = make_puzzle(Random(f"{theme} {game} {seed}"), 0, 1200, theme, game)
        seconds.append(time.process_time() - start)
        view = puzzle.position.view()
        best = usual_move(view, choices(view)).action
        answers[answer_of(theme, view, best)] += 1
        if show:
            names, lineup = seat_titles(view.hand.lineup), view.hand.lineup
            story = " ".join(action_lines(view.hand, names, view.player)).replace("-# **", "")
            seat = f"{view.player + 1}/{len(names)} {lineup.stacks[0]}+{max(lineup.antes)}"
            answer = f"{spell(view.cards)}: {move_name(view, best)} ({puzzle.difficulty})"
            print(f"  {seconds[-1]:.1f}", seat, story.replace("**", ""), "|", answer)
    shares = ", ".join(f"{name} {n / len(seeds):.0%}" for name, n in answers.most_common())
    return f"| {theme} | {game} | {median(seconds):.2f} | {max(seconds):.2f} | {shares} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("themes", nargs="*", default=THEMES)
    parser.add_argument("--each", type=int, default=20, help="puzzles of each theme and game")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print each puzzle")
    args = parser.parse_args()
    for game in games_with(None):
        make_puzzle(Random(0), 1, 1200, game=game)  # The bot loads the expert when it starts.
    print("| Theme | Game | Median (s) | Worst (s) | Answers |\n|---|---|--:|--:|---|")
    for theme in args.themes:
        for game in games_with(theme):
            seeds = range(args.seed, args.seed + args.each)
            print(measure(theme, game, seeds, show=args.show), flush=True)


if __name__ == "__main__":
    main()
