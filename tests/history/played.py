"""Random finished hands over all the options that a table has."""

from random import Random

from bot.dealer import CALL, CHECK, FOLD, Action, Rules, act, deal, line_up, settle, shuffled_deck
from bot.history.record import HandRecord, Participant, PlayedHand

NAMES = ["Ann", 'Bo "x" \\', "Zoë 🎲", "Ann", "a: folds [it]", "*** SUMMARY ***", "名前"]


def random_hand(seed):
    rng = Random(seed)
    betting = rng.choice(["limit", "pot-limit", "no-limit"])
    game = "triple-draw" if rng.random() < 0.5 else "single-draw"
    single = game == "single-draw"
    ante, for_all = rng.choice([(0, False), (0, False), (2, False), (10, True)])
    rules = Rules(
        game, betting if single else "limit", 5, 10, ante, for_all, single and seed % 3 == 0
    )
    count = rng.randint(2, rules.max_players)
    stacks = [rng.randint(1, rng.choice([30, 400, 400])) for _ in range(count)]
    posts = [player for player in range(count) if rng.random() < 0.1]
    lineup = line_up(rules, stacks, small_blind=rng.random() > 0.1, posts=posts)
    hand = deal(rules, lineup, shuffled_deck(rng.shuffle))
    while legal := hand.legal:
        if legal.drawing:
            cards = rng.sample(hand.piles.held[legal.player], rng.randint(0, 5))
            action = Action("draw", cards=tuple(cards))
        else:
            moves = [FOLD] + [CHECK] * 20 * (not legal.to_call) + [CALL] * 6 * legal.may_call
            moves += [Action("raise", rng.randint(legal.least, legal.most))] * 2 * bool(legal.most)
            action = rng.choice(moves)
        hand = act(hand, legal.player, action, rng.shuffle)
    players = tuple(Participant(100 + player, NAMES[player]) for player in range(count))
    record = HandRecord.of(hand, settle(hand))
    return PlayedHand(seed + 1, 3, rules.max_players, False, 1_767_225_600, players, record)
