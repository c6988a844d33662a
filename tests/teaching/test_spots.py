"""Building a spot, reading one from a line, and the expert's answer to it."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from bot.cards import DECK, Kind, high_to_low, kind_of, parse_cards, spell
from bot.dealer import Event
from bot.errors import Refusal
from bot.opponents.expert import planned_keep, play
from bot.opponents.hint import advise
from bot.teaching import range_words, solving, spots
from bot.teaching.charts import situation
from bot.teaching.rival_hands import likely_hands
from bot.teaching.seats import seat_titles
from bot.teaching.spot_lines import read_line

AT_THE_DRAW = "hu bb Kc9c7c4c2d: btn raises, bb calls"


def told(spot):
    return [(event.player, event.kind, event.amount) for event in spots.moves_of(spot)]


@pytest.mark.parametrize(
    "line",
    [
        "single-draw no-limit 6max stack 40 ante 1.5 bb T7542: utg folds, hj folds, co folds,"
        " btn raises to 25, sb folds",
        "SD 40bb BBA 1.5 T7542 BB: BTN opens 2.5bb",
        "NL 2-7 Single Draw, 6-handed, 40bb deep, ante 15 chips, in the big blind with 10-7-5-4-2:"
        " Button raised 25.",
        "10 7 5 4 2 bb nl 5/10 stack 400 chips big-blind ante 1.5\r\n: fold/fold/fold/raise 25",
    ],
)
def test_players_spellings_give_the_same_spot(line):
    spot = read_line(line)
    assert (spot.rules.game, spot.rules.betting) == ("single-draw", "no-limit")
    assert (spot.lineup.stacks, spot.lineup.antes) == ((400,) * 6, (0, 15, 0, 0, 0, 0))
    assert (spot.player, spell(spot.cards)[::2]) == (1, "T7542")
    folds = [(seat, "fold", 0) for seat in (2, 3, 4)]
    assert told(spot) == [*folds, (5, "raise", 25), (0, "fold", 0)]


AFTER_THE_DRAW = "sd hu bb 96432: raise 30, call, draw 1, draw 2, check"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("bb 2347K vs. a btn open", "bb 2347K: btn raises"),
        ("btn K7432, utg raises, co calls", "btn K7432: utg raises, co calls"),
        ("27td 2347k co first in?", "2347k co"),
        ("nl27 40 bb btn 98742", "sd 40bb btn 98742"),
        ("sd $1/$2 98742: co raises $6", "sd 1/2 98742: co raises 6"),
        ("sd 7max utg+1 98742", "sd 7max lj 98742"),
        ("sd bb J9542: btn raises 2.5x", "sd bb J9542: btn raises 25"),
        ("sd bb J9542: btn raises to 3 bb", "sd bb J9542: btn raises 30"),
        ("sd J9542: raise 30 bb calls", "sd J9542: utg raises 30, bb calls"),
        ("bb 2347K: folded to the button who raises", "bb 2347K: btn raises"),
        ("sb 2347K: everyone folds", "sb 2347K"),
        ("sd 98742: utg min-raises, co reraises 3x", "sd 98742: utg raises 20, co raises 60"),
        ("sd 98742: utg pots, co goes all in", "sd 98742: utg raises 35, co raises 1000"),
        ("sd hu bb 96432: villain opens 3x and I call. d1, he takes two, check", AFTER_THE_DRAW),
        (f"{AFTER_THE_DRAW}, bet half pot", f"{AFTER_THE_DRAW}, bet 30"),
        (f"{AFTER_THE_DRAW}, bet 75% pot", f"{AFTER_THE_DRAW}, bet 45"),
    ],
)
def test_a_line_as_players_say_it_is_the_same_spot(typed, meant):
    assert read_line(typed) == read_line(meant)


@pytest.mark.parametrize("seats", range(2, 8))
def test_a_seat_has_one_name_in_spots_puzzles_and_charts(seats):
    spot = read_line(f"sd {seats}max K7432")
    titles = seat_titles(spot.lineup)
    for after, name in enumerate(situation.seat_names(seats)):
        player = read_line(f"sd {seats}max K7432 {name}").player
        assert player == (spot.lineup.big_blind - after) % seats
        assert titles[player].lower() == name.replace("under the gun", "utg")
        assert situation.situation_asked("single-draw", seats=seats, seat=name).seat == after


def test_td_is_the_game_only_if_five_cards_are_there_without_it():
    assert spell(read_line("sd Td 7c 5h 4s 2c").cards) == "Td7c5h4s2c"
    assert spell(read_line("td 9d 7c 5h 4s 2c").cards) == "9d7c5h4s2c"


def test_a_line_gives_the_cards_held_now_and_its_discards_are_dead():
    spot = read_line("hu bb 87432: btn raises, i call, i throw K 7c, btn draws one")
    assert spell(spot.view().thrown) == "Kc7c"
    assert not {*spot.view().thrown} & {*spot.cards}
    assert told(spot)[2:] == [(0, "draw", 2), (1, "draw", 1)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("K7432 buton", "I can't read `buton`"),
        ("K7432 bb: btn rases", "I can't read `rases`"),
        ("K7432 <@1>`\x1b", "I can't read `<@1>??`"),
        ("K7432 bb btn", "Moves go after a colon"),
        ("K7432 btn raises", "then a colon and moves"),
        ("K7432 bb: villain raises", "Name the seat"),
        ("sd hu bb K7432: call, check, pat, pat, bet 2x", "no bet to multiply"),
        ("btn", "Give your five cards"),
        ("K743 btn", "That is 4 cards"),
        ("K7432 7max", "2 to 6 players"),
        ("K7432 hu co", "has no Cutoff"),
        ("K7432 td nl", "Triple Draw is a limit game"),
        ("K7432 ante 0.25", "with a big blind of 10"),
        ("K7432 5000bb", "from 1 to 1,000 big blinds"),
        ("sd K7432 bb: btn raises", "Say how much"),
        ("sd K7432 bb: btn raises 3", "Check `btn raises 3`. 3 is too little"),
        ("pl K7432 bb: btn shoves", "too much"),
        ("K7432 bb: btn checks", "There is no checking"),
        ("K7432 bb: btn raises, bb calls, btn draws 1", "Big blind is to draw first"),
        ("K7432 bb: btn raises, bb calls, bb draws 6", "five cards at most"),
        ("K7432 bb: btn raises, co calls", "That player has folded"),
        ("77772 hu bb: btn raises, i call, i throw 7", "the deck has only four"),
        ("K7432 " * 101, "too long"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(line, cause):
    with pytest.raises(Refusal) as refusal:
        read_line(line)
    assert cause in str(refusal.value)


def test_any_jumble_of_words_is_read_or_refused(repeats):
    words = "K7432 td sd hu 3max 2bb ante 1 each 0/0 1/2 bb btn : , i raise 30 all in call fold"
    words, rng, read = [*words.split(), "pat", "draw", "throw", "K", "²", "."], Random(1), 0
    for _ in range(repeats(300, long=20_000)):
        line = " ".join([rng.choice(["", "K7432:"]), *rng.choices(words, k=rng.randrange(6))])
        with suppress(Refusal):
            assert len(set(read_line(line).cards)) == 5
            read += 1
    assert read


def test_a_draw_is_typed_by_ranks_makes_no_flush_and_is_taken_back():
    before = read_line(AT_THE_DRAW)
    after = spots.drew(before, "2", "3")
    assert spell(after.cards)[::2] == "K9743"
    assert kind_of(after.cards) is Kind.NO_PAIR
    assert kind_of(spots.drew(before, "2", "3c").cards) is Kind.FLUSH
    assert spots.taken_back(after) == before


@pytest.mark.parametrize(
    ("thrown", "drawn", "cause"),
    [
        ("Q", "3", "no Q left"),
        ("KK", "35", "no K left"),
        ("K9", "3", "threw 2 and drew 1"),
        ("K", "Kc", "already in use"),
        ("K", "9c", "more than once"),
    ],
)
def test_an_impossible_draw_is_refused(thrown, drawn, cause):
    with pytest.raises(Refusal, match=cause):
        spots.drew(read_line(AT_THE_DRAW), thrown, drawn)


def test_new_cards_keep_the_moves_and_never_repeat_a_discard():
    drawn = spots.drew(read_line(AT_THE_DRAW), "K9", "53")
    changed = spots.holding(drawn, "Kc 8d 6h 3s 2c")
    assert changed.log == drawn.log
    assert spell(changed.view().thrown) == "Kd9c"
    assert spots.at_the_deal(changed).cards == parse_cards("Kc8d6h3s2c")


def test_other_stakes_keep_the_moves_that_are_still_legal():
    spot = read_line("sd hu btn K7432: i raise 30, bb raises 300")
    assert told(spots.with_stakes(spot, "50")) == told(spot)
    assert told(spots.with_stakes(spot, "20")) == told(spot)[:1]


@pytest.mark.slow
@pytest.mark.parametrize("line", ["hu K7432", "hu KQJ92", "hu bb 98762: btn raises", AT_THE_DRAW])
def test_the_first_move_is_the_hint_and_the_frequencies_add_up(line):
    view = read_line(line).view()
    moves = solving.answer(view).moves
    assert moves[0].action == advise(view).play
    assert 2 <= len(moves) <= 4
    assert sum(move.frequency for move in moves) == pytest.approx(1, abs=0.01)


@pytest.mark.slow
def test_no_discard_that_keeps_a_pair_fills_out_the_list():
    view = read_line("hu bb KK772: btn raises, bb calls").view()
    kept = [
        spell(c for c in view.cards if c not in m.action.cards) for m in solving.answer(view).moves
    ]
    assert kept[0][::2] == "72"
    assert [len({*cards[::2]}) for cards in kept] == [len(cards) // 2 for cards in kept]


@pytest.mark.slow
def test_a_rivals_range_is_what_the_expert_raises_with_from_the_cards_left():
    view, rng, drawing = read_line("hu bb 22233: btn raises").view(), Random(1), Counter()
    opener, deck = read_line("hu K7432").view(), [c for c in DECK if c not in view.cards]
    for _ in range(4000):
        seat = opener._replace(cards=high_to_low(rng.sample(deck, 5)))
        if play(seat, rng).kind == "raise":
            drawing[min(5 - len(planned_keep(seat)), 3)] += 1
    said = likely_hands(view, 1)
    kinds = [range_words.PAT, range_words.DRAWING_ONE, *zip(range_words.DRAWING_MORE)]
    for count, names in enumerate(kinds):
        share = sum(said[name] for name in names)
        assert share == pytest.approx(drawing[count] / drawing.total(), abs=0.05)


@pytest.mark.slow
def test_nobody_else_has_a_seven_once_all_four_deuces_are_seen():
    def sevens(cards):
        spot = read_line(f"hu bb {cards}: btn raises, i call")
        for move in (Event("draw", 0, 0, 3), Event("draw", 1, 0, 0)):
            spot = spots.played(spot, move)
        return likely_hands(spot.view(), 1)["pat sevens"]

    assert sevens("22223") == 0 < sevens("KKKK3")


def test_a_short_range_leaves_nothing_out():
    shares = (0.02, 0.03, 0.3, 0.3, 0.05, 0.05, 0.03, 0.02, 0.2)
    assert range_words.in_short(dict(zip(range_words.MADE, shares, strict=True)), 4) == (
        "nine or better 35%, tens 30%, jack to ace 15%, pair or worse 20%"
    )
