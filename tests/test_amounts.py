import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.amounts import parse_amount
from bot.errors import Refusal


@pytest.mark.parametrize(
    "typed",
    [
        *("1500", " 1500 ", "1,500", "1 500", "1\u00a0500", "1\u202f500", "1'500", "1_500"),
        *("1.5k", "1.5 K", "1.500k", ".0015m", "1500.0", "1500 chips", "150bb", "１５００"),
    ],
)
def test_ways_to_write_1500(typed):
    assert parse_amount(typed, big_blind=10) == 1500


@pytest.mark.parametrize("typed", ["all in", "All-In", " allin "])
def test_words_ignore_case_spaces_and_hyphens(typed):
    assert parse_amount(typed, words={"allin": 740}) == 740


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *[(text, "not an amount") for text in ("", "abc", "k", "1e3", "1,5", "15,00", "1,5k")],
        ("-5", "negative"),
        ("−5", "negative"),
        ("12.5", "whole numbers"),
        ("0.25bb", "whole numbers"),
        ("1.500", "thousands or a fraction"),
        *[(text, "thousands or a fraction") for text in ("1,250k", "0,500k", "0,500", "2,500bb")],
        ("9" * 25, "too long"),
    ],
)
def test_a_refusal_says_why(typed, reason):
    with pytest.raises(Refusal, match=reason):
        parse_amount(typed, big_blind=10)


def test_big_blinds_need_a_table():
    with pytest.raises(Refusal, match="no big blind"):
        parse_amount("3bb")


@given(st.integers(0, 10**12))
def test_what_the_bot_prints_can_be_typed_back(chips):
    assert parse_amount(f"{chips:,}") == chips


@given(st.text("0123456789٣².,-' kmb\n", max_size=8))
def test_any_text_is_chips_or_a_refusal(typed):
    try:
        chips = parse_amount(typed, big_blind=10)
    except Refusal:
        return
    assert type(chips) is int
    assert chips >= 0
