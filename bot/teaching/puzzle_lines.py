"""Lines of play among experts that lead to a theme, with the hands that one seat has on them.

The expert solves each new line, but other cards on the same line cost it next to nothing, and so
do most other branches near its end. Only one seat is dealt cards, and the others move as that
seat expects them to, since following the hand from a second seat would double the solves.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from bot.cards import DECK, Cards, high_to_low
from bot.dealer import (
    FOLD,
    GAME_SPECS,
    STAND_PAT,
    Action,
    Game,
    Hand,
    HandView,
    Rules,
    SeatView,
    Swap,
    act,
    deal,
    line_up,
    public_view,
)
from bot.opponents import expert
from bot.opponents.expert.following import turn_at
from bot.opponents.expert.holdings import holding_of
from bot.opponents.expert.policy import policy_at
from bot.opponents.expert.scope import phase_of
from bot.opponents.expert.turn import Turn
from bot.teaching.grades import INACCURACY
from bot.teaching.themes import Theme

Choice = tuple[SeatView, Action]

_HANDS, _HANDS_TO_SNOW = 200, 800  # At each turn. Few hands snow.
_MOST_RAISES = 2  # Bets and raises in a round. Longer wars are too rare to be worth learning.
_LEAST_SHARE = 0.05  # Of the pot.
_SELDOM = 0.04  # A line doesn't follow a move that is made less often.
_SHORT_STACKS, _SHORT_AT_LIMIT = (8, 10, 12, 15, 20), (3, 4, 5, 6)  # Big blinds.


class _Held(NamedTuple):
    cards: Cards
    swaps: tuple[Swap, ...] = ()


@dataclass
class Line:
    """One table, on which the `players` stay in until the `phase`, and everyone else folds."""

    rng: Random
    hand: Hand
    hero: int
    players: list[int]
    phase: int  # The first betting is 0, the first draw 1, the betting after it 2, and so on.
    theme: Theme
    solves: int = 0  # That it has taken so far, or would have if none were remembered.

    def turns(self) -> Iterator[list[Choice]]:
        """Each of the hero's turns in the phase, as what the expert does with many hands."""
        count = _HANDS_TO_SNOW if self.theme == "snowing" else _HANDS
        dealt = [_Held(high_to_low(self.rng.sample(DECK, 5))) for _ in range(count)]
        return self._from(self.hand, dealt)

    def _from(self, hand: Hand, held: list[_Held]) -> Iterator[list[Choice]]:
        if hand.legal is None or phase_of(hand) > self.phase:
            return
        player, public = hand.legal.player, public_view(hand)
        turn = turn_at(public, seen_by=self.hero)
        self.solves += not turn.path
        if player not in self.players:
            yield from self._from(self._after(hand, FOLD), held)
        elif player != self.hero:
            shares = (turn.chances @ turn.ranges[player, : turn.chances.shape[1]]).tolist()
            moves = turn.actions or [Action("draw", count) for count in range(len(shares))]
            for move in self._in_turn(hand, dict(zip(moves, shares, strict=True))):
                yield from self._from(self._after(hand, move), held)
        else:
            views = [SeatView(public, player, *each) for each in held]
            made = [(view, expert.play(view, self.rng)) for view in views]
            if phase_of(hand) == self.phase:
                yield _clear_draws(turn, made) if hand.legal.drawing else made
            alike = defaultdict(list)
            for view, action in made:
                alike[_as_seen(action)].append((view, action))
            shares = {move: len(each) / len(made) for move, each in alike.items()}
            for move in self._in_turn(hand, shares):
                onward = [self._next(*each) for each in self.rng.choices(alike[move], k=len(held))]
                yield from self._from(self._after(hand, move), onward)

    def _in_turn(self, hand: Hand, shares: dict[Action, float]) -> list[Action]:
        """Shuffled, so that each comes first as often as it is played."""
        moves = [move for move in shares if shares[move] >= _SELDOM and self._leads_on(hand, move)]
        return sorted(moves, key=lambda move: self.rng.expovariate(shares[move]))

    def _leads_on(self, hand: Hand, move: Action) -> bool:
        raises = sum(e.kind in ("bet", "raise") and e.round == hand.round for e in hand.log)
        if move == FOLD or (move.kind == "raise" and raises >= _MOST_RAISES):
            return False
        if self.theme != "snowing":
            return True
        # A snow is for the player who has led the betting, against one who is still drawing.
        if hand.queue[0] == self.hero:
            return move.kind in ("raise", "draw")
        return move.kind != "raise" and move != STAND_PAT

    def _after(self, hand: Hand, move: Action) -> Hand:
        player = hand.queue[0]
        if move.kind == "draw":
            move = Action("draw", cards=hand.piles.held[player][: move.amount])
        return act(hand, player, move, self.rng.shuffle)

    def _next(self, view: SeatView, action: Action) -> _Held:
        if action.kind != "draw":
            return _Held(view.cards, view.swaps)
        dead = {*view.cards, *view.thrown}
        drawn = self.rng.sample([card for card in DECK if card not in dead], len(action.cards))
        kept = [card for card in view.cards if card not in action.cards]
        swap = Swap(view.player, action.cards, tuple(drawn))
        return _Held(high_to_low(kept + drawn), (*view.swaps, swap))


