"""Whether reviews tell the truth: what they say a player gives up, beside what the player loses.

The hands are those of `lowball match PLAYER expert` with the same seed.
"""

import json
from argparse import ArgumentParser
from collections import Counter
from statistics import fmean
from time import process_time

from bot.dealer import GAME_SPECS, Rules, settle
from bot.history.record import HandRecord
from bot.opponents.match import entrant, play_hand, score
from bot.opponents.preload import prepare
from bot.teaching.grades import review
from bot.teaching.reasons import explain

BIG_BLIND = 100
PLAYERS = ("expert", "solid", "easy", "caller", "random")
TIMED_HANDS = 200  # These get their reasons too.


def measure(name: str, rules: Rules, seats: int, hands: int, seed: int) -> dict[str, object]:
    hero, expert, stacks = entrant(name), entrant("expert"), [100 * BIG_BLIND] * seats
    grades: Counter[str | None] = Counter()
    lost, claimed, times = [], [], []
    for number in range(-(-hands // seats)):
        nets = []
        for seat in range(seats):
            table = [hero if other == seat else expert for other in range(seats)]
            hand = play_hand(table, rules, stacks, f"{seed} {number}")
            record = HandRecord.of(hand, settle(hand)).seen_by(seat)
            began = process_time()
            graded = review(record, seat)
            grading = process_time() - began
            for decision, verdict in graded if len(claimed) < TIMED_HANDS else ():
                began = process_time()
                explain(decision.view, verdict)
                times.append(grading + process_time() - began)
            grades.update(verdict.grade for _, verdict in graded)
            claimed.append(1000 * sum(verdict.loss for _, verdict in graded))
            nets.append(record.net(seat))
        lost.append(-1000 * fmean(nets) / BIG_BLIND)
    real, total = score(lost), grades.total()
    return {
        "game": rules.game,
        "seats": seats,
        "player": name,
        "loses_mbb": round(real.mbb),
        "plus_or_minus": round(real.high - real.mbb),
        "review_says_mbb": round(fmean(claimed)),
        "accuracy": round(100 * grades["good"] / (total - grades[None]), 1),
        "mistakes_percent": round(100 * (grades["mistake"] + grades["blunder"]) / total, 2),
        "ungraded_percent": round(100 * grades[None] / total, 1),
        "mean_screen_ms": round(1000 * fmean(times)),
        "slowest_screen_ms": round(1000 * max(times)),
    }


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAME_SPECS, help="default: both")
    parser.add_argument("--seats", type=int, choices=range(2, 7), default=2)
    parser.add_argument("--hands", type=int, default=20_000)
    parser.add_argument("--players", nargs="+", default=PLAYERS)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    prepare("expert")
    for game, spec in GAME_SPECS.items():
        rules = Rules(game, spec.usual_betting, BIG_BLIND // 2, BIG_BLIND)
        for name in asked.players if asked.game in (None, game) else ():
            print(
                json.dumps(measure(name, rules, asked.seats, asked.hands, asked.seed)), flush=True
            )


if __name__ == "__main__":
    main()
