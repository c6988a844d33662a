"""The table's picture, its alt text and its words."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from PIL import ImageChops

from bot.cards import DECK, parse_cards
from bot.dealer import CALL, CHECK, FOLD, STAND_PAT, Action, act, deal, line_up, public_view, settle
from bot.tables.options import table_options
from bot.tables.views import PlayerView
from bot.ui.pictures import Scene, Seat, table_picture
from bot.ui.pictures.palette import CREAM, RED
from bot.ui.screens.table.table_facts import table_facts
from bot.ui.screens.table.table_picture import hand_picture
from bot.ui.screens.table.table_scene import scene_of, short_chips
from tests.ui.test_pictures import HAND, changed, has_gold, opened

NAMES = ["Ann", "Bob", "Cat"]
LONG = ["W" * 32, "山田" * 16, "محمد " * 6, "שרה " * 8, "अमित " * 6, "สมชาย" * 6, "김민준" * 10]


def dealt(game="triple-draw", stacks=(500, 500, 500), seed=1):
    rules = table_options(game).rules
    return deal(rules, line_up(rules, stacks), tuple(Random(seed).sample(DECK, 52)))


def played(hand, *moves):
    """A number draws that many cards."""
    for move in moves:
        player = hand.legal.player
        if isinstance(move, int):
            move = Action("draw", cards=hand.piles.held[player][:move])
        hand = act(hand, player, move)
    return hand


def table(hand, names=NAMES):
    return hand_picture(public_view(hand), names, result=None if hand.legal else settle(hand))


def area(scene, colour):
    counts = {each: count for count, each in opened(table_picture(scene)).getcolors()}
    return counts.get(colour, 0)


def test_a_blind_or_a_call_is_not_called_a_bet():
    shown = table(played(dealt(), CALL))
    assert shown.words == [
        "**Before the draws · Pot 25**",
        "👉 **Ann** 495 · blind 5",
        "**Bob** 490 · blind 10",
        "**Cat** Ⓓ 490 · called 10",
    ]
    assert "bet" not in shown.alt


def test_the_alt_text_tells_the_whole_table():
    hand = played(dealt(), CALL, FOLD, CHECK, 2, STAND_PAT, Action("raise", 10))
    assert table(hand).alt == (
        "2-7 Triple Draw · limit 10/20. After first draw · Pot 35. Ann: 495 chips; folded. "
        "Bob: 480 chips; drew 2; bet 10. Cat: 490 chips; button; stood pat; to act: 10 to call."
    )


def test_other_cards_give_the_same_table_until_they_are_shown():
    moves = (CALL, FOLD, CHECK, 2, 1, CHECK, CHECK)
    one, other = (dealt("triple-draw", seed=seed) for seed in (1, 2))
    for count in range(len(moves)):
        first, second = (table(played(hand, *moves[:count])) for hand in (one, other))
        assert (first.picture.draw(), first[1:]) == (second.picture.draw(), second[1:])
    won = [table(played(hand, FOLD, FOLD)) for hand in (one, other)]
    assert (won[0].picture.draw(), won[0][1:]) == (won[1].picture.draw(), won[1][1:])


def test_every_move_changes_the_picture_and_its_name_but_not_its_size():
    moves = (CALL, FOLD, CHECK, 2, 0, CHECK, CHECK, 1, 0, CHECK, CHECK, 0, 0, CHECK, CHECK)
    pictures = [table(played(dealt(), *moves[:count])).picture for count in range(len(moves) + 1)]
    pngs = [picture.draw() for picture in pictures]
    assert len({picture.name for picture in pictures}) == len(set(pngs)) == len(pictures)
    assert {opened(png).size for png in pngs} == {(600, 426)}


def test_the_fullest_showdown_is_small_and_its_alt_text_is_whole():
    hand = dealt("single-draw", [10**9 * (place + 1) for place in range(7)])
    while legal := hand.legal:
        hand = played(
            hand, 2 if legal.drawing else Action("raise", legal.most) if legal.most else CALL
        )
    shown = table(hand, LONG)
    assert len(settle(hand).pots) == 6
    assert len(shown.picture.draw()) < 40_000
    assert len(shown.alt) <= 1024
    assert shown.alt.count("drew 2") == 7


@pytest.mark.parametrize("count", range(2, 8))
@pytest.mark.parametrize("cards", [{"draws": (5, 0, 2)}, {"shown": HAND}])
def test_no_seat_covers_another_or_the_pot(count, cards):
    full = Seat("W" * 32, "in", "99,999", "Sitting out", "99,999", True, True, **cards)
    blank = (Seat("", "empty"),) * count
    empty = opened(table_picture(Scene(blank)))
    scenes = [Scene((*blank[:at], full, *blank[at + 1 :])) for at in range(count)]
    scenes.append(
        Scene(blank, "W" * 99, "After second draw", "Pot 99,999", "Main 9,999 · side 999")
    )
    covered = [
        ImageChops.difference(opened(table_picture(scene)), empty).convert("L").point(bool)
        for scene in scenes
    ]
    for one, other in combinations(range(len(covered)), 2):
        assert not ImageChops.darker(covered[one], covered[other]).getbbox(), (one, other)


@pytest.mark.parametrize("name", [*LONG, "i" * 10_000, "Ǆ" * 32, "—" * 32, "ẪỆj" * 9])
def test_a_name_stays_on_its_plate(name):
    before, after = (table_picture(Scene((Seat(each, stack="9"),) * 7)) for each in (".", name))
    left, top, right, bottom = changed(before, after)
    assert (left >= 10, top >= 3, right <= 590, bottom <= 380) == (True,) * 4


@pytest.mark.parametrize("count", [2, 6])
def test_more_new_cards_show_as_more_light_cards_and_only_pat_is_red(count):
    scenes = [Scene((Seat("A", holds_cards=True, draws=(n,) * 3),) * count) for n in range(6)]
    light = [area(scene, CREAM) for scene in scenes]
    assert light == sorted(set(light))
    assert [area(scene, RED) > 0 for scene in scenes] == [True, *[False] * 5]


def test_only_a_winner_is_gold():
    assert has_gold(opened(table_picture(Scene((Seat("Ann", "winner"),)))))
    assert not has_gold(opened(table_picture(Scene((Seat("Ann", "turn"), Seat("Bob"))))))


def test_each_seat_says_what_matters_most():
    hand = played(dealt("single-draw", (500, 500, 30, 500, 500)), Action("raise", 30), FOLD, CALL)
    players = [PlayerView(1, "Ann", at, hand.stacks[at], at, seated=True) for at in range(5)]
    players += [
        PlayerView(6, "🎰", 5, 400, None, seated=True),
        PlayerView(7, "Gil", 6, 400, None, seated=True, away=True),
    ]
    seats = scene_of(table_facts(players, public_view(hand), None, ()), "", 0, 0).seats
    assert [(seat.look, seat.status, seat.chips) for seat in seats] == [
        ("turn", "To act", "5"),
        ("in", "Blind", "10"),
        ("in", "All in", "30"),
        ("out", "Folded", ""),
        ("in", "Call", "30"),
        ("out", "Next hand", ""),
        ("out", "Sitting out", ""),
    ]
    assert seats[5].name == "Seat 6"


def test_someone_who_takes_a_leavers_chair_does_not_make_an_eighth_seat():
    hand = played(dealt("single-draw", (500,) * 7), FOLD)
    players = [PlayerView(at, "Old", at, 500, at, seated=at != 2) for at in range(7)]
    players.append(PlayerView(8, "New", 2, 500, None, seated=True))
    scene = scene_of(table_facts(players, public_view(hand), None, ()), "", 0, 0)
    assert [seat.name for seat in scene.seats] == ["Old"] * 7


def test_a_review_turns_up_the_readers_cards_only():
    shown = hand_picture(public_view(dealt()), NAMES, shown=[(1, parse_cards("2s 7h 4d 5c 3s"))])
    assert "Bob: 490 chips; blind 10; 7 of hearts, 5 of clubs" in shown.alt
    assert shown.alt.count(" of ") == 5


@pytest.mark.parametrize(
    ("chips", "short"),
    [(99_999, "99,999"), (100_000, "100k"), (999_999, "999k"), (1_259_000, "1.25M")],
)
def test_large_amounts_are_never_rounded_up(chips, short):
    assert short_chips(chips) == short


@pytest.mark.parametrize("count", range(8))
def test_anything_fits_inside_the_picture(count):
    """The canvas raises if something would cross its edge."""
    long = "W" * 99
    for cards in ({"shown": HAND}, *({"draws": (2, 0, 5)[:draws]} for draws in range(4))):
        seat = Seat(long, "winner", long, long, long, True, True, computer=True, **cards)
        assert opened(table_picture(Scene((seat,) * count, long, long, long, long))).width == 600


def test_a_hand_away_from_its_table_has_its_ante_in_all_three_forms():
    rules = replace(table_options("single-draw").rules, ante=15, big_blind_ante=True)
    drawn = table(deal(rules, line_up(rules, [200] * 3), DECK))
    assert drawn.picture.draw.args[0].title == "Single Draw · no-limit 5/10 · ante 15"
    assert "ante 15" in drawn.alt
    assert drawn.words[0] == "**Before the draw · Pot 30** · ante 15"
    assert "ante" not in str(table(dealt())[1:])
