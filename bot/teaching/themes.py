"""The kinds of decision that puzzles teach, and by which a person's errors are drilled."""

from typing import Literal, get_args

from bot.cards import Kind, kind_of, rank_hand
from bot.dealer import GAME_SPECS, GAMES, Game, SeatView
from bot.errors import Refusal
from bot.opponents.advice import WORST_QUEEN

# Posted buttons carry a theme's place in this, so a new theme must come last.
Theme = Literal[
    "opening",
    "drawing",
    "pat-or-break",
    "snowing",
    "thin-value",
    "calling-down",
    "facing-a-raise",
    "between-draws",
    "three-way",
    "short-stacks",
]
THEMES: tuple[Theme, ...] = get_args(Theme)
NAMES: dict[str, str] = {
    "opening": "Opening",
    "facing-a-raise": "Facing a raise",
    "drawing": "What to keep",
    "pat-or-break": "Stand pat or break",
    "snowing": "Whether to snow",
    "between-draws": "Betting between draws",
    "thin-value": "Thin value bets",
    "calling-down": "Calling down",
    "three-way": "Pots of three",
    "short-stacks": "Short stacks",
}

_SHORT, _SHORT_AT_LIMIT = 20, 6  # Big blinds.


def games_with(theme: str | None) -> list[Game]:
    return [game for game in GAMES if theme != "between-draws" or GAME_SPECS[game].draws > 1]


def check_choice(theme: str | None, game: Game | None) -> None:
    if game and game not in games_with(theme):
        raise Refusal(
            f"{GAME_SPECS[game].name} has one draw, so there is no betting between draws."
            " Choose Triple Draw, or another theme."
        )


def theme_at(view: SeatView, *, may_snow: bool = False) -> Theme:
    """A draw with nothing is about what to keep, unless standing pat is in question."""
    hand, legal = view.hand, view.own_turn()
    if hand.round == 0:
        if _is_short(view):
            return "short-stacks"
        return "facing-a-raise" if any(e.kind == "raise" for e in hand.log) else "opening"
    if legal.drawing:
        if rank_hand(view.cards) <= WORST_QUEEN:
            return "pat-or-break"
        return "snowing" if may_snow else "drawing"
    if len(hand.live) > 2:
        return "three-way"
    if kind_of(view.cards) is not Kind.NO_PAIR and hand.draws(view.player)[-1] == 0:
        return "snowing"
    if hand.round < hand.rules.draws:
        return "between-draws"
    return "calling-down" if legal.to_call else "thin-value"


def _is_short(view: SeatView) -> bool:
    rules, stacks = view.hand.rules, view.hand.lineup.stacks
    at_stake = min(stacks[view.player], max(stacks[rival] for rival in view.rivals))
    return at_stake <= rules.big_blind * (_SHORT_AT_LIMIT if rules.betting == "limit" else _SHORT)
