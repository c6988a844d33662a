"""Time the ranking and the dealer beside pokerkit, on the same hands in one run."""

import argparse
import json
import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from time import process_time
from typing import Any, NamedTuple

import pokerkit

from bot.cards import DECK, Cards, rank_hand, spell
from bot.dealer import CALL, CHECK, FOLD, Action, Rules, act, deal, line_up, settle, shuffled_deck

RULES = Rules("triple-draw", "limit", 5, 10)
STACKS = (1000,) * 6
RANKED, DEALT, BATCHES = 50_000, 500, 10

CARDS = [next(pokerkit.Card.parse(spell([card]))) for card in DECK]
AUTOMATIC = tuple(step for step in pokerkit.Automation if step != pokerkit.Automation.HOLE_DEALING)
GAME = pokerkit.FixedLimitDeuceToSevenLowballTripleDraw(AUTOMATIC, True, 0, (5, 10), 10, 20)
# We burn no card, so pokerkit is spared that work too.
GAME.streets = tuple(replace(street, card_burning_status=False) for street in GAME.streets)


class Script(NamedTuple):
    """One hand, decided beforehand and in each library's own terms, so that neither is timed."""

    seed: int
    actions: list[tuple[int, Action]]
    calls: list[tuple[Any, ...]]  # Methods of pokerkit's state, with their arguments.


def convert(cards: Cards) -> tuple[pokerkit.Card, ...]:
    return tuple(CARDS[card] for card in cards)


def write_script(seed: int) -> Script:
    shuffle, rng = Random(seed).shuffle, Random(-seed - 1)
    hand = deal(RULES, line_up(RULES, STACKS), shuffled_deck(shuffle))
    script = Script(seed, [], [("deal_hole", convert(cards)) for cards in hand.piles.held])
    owed: list[tuple[Any, ...]] = []
    call: tuple[Any, ...]
    while legal := hand.legal:
        if legal.drawing:
            thrown = tuple(rng.sample(hand.piles.held[legal.player], rng.randint(0, 3)))
            action, call = Action("draw", cards=thrown), ("stand_pat_or_discard", convert(thrown))
        elif legal.most and rng.random() < 0.2:
            action, call = Action("raise", legal.most), ("complete_bet_or_raise_to", legal.most)
        elif legal.to_call and rng.random() < 0.2:
            action, call = FOLD, ("fold",)
        else:
            action, call = CALL if legal.to_call else CHECK, ("check_or_call",)
        hand = act(hand, legal.player, action, shuffle)
        script.actions.append((legal.player, action))
        script.calls.append(call)
        if action.cards:
            owed.append(("deal_hole", convert(hand.piles.swaps[-1].drawn), legal.player))
        if legal.drawing and not (hand.legal and hand.legal.drawing):
            script.calls.extend(owed)
            owed = []
    return script


def deal_here(script: Script) -> Sequence[int]:
    shuffle = Random(script.seed).shuffle  # pokerkit shuffles a deck for each hand, so we do too.
    hand = deal(RULES, line_up(RULES, STACKS), shuffled_deck(shuffle))
    for player, action in script.actions:
        hand = act(hand, player, action, shuffle)
    return settle(hand).stacks


def deal_in_pokerkit(script: Script) -> Sequence[int]:
    state = GAME(STACKS, len(STACKS))
    for method, *arguments in script.calls:
        getattr(state, method)(*arguments)
    return tuple(state.stacks)


def race(name: str, *runners: tuple[Callable[[Any], object], list[Any]]) -> dict[str, float]:
    """The two take turns, a batch at a time, so that a busy spell slows both."""
    seconds = [0.0, 0.0]
    for batch in range(BATCHES):
        for side, (run, hands) in enumerate(runners):
            share, start = hands[batch::BATCHES], process_time()
            for hand in share:
                run(hand)
            seconds[side] += process_time() - start
    ours, theirs = (len(runners[0][1]) / spent for spent in seconds)
    return {f"{name}_lowball": ours, f"{name}_pokerkit": theirs, f"{name}_ratio": ours / theirs}


def measure() -> dict[str, float]:
    rng = Random(0)
    hands = [tuple(rng.sample(DECK, 5)) for _ in range(RANKED)]
    scripts = [write_script(seed) for seed in range(DEALT)]
    if any(deal_here(script) != deal_in_pokerkit(script) for script in scripts):
        raise SystemExit("The two dealers did not play the same hands.")
    look_up = pokerkit.StandardLowHand.lookup.get_entry  # Quicker than building its hand object.
    return {
        **race("ranking", (rank_hand, hands), (look_up, [convert(hand) for hand in hands])),
        **race("dealing", (deal_here, scripts), (deal_in_pokerkit, scripts)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print the figures as one object")
    as_json = parser.parse_args().json
    warnings.simplefilter("ignore")  # pokerkit warns of reshuffled cards that it did not pick.
    figures = measure()
    if as_json:
        print(json.dumps({name: round(value, 1) for name, value in figures.items()}))
        return
    for name in ("ranking", "dealing"):
        ours, theirs, ratio = (figures[f"{name}_{key}"] for key in ("lowball", "pokerkit", "ratio"))
        print(f"{name}: {ours:,.0f} hands a second, pokerkit {theirs:,.0f}: {ratio:.1f} times")


if __name__ == "__main__":
    main()
