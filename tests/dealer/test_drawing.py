"""Draws and the reshuffle."""

import random

import pytest

from bot.cards import DECK, parse_cards
from bot.dealer import Event, public_view, settle
from tests.dealer.script import (
    EIGHT,
    KING,
    NAMES,
    NO_LIMIT,
    TRIPLE_DRAW,
    A,
    B,
    C,
    D,
    E,
    F,
    after_the_draw,
    play,
    start,
)


def every_card(hand):
    piles = hand.piles
    return sorted([*sum(piles.held, ()), *piles.deck, *piles.muck])


def reshuffles(hand):
    return [event.player for event in hand.log if event.kind == "reshuffle"]


def test_each_player_in_turn_gets_the_next_cards_and_none_is_burnt():
    hand = start(NO_LIMIT, 100, 100, hands=[KING, EIGHT], deck="7d 5c Ah")
    hand = play(hand, "B call, A check, A draw Ks Qd, B draw 8d")
    assert set(hand.piles.held[A]) == set(parse_cards("7d 5c 4s 3s 2s"))
    assert set(hand.piles.held[B]) == set(parse_cards("Ah 6h 4d 3d 2d"))


@pytest.mark.parametrize("count", range(6))
def test_a_player_throws_from_none_to_five_and_everyone_sees_how_many(count):
    hand = play(start(NO_LIMIT, 100, 100), f"B call, A check, A draw {count}")
    assert public_view(hand).log[-1] == Event("draw", A, 1, count)
    assert len(set(hand.piles.held[A]) - set(hand.piles.dealt[A])) == count


def test_standing_pat_does_not_bind_later_draws():
    hand = play(after_the_draw(TRIPLE_DRAW, 100, 100), "A check, B check, A draw 2")
    assert public_view(hand).draws(A) == (0, 2)


def test_all_in_players_take_every_draw():
    hand = start(TRIPLE_DRAW, 20, 20, hands=[KING, EIGHT], deck="Ac Ad Ah 7d 5c")
    hand = play(hand, "B raise 20, A call, A draw Ks Qd, B pat, A draw Ac Ad, B pat")
    assert settle(play(hand, "A draw Ah, B pat")).stacks == (40, 0)


def test_an_all_in_player_draws_while_the_others_bet_on():
    hand = play(start(TRIPLE_DRAW, 10, 100, 100), "C call, A call, B check, A draw 1, B pat, C pat")
    assert (hand.legal.player, hand.legal.drawing) == (B, False)
    assert play(hand, "B bet 10, C call").legal.player == A


@pytest.fixture
def two_cards_left():
    """Six hands leave 22 cards. F folds, four players take five each, and E is to draw."""
    hand = play(start(TRIPLE_DRAW, *[100] * 6), "C call, D call, E call, F fold, A call, B check")
    return play(hand, "A draw 5, B draw 5, C draw 5, D draw 5")


def test_the_last_card_is_dealt_without_a_reshuffle(two_cards_left):
    hand = play(two_cards_left, "E draw 2")
    assert (hand.piles.deck, reshuffles(hand)) == ((), [])


def test_the_new_deck_is_folded_hands_and_discards_but_not_those_just_thrown(two_cards_left):
    dealt, last_two = two_cards_left.piles.dealt, two_cards_left.piles.deck
    hand = play(two_cards_left, "E draw 5", shuffle=list.sort)
    stock = sorted(card for player in (A, B, C, D, F) for card in dealt[player])
    assert hand.piles.held[E] == (*last_two, *stock[:3])
    assert hand.piles.deck == tuple(stock[3:])
    assert (reshuffles(hand), every_card(hand)) == ([E], list(DECK))


def test_the_new_deck_is_shuffled_and_serves_those_who_follow(two_cards_left):
    hand = play(two_cards_left, "E draw 5", shuffle=lambda cards: cards.sort(reverse=True))
    assert hand.piles.held[E][2:] == hand.piles.dealt[F][:1:-1]
    top = hand.piles.deck[:5]
    hand = play(hand, "A check, B check, C check, D check, E check, A draw 5")
    assert (hand.piles.held[A], reshuffles(hand)) == (top, [E])


def test_an_earlier_discard_may_come_back(two_cards_left):
    hand = play(two_cards_left, "E draw 2, A check, B check, C check, D check, E check")
    hand = play(hand, "A draw 5", shuffle=list.sort)
    assert hand.piles.held[A] == hand.piles.dealt[A]


@pytest.mark.parametrize(("rules", "players"), [(TRIPLE_DRAW, 6), (NO_LIMIT, 7)])
def test_a_full_table_drawing_five_never_runs_out_or_gets_back_a_card_just_thrown(rules, players):
    for seed in range(20):
        shuffle = random.Random(seed).shuffle
        hand = start(rules, *[10] * players)
        while hand.legal:
            move = "draw 5" if hand.legal.drawing else "call"
            hand = play(hand, f"{NAMES[hand.legal.player]} {move}", shuffle)
            assert every_card(hand) == list(DECK), f"seed {seed}"
        assert reshuffles(hand)
        for swap in hand.piles.swaps:
            assert len(set(swap.drawn) - set(swap.thrown)) == 5, f"seed {seed}"


@pytest.mark.parametrize("seed", range(5))
def test_six_players_drawing_five_three_times_reshuffle_all_but_the_cards_in_hand(seed):
    hand = play(start(TRIPLE_DRAW, *[10] * 6), "C call, D call, E call, F call, A call")
    for player in [A, B, C, D, E, F] * 3:
        before = hand.piles
        hand = play(hand, f"{NAMES[player]} draw 5", random.Random(seed).shuffle)
        supply = hand.piles.held[player] + hand.piles.deck
        assert supply[: len(before.deck)] == before.deck
        if len(before.deck) < 5:
            assert sorted(supply) == sorted(set(DECK) - set(sum(before.held, ())))
    # Each deck has 22 cards, which serve four draws and two cards of the fifth.
    assert (reshuffles(hand), hand.legal) == ([E, C, A, E], None)
