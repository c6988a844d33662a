from collections import Counter
from random import Random

from bot.cards import rank_of
from bot.challenge import dealing, deals
from bot.dealer import FOLD, GAMES, seat_view
from bot.opponents.baselines import at_random, caller
from bot.store.challenge import sets
from tests.challenge.conftest import DAY, SERVER
from tests.challenge.playing import shared_deals


def test_each_game_has_two_hands_on_the_button_and_two_in_the_big_blind():
    seats = Counter((deal.rules.game, deal.position) for deal in shared_deals())
    assert seats == {(game, position): 2 for game in GAMES for position in (0, 1)}


def test_the_player_always_has_a_decision_and_cards_as_good_as_the_experts(repeats):
    edge, count = 0, repeats(60, long=600)
    for seed in range(count):
        for deal in deals.make(str(seed).encode()):
            hand = dealing.start(deal)
            assert dealing.choose(deal, hand) != FOLD
            lows = [len({r for r in map(rank_of, held) if r <= 8}) for held in hand.piles.dealt]
            edge += lows[deal.position] - lows[1 - deal.position]
    assert abs(edge) < 3 * 1.3 * (8 * count) ** 0.5  # One deal's deviation is about 1.3 cards.


def test_replacements_depend_on_nobodys_earlier_draws():
    rng = Random(1)
    for deal in shared_deals():
        firsts = {}
        for _ in range(40):
            hand = dealing.start(deal)
            while legal := hand.legal:
                move = (at_random if legal.drawing else caller)(seat_view(hand, legal.player), rng)
                key, hand = (hand.round, legal.player), dealing.act(deal, hand, move)
                if legal.drawing:
                    for place, card in enumerate(hand.piles.swaps[-1].drawn):
                        assert firsts.setdefault((*key, place), card) == card
                held, deck, muck = hand.piles.held, hand.piles.deck, hand.piles.muck
                assert sorted([*held[0], *held[1], *deck, *muck]) == sorted(deal.deck)
        assert len(set(firsts.values())) == 2 * 5 * deal.rules.draws


async def test_another_server_day_secret_or_pair_gets_other_cards(real_club):
    club, made = real_club, []

    async def first_deck(guild):
        return (await sets.deal(club.db, (await club.challenges.today(guild)).id, 1)).deck

    made += [await first_deck(SERVER), await first_deck(SERVER + 1)]
    await club.db.write("DELETE FROM challenges")
    assert await first_deck(SERVER) == made[0]
    await club.db.write("UPDATE challenge_secret SET key = randomblob(32)")
    assert await first_deck(SERVER) == made[0], "A day that is made stays as it is"
    await club.db.write("DELETE FROM challenges")
    made.append(await first_deck(SERVER))
    club.now += DAY
    made.append(await first_deck(SERVER))
    made += [(await club.challenges.fresh_deals())[0].deck for _ in range(2)]
    assert len(set(made)) == 6
