import pytest

from bot.cards import caveat, describe, parse_cards, rank_label


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("2c 3s 4h 5d 7c", "7-5 low, number 1"),
        ("8c 6d 5h 4s 2c", "8-6 low, number 8"),
        ("8c 7d 6h 5s 3c", "8-7 low, number 18"),
        ("9c 5d 4h 3s 2c", "9-5 low"),
        ("Jc Td 4h 3s 2c", "J-10 low"),
        ("Ac 5d 4h 3s 2c", "A-5 low"),
        ("2c 2d Ah Ks Qc", "pair of deuces"),
        ("6c 6d 3h 3s Ac", "two pair, sixes and threes"),
        ("4c 4d 4h As Kc", "three fours"),
        ("6c 5d 4h 3s 2c", "6-high straight"),
        ("Ac 5c 4c 3c 2c", "A-high flush"),
        ("3c 3d 3h Ks Kc", "full house, threes over kings"),
        ("9c 9d 9h 9s Ac", "four nines"),
        ("Tc 9c 8c 7c 6c", "10-high straight flush"),
    ],
)
def test_what_players_call_a_hand(cards, name):
    assert describe(parse_cards(cards)) == name


def test_ranks_are_labelled_as_on_the_cards():
    assert " ".join(map(rank_label, range(2, 15))) == "2 3 4 5 6 7 8 9 10 J Q K A"


@pytest.mark.parametrize(
    ("cards", "why"),
    [
        ("Kc Qd Jh 9s 8c", ""),
        ("5c Ad 4h 3s 2c", "ace-high: aces are never low"),
        ("7c 6d 5h 4s 3c", "a straight, which counts against you"),
        ("Ac 5c 4c 3c 2c", "a flush, which counts against you"),
        ("2c 2d 5h 4s 3c", "a pair, which loses even to ace-high"),
    ],
)
def test_why_a_hand_is_worse_than_it_looks(cards, why):
    assert caveat(parse_cards(cards)) == why
