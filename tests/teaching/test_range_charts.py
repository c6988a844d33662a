"""The charts' words, read back as a player would read them, against what the expert does.

`python -m tests.teaching.test_range_charts` prints how often they are wrong, over many tables.
"""

import re
from functools import cache
from io import BytesIO
from itertools import product
from random import Random

import numpy as np
import pytest
from PIL import Image

from bot.cards import DECK, parse_cards
from bot.dealer import public_view, spec_of
from bot.errors import Refusal
from bot.opponents.expert.holdings import holding_of
from bot.opponents.expert.many_hands import every_holding, holdings_of
from bot.opponents.expert.policy import policy_at
from bot.teaching.charts.chart import CALL, FOLD, RAISE, Cell, Chart, section_of
from bot.teaching.charts.groups import place_of
from bot.teaching.charts.situation import FIRST_IN, seat_names, situation_asked
from bot.teaching.charts.solving import _holdings, chart_of, hand_at
from bot.ui.buttons import VARIANTS
from bot.ui.pictures import ChartRows, range_picture
from bot.ui.screens.teaching.range_chart import chart_picture, chart_screen, edges

pytestmark = pytest.mark.slow

VERBS = {"raise": RAISE, "call": CALL, "limp": CALL, "fold": FOLD}


def height(label):
    return ["23456789TJx".index(letter) for letter in label.replace("-", "")]


def is_in(label, span):
    if " to " in span and not span.startswith("the rest"):
        low, high = span.split(" to ")
        return height(low) <= height(label) <= height(high)
    if end := re.fullmatch(r"the rest up to (\S+)|(\S+) or better", span):
        return height(label) <= height(end[1] or end[2])
    return label == span


def move_by(sentence, label):
    for phrase in sentence.split(", "):
        verb, _, spans = re.sub(r"^mostly | \d+%$", "", phrase).partition(" ")
        if not spans or any(is_in(label, span) for span in spans.split(" and ")):
            return VERBS[verb]
    return FOLD


@cache
def places(game):
    found = {holding_of(each.cards): place_of(game, each.cards) for each in every_holding()}
    return [found.get(index) or ("Anything else", "") for index in range(max(found) + 1)]


def expert_chances(situation):
    """By holding and move."""
    policy = policy_at(public_view(hand_at(situation)))
    kinds = [VERBS[action.kind] for action in policy.actions]
    return policy.chances[policy.classes] @ np.eye(3)[kinds]


def errors(situation, sentences):
    """Shares of deals: the expert moves otherwise, it mostly does, and one folds but not both."""
    said = dict(sentence.split(": ") for sentence in sentences)
    moves = {place: move_by(said[place[0]], place[1]) for place in set(places(situation.game))}
    told = np.array([moves[place] for place in places(situation.game)])
    chances, dealt = expert_chances(situation), _holdings(situation.game)[0]
    same, folds = chances[np.arange(len(told)), told], chances[:, FOLD]
    in_or_out = np.where(told == FOLD, 1 - folds, folds)
    return dealt @ (1 - same), dealt @ (same < chances.max(axis=1)), dealt @ in_or_out


def every_seat(table):
    for seat in range(table.seats):
        own = table._replace(seat=seat)
        yield from (own._replace(opener=opener) for opener in own.openers)


def many_tables():
    for (game, betting), stack, ante in product(VARIANTS.code_of, (5, 25, 100), (0, 1.5)):
        for seats in (2, 4, spec_of(game).seats):
            yield situation_asked(game, betting, seats, stack, ante)


def check_words(table):
    """Gives the usual share of deals with which the expert mostly does something else."""
    wrong = []
    for situation in every_seat(table):
        chart = chart_of(situation)
        differs, mostly, _ = errors(situation, edges(chart))
        assert differs == pytest.approx(1 - chart.agreement, abs=1e-5), situation
        assert mostly < 0.4, situation  # Near that only where it mixes limps and raises.
        wrong.append(mostly)
    return np.median(wrong)


@pytest.mark.parametrize("game", ["triple-draw", "single-draw"])
def test_the_words_are_as_true_as_the_screen_says(game):
    assert check_words(situation_asked(game)) < 0.05
    check_words(situation_asked(game, seats=3, stack=5, ante=1.5))


@pytest.mark.long
def test_the_words_are_true_at_other_tables():
    tables = Random(23).sample(list(many_tables()), 16)
    assert np.median([check_words(table) for table in tables]) < 0.05


@pytest.mark.parametrize(
    ("chances", "words"),
    [
        ((0.02, 0.0, 0.98), "fold"),
        ((0.1, 0.2, 0.7), "mostly fold"),
        ((0.3, 0.3, 0.4), "fold 40%"),
    ],
)
def test_mostly_means_clearly_more_often_than_not(chances, words):
    rest = section_of("Anything else", [Cell("", 0.2, chances)])
    chart = Chart(situation_asked("single-draw"), 0, (), 0, False, (rest,))
    assert edges(chart) == [f"Anything else: {words}"]


def test_a_wrong_edge_is_noticed():
    situation = situation_asked("single-draw", seat="under the gun")
    pat, _, *rest = sentences = edges(chart_of(situation))
    assert errors(situation, sentences)[1] < 0.03
    assert errors(situation, [pat, "Draw one: raise 8-6 or better", *rest])[1] > 0.05


