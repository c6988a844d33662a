"""Puzzles: turns from the expert's play against itself at which one move is clearly best."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from bot.cards import WORST_EIGHT, Kind, kind_of, rank_hand, rank_of
from bot.dealer import STAND_PAT, Action, Game, SeatView
from bot.dealer.games import TRIPLE_DRAW
from bot.errors import Refusal
from bot.history.positions import Position, Puzzle
from bot.opponents import decide
from bot.opponents.advice import WORST_QUEEN, is_hopeless, usual_move
from bot.opponents.drawing import keepers
from bot.opponents.expert import choices
from bot.teaching.grades import Verdict, alike, judge
from bot.teaching.puzzle_lines import Choice, least_lead, line_to
from bot.teaching.themes import THEMES, Theme, games_with, theme_at

# They are put in a random order before the search, or the commonest would nearly always be right.
ANSWERS: dict[Theme, tuple[str, ...]] = {
    "opening": ("fold", "raise"),
    "facing-a-raise": ("fold", "call", "raise"),
    "drawing": ("the highest", "another", "two or more"),
    "pat-or-break": ("pat", "draw"),
    "snowing": ("pat", "draw"),
    "between-draws": ("check", "call", "raise"),  # At that price, a fold is never clear.
    "thin-value": ("check", "raise"),
    "calling-down": ("fold", "call"),
    "three-way": ("fold", "check", "call", "raise"),
    "short-stacks": ("fold", "call", "raise"),
}
NONE_FOUND = "No clear puzzle of that kind turned up this time. Ask again for a new search."

_LEAST_FREQUENCY = 0.9  # Of the best move, in the expert's play.
# The solves after which any answer will do. Those of short stacks and crowds are far smaller.
_PATIENCE, _MORE_PATIENCE, _MOST_SOLVES = 6, 20, 60
_SOLVES_AT_A_DRAW = 2  # Valuing a draw that the expert never makes takes one.
_TURNS_A_LINE, _MOST_TRIED, _CANDIDATES = 40, 30, 8
_WORST_SEVEN = 4


def solves(verdict: Verdict) -> bool:
    """Any move but an error does, and a raise of any size that wins more than not raising."""
    played, best, options = verdict
    if played.action.kind == best.action.kind == "raise":
        passive = max(move.value for move in options if move.action.kind != "raise")
        return played.value > passive or verdict.grade == "good"
    return not verdict.is_error


def make_puzzle(
    rng: Random, number: int, rating: int, theme: str | None = None, game: Game | None = None
) -> Puzzle:
    """Numbers in a row give each theme in each game, of those that aren't chosen."""
    themes = [t for t in THEMES if theme in (None, t) and game in (None, *games_with(t))]
    for each in range(number, number + len(themes)):
        turn, place = divmod(each, len(themes))
        games = [game] if game else games_with(themes[place])
        if found := _search(rng, themes[place], games[(turn + place) % len(games)]):
            return min(found, key=lambda puzzle: abs(puzzle.difficulty - rating))
    raise Refusal(NONE_FOUND)


def _search(rng: Random, theme: Theme, game: Game) -> list[Puzzle]:
    """Those at the first turn that has any. Work is counted in solves, so that a seed repeats."""
    answers, spent = rng.sample(ANSWERS[theme], len(ANSWERS[theme])), 0
    patience = _MORE_PATIENCE if theme in ("short-stacks", "three-way") else _PATIENCE
    untried: dict[str, list[list[Choice]]] = {answer: [] for answer in answers}

    def first_clear(*, any_answer: bool) -> list[Puzzle]:
        nonlocal spent
        for turns in list(untried.values())[: None if any_answer else 1]:
            while turns:
                if found := _puzzles(theme, made := turns.pop(), rng):
                    return found
                spent += _SOLVES_AT_A_DRAW if made[0][1].kind == "draw" else 0
        return []

    while spent < _MOST_SOLVES:
        line = line_to(theme, game, rng)
        for made in islice(line.turns(), _TURNS_A_LINE):
            fitting = [each for each in made if _fits(theme, *each)]
            for answer, turns in untried.items():
                if those := [each for each in fitting if answer_of(theme, *each) == answer]:
                    turns.append(those)
            if found := first_clear(any_answer=spent + line.solves > patience):
                return found
        spent += line.solves
        if found := first_clear(any_answer=spent + line.solves > patience):
            return found  # Another such line would take too long.
    return []


