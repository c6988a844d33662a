"""What a pot is worth where a solve stops before the hand does.

A hand wins its share of the pot, as if all drew in the usual way and nobody bet. The play to
come adds to that or takes from it, and the trainer fits how much, from pots that it solves. For
each class the fit is a weighted sum of eight terms, with its own weights for each `setting` and
each of the `depths`:

    1,  share,  share²,  mean,  mean × share,  mean²,  √(good hand loses),  √(poor hand loses)

The mean is the share of the player's whole range. The last two say how strong the rivals are.
"""

from bot.dealer import Hand

PHASES, PLACES, TERMS = 6, 5, 8
SETTINGS = PHASES * PLACES
# The ratios of chips to pot at which each depth counts for half.
_HALVES = (0.4, 2.0, 12.0)
DEPTHS = 1 + len(_HALVES)
_BETS_A_ROUND = 2  # At limit, chips beyond these are too seldom bet to matter.


def pot_of(hand: Hand) -> float:
    """In big blinds, with the bets of this round."""
    return hand.pot / hand.rules.big_blind


def stage_of(hand: Hand, player: int) -> int:
    """The draws that the player has still to make."""
    to_draw = hand.legal is not None and hand.legal.drawing and player in hand.queue
    return hand.rules.draws - hand.round + to_draw


def setting(hand: Hand, player: int) -> int:
    """What comes next for the player, and their place: first or last of two, or among more."""
    stage = stage_of(hand, player)
    phase = 2 * stage - (stage > hand.rules.draws - hand.round)
    before, rivals = hand.live.index(player), len(hand.live) - 1
    place = before if rivals == 1 else 2 + (before > 0) + (before == rivals)
    return phase * PLACES + place


def depths(hand: Hand, player: int, pot: int) -> list[float]:
    """The first is always 1, since even players who are all in choose their draws.

    The next nears 1 with a few chips to bet, and the last only with deep stacks.
    """
    rules = hand.rules
    chips = min(hand.stacks[player], max(hand.stacks[p] for p in hand.live if p != player))
    if rules.betting == "limit":
        sizes = map(rules.bet_size, range(hand.round, rules.draws + 1))
        chips = min(chips, _BETS_A_ROUND * sum(sizes))
    return [1, *[chips / (chips + half * pot) for half in _HALVES]]
