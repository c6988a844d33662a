"""Random tables and moves, leaning towards the awkward: tiny stacks, all-ins and ties."""

from bot.cards import DECK
from bot.dealer import CALL, CHECK, FOLD, STAND_PAT, Action, Rules, deal, line_up, shuffled_deck

GAMES = [
    ("triple-draw", "limit"),
    ("single-draw", "limit"),
    ("single-draw", "pot-limit"),
    ("single-draw", "no-limit"),
]


def tied_deck(rng):
    """The first four players get the same ranks, each in mixed suits."""
    ranks = rng.sample(range(13), 5)
    top = [4 * rank + (player + n) % 4 for player in range(4) for n, rank in enumerate(ranks)]
    rest = [card for card in DECK if card not in top]
    rng.shuffle(rest)
    return (*top, *rest)


def random_deal(rng, tied):
    blind = rng.choice([2, 5, 10, 10, 50])
    ante, for_table = rng.choice([(0, False), (0, False), (1 + blind // 5, False), (blind, True)])
    cap = rng.choice([4, 4, 4, None])
    rules = Rules(*rng.choice(GAMES), blind // 2, blind, ante, for_table, max_bets=cap)
    count = rng.randint(2, rules.max_players)
    stacks = [rng.randint(1, blind * rng.choice([2, 5, 10, 30, 100])) for _ in range(count)]
    posts = [player for player in range(count) if rng.random() < 0.03]
    lineup = line_up(rules, stacks, small_blind=rng.random() < 0.9, posts=posts)
    return deal(rules, lineup, tied_deck(rng) if tied else shuffled_deck(rng.shuffle))


def random_draw(rng, hand, tied):
    if tied:
        return STAND_PAT
    held = hand.piles.held[hand.legal.player]
    return Action("draw", cards=tuple(rng.sample(held, rng.randint(0, 5))))


def random_bet(rng, to_call, raise_range):
    roll = rng.random()
    if raise_range and roll < 0.35:
        least, most = raise_range
        return Action("raise", rng.choice([least, least, most, rng.randint(least, most)]))
    if roll > (0.8 if to_call else 0.98):
        return FOLD
    return CALL if to_call else CHECK
