from itertools import combinations_with_replacement

import pytest

from bot.cards import RANKS, Kind, kind_of, parse_cards, rank_hand, read_cards, spell
from bot.errors import Refusal


@pytest.mark.parametrize(
    "text",
    ["75432", "7-5-4-3-2", " 7 5 4 3 2 ", "2,3, 4,5,7", "7–5–4–3–2", "７５４３２", "7h5h4h3h2"],
)
def test_ways_to_type_number_one(text):
    typed = read_cards(text)
    assert rank_hand(typed.cards) == 1
    assert typed.assumed


@pytest.mark.parametrize(
    "text",
    [
        "10h 9s Ad Kc 2c",
        "tH9SaDkC2c",
        "10♥ 9♠ A♦ K♣ 2♧",
        "10♥\ufe0f9♠\ufe0f A ♦\ufe0f, K♣\ufe0e 2c",
        "T:hearts: 9 :spades: a:diamonds:k:clubs: 2 clubs",
    ],
)
def test_ways_to_type_suits(text):
    assert read_cards(text) == (parse_cards("Th 9s Ad Kc 2c"), ())


def test_missing_suits_make_no_flush_and_no_duplicate():
    for ranks in list(combinations_with_replacement(RANKS, 5))[::23]:
        if len(set(ranks)) > 1:
            cards, assumed = read_cards("".join(ranks))
            assert len(set(cards)) == 5
            assert assumed == cards
            assert kind_of(cards) not in (Kind.FLUSH, Kind.STRAIGHT_FLUSH)


def test_assumed_suits_give_way_to_typed_ones_and_to_cards_in_use():
    typed = read_cards("7 7c", 0, 5, parse_cards("7d 7h"))
    assert (spell(typed.cards), spell(typed.assumed)) == ("7s7c", "7s")
    assert read_cards(" ", 0, 5) == ((), ())


@pytest.mark.parametrize(
    ("text", "in_use", "cause"),
    [
        ("7543", "", "4 cards, and I need 5"),
        ("", "", "0 cards"),
        ("765432", "", "6 cards"),
        ("75431", "", "no 1 in the deck"),
        ("7543x", "", "“x” is not a rank"),
        ("7543 joker", "", "“joker” is not a card"),
        ("♠7 5432", "", r"\(spades\) has no rank"),
        ("7h 7H 432", "", "7 of hearts is there more than once"),
        ("77777", "", "5 cards of rank 7"),
        ("77432", "7c 7d 7h", "5 cards of rank 7"),
        ("7h 5432", "7h", "7 of hearts is already in use"),
        ("7h 5h 4h 3h 2", "2c 2d 2s", "make a flush"),
        pytest.param("7" * 1_000_000, "", "too long", id="long"),
    ],
)
def test_refusals_name_the_cause(text, in_use, cause):
    with pytest.raises(Refusal, match=cause):
        read_cards(text, in_use=parse_cards(in_use))
