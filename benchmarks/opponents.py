"""How long each level takes to decide, once its tables are loaded."""

from random import Random
from statistics import median
from time import thread_time

from bot.cli.run_server import shorten_collector_pauses
from bot.dealer import Rules, act, deal, line_up, seat_view, shuffled_deck
from bot.opponents import LEVELS, decide
from bot.opponents.preload import prepare

GAMES = (Rules("triple-draw", "limit", 50, 100), Rules("single-draw", "no-limit", 50, 100))


def measure(level: str) -> str:
    began = thread_time()
    prepare(level)
    loading, rng, decisions, actions = thread_time() - began, Random(0), [], []
    for number in range(1000):
        rules, seats = GAMES[number % 2], 2 + number % 5
        hand = deal(rules, line_up(rules, [10_000] * seats), shuffled_deck(rng.shuffle))
        while hand.legal:
            view = seat_view(hand, hand.legal.player)
            start = thread_time()
            action = decide(view, rng, level)
            decided = thread_time()
            hand = act(hand, view.player, action, rng.shuffle)
            actions.append(thread_time() - decided)
            decisions.append(decided - start)
    return (
        f"{level}: median {median(decisions) * 1e3:.3f} ms, worst {max(decisions) * 1e3:.2f} ms, "
        f"{median(decisions) / median(actions):.1f} dealer actions; loading {loading:.2f} s"
    )


if __name__ == "__main__":
    shorten_collector_pauses()  # As the bot does.
    for level in LEVELS:
        print(measure(level))
