"""Every button, select and modal, and what its id carries. Larger features have a module here.

A screen makes an id with `FOLD.id(...)`, and a cog takes the click with `bot.route(FOLD)(handler)`.
Posted messages hold these verbs, codes and orders of parameters: add to them, but change none.

A button that moves chips carries what it showed: a raise its amount, and the others the `chips`
and `terms` of a `Price` (bot/tables/prices.py). Without them it showed no price, and takes nothing.
"""

from typing import Annotated, Literal

from bot import dealer
from bot.dealer import Betting, Game
from bot.opponents import Level
from bot.store.league import leaderboards
from bot.store.league.leaderboards import Measure, PuzzleMeasure
from bot.store.league.statistics import ALL_GAMES
from bot.tables.pre_actions import Kind
from bot.ui.ids import Button, Codes

Exit = Literal["", "next-hand", "big-blind"]  # Those that a player may choose.
MoveKind = Literal["fold", "check", "call", "raise", "draw"]

FLAGS = Codes({0: False, 1: True})
PRE_ACTIONS = Codes[Kind]({0: "check-fold", 1: "check", 2: "call", 3: "draw"})
EXITS = Codes[Exit]({0: "", 1: "next-hand", 2: "big-blind"})
LEVELS = Codes[Level]({0: "easy", 1: "solid", 2: "expert"})
PREFERENCES = Codes({0: "dms", 1: "pings", 2: "confirmations", 3: "auto_top_up"})
GAMES = Codes[Game](dict(enumerate(dealer.GAMES)))
BETTINGS = Codes[Betting]({0: "limit", 1: "pot-limit", 2: "no-limit"})
VARIANTS = Codes[tuple[Game, Betting]](
    {
        0: ("triple-draw", "limit"),
        1: ("single-draw", "no-limit"),
        2: ("single-draw", "pot-limit"),
        3: ("single-draw", "limit"),
    }
)
RANKED_GAMES = Codes[Game | None](dict(enumerate(leaderboards.GAMES)))
STATS_GAMES = Codes[str](dict(enumerate((ALL_GAMES, *dealer.GAMES))))
MEASURES = Codes({0: Measure.CHIPS, 1: Measure.RATE, 2: Measure.POINTS, 3: Measure.COMPUTER})
PUZZLE_MEASURES = Codes({4: PuzzleMeasure.RATING, 5: PuzzleMeasure.STREAK})
MOVES = Codes[MoveKind]({0: "fold", 1: "check", 2: "call", 3: "raise", 4: "draw"})

Flag = Annotated[bool, FLAGS]
RankedGame = Annotated[Game | None, RANKED_GAMES]


