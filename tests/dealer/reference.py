"""pokerkit, set up to deal a hand of ours."""

import pokerkit
from pokerkit import Automation, BettingStructure, Mode, Opening, Street

from bot.cards import DECK, spell

CARDS = [next(pokerkit.Card.parse(spell([card]))) for card in DECK]
AUTOMATIONS = tuple(step for step in Automation if step is not Automation.HOLE_DEALING)
STRUCTURES = {
    "limit": BettingStructure.FIXED_LIMIT,
    "pot-limit": BettingStructure.POT_LIMIT,
    "no-limit": BettingStructure.NO_LIMIT,
}


def convert(cards):
    return tuple(CARDS[card] for card in cards)


class Reference(pokerkit.State):
    """pokerkit's own state, which can be told to pay a short big blind in full."""

    full_call = None

    @property
    def checking_or_calling_amount(self):
        return self.full_call or super().checking_or_calling_amount

    @property
    def raise_range(self):
        least = self.min_completion_betting_or_raising_to_amount
        return least and (least, self.max_completion_betting_or_raising_to_amount)

    def follow(self, action, to_call=None):
        if action.kind == "draw":
            self.stand_pat_or_discard(convert(action.cards))
        elif action.kind == "raise":
            self.complete_bet_or_raise_to(action.amount)
        elif action.kind == "fold":
            self.fold()
        else:
            self.full_call = to_call
            self.check_or_call()
            self.full_call = None


def streets(rules):
    """As in pokerkit's own two games, but with no burn card."""
    limit = rules.betting == "limit"
    doubled = {"triple-draw": (1, 1, 2, 2), "single-draw": (1, 2 if limit else 1)}[rules.game]
    return tuple(
        Street(
            *(False, () if round_ else (False,) * 5, 0, round_ > 0, Opening.POSITION),
            *(rules.big_blind * blinds, rules.max_bets if limit else None),
        )
        for round_, blinds in enumerate(doubled)
    )


def reference_for(hand, antes):
    rules, lineup = hand.rules, hand.lineup
    # pokerkit writes a posted blind as negative, and heads-up it reverses the forced bets.
    blinds = [-due if p in lineup.posts else due for p, due in enumerate(lineup.blinds)]
    order = -1 if len(blinds) == 2 else 1
    state = Reference(
        *(AUTOMATIONS, pokerkit.Deck.STANDARD, (pokerkit.StandardLowHand,), streets(rules)),
        *(STRUCTURES[rules.betting], not rules.big_blind_ante, antes[::order], blinds[::order]),
        *(0, lineup.stacks, len(blinds)),
        mode=Mode.CASH_GAME,
    )
    for player, cards in enumerate(hand.piles.dealt):
        state.deal_hole(convert(cards), player)
    return state
