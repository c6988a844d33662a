"""The one-idea players, and the shortcut that measures them all at once."""

from functools import cache
from random import Random

import pytest

from bot.dealer import CHECK, STAND_PAT, Action, Rules, act, seat_view
from bot.opponents.match import Entrant, duplicate, entrant, play_hand
from bot.opponents.trick_match import play_deal
from bot.opponents.tricks import TRICKS, with_trick
from tests.dealer.script import TRIPLE_DRAW, play, start
from tests.opponents.test_levels import any_hand

GAMES = [Rules("triple-draw", "limit", 50, 100), Rules("single-draw", "no-limit", 50, 100)]
both_games = pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.game)


def test_every_trick_turns_any_legal_move_into_a_legal_move(repeats) -> None:
    players = [entrant(name).play for name in ("random", "caller", "solid")]
    for seed in range(repeats(40, long=300)):
        rng = Random(seed)
        hand = any_hand(rng)
        while hand.legal:
            view = seat_view(hand, hand.legal.player)
            usual = rng.choice(players)(view, rng)
            for name, trick in TRICKS.items():
                after = act(hand, view.player, trick(view, usual), rng.shuffle)
                assert len(after.log) > len(hand.log), f"{name}, seed {seed}"
            hand = act(hand, view.player, usual, rng.shuffle)


@cache
def usual_log(rules: Rules, seed: int):
    return play_hand([entrant("expert")] * 3, rules, [10_000] * 3, f"{seed}").log


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [pytest.param(GAMES[0], marks=pytest.mark.long), GAMES[1]], ids=lambda r: r.game
)
@pytest.mark.parametrize("name", TRICKS)
def test_each_trick_plays_some_hand_unlike_the_expert(name: str, rules: Rules) -> None:
    expert, stacks = entrant("expert"), [10_000] * 3

    def differs(seed: int) -> bool:
        table = [entrant(name) if seat == seed % 3 else expert for seat in range(3)]
        return play_hand(table, rules, stacks, f"{seed}").log != usual_log(rules, seed)

    assert any(map(differs, range(3000)))


@pytest.mark.slow
@both_games
@pytest.mark.parametrize(("copied", "seats"), [("expert", 3), ("solid", 2), ("easy", 6)])
def test_the_shortcut_gives_the_results_of_a_duplicate_match(
    copied: str, seats: int, rules: Rules, repeats
) -> None:
    """Six easy players draw enough cards to bring on a reshuffle."""
    rival, deals = entrant(copied), repeats(1, long=6)
    quick = [play_deal(rival.play, TRICKS, rules, seats, 10_000, f"7 {n}") for n in range(deals)]
    for name, trick in TRICKS.items():
        hero = Entrant(name, with_trick(rival.play, trick))
        plain = duplicate(hero, rival, rules, [10_000] * seats, deals, seed=7)
        assert [won[name] for won in quick] == list(plain), name
    assert any(mbb for won in quick for mbb in won.values())


@both_games
def test_a_trick_that_never_deviates_wins_exactly_nothing(rules: Rules, repeats) -> None:
    expert, tricks = entrant("expert").play, {"copy": lambda view, usual: usual}
    for deal in range(repeats(4, long=30)):
        assert play_deal(expert, tricks, rules, 3, 10_000, f"{deal}")["copy"] == 0


def test_the_snow_waits_for_its_draw_and_then_stands_pat_and_bets() -> None:
    snow = TRICKS["snow-second-draw"]
    hand = play(start(TRIPLE_DRAW, 500, 500), "B call, A check")
    draw = Action("draw", cards=hand.piles.held[0][:2])
    assert snow(seat_view(hand, 0), draw) == draw
    hand = play(hand, "A draw 2, B draw 1")
    assert snow(seat_view(hand, 0), CHECK) == CHECK
    hand = play(hand, "A check, B check")
    assert snow(seat_view(hand, 0), Action("draw", cards=hand.piles.held[0][:2])) == STAND_PAT
    assert snow(seat_view(play(hand, "A pat, B draw 1"), 0), CHECK) == Action("raise", 20)
