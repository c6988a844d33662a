"""The Hint's advice and its words, over many real positions."""

import re
from collections import Counter
from collections.abc import Iterator
from random import Random

import pytest

from bot.cards import parse_cards
from bot.dealer import CALL, CHECK, FOLD, Action, Hand, Rules, SeatView, act, seat_view
from bot.opponents.expert import Move, choices
from bot.opponents.hint import Hint, advice_among, advise
from bot.opponents.match import entrant
from bot.ui.screens.table.betting_buttons import raise_sizes
from bot.ui.screens.table.practice import hint_text
from tests.dealer.script import LIMIT, NO_LIMIT, POT_LIMIT, TRIPLE_DRAW, after_the_draw, play, start
from tests.opponents.test_levels import any_hand

Advice = list[tuple[SeatView, Hint, str]]
pytestmark = pytest.mark.slow


def turn(hand: Hand) -> SeatView:
    assert hand.legal
    return seat_view(hand, hand.legal.player)


def positions(hands: int) -> Iterator[SeatView]:
    players = [entrant(name).play for name in ("expert", "expert", "solid", "easy", "random")]
    for seed in range(hands):
        rng = Random(seed)
        hand = any_hand(rng)
        while hand.legal:
            yield (view := turn(hand))
            hand = act(hand, view.player, rng.choice(players)(view, rng), rng.shuffle)


@pytest.fixture(scope="module")
def advice(repeats) -> Advice:
    hands = repeats(12, long=80)
    hints = [(view, advise(view)) for view in positions(hands)]
    kinds = Counter(found.play.kind for _, found in hints)
    assert min(kinds[kind] for kind in ("fold", "check", "call", "raise", "draw")) > hands / 5
    return [(view, found, hint_text(found, view)) for view, found in hints]


def test_advice_is_legal_steady_and_at_most_three_lines(advice: Advice) -> None:
    for view, found, words in advice:
        assert len(words.splitlines()) <= 3
        view.own_turn().verify(found.play)
    for view, found, _ in advice[::5]:
        assert advise(view) == found


def test_it_never_folds_for_free_or_where_the_expert_values_a_call(advice: Advice) -> None:
    for view, found, _ in advice:
        if found.play == FOLD:
            assert view.own_turn().to_call, view
            assert all(m.value <= m.margin for m in choices(view) if m.action == CALL), view


def test_under_a_fold_the_only_figure_is_what_staying_in_loses(advice: Advice) -> None:
    for view, found, words in advice:
        if found.play != FOLD:
            continue
        value = next(move.value for move in choices(view) if move.action == found.stay)
        assert f"a {found.stay.kind} " in words
        loss = round(max(-value, 0) * view.hand.rules.big_blind)
        assert re.findall(r"\d[\d,.%]*", words) == ([f"{loss:,}"] if loss else []), words
        assert ("loses about" if loss else "about breaks even") in words


def test_a_raise_names_its_amount_and_has_a_button_or_says_to_type_it(advice: Advice) -> None:
    for view, found, words in advice:
        if found.play.kind == "raise":
            assert f" {found.play.amount:,}**" in words
            assert (found.play.amount in raise_sizes(view.hand, view.own_turn())) != ("…" in words)


@pytest.mark.parametrize(
    "rules", [TRIPLE_DRAW, LIMIT, POT_LIMIT, NO_LIMIT], ids=lambda r: f"{r.game}-{r.betting}"
)
@pytest.mark.parametrize("seats", [2, 3, 6])
def test_it_does_not_call_a_raise_with_two_kings_and_a_queen(rules: Rules, seats: int) -> None:
    """Except from the big blind in limit, where the price is 3 to 1 or better and a call wins."""
    hand = start(rules, *[1000] * seats)
    hand = act(hand, turn(hand).player, Action("raise", turn(hand).hand.pot_raise()))
    while hand.legal:
        view = turn(hand)._replace(cards=parse_cards("Kc Kd Qh 6s 3c"))
        if rules.betting != "limit" or view.player != view.hand.lineup.big_blind:
            assert advise(view).play == FOLD
        assert advise(view._replace(cards=parse_cards("Ac Kd Kh Qs Jc"))).play == FOLD
        hand = act(hand, hand.legal.player, FOLD)


def facing_a_bet() -> SeatView:
    hand = after_the_draw(NO_LIMIT, 500, 500, hands=["Kc Kd Qh 6s 3c"])
    return turn(play(hand, "A check, B bet 20"))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        pytest.param(
            [(FOLD, 0.9, 0), (CALL, 0.1, -1.2)],
            "💡 **Fold**\n"
            "-# Against the hands that bet this way, a call loses about 12 chips on average.",
            id="a fold gives its reason",
        ),
        pytest.param(
            [(FOLD, 0.8, 0), (Action("raise", 80), 0.2, -0.1), (CALL, 0, 0.2)],
            "💡 **Call**\n-# The pot lays 2 to 1: a call must win 33%.",
            id="a call that wins displaces a fold",
        ),
        pytest.param(
            [(CALL, 0.4, 1), (Action("raise", 80), 0.35, 1), (Action("raise", 500), 0.25, 1)],
            "💡 **Raise to 80** (Pot, a bluff)",
            id="raises count together",
        ),
        pytest.param(
            [(Action("raise", 140), 1, 1), (CALL, 0, -1)],
            "💡 **Raise to 140** (tap Raise…, a bluff)",
            id="a size without a button",
        ),
        pytest.param(
            [(Action("raise", 500), 1, 1), (CALL, 0, -1)],
            "💡 **Raise to 500** (all in, a bluff)",
            id="all in",
        ),
    ],
)
def test_the_words_for_the_experts_moves(options, words):
    view = facing_a_bet()
    hint = advice_among([Move(*each, 0.1) for each in options], view)
    assert hint_text(hint, view).startswith(words)


def test_it_checks_rather_than_fold_for_free():
    options = [Move(FOLD, 1, 0, 0), Move(CHECK, 0, -1, 0)]
    assert advice_among(options, turn(after_the_draw(NO_LIMIT, 500, 500))).play == CHECK
