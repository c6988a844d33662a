"""`/hand`, which tells every fact of a hand in a line or two for each round."""

from bot.dealer import settle
from bot.history.record import HandRecord, Participant, PlayedHand
from bot.store.games.venue import Venue
from bot.ui.card_text import CARDS_MARK
from bot.ui.screens.history import hand_screen
from tests.dealer.script import EIGHT, KING, NO_LIMIT, play, start

MOVES = "B call, A check, A draw Ks Qd, B pat, A check, B bet 20, A call"


def lines_about(*players):
    hand = play(start(NO_LIMIT, 1000, 500, hands=(KING, EIGHT), deck="7c 5c"), MOVES)
    played = PlayedHand(1, 1, 6, True, 0, players, HandRecord.of(hand, settle(hand)))
    parts = hand_screen(played.seen_by(1), 1, Venue(1)).components
    words = "\n".join(part.get("content", "") for part in parts).strip()
    plain = str.maketrans("\u2011\xa0", "- ", "\ufe0e")
    return CARDS_MARK.sub(r"[\1]", words).translate(plain).splitlines()


def test_a_hand_has_its_stacks_moves_discards_and_showdown():
    assert lines_about(Participant(1, "Ann"), Participant(None, "Bo (computer)"))[2:] == [
        "-# **Stacks** · Ann 1,000, Bo 🤖 500 (button)",
        "[KsQd4s3s2s] dealt to **Ann**",
        "-# **Deal** · Ann posts 10, Bo posts 5, Bo calls 5, Ann checks",
        "-# **Draw** · Ann K♠ Q♦ → 7♣ 5♣, Bo pat",
        "-# Ann checks, Bo bets 20, Ann calls 20",
        "[8d6h4d3d2d] **Bo** shows 8-6 low, number 6",
        "[7c5c4s3s2s] **Ann** shows 7-5 low, number 1",
        "**Ann** wins 60",
    ]


def test_a_computer_is_marked_throughout_if_it_shares_a_name():
    lines = lines_about(Participant(1, "Bo"), Participant(None, "Bo (computer)"))
    assert "-# Bo checks, Bo 🤖 bets 20, Bo calls 20" in lines


def test_a_person_cannot_pass_for_a_computer():
    assert "🤖" not in "".join(lines_about(Participant(1, "A (computer)"), Participant(2, "B")))