def _puzzles(theme: Theme, made: list[Choice], rng: Random) -> list[Puzzle]:
    def clear() -> Iterator[Puzzle]:
        unlike = {tuple(map(rank_of, view.cards)): (view, action) for view, action in made}
        for view, action in islice(unlike.values(), _MOST_TRIED):
            if lead := clear_lead(view, action):
                yield Puzzle(Position.of(view), theme, _difficulty(view, action, lead, rng))

    return list(islice(clear(), _CANDIDATES))


def answer_of(theme: Theme, view: SeatView, action: Action) -> str:
    """As in `ANSWERS`."""
    if action == STAND_PAT:
        return "pat"
    if theme == "drawing" and len(action.cards) > 1:
        return "two or more"
    if theme == "drawing":
        return "the highest" if rank_of(*action.cards) == rank_of(view.cards[0]) else "another"
    return action.kind


def _fits(theme: Theme, view: SeatView, action: Action) -> bool:
    """Not where there is little to learn, such as from standing pat on a seven."""
    if theme_at(view, may_snow=theme == "snowing" or action == STAND_PAT) != theme:
        return False
    hand, number = view.hand, rank_hand(view.cards)
    left = hand.rules.draws - len(view.swaps)
    match theme:
        case "opening" | "facing-a-raise" | "short-stacks":
            return number > WORST_EIGHT and len(keepers(view, left)) >= (2 if left > 1 else 3)
        case "drawing":
            return len(action.cards) <= min(hand.rules.draws + 1, 3)
        case "pat-or-break":
            return number > WORST_EIGHT
        case "snowing":
            has_a_good_draw = len(keepers(view, TRIPLE_DRAW.draws)) == 4  # To an eight.
            return is_hopeless(view.cards) and not has_a_good_draw
        case "thin-value":
            return WORST_EIGHT < number <= WORST_QUEEN
        case "calling-down" if action.kind == "raise":
            return False
    if left or number <= WORST_QUEEN:
        return number > _WORST_SEVEN
    # Worse can only catch a bluff, which takes one rival. A pair can't do so against a raise.
    kinds = [Kind.NO_PAIR] if hand.bets[view.player] else [Kind.NO_PAIR, Kind.PAIR]
    return len(hand.live) == 2 and kind_of(view.cards) in kinds


def clear_lead(view: SeatView, action: Action) -> float:
    """The big blinds by which it beats every unlike move, or 0 unless that is beyond doubt."""
    options = choices(view)
    best = usual_move(view, options)
    others = [move for move in options if not alike(move.action, action)]
    if best in others or 1 - sum(move.frequency for move in others) < _LEAST_FREQUENCY:
        return 0
    least = max(least_lead(view.hand), best.margin)
    if any(best.value - move.value <= max(least, move.margin) for move in others):
        return 0
    if judge(view, best.action).grade != "good":
        return 0
    if not all(judge(view, move.action).is_error for move in others if move.action.kind != "draw"):
        return 0
    return best.value - max(move.value for move in others)


def _difficulty(view: SeatView, best: Action, lead: float, rng: Random) -> int:
    """Harder for each weaker level that gets it wrong, and as the lead shrinks beside the pot."""
    easy, solid = (alike(decide(view, rng, level), best) for level in ("easy", "solid"))
    closeness = max(1 - 4 * lead * view.hand.rules.big_blind / view.hand.pot, 0)
    return round(700 + 250 * (not easy) + 450 * (not solid) + 400 * closeness)
