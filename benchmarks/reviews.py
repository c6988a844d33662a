"""Whether reviews tell the truth: what they say a player gives up, beside what the player loses.

The hands are those of `lowball match PLAYER expert` with the same seed.
"""

import json
from argparse import ArgumentParser
from collections import Counter
from random import Random

from bot.dealer import GAME_SPECS, Action, Rules, SeatView
from bot.opponents.match import Entrant, duplicate, entrant, score
from bot.teaching.grades import Verdict, judge

BIG_BLIND = 100
PLAYERS = ("expert", "solid", "easy", "caller")


def measure(
    name: str, rules: Rules, seats: int, hands: int, reviewed: int, seed: int
) -> dict[str, object]:
    """Only the first hands are reviewed, since a review's figure has far less luck in it."""
    player, stacks = entrant(name), [100 * BIG_BLIND] * seats
    verdicts: list[Verdict] = []

    def play(view: SeatView, rng: Random) -> Action:
        action = player.play(view, rng)
        if len(claimed) * seats < reviewed:
            verdicts.append(judge(view, action))
        return action

    grades: Counter[str | None] = Counter()
    lost: list[float] = []
    claimed: list[float] = []
    for won in duplicate(
        Entrant(name, play), entrant("expert"), rules, stacks, hands // seats, seed
    ):
        lost.append(-won)
        if len(claimed) * seats < reviewed:
            claimed.append(1000 * sum(verdict.loss for verdict in verdicts) / seats)
            grades.update(verdict.grade for verdict in verdicts)
            verdicts.clear()
    real, said, total = score(lost), score(claimed), grades.total()
    return {
        "game": rules.game,
        "seats": seats,
        "player": name,
        "loses_mbb": round(real.mbb),
        "plus_or_minus": round(real.high - real.mbb),
        "review_says_mbb": round(said.mbb),
        "review_plus_or_minus": round(said.high - said.mbb),
        "accuracy": round(100 * grades["good"] / (total - grades[None]), 1),
        "mistakes_percent": round(100 * (grades["mistake"] + grades["blunder"]) / total, 2),
        "ungraded_percent": round(100 * grades[None] / total, 1),
    }


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAME_SPECS, help="default: both")
    parser.add_argument("--seats", type=int, choices=range(2, 7), default=2)
    parser.add_argument("--hands", type=int, default=20_000)
    parser.add_argument("--reviewed", type=int, default=1_200, help="how many of them")
    parser.add_argument("--players", nargs="+", default=PLAYERS)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    for game, spec in GAME_SPECS.items():
        rules = Rules(game, spec.usual_betting, BIG_BLIND // 2, BIG_BLIND)
        for name in asked.players if asked.game in (None, game) else ():
            found = measure(name, rules, asked.seats, asked.hands, asked.reviewed, asked.seed)
            print(json.dumps(found), flush=True)


if __name__ == "__main__":
    main()