# What an id can carry. Each parameter is an `int`, or is annotated with its codes.
def _nothing() -> None: ...
def _table(table_id: int) -> None: ...
def _seat(table_id: int, chips: int = 0, terms: int = 0) -> None: ...
def _hand(table_id: int, hand: int) -> None: ...
def _turn(table_id: int, hand: int, step: int) -> None: ...
def _call(table_id: int, hand: int, step: int, chips: int = 0) -> None: ...
def _raise(table_id: int, hand: int, step: int, to: int) -> None: ...
def _modal(table_id: int, hand: int, step: int, _: int) -> None: ...
def _card(table_id: int, hand: int, changes: int, slot: int) -> None: ...
def _pre_action(
    table_id: int,
    hand: int,
    kind: Annotated[Kind, PRE_ACTIONS],
    round_: int,
    price: int,
    chips: int = 0,  # What a call adds to the player's bet to make it `price`.
) -> None: ...
def _draw(table_id: int, hand: int, step: int, count: int) -> None: ...
def _draw_ahead(table_id: int, hand: int, round_: int, price: int, count: int) -> None: ...
def _exit(table_id: int, when: Annotated[Exit, EXITS]) -> None: ...
def _menu(table_id: int, open: Flag) -> None: ...
def _computer(table_id: int, computer: int) -> None: ...
def _level(table_id: int, computer: int, level: Annotated[Level, LEVELS]) -> None: ...
def _practice(
    game: Annotated[Game, GAMES],
    betting: Annotated[Betting, BETTINGS],
    level: Annotated[Level, LEVELS],
    opponents: int,
    clock: int,  # Or 0 for none.
    stack: int = 100,  # In big blinds.
    ante: int = 0,  # In chips.
) -> None: ...
def _number(number: int) -> None: ...
def _entry(number: int, chips: int = 0, terms: int = 0) -> None: ...
def _tournament_page(number: int, page: int) -> None: ...
def _past_hand(past: int, venue_key: int = 0) -> None: ...  # 0 for where it is pressed.
def _newest_hand(newest: int, venue_key: int = 0) -> None: ...
def _finished_hand(number: int, venue_key: int = 0) -> None: ...
def _venue(venue_key: int = 0) -> None: ...
def _ranks(
    period: int, game: RankedGame, measure: Annotated[Measure, MEASURES], page: int
) -> None: ...
def _season(season: int) -> None: ...
def _stats_of_game(user: int, left: Flag, game: Annotated[str, STATS_GAMES]) -> None: ...
def _stats_of_kind(user: int, left: Flag, practice: Flag) -> None: ...
def _stats_page(
    user: int, left: Flag, practice: Flag, game: Annotated[str, STATS_GAMES], more: Flag
) -> None: ...
def _preference(name: Annotated[str, PREFERENCES], on: Flag) -> None: ...
def _grants(user: int, start: int) -> None: ...
def _decision(venue_key: int, number: int, step: int) -> None: ...
def _exercise_card(number: int, slot: int, throw: Flag) -> None: ...
def _exercise_move(
    number: int,
    kind: Annotated[MoveKind, MOVES],
    amount: int,  # For a draw, a bit for the place of each card.
) -> None: ...
def _answer(question: int, index: int) -> None: ...
def _box(number: int, _: int) -> None: ...
def _page(page: int) -> None: ...
def _switch(on: Flag) -> None: ...
def _losses(days: int, in_tournaments: Flag) -> None: ...
def _puzzle_ranks(measure: Annotated[PuzzleMeasure, PUZZLE_MEASURES], page: int) -> None: ...


JOIN = Button("join", _seat)
LEAVE = Button("leave", _table)
MY_CARDS = Button("cards", _table)
WATCH = Button("watch", _table)
SIT_OUT = Button("exit", _exit)
SEAT_MENU = Button("menu", _menu)
TOP_UP = Button("top-up", _seat)
TAKE_SEAT = Button("seat", _seat)
SECOND_TABLE = Button("second-table", _table)
CALL_PLAYERS = Button("invite", _table)
GAME_ALERTS = Button("alerts", _switch)

FOLD = Button("fold", _turn)
FOLD_ANYWAY = Button("give-up", _turn)
CHECK = Button("check", _turn)
CALL = Button("call", _call)
RAISE = Button("raise", _raise)
ASK_AMOUNT = Button("amount", _turn)
AMOUNT_MODAL = Button("typed", _modal)
TIME_BANK = Button("bank", _turn)
SHOW = Button("show", _hand)

STAND_PAT = Button("pat", _turn)
PICK_CARDS = Button("pick", _turn)
THROW_CARD = Button("throw", _card)
KEEP_CARD = Button("keep", _card)
KEEP_ALL = Button("unmark", _hand)
DRAW = Button("draw-cards", _draw)
DRAW_MARKED = Button("draw", _turn)  # No longer posted: its label could differ from what it did.
DRAW_ANYWAY = Button("break", _turn)

PRE_ACTION = Button("plan", _pre_action)
PRE_ACTION_ANYWAY = Button("plan-break", _pre_action)
DRAW_AHEAD = Button("plan-draw", _draw_ahead)
CANCEL_PRE_ACTION = Button("unplan", _hand)

