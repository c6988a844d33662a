"""How long each level takes to decide, and a review to be made, at tables never met before."""

from argparse import ArgumentParser
from random import Random
from statistics import median, quantiles
from time import thread_time

from bot.cli.run_server import shorten_collector_pauses
from bot.dealer import Hand, Rules, act, deal, line_up, seat_view, settle, shuffled_deck
from bot.history.record import HandRecord
from bot.opponents import LEVELS, decide
from bot.opponents.match import entrant
from bot.opponents.preload import prepare
from bot.teaching.grades import review
from bot.teaching.reasons import explain

GAMES = (Rules("triple-draw", "limit", 50, 100), Rules("single-draw", "no-limit", 50, 100))


def new_hand(number: int, rng: Random) -> Hand:
    """With stacks of 10 to 200 big blinds, so that little has been solved already."""
    rules = GAMES[number % 2]
    stacks = [rng.randint(1_000, 20_000) for _ in range(rng.randint(2, rules.max_players))]
    return deal(rules, line_up(rules, stacks), shuffled_deck(rng.shuffle))


def decisions(level: str, hands: int) -> str:
    """A third of its rivals' moves are easy's, whose limps and sizes cost the expert a solve."""
    rng, times, actions = Random(0), [], []
    for number in range(hands):
        hand = new_hand(number, rng)
        while hand.legal:
            view = seat_view(hand, hand.legal.player)
            playing = "easy" if (view.player + number) % 3 == 0 else level
            start = thread_time()
            action = decide(view, rng, playing)
            decided = thread_time()
            hand = act(hand, view.player, action, rng.shuffle)
            actions.append(thread_time() - decided)
            if playing == level:
                times.append(decided - start)
    return f"{level}: {spread(times)}; {median(times) / median(actions):.1f} dealer actions"


def reviews(hands: int) -> str:
    """Of one seat among solid and easy players, with every reason."""
    rng, times, players = Random(1), [], [entrant("solid").play, entrant("easy").play]
    for number in range(hands):
        hand = new_hand(number, rng)
        while legal := hand.legal:
            action = players[legal.player % 2](seat_view(hand, legal.player), rng)
            hand = act(hand, legal.player, action, rng.shuffle)
        record, start = HandRecord.of(hand, settle(hand)), thread_time()
        for decision, verdict in review(record, rng.choice(hand.live)):
            explain(decision.view, verdict)
        times.append(thread_time() - start)
    return f"a review: {spread(times)}"


def spread(times: list[float]) -> str:
    cuts = quantiles(times, n=100, method="inclusive")
    figures = {"median": cuts[49], "90%": cuts[89], "99%": cuts[98], "worst": max(times)}
    return ", ".join(f"{name} {1000 * seconds:.3g} ms" for name, seconds in figures.items())


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=200)
    asked = parser.parse_args()
    shorten_collector_pauses()  # As the bot does.
    began = thread_time()
    prepare("expert")
    print(f"The expert loads in {thread_time() - began:.1f} s.")
    for level in LEVELS:
        print(decisions(level, asked.hands))
    print(reviews(asked.hands // 2))
