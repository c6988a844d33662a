"""The expert's solver, on positions whose answers are known, and the ranges that come of it."""

from itertools import pairwise

import numpy as np
import pytest

from bot.cards import DECK, parse_cards
from bot.dealer import CALL, CHECK, FOLD, Action, Lineup, Rules, act, deal, public_view
from bot.odds import make_chances
from bot.opponents.expert import following, tables, walk
from bot.opponents.expert.following import turn_at
from bot.opponents.expert.many_hands import drawn_to, hand_numbers
from bot.opponents.expert.policy import policy_at
from bot.opponents.expert.solution import Start, solve
from bot.opponents.expert.tree import tree_at
from bot.opponents.expert.turn import Turn
from tests.dealer.script import LIMIT, NO_LIMIT, TRIPLE_DRAW, after_the_draw, play, start

pytestmark = pytest.mark.slow
BEST, MIDDLING, WORST = 0, 15, 31  # Classes after the last draw.


def solved(hand, *ranges):
    held = np.zeros((len(ranges), tables.WIDEST), np.float32)
    for player, own in enumerate(ranges):
        held[player, list(own)] = list(own.values())
    values = tables.pot_values(hand.rules.game, hand.rules.betting)
    return Turn(hand, solve(hand, Start.of(held), values))


def test_it_bluffs_and_calls_as_theory_says():
    """With one pot-sized bet left, a third of the bets are bluffs and half of them are called."""
    turn = solved(after_the_draw(NO_LIMIT, 20, 20), {BEST: 0.2, WORST: 0.8}, {MIDDLING: 1})
    bet = Action("raise", 20)
    betting = turn.chances[turn.actions.index(bet)]
    assert betting[[BEST, WORST]] == pytest.approx([1, 0.1 / 0.8], abs=0.03)
    answer = turn.after(bet)
    assert answer.chances[answer.actions.index(CALL), MIDDLING] == pytest.approx(0.5, abs=0.03)
    assert turn.value(0)[[BEST, WORST]] == pytest.approx([3, 0], abs=0.06)


@pytest.mark.parametrize("stacks", [(1000, 1000), (300, 40, 1000), (10, 1000, 60, 200)])
def test_the_values_add_up_to_the_pot_with_any_side_pots(stacks):
    hand = after_the_draw(NO_LIMIT, *stacks)
    turn = solved(hand, *[dict.fromkeys(range(32), 1 / 32)] * len(stacks))
    won = [turn.solution.value_at(0, player, walk.FOLLOW).mean() for player in hand.live]
    assert sum(won) == pytest.approx(len(stacks), rel=0.01)
    assert turn.solution.exploitability < 0.01


def test_it_guards_against_a_hand_that_should_not_be_there():
    """The big blind would have raised a good hand. One that checked it must not win a fortune."""
    hand = play(start(NO_LIMIT, 1000, 1000), "B call, A check")
    guarded = turn_at(public_view(act(hand, 0, Action("draw"))))
    guarded = Turn(guarded.solution.root, guarded.solution)
    trusting = guarded.solution.start.held.copy()
    cards = tables.card_model("single-draw")
    pat_nines = np.unique(cards.classes[1][hand_numbers() <= 52])
    trusting[0, pat_nines] = 0
    alone = solve(hand, Start.of(trusting), guarded.solution.pot_values)
    with_others = solve(
        hand, guarded.solution.start._replace(held=trusting), guarded.solution.pot_values
    )
    number_one = cards.classes[1][1]
    assert with_others.value_at(0, 0)[number_one] < 0.7 * alone.value_at(0, 0)[number_one]


def after_one_card_each(*stacks):
    return public_view(after_drawing_one(play(start(NO_LIMIT, *stacks), "B raise 30, A call")))


def test_chips_that_nobody_can_call_make_no_difference():
    hand = after_one_card_each(2000, 1000)
    covering, all_in = (turn_at(hand, Action("raise", amount), 1) for amount in (970, 1970))
    assert np.array_equal(covering.chances, all_in.chances)