def least_lead(hand: HandView) -> float:
    """The big blinds by which a move must beat the others to be worth learning."""
    return max(INACCURACY, _LEAST_SHARE * hand.pot / hand.rules.big_blind)


def _clear_draws(turn: Turn, made: list[Choice]) -> list[Choice]:
    """A first look, since to value every discard takes a solve for each rare number of cards."""
    hand, values = made[0][0].hand, turn.solution.move_values(turn.node)
    usual = [count for count in range(len(values)) if not turn.is_rare_draw(Action("draw", count))]
    if len(usual) < 2:
        return made
    *_, second, best = np.sort(values[usual], axis=0)
    is_clear, classes = best - second > least_lead(hand), policy_at(hand).classes
    return [(view, action) for view, action in made if is_clear[classes[holding_of(view.cards)]]]


def _as_seen(action: Action) -> Action:
    """By a rival, who sees only the number of cards drawn."""
    return Action("draw", len(action.cards)) if action.kind == "draw" else action


def line_to(theme: Theme, game: Game, rng: Random) -> Line:
    """Heads-up values are the most exact, but the first round needs positions."""
    spec, stack, ante = GAME_SPECS[game], 100, 0
    if theme == "short-stacks":
        stack = rng.choice(_SHORT_AT_LIMIT if spec.usual_betting == "limit" else _SHORT_STACKS)
        ante = rng.choice((0, 10, 15)) if spec.has_tournament_ante else 0
    rules = Rules(game, spec.usual_betting, 5, 10, ante, big_blind_ante=bool(ante))
    if theme in ("opening", "facing-a-raise", "short-stacks"):
        seats, phase = rng.randint(4 if theme == "opening" else 3, 6), 0
    else:
        seats = 3 if theme == "three-way" else 2
        at_draw = theme in ("drawing", "pat-or-break", "snowing")
        phase = 2 * rng.choice(_rounds(theme, spec.draws)) - at_draw
    players = rng.sample(range(seats), 3 if theme == "three-way" else 2)
    if theme == "opening":
        players = [rng.choice([0, *range(2, seats)]), 1]
    elif theme == "snowing":
        players = [1, 0]  # The button sees the rival draw first.
    hand = deal(rules, line_up(rules, [stack * rules.big_blind] * seats), DECK)
    return Line(rng, hand, players[0], players, phase, theme)


def _rounds(theme: Theme, draws: int) -> list[int]:
    """With draws to come, standing pat is seldom clearly best, nor folding in a small pot."""
    if draws == 1 or theme in ("thin-value", "calling-down", "snowing"):
        return [draws]
    return {"between-draws": [1, 2, 2], "pat-or-break": [2, 3, 3, 3]}.get(theme, [1, 2, 3])
