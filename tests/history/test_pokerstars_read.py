"""Reading PokerStars text."""

from pathlib import Path

import pytest

from bot.errors import Refusal
from bot.history.files import CANCELLED, OTHER_GAME, read_file
from bot.history.pokerstars import write_pokerstars
from bot.history.positions import decisions_in
from tests.history.played import random_hand
from tests.history.stars_text import CASH, HOLDEM, TOURNAMENT


def read(text):
    [hand] = read_file(text.encode())
    return hand


def stacks(text):
    hand = read(text)
    assert not hand.error
    return dict(zip(hand.names, hand.stacks, strict=True))


PAID = {"Bo: folds": 975, "[Cy] (2)": 900, "Ann": 1115}


def test_our_own_exports_read_back_to_the_same_stacks_and_decisions(repeats):
    for seed in range(repeats(200, long=5000)):
        played = random_hand(seed)
        for seen in (played, played.seen_by(100)):
            hand = read(write_pokerstars([seen]))
            assert (hand.error, hand.stacks) == ("", played.record.result.stacks), seed
        ours, theirs = (decisions_in(r, 0) for r in (played.record, hand.replayed.record))
        assert [(d.view.cards, d.action) for d in theirs] == [
            (d.view.cards, d.action) for d in ours
        ], seed


def test_a_hand_for_money_is_in_cents_and_paid_after_rake():
    hand = read(CASH)
    assert (stacks(CASH), hand.rake, hand.replayed.unit) == (PAID, 10, 100)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", " \r\n"),
        ("$", "€"),
        ("$", "£"),
        ("PokerStars Hand", "\ufeffPokerStars Zoom Hand"),
        ("Hand #7001:  ", "Home Game #7001: {Triple Draw 2-7 Lowball Limit (1/2)} "),
        ("PokerStars Hand", "Transcript\n\n*********** # 1 **************\nPOKERSTARS GAME"),
        ("Single Draw 2-7 Lowball No Limit (", "10-Game (Single Draw 2-7 Lowball No Limit, "),
        ("No Limit", "Pot Limit"),
        ("$0.50 USD", "$0.50 - $5 Cap -  USD"),
        (" Seat #5 is the button", ""),
        ("Ann: checks", 'Ann said, "Ann: bets $5"\nBo said, "x"\nAnn: checks'),
        ("Ann: checks", 'Ann: bets $5 [observer] said, "hi"\nAnn: checks'),
        ("Ann: checks", 'Ann said, "Hand cancelled"\nDi joins the table at seat #2\nAnn: checks'),
        ("Seat 5: Ann ($10", "Seat 4: Di ($3 in chips) is sitting out\nSeat 5: Ann ($10"),
        ("mucked [Kd 9c 5d 4d 3d]", "mucked"),
        ("1 card [Kc]\nDealt to Ann [7d 4h 3s 2c]", "1 card []\nDealt to Ann [7d 4h 3s 2c Kc]"),
    ],
)
def test_these_differences_change_nothing(old, new):
    assert old in CASH
    assert stacks(CASH.replace(old, new)) == PAID


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("Ann collected $2.15", "Ann collected $2.16", "make a pot of 2.25, but 2.16 is collected"),
        ("Ann collected", "[Cy] (2) collected", "[Cy] (2) should win 0.00"),
        ("calls $0.50", "calls $0.40", "Line 12, '[Cy] (2): calls $0.40'"),
        ("calls $0.50", "calls 0,50", "Line 12"),
        ("Bo: folds: folds\n", "", "out of turn: Bo: folds is next"),
        ("Ann collected $2.15 from pot", "", "cut short"),
        ("[Kd 9c", "[7d 9c", "7d is dealt twice"),
    ],
)
def test_a_wrong_hand_says_why_and_spoils_no_other(old, new, said):
    assert old in CASH
    bad, good = read_file((CASH.replace(old, new) + CASH).encode())
    assert said in bad.error
    assert good.stacks == tuple(PAID.values())


@pytest.mark.parametrize(
    ("post", "move", "lost"),
    [
        ("big blind $0.50", "checks", 50),
        ("small & big blinds $0.75", "checks", 75),
        ("small blind $0.25", "calls $0.50", 75),
    ],
)
def test_missed_blinds_are_live_or_dead(post, move, lost):
    text = (
        CASH.replace("Seat 5: Ann ($10", "Seat 4: Di ($3 in chips)\nSeat 5: Ann ($10")
        .replace("*** DEALING", f"Di: posts {post}\n*** DEALING")
        .replace("Ann: raises", f"Di: {move}\nAnn: raises")
        .replace("calls $0.50\n[Cy]", "calls $0.50\nDi: folds\n[Cy]")
        .replace("collected $2.15", f"collected ${(215 + lost) / 100:.2f}")
    )
    assert stacks(text) == PAID | {"Di": 300 - lost, "Ann": 1115 + lost}


def test_a_tournament_deals_in_those_who_sit_out_and_grades_no_move_of_the_clock():
    hand = read(TOURNAMENT)
    assert stacks(TOURNAMENT) == {"Bo": 1440, "Cy": 1290, "Ann": 1770}
    assert (hand.tournament, hand.replayed.unit) == (True, 1)
    assert [d.action.kind for d in decisions_in(hand.replayed.record, 1)] == ["call"]


def test_other_games_and_cancelled_hands_are_skipped():
    cancelled = CASH[: CASH.index("*** DEALING")] + "Hand cancelled\n*** SUMMARY ***\n"
    no_limit_triple = CASH.replace("Single", "Triple")
    hands = read_file((HOLDEM + cancelled + CASH + no_limit_triple).encode())
    assert [hand.skipped for hand in hands] == [OTHER_GAME, CANCELLED, "", OTHER_GAME]


def test_only_our_games_count_towards_the_limit():
    assert len(list(read_file((HOLDEM * 3 + CASH * 2).encode(), most=2))) == 5
    with pytest.raises(Refusal, match="3 hands of 2-7, and the limit is 2"):
        read_file((CASH * 3).encode(), most=2)


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (b"PK\x03\x04", "unpack it"),
        (b"Full Tilt Poker Game #1: Table A - $1/$2 - Limit 2-7 Triple Draw\n", "converter"),
        (b'<?xml version="1.0"?>\n<session code="1">', "converter"),
        ("Main PokerStars n°1 : Triple Draw".encode(), "choose English"),
        (b" " * 10_000_001, "split it"),
    ],
    ids=range(6),
)
def test_another_kind_of_file_gets_one_sentence_of_advice(data, advice):
    with pytest.raises(Refusal, match=advice) as refusal:
        read_file(data)
    assert ". " not in str(refusal.value)


def test_a_phh_hand_may_have_cents_in_its_bets_alone():
    hand = read(
        'variant = "N2L1D"\nmin_bet = 2\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\n'
        'starting_stacks = [50, 50]\nactions = ["d dh p1 ??????????", "d dh p2 Kc7d4h3s2c",'
        ' "p2 cbr 4.5", "p1 f"]'
    )
    assert hand.stacks == (4800, 5200)


def test_real_files_are_read_whole():
    paths = sorted((Path(__file__).parents[3] / "shared/hands/pokerstars").glob("*.txt"))
    if not paths:
        pytest.skip("../shared/hands is absent")
    hands = [hand for path in paths for hand in read_file(path.read_bytes())]
    assert len(hands) >= 20
    assert [hand.error for hand in hands if not hand.stacks] == []
