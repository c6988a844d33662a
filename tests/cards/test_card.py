import pytest

from bot.cards import DECK, SUITS, high_to_low, parse_cards, rank_of, spell, suit_of
from bot.errors import Refusal


def test_the_deck_has_every_rank_in_every_suit_once():
    assert sorted((rank_of(card), suit_of(card)) for card in DECK) == [
        (rank, suit) for rank in range(2, 15) for suit in range(4)
    ]


@pytest.mark.parametrize("separator", ["", " "])
def test_every_card_reads_back_as_it_was_spelled(separator):
    assert parse_cards(spell(DECK, separator)) == DECK


def test_a_spelling_is_a_rank_and_then_a_suit():
    cards = parse_cards("2c Td Ah")
    assert [(rank_of(c), SUITS[suit_of(c)]) for c in cards] == [(2, "c"), (10, "d"), (14, "h")]


def test_letter_case_and_spacing_do_not_matter():
    assert spell(parse_cards(" tH\n7C  as ")) == "Th7cAs"


def test_no_text_is_no_cards():
    assert parse_cards("") == ()


@pytest.mark.parametrize(("text", "word"), [("7c 1d", "1d"), ("7x", "7x"), ("7c5", "5")])
def test_a_misspelling_is_refused_by_name(text, word):
    with pytest.raises(Refusal, match=f"'{word}' is not a card"):
        parse_cards(text)


def test_hands_read_from_the_top_with_the_ace_high():
    assert spell(high_to_low(parse_cards("2s Ac 7d Th Kc"))) == "AcKcTh7d2s"
