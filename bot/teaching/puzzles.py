"""Puzzles: turns from the expert's play against itself at which one move is clearly best."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Literal, NamedTuple, get_args

from bot.cards import DECK, WORST_EIGHT, Cards, Kind, high_to_low, kind_of, rank_hand
from bot.dealer import (
    CHECK,
    FOLD,
    GAME_SPECS,
    STAND_PAT,
    Action,
    Rules,
    SeatView,
    Swap,
    act,
    deal,
    line_up,
    public_view,
)
from bot.history.positions import Position, Puzzle
from bot.opponents import decide, expert
from bot.opponents.advice import WORST_QUEEN, usual_move
from bot.opponents.expert import choices
from bot.teaching.grades import INACCURACY, Verdict, alike, judge

Theme = Literal["opening", "drawing", "pat-or-break", "snowing", "thin-value", "calling-down"]
THEMES: tuple[Theme, ...] = get_args(Theme)

_LEAST_FREQUENCY = 0.9  # Of the best move, in the expert's play.
_LEAST_SHARE = 0.05  # Of the pot, by which it must lead to be worth learning.
_ENOUGH_LINES, _MOST_LINES, _HANDS_A_TURN = 2, 10, 120
_MOST_TRIED, _CANDIDATES = 30, 5  # On one line.
_NEAR = 200  # Rating points.
_WORST_SEVEN = 4

_Turn = tuple[SeatView, Action]


class _Held(NamedTuple):
    cards: Cards
    swaps: tuple[Swap, ...] = ()


def solves(verdict: Verdict) -> bool:
    """Any move but an error does, and a raise of any size that wins more than not raising."""
    played, best, options = verdict
    if played.action.kind == best.action.kind == "raise":
        passive = max(move.value for move in options if move.action.kind != "raise")
        return played.value > passive or verdict.grade == "good"
    return not verdict.is_error


def make_puzzle(rng: Random, number: int, rating: int) -> Puzzle:
    """Twelve numbers in a row give each theme in each game. It is near the rating if it can be."""
    games, theme = list(GAME_SPECS), THEMES[number % len(THEMES)]
    spec = GAME_SPECS[games[(number + number // len(THEMES)) % len(games)]]
    rules = Rules(spec.game, spec.usual_betting, small_blind=5, big_blind=10)
    # Chosen first, or the commoner answer would nearly always be right.
    passive = theme not in ("drawing", "snowing") and rng.random() < 0.4
    found: list[Puzzle] = []
    for lines in range(1, _MOST_LINES + 1):
        any_answer = theme == "snowing" or lines > _ENOUGH_LINES  # The other may never be clear.
        turns = [
            (view, action)
            for view, action in dict.fromkeys(_turns(rules, theme, rng))
            if theme_of(view, action) == theme and (any_answer or _is_passive(action) == passive)
        ]
        rng.shuffle(turns)
        clear = (
            Puzzle(Position.of(view), theme, _difficulty(view, lead, rng))
            for view, action in turns[:_MOST_TRIED]
            if (lead := clear_lead(view, action))
        )
        found += islice(clear, _CANDIDATES)
        found.sort(key=lambda puzzle: abs(puzzle.difficulty - rating))
        if found and (lines >= _ENOUGH_LINES or abs(found[0].difficulty - rating) <= _NEAR):
            return found[0]
    return make_puzzle(rng, number + 1, rating)


def _turns(rules: Rules, theme: Theme, rng: Random) -> Iterator[_Turn]:
    """One line of play among experts, and at each turn many hands that would have played so.

    The expert solves each new line, but other cards on the same line cost it next to nothing.
    Heads-up values are the most exact, but opening needs positions.
    """
    seats = rng.choice((4, 5, 6)) if theme == "opening" else 2
    hand = deal(rules, line_up(rules, [100 * rules.big_blind] * seats), DECK)
    ranges = [
        [_Held(high_to_low(rng.sample(DECK, 5))) for _ in range(_HANDS_A_TURN)]
        for _ in range(seats)
    ]
    while hand.legal:
        player, public = hand.legal.player, public_view(hand)
        views = [SeatView(public, player, *held) for held in ranges[player]]
        turns = [(view, expert.play(view, rng)) for view in views]
        yield from turns
        move = FOLD
        if onward := _towards(theme, turns):
            _, move = rng.choice(onward)
            same = [(view, action) for view, action in onward if _looks_like(action, move)]
            ranges[player] = [_after(*turn, rng) for turn in rng.choices(same, k=_HANDS_A_TURN)]
        stand_ins = hand.piles.held[player][: len(move.cards)]
        hand = act(hand, player, move._replace(cards=stand_ins), rng.shuffle)


def _towards(theme: Theme, turns: list[_Turn]) -> list[_Turn]:
    """Those that are likeliest to lead on to the theme. An opening needs everyone to fold."""
    stays = [(view, action) for view, action in turns if action != FOLD and theme != "opening"]
    hand = turns[0][0].hand
    if theme == "snowing":
        return [turn for turn in stays if theme_of(*turn) == theme] or stays
    if theme == "calling-down" and hand.round == hand.rules.draws:
        return [(view, action) for view, action in stays if action != CHECK] or stays
    return stays


def _looks_like(one: Action, other: Action) -> bool:
    """To a rival, who sees only the number of cards drawn."""
    return one[:2] == other[:2] and len(one.cards) == len(other.cards)


def _after(view: SeatView, action: Action, rng: Random) -> _Held:
    if action.kind != "draw":
        return _Held(view.cards, view.swaps)
    dead = {*view.cards, *view.thrown}
    drawn = rng.sample([card for card in DECK if card not in dead], len(action.cards))
    kept = [card for card in view.cards if card not in action.cards]
    swap = Swap(view.player, action.cards, tuple(drawn))
    return _Held(high_to_low(kept + drawn), (*view.swaps, swap))


def _is_passive(action: Action) -> bool:
    return action in (FOLD, CHECK, STAND_PAT)


def theme_of(view: SeatView, action: Action) -> Theme | None:
    """None where there is little to learn, such as from standing pat on a seven."""
    hand, legal = view.hand, view.own_turn()
    number, hopeless = rank_hand(view.cards), kind_of(view.cards) is not Kind.NO_PAIR
    if hand.round == 0:
        unopened = not any(event.kind in ("call", "raise") for event in hand.log)
        return "opening" if unopened and number > WORST_EIGHT else None
    if legal.drawing:
        if hopeless and not action.cards:
            return "snowing"
        if number > WORST_QUEEN:
            return "drawing" if len(action.cards) <= min(hand.rules.draws + 1, 3) else None
        return "pat-or-break" if number > WORST_EIGHT else None
    if hopeless:
        snowed = hand.draws(view.player)[-1] == 0
        return "snowing" if snowed and action.kind == "raise" else None
    if hand.round < hand.rules.draws or number <= _WORST_SEVEN:
        return None
    if legal.to_call:
        return "calling-down" if action.kind != "raise" else None
    return "thin-value" if WORST_EIGHT < number <= WORST_QUEEN else None


def clear_lead(view: SeatView, action: Action) -> float:
    """The big blinds by which it beats every unlike move, or 0 unless that is beyond doubt."""
    options = choices(view)
    best = usual_move(view, options)
    others = [move for move in options if not alike(move.action, action)]
    if best in others or 1 - sum(move.frequency for move in others) < _LEAST_FREQUENCY:
        return 0
    least = max(INACCURACY, _LEAST_SHARE * view.hand.pot / view.hand.rules.big_blind, best.margin)
    if any(best.value - move.value <= max(least, move.margin) for move in others):
        return 0
    if judge(view, best.action).grade != "good":
        return 0
    if not all(judge(view, move.action).is_error for move in others if move.action.kind != "draw"):
        return 0
    return best.value - max(move.value for move in others)


def _difficulty(view: SeatView, lead: float, rng: Random) -> int:
    """Harder for each weaker level that gets it wrong, and as the lead shrinks beside the pot."""
    easy, solid = (solves(judge(view, decide(view, rng, n))) for n in ("easy", "solid"))
    closeness = max(1 - 4 * lead * view.hand.rules.big_blind / view.hand.pot, 0)
    return round(700 + 250 * (not easy) + 450 * (not solid) + 400 * closeness)
