"""Time and size of each kind of picture, beside encoding its finished pixels in the same way."""

import argparse
import json
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from itertools import accumulate, islice
from random import Random
from statistics import median
from string import ascii_letters
from time import thread_time

from PIL import Image

from bot.cards import DECK, describe
from bot.dealer import CALL, Action, Hand, act, deal, line_up, public_view, settle
from bot.store.league.statistics import MOST_POINTS
from bot.tables.options import table_options
from bot.teaching.charts.situation import situation_asked
from bot.teaching.charts.solving import chart_of
from bot.ui.pictures import card_emoji, comparison_picture, graph_picture
from bot.ui.screens.table.table_picture import hand_picture
from bot.ui.screens.teaching.range_chart import chart_picture

EARLY, ROUNDS = 100, 200
ALPHABETS = [
    ascii_letters,
    "абвгдежзиклмнопрстуфхцчшэюя",
    "山田藤齋鈴木高橋渡邊龍鳳麗華",
    "김민준박서연최예린황",
    "ابتثجحخسشصضطعغفقكلمنهي",
    "कखगघचछजझटठडणतथदधनपफबभम",
    "กขคงจฉชซญฐณดตถทธนบปผพฟม",
]

Drawing = Callable[[], bytes]


def played(random: Random, players: int, *, all_in: bool) -> Iterator[Hand]:
    """A hand at each move. Nobody folds, and with `all_in` there is a side pot for each stack."""
    stacks = [random.randint(1_000, 99_999) for _ in range(players)]
    rules = table_options("single-draw" if players == 7 else "triple-draw").rules
    hand = deal(rules, line_up(rules, stacks), tuple(random.sample(DECK, 52)))
    while legal := hand.legal:
        yield hand
        if legal.drawing:
            move = Action("draw", cards=hand.piles.held[legal.player][: random.randint(0, 3)])
        elif legal.most and (all_in or random.random() < 0.3):
            move = Action("raise", legal.most if all_in else legal.least)
        else:
            move = CALL if legal.to_call else legal.passive
        hand = act(hand, legal.player, move)
    yield hand


def drawing_of(hand: Hand, names: list[str]) -> Drawing:
    result = None if hand.legal else settle(hand)
    return hand_picture(public_view(hand), names, result=result).picture.draw


def tables(players: int, random: Random) -> Iterator[Drawing]:
    """The same people, move after move."""
    names = ["".join(random.choices(ascii_letters, k=8)) for _ in range(players)]
    while True:
        yield from (drawing_of(hand, names) for hand in played(random, players, all_in=False))


def worst_tables(random: Random) -> Iterator[Drawing]:
    """Showdowns of seven with side pots, each with new names of full length in seven scripts."""
    while True:
        *_, hand = played(random, 7, all_in=True)
        yield drawing_of(hand, ["".join(random.choices(each, k=32)) for each in ALPHABETS])


def emojis(random: Random) -> Iterator[Drawing]:
    while True:
        yield partial(card_emoji, random.choice(DECK))


def comparisons(random: Random) -> Iterator[Drawing]:
    while True:
        cards = tuple(random.sample(DECK, 10))
        better, worse = cards[:5], cards[5:]
        yield partial(comparison_picture, better, worse, describe(better), describe(worse))


def graphs(random: Random) -> Iterator[Drawing]:
    while True:
        stride, swing = 2 ** random.randint(0, 12), 10 ** random.randint(1, 9)
        nets = accumulate((random.randint(-swing, swing) for _ in range(MOST_POINTS)), initial=0)
        yield partial(graph_picture, [(stride * index, net) for index, net in enumerate(nets)])


def range_charts(random: Random) -> Iterator[Drawing]:
    """Someone going from seat to seat at one table."""
    table = situation_asked("single-draw")
    while True:
        seat = table._replace(seat=random.randrange(table.seats))
        yield chart_picture(chart_of(seat._replace(opener=random.choice(seat.openers)))).draw


KINDS: dict[str, Callable[[Random], Iterator[Drawing]]] = {
    "table_of_2": partial(tables, 2),
    "table_of_6": partial(tables, 6),
    "table_of_7": partial(tables, 7),
    "table_worst": worst_tables,
    "comparison": comparisons,
    "graph": graphs,
    "range_chart": range_charts,
    "emoji": emojis,
}


def measure(drawings: Iterator[Drawing]) -> dict[str, float]:
    """In processor time, so that other programs don't count.

    The very first picture also loads the fonts and the palette. Each card and plate is drawn the
    first time it is needed, so the early rounds have a worst of their own.
    """
    times, plain_times, sizes = [], [], []
    for draw in islice(drawings, EARLY + ROUNDS):
        start = thread_time()
        png = draw()
        times.append(thread_time() - start)
        sizes.append(len(png))
        pixels = Image.open(BytesIO(png)).copy()  # Decoded, and still in its own palette.
        plain = BytesIO()
        start = thread_time()
        pixels.save(plain, "PNG", compress_level=2)
        plain_times.append(thread_time() - start)
        if plain.getvalue() != png:
            raise SystemExit("The two encodings differ, so their times cannot be compared.")
    return {
        "first_ms": round(times[0] * 1000, 2),
        "early_ms": round(max(times[1:EARLY]) * 1000, 2),
        "median_ms": round(median(times) * 1000, 2),
        "worst_ms": round(max(times[EARLY:]) * 1000, 2),
        "median_kb": round(median(sizes) / 1000, 1),
        "worst_kb": round(max(sizes) / 1000, 1),
        "vs_plain": round(median(times) / median(plain_times), 2),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    as_json = parser.parse_args().json
    results = {kind: measure(drawings(Random(27))) for kind, drawings in KINDS.items()}
    if as_json:
        print(json.dumps(results))
        return
    print(" " * 16, *(f"{heading:>10}" for heading in results["emoji"]))
    for kind, figures in results.items():
        print(f"{kind:16}", *(f"{figure:10}" for figure in figures.values()))


if __name__ == "__main__":
    main()