@pytest.mark.parametrize("game", ["triple-draw", "single-draw"])
def test_the_shares_are_of_real_deals(game):
    decks = np.random.default_rng(23).permuted(np.tile(np.int8(DECK), (100_000, 1)), axis=1)
    situation = situation_asked(game, facing="button")
    played = expert_chances(situation)[holdings_of(decks[:, :5])].mean(axis=0)
    shares = [chart_of(situation).share(move) for move in (RAISE, CALL, FOLD)]
    assert shares == pytest.approx(played, abs=0.005)
    assert sum(shares) == pytest.approx(1)


@pytest.mark.parametrize(
    ("cards", "single", "triple"),
    [
        ("7c 5d 4h 3s 2c", "Pat 7-5", "Pat 7-5"),
        ("Jc 8d 4h 3s 2c", "Pat J-8", "Draw one 8-4"),
        ("7c 5c 4c 3c 2c", "Draw one 5-4", "Draw one 5-4"),
        ("7c 6d 5h 4s 3c", "Draw one 7-5", "Draw one 7-5"),
        ("Kc 7d 6h 5s 4c", "Straight draws 7654", "Straight draws 7654"),
        ("Ac 5d 4h 3s 2c", "Draw one 5-4", "Draw one 5-4"),
        ("Kc Kd 9h 7s 2c", "Draw two with a 2 9xx", "Draw three with a 2 7-2"),
        ("8c 8d 5h 5s 3c", "Draw two with a 3 853", "Draw two with a 3 853"),
        ("Kc Qd Ah 7s 3c", "", "Draw three, others 7-3"),
        ("2c 2d 2h 2s Kc", "", ""),
    ],
)
def test_hands_are_grouped_as_players_group_them(cards, single, triple):
    for game, place in (("single-draw", single), ("triple-draw", triple)):
        assert " ".join(place_of(game, parse_cards(cards)) or ()) == place


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("RRRFF", "raise 9-6 or better"),
        ("RRCCF", "raise 9-5 or better, call 9-6 to 9-7"),
        ("CRRCF", "raise 9-5 to 9-6, call the rest up to 9-7"),
        ("CFRCF", "raise 9-6, call 9-4 and 9-7"),
        ("FFFFF", "fold"),
    ],
)
def test_a_range_with_gaps_is_said_as_it_is(moves, words):
    mixes = [tuple(float(move == each) for each in "RCF") for move in moves]
    cells = [Cell(f"9-{second}", 0.01, mix) for second, mix in enumerate(mixes, 4)]
    assert section_of("Draw one", cells).words(("raise", "call", "fold")) == words


def test_the_picture_fits_a_phone_and_tells_the_moves_apart_without_colour():
    for situation in every_seat(situation_asked("single-draw")):
        picture = Image.open(BytesIO(chart_picture(chart_of(situation)).draw()))
        assert picture.height <= 665, situation

    def rim_and_middle(mix):
        grey = Image.open(BytesIO(range_picture([ChartRows("", [])], [("", mix)], ""))).convert("L")
        return grey.getpixel((80, 11)), grey.getpixel((80, 24))

    raised, called, folded = map(rim_and_middle, ((1, 0, 0), (0, 1, 0), (0, 0, 1)))
    assert raised[0] == raised[1] > folded[1] + 60
    assert called[0] > called[1] + 60
    assert folded[0] == folded[1]


def test_seats_by_their_other_names():
    assert situation_asked("single-draw", seats=2, seat="small blind").seat == 1
    assert situation_asked("single-draw", seats=4, seat="under the gun").seat == 3
    assert seat_names(7)[situation_asked("single-draw", seats=7, seat="lojack").seat] == "lojack"
    assert situation_asked("single-draw", seat="big blind").opener == seat_names(6).index("button")
    with pytest.raises(Refusal, match="A table of 3 has no Cutoff"):
        situation_asked("single-draw", seats=3, seat="cutoff")


@pytest.mark.parametrize(
    ("moves", "traps"),
    [((CALL, RAISE, FOLD), True), ((RAISE, CALL, FOLD), False), ((CALL, CALL, FOLD), False)],
)
def test_a_chart_that_reads_backwards_says_that_it_traps(moves, traps):
    def cell(label, move):
        return Cell(label, 0.25, tuple(float(each == move) for each in (RAISE, CALL, FOLD)))

    pat = section_of("Pat", [*map(cell, ("7-5", "7-6", "8-5"), moves)])
    sections = pat, section_of("Anything else", [cell("", FOLD)])
    chart = Chart(situation_asked("triple-draw"), 0, (200,), 10_000, False, sections)
    assert ("Top hands limp to trap." in str(chart_screen(chart))) == traps


if __name__ == "__main__":
    found = {}
    for table in many_tables():
        for situation in every_seat(table):
            kind = table.game, "first in" if situation.opener == FIRST_IN else "facing a raise"
            wrong = errors(situation, edges(chart_of(situation)))
            found.setdefault(kind, []).append((*wrong, situation))
    for kind, rows in sorted(found.items()):
        print(*kind, len(rows), "charts")
        for column, name in enumerate(("another move", "usually another", "plays or folds")):
            worst = max(rows, key=lambda row: row[column])
            usual, high = np.percentile([row[column] for row in rows], [50, 95])
            figures = f"median {usual:.1%}, 95th percentile {high:.1%}, worst {worst[column]:.1%}"
            print(f"  {name}: {figures} at {tuple(worst[-1])}")