ADD_COMPUTER = Button("computer", _table)
COMPUTER_LEVEL = Button("level", _level)
REMOVE_COMPUTER = Button("dismiss", _computer)
PLAY_AGAIN = Button("again", _practice)
NEXT_HAND = Button("next-hand", _hand)
HINT = Button("hint", _turn)

REGISTER = Button("register", _entry)
WITHDRAW = Button("withdraw", _entry)
START = Button("start", _number)
START_EARLY = Button("begin", _number)
STANDINGS = Button("standings", _tournament_page)
SCHEDULE = Button("levels", _tournament_page)
TOURNAMENTS_PAGE = Button("tournaments", _page)
TOURNAMENT_SELECT = Button("tournament", _nothing)
ASK_CHANGES = Button("change", _number)
CHANGES_MODAL = Button("changes", _box)
ASK_TO_CANCEL = Button("ask-cancel", _number)
CANCEL_TOURNAMENT = Button("call-off", _number)
ASK_TO_SKIP = Button("ask-skip", _number)
ASK_TO_END_SERIES = Button("ask-end-series", _number)
SKIP_WEEK = Button("skip-week", _number)
END_SERIES = Button("end-series", _number)
PAST_TOURNAMENTS_PAGE = Button("past-tournaments", _page)
PAST_TOURNAMENT_SELECT = Button("past-tournament", _nothing)
RESULTS_PAGE = Button("results", _tournament_page)

OLDER_HANDS = Button("older", _past_hand)
NEWER_HANDS = Button("newer", _past_hand)
HAND_SELECT = Button("hand", _venue)
VENUE_SELECT = Button("hands-at", _nothing)
EXPORT_PHH = Button("phh", _finished_hand)
EXPORT_STARS = Button("stars", _finished_hand)
EXPORT_ALL_PHH = Button("phhs", _newest_hand)
EXPORT_ALL_STARS = Button("stars-all", _newest_hand)

FIRST_ERROR = -1  # As a review's step. A hand without an error opens at its start.
OPEN_REVIEW = Button("review", _decision)
REVIEW_STEP = Button("review-step", _decision)
BACK_TO_GAME = Button("resume", _table)
NEXT_PUZZLE = Button("puzzle", _nothing)
DAILY_PUZZLE = Button("daily-puzzle", _nothing)
PUZZLE_CARD = Button("puzzle-card", _exercise_card)
PUZZLE_MOVE = Button("puzzle-move", _exercise_move)
SHARE_PUZZLE = Button("puzzle-share", _number)
START_LESSON = Button("learn", _nothing)
LESSON_STEP = Button("lesson", _number)
LESSON_CARD = Button("lesson-card", _exercise_card)
LESSON_MOVE = Button("lesson-move", _exercise_move)

PUZZLE_RANKS_PAGE = Button("puzzle-ranks", _puzzle_ranks)
RANKS_PAGE = Button("ranks", _ranks)
RANKS_PERIOD_SELECT = Button("ranks-period", _ranks)
RANKS_GAME_SELECT = Button("ranks-game", _ranks)
RANKS_MEASURE_SELECT = Button("ranks-measure", _ranks)
SEASON_RANKS = Button("season", _season)
STATS_KIND_SELECT = Button("stats-kind", _stats_of_game)
STATS_GAME_SELECT = Button("stats-game", _stats_of_kind)
STATS_PAGE = Button("stats-page", _stats_page)

ANSWER = Button("answer", _answer)
NEVER_MIND = Button("never-mind", _nothing)
RULES_PAGE = Button("rules", _number)
RULES_SELECT = Button("rules-page", _nothing)
PREFERENCE = Button("prefer", _preference)
FORGET_ME = Button("forget", _nothing)
CANCEL_FORGET_ME = Button("remember", _nothing)

CHANNELS_SELECT = Button("channels", _nothing)
EVERY_CHANNEL = Button("any-channel", _nothing)
GRANTS_PAGE = Button("grants", _grants)
LOSSES_SELECT = Button("losses", _losses)
END_SEASON = Button("end-season", _season)
KEEP_SEASON = Button("keep-season", _nothing)
