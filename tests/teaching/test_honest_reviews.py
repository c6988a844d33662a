"""What every review must hold to, over random hands with odd lines and unequal stacks.

For a longer run, with a count of each fault: python -m tests.teaching.test_honest_reviews 5000
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from random import Random

import pytest

from bot.cards import parse_cards, rank_hand
from bot.dealer import CALL, FOLD, Action, Rules, act, deal, line_up, seat_view, shuffled_deck
from bot.opponents.hint import advise
from bot.opponents.match import entrant
from bot.teaching.grades import judge
from bot.teaching.reasons import explain
from bot.teaching.seats import seat_titles
from bot.ui.screens.teaching.position import story_of

GAMES = [
    ("triple-draw", "limit"),
    *(("single-draw", b) for b in ("limit", "pot-limit", "no-limit")),
]
PLAYERS = ("expert", "solid", "easy", "caller", "random")
NUMBER_ONE = parse_cards("7c 5d 4h 3s 2c")
MUCH, ROUNDING = 0.6, 1e-4  # Big blinds.
SHARE = r"(\d+ times? in \d+|\d+%|nearly always|almost never)"
CALCULATIONS = {
    "values": r"needed to win|brings back|(wins|loses) about \d",
    "ranges": rf"is (already )?(best|ahead) (only )?{SHARE}|is {SHARE} (already )?(best|ahead)",
    "odds": rf"(makes|improves) (an? \w+|it)( or better| worse)? {SHARE}|{SHARE} (makes|improves)",
}


def turns(seed):
    rng = Random(seed)
    game, betting = rng.choice([*GAMES, GAMES[0], GAMES[-1]])
    ante, one_pays = rng.choice((0, 0, 1, 5)), rng.random() < 0.3
    rules = Rules(game, betting, 5, 10, ante=ante, big_blind_ante=one_pays)
    deepest = rng.choice((80, 300, 1000, 4000))
    seats = range(rng.randint(2, rules.max_players))
    stacks = [rng.choice((deepest, rng.randint(1, deepest))) for _ in seats]
    hand = deal(rules, line_up(rules, stacks), shuffled_deck(rng.shuffle))
    players = [entrant(rng.choice(PLAYERS)).play for _ in seats]
    reviewed = rng.choice(seats)
    while legal := hand.legal:
        view = seat_view(hand, legal.player)
        odd = [CALL] if legal.may_call else []
        if legal.most:
            odd += [Action("raise", n) for n in (legal.most, rng.randint(legal.least, legal.most))]
        action = rng.choice(odd) if odd and rng.random() < 0.15 else players[view.player](view, rng)
        if view.player == reviewed:
            yield view, action
        if not view.swaps and rng.random() < 0.02:  # It is dealt too seldom to wait for.
            thrown = NUMBER_ONE[: len(action.cards)]
            yield view._replace(cards=NUMBER_ONE), action._replace(cards=thrown)
        hand = act(hand, view.player, action, rng.shuffle)


def put_in(view, action):
    if action.kind == "raise":
        return action.amount - view.hand.bets[view.player]
    return view.own_turn().to_call if action == CALL else 0


def most_to_win(view):
    hand, own = view.hand, view.hand.lineup.stacks[view.player]
    return sum(
        min(start - (0 if player in view.rivals else hand.stacks[player]), own + ante)
        for player, (start, ante) in enumerate(
            zip(hand.lineup.stacks, hand.lineup.antes, strict=True)
        )
    )


def chance(words):
    if words[0].isalpha():
        return float(words == "nearly always")
    numbers = [int(each) for each in re.findall(r"\d+", words)]
    return numbers[0] / (100 if "%" in words else numbers[1])


def number(words):
    return float(words.replace(",", ""))


def faults_of_grade(view, verdict) -> Iterator[str]:
    played, best, options = verdict
    blind = view.hand.rules.big_blind
    if verdict.grade == "good":
        usual = max(move.value for move in options if move.frequency >= 0.1)
        if max(0, usual, best.value) - played.value > MUCH + ROUNDING:
            yield "good, and loses much"
    at_stake = put_in(view, played.action) + (0 if best.action == FOLD else most_to_win(view))
    if verdict.loss > at_stake / blind + ROUNDING:
        yield "a loss of more than was at stake"
    if verdict.is_error and verdict.loss < verdict.margin:
        yield "graded, and too rough to judge"
    if rank_hand(view.cards) == 1:
        if best.action == FOLD or best.action.cards:
            yield "told to give up the best hand"
        if played.action == FOLD and not verdict.is_error:
            yield "may fold the best hand"


def faults_of_reason(view, verdict, reason) -> Iterator[str]:
    favoured = (verdict.best if verdict.is_error else verdict.played).action
    if verdict.grade and "rough" in reason:
        yield "graded, and too rough to judge"
    if rank_hand(view.cards) == 1 and ("cannot lose" not in reason or re.search(SHARE, reason)):
        yield "the best hand is not said to be unbeatable"
    if not verdict.grade:
        return
    if sum(bool(re.search(pattern, reason)) for pattern in CALCULATIONS.values()) > 1:
        yield "figures from two calculations"
    leads = []  # Each is above 0 if its figures speak for the move.
    sign = 1 if favoured == CALL else -1
    if "needed to win" in reason:
        needed, wins = map(chance, re.findall(SHARE, reason))
        leads.append(sign * (wins - needed))
    if found := re.search(r"costs ([\d,]+) and brings back about ([\d,.]*\d)", reason):
        leads.append(sign * (number(found[2]) - number(found[1])))
    if "On average" in reason:
        told = re.findall(r"(wins|loses) about ([\d,.]*\d)|nothing more|breaks even", reason)
        first, second = (number(n or "0") * (-1 if verb == "loses" else 1) for verb, n in told[-2:])
        leads.append(first - second or int("breaks even" in reason))
    leads += [int(a) - int(b) for a, b in re.findall(r"(\d+)% of the time; .*, (\d+)%", reason)]
    leads += [1 / 3 - chance(each) for each in re.findall(f"improves it {SHARE}", reason)]
    if any(lead <= 0 for lead in leads):
        yield "figures against the advice"
    close = re.search("is close|about the same|little to choose", reason)
    if close and abs(verdict.best.value - verdict.played.value) > MUCH + ROUNDING:
        yield "called close, and is not"


def faults_of_position(view, verdict) -> Iterator[str]:
    hand, legal = view.hand, view.own_turn()
    found = re.search(
        r"(\d) to act after you", " ".join(story_of(view, seat_titles(view.hand.lineup)))
    )
    if found and int(found[1]) > sum(hand.stacks[p] > 0 for p in hand.queue[1:]):
        yield "someone who has no turn is to act"
    if verdict.best.action == FOLD and advise(view).loss > legal.to_call + 0.01:
        yield "a hint's call loses more than it costs"


def count_faults(hands):
    counts, examples = Counter(), {}
    for seed in range(hands):
        for view, action in turns(seed):
            verdict = judge(view, action)
            reason = explain(view, verdict)
            counts[verdict.grade] += 1
            found = {*faults_of_grade(view, verdict), *faults_of_reason(view, verdict, reason)}
            for fault in found | {*faults_of_position(view, verdict)}:
                examples.setdefault(fault, []).append((seed, action, verdict.grade, reason))
    return counts, examples


@pytest.mark.slow
def test_grades_reasons_and_hints_hold_together(repeats):
    hands = repeats(20, long=120)
    grades, faults = count_faults(hands)
    assert {fault: found[0] for fault, found in faults.items()} == {}
    assert min(grades[each] for each in ("good", "inaccuracy", "mistake", "blunder")) > hands / 20
    assert grades[None] < 0.1 * grades.total()


if __name__ == "__main__":
    grades, faults = count_faults(int(sys.argv[1]))
    sys.stdout.write(f"{grades.total()} decisions: {dict(grades)}\n")
    for fault, found in faults.items():
        sys.stdout.write(f"{len(found)} {fault}, such as {found[0]}\n")
