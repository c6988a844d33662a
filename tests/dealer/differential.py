"""Play random hands here and in pokerkit, with the same cards, and compare them at every turn.

python -m tests.dealer.differential --hands 200000 --seed 1
"""

import argparse
import warnings
from collections import Counter, deque
from random import Random

from bot.dealer import CHECK, act, settle
from tests.dealer import differences
from tests.dealer.random_hands import random_bet, random_deal, random_draw
from tests.dealer.reference import convert, reference_for
from tests.dealer.script import raise_range


class Comparison:
    """One hand. Past a known difference it goes on, with moves that both dealers allow."""

    def __init__(self, name):
        self.rng, self.met = Random(name), set()
        self.tied = self.rng.random() < 0.1
        self.hand = hand = random_deal(self.rng, self.tied)
        rules, (stacks, antes, _, big, _) = hand.rules, hand.lineup
        antes = list(antes)
        if rules.big_blind_ante and stacks[big] < rules.big_blind + rules.ante:
            antes[big] = max(0, stacks[big] - rules.big_blind)
            self.met.add(differences.ANTE_ORDER)
        self.state = reference_for(hand, antes)
        # pokerkit starts left of the largest blind paid, which a short big blind may not be.
        actors = self.state.actor_indices
        in_turn = deque(sorted(actors, key=lambda player: (player - big - 1) % len(stacks)))
        if differences.blind_is_short(hand) and actors != in_turn:
            self.state.actor_indices = in_turn
            self.met.add(differences.SHORT_BLIND)

    def excuse(self, difference, ours, theirs):
        assert difference, f"we have {ours} and pokerkit has {theirs}"
        self.met.add(difference)

    def skip_idle_check(self):
        """One dealer may ask a player who can neither call nor bet, and the other not."""
        state, legal = self.state, self.hand.legal
        bettor = legal.player if legal and not legal.drawing else None
        if state.actor_index == bettor:
            return False
        if bettor is not None and not legal.to_call and not legal.most:
            self.hand = act(self.hand, bettor, CHECK)
        elif state.checking_or_calling_amount == 0 and not state.raise_range:
            state.follow(CHECK)
        else:
            raise AssertionError(f"we ask {bettor} and pokerkit asks {state.actor_index}")
        self.met.add(differences.IDLE_CHECK)
        return True

    def bet(self):
        hand, state, legal = self.hand, self.state, self.hand.legal
        assert (hand.stacks, hand.bets) == (tuple(state.stacks), tuple(state.bets))
        if legal.to_call != (price := state.checking_or_calling_amount):
            self.excuse(differences.in_call(hand, state), legal, price)
        shared = ours = raise_range(hand)
        if ours != (theirs := state.raise_range):
            self.excuse(differences.in_range(hand, state, ours, theirs), legal, theirs)
            shared = ours and theirs and (max(ours[0], theirs[0]), min(ours[1], theirs[1]))
        shared = shared if shared and shared[0] <= shared[1] else None
        action = random_bet(self.rng, legal.to_call, shared)
        self.hand = act(hand, legal.player, action)
        paid = max(state.bets)
        state.follow(action, legal.to_call)
        if action.kind == "raise" and paid < hand.wager.price:
            # pokerkit measures a raise from what a short big blind paid, not from the whole blind.
            state.completion_betting_or_raising_amount -= hand.wager.price - paid
            self.met.add(differences.SHORT_BLIND)

    def draw(self):
        """pokerkit takes all of a round's discards before it replaces any."""
        drawers = len(self.hand.live)
        for _ in range(drawers):
            player = self.hand.legal.player
            assert player == self.state.stand_patter_or_discarder_index
            action = random_draw(self.rng, self.hand, self.tied)
            self.hand = act(self.hand, player, action, self.rng.shuffle)
            self.state.follow(action)
        for player, _, drawn in self.hand.piles.swaps[-drawers:]:
            if drawn:
                self.state.deal_hole(convert(drawn), player)

    def play(self):
        while self.hand.legal or self.state.actor_index is not None:
            if not self.skip_idle_check():
                self.draw() if self.hand.legal.drawing else self.bet()
        assert not self.state.status, "pokerkit has not finished"
        result, stacks = settle(self.hand), tuple(self.state.stacks)
        if result.stacks != stacks:
            self.excuse(differences.in_stacks(result, stacks), result, stacks)


def compare(hands, seed):
    """How many hands met each known difference, and under None how many met none."""
    counts = Counter()
    with warnings.catch_warnings(action="ignore"):  # Of free folds and reshuffled cards.
        for number in range(hands):
            comparison = Comparison(f"{seed}/{number}")
            try:
                comparison.play()
            except Exception as error:
                hand = comparison.hand
                error.add_note(f"Seed {seed}, hand {number}: {hand.rules} {hand.lineup} {hand.log}")
                raise
            counts.update(comparison.met or [None])
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    counts = compare(options.hands, options.seed)
    print(f"{options.hands:>9,} hands, with no unexplained difference")
    print(f"{counts[None]:>9,} alike in every respect")
    for difference in differences.ALL:
        print(f"{counts[difference]:>9,} {difference}")