@pytest.mark.parametrize("amount", [200, 400, 700, 950])
def test_no_hand_gains_much_by_a_huge_bet_of_an_odd_size(amount):
    hand = after_one_card_each(1000, 1000)
    odd = turn_at(hand, Action("raise", amount), 1).value(0) - amount / 10
    assert max(odd - turn_at(hand, seen_by=1).value(0)) < 0.6


def test_the_first_round_is_solved_closely_even_with_very_deep_stacks():
    assert turn_at(public_view(start(NO_LIMIT, 4000, 4000))).solution.exploitability < 0.05


@pytest.mark.parametrize("game", ["single-draw", "triple-draw"])
def test_it_knows_that_a_hand_worth_playing_blocks_the_best_hands(game):
    cards, one_in = tables.card_model(game), 2_598_960 / (18 * 1020)
    pat_eights = np.unique(cards.classes[-1][1:19])
    assert 0.7 < cards.dealt[pat_eights].sum() * one_in < 0.9


def opening_shares(rules, *stacks):
    """From the first to act to the button."""
    hand, shares = start(rules, *stacks), []
    while len(hand.live) > 2:
        policy = policy_at(public_view(hand))
        assert CALL not in policy.actions
        dealt = tables.card_model(rules.game).dealt[: len(policy.chances)]
        shares.append(1 - dealt @ policy.chances[:, policy.actions.index(FOLD)])
        hand = act(hand, hand.queue[0], FOLD)
    return np.array(shares)


@pytest.mark.parametrize("rules", [TRIPLE_DRAW, NO_LIMIT], ids=lambda rules: rules.game)
def test_opening_ranges_widen_towards_the_button_and_with_antes(rules):
    plain = opening_shares(rules, *[1000] * 6)
    assert 0.12 < plain[0] < 0.3 < plain[-1] < 0.5
    assert all(earlier < later + 0.005 for earlier, later in pairwise(plain))
    antes = Rules(rules.game, rules.betting, 5, 10, ante=15, big_blind_ante=True)
    assert all(opening_shares(antes, *[1000] * 6) > plain)


def test_opening_ranges_change_smoothly_with_the_stack():
    stacks = (80, 120, 150, 190, 210, 300, 600, 1000, 2000)
    shares = [opening_shares(NO_LIMIT, *[stack] * 4) for stack in stacks]
    assert abs(np.diff(shares, axis=0)).max() < 0.06


def test_the_same_betting_gets_the_same_answer_whatever_is_remembered():
    hand = play(start(LIMIT, 1000, 1000, 1000), "C call, A call, B check")
    view = public_view(play(after_drawing_one(hand), "A check"))
    first = turn_at(view)
    following._turn_after.cache_clear()
    again = turn_at(view)
    assert again.solution is not first.solution
    assert CHECK in again.actions
    assert np.array_equal(again.chances, first.chances)


def after_drawing_one(hand):
    for player in hand.live:
        hand = act(hand, player, Action("draw", cards=hand.piles.held[player][:1]))
    return hand


@pytest.mark.parametrize("kept", ["7h 4h 3h 2h", "7c 3d 2h", "3d 2h", "2h"])
def test_a_draw_makes_what_the_odds_say(kept):
    kept, dead = parse_cards(kept), parse_cards("5c 5d Kh")
    holdings, chances = drawn_to(kept, dead)
    nine_or_better = chances[hand_numbers()[holdings] <= 52].sum()
    assert nine_or_better == pytest.approx(make_chances(kept, dead, 1).make["9"], rel=0.03)


def test_in_a_crowd_at_limit_it_does_not_count_on_a_raise_to_shut_anyone_out():
    hand = play(start(TRIPLE_DRAW, *[1000] * 4), "C raise 20, D call, A call, B call")
    states = tree_at(after_drawing_one(hand)).states
    everyone_stays = states.pots[states.live == 0b1111, 0]
    assert everyone_stays.max() == 4 * (2 + 2)


def test_a_blind_that_is_partly_returned_leaves_every_chance_a_number():
    rules = Rules("single-draw", "no-limit", 0, 10)
    hand = deal(rules, Lineup((22, 5), (0, 0), (10, 0), big_blind=0, posts=()), DECK)
    assert np.isfinite(turn_at(public_view(hand)).solution.chances).all()
