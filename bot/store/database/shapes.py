"""How values are stored: the keys of each JSON object, the order of each array, the SQL columns.

A stored name or position never changes, whatever becomes of the class:

    To add a field      Give it a default, and put its name at the end of the shape.
    To rename a field   Keep the stored name, and add `renamed={"stored": "new"}`.
    To remove a field   Keep the stored name, and add it to `retired`.
"""

from collections.abc import Callable, Iterable, Mapping
from inspect import signature
from operator import attrgetter
from types import UnionType
from typing import (
    Annotated,
    Any,
    Generic,
    NamedTuple,
    NotRequired,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

import orjson
from pydantic import AfterValidator, BeforeValidator, TypeAdapter
from typing_extensions import TypedDict

T = TypeVar("T")


class Shape(NamedTuple):
    stored: str  # The names, in order, with spaces between.
    array: bool = False  # If not, it is an object.
    renamed: Mapping[str, str] = {}
    retired: tuple[str, ...] = ()  # An object leaves these out. An array keeps their places.
    unstored: tuple[str, ...] = ()  # Fields that are worked out again after loading.

    @property
    def names(self) -> list[str]:
        return self.stored.split()


# By the name of the class, since most of them are in layers above the store.
SHAPES = {
    # `tables.state`
    "TableState": Shape(
        "options host saved_at idle_since version seats blinds hand_number hand due lent"
        " paused_until host_left notice closing closed direction sheet is_closing"
        " paused_by waiting barred second_table",
        unstored=("dealer",),
    ),
    "Options": Shape("rules seats min_buy_in max_buy_in clock practice hints untimed_alone look"),
    "Seat": Shape(
        "player name chair stack computer new away_since misses leaving marks plan asked bank exit"
        " preferences must_play played_by sat_after newcomer",
        retired=("preferences", "must_play", "newcomer"),
    ),
    "Waiter": Shape("player name held_until chips", array=True),
    "PreAction": Shape("kind round price", array=True),
    "Blinds": Shape("big big_player small owing vacated"),
    "OpenHand": Shape(
        "number started entrants rules lineup deck actions reshuffles result unchosen pauses_end"
    ),
    "Entrant": Shape("player name chair level", array=True),
    "Action": Shape("kind amount cards", array=True),
    "Direction": Shape(
        "tournament number rules level cue until players_left departures buy_in hand_level",
        array=True,
    ),
    "Departure": Shape("player name place prize channel", array=True),
    "SessionResult": Shape("player name bought left_with", array=True),
    # `tournaments.state`
    "Tournament": Shape(
        "terms host saved_at deadline scheduled host_manages version phase entries rooms elapsed"
        " paused tables_lost remark notices notices_made zone series ranked reminded paused_by"
        " barred threads most_tables hand_for_hand busts ends_after pause_left"
    ),
    "Terms": Shape(
        "game buy_in stack speed clock computers computer_level threads name role late_levels"
        " re_entry"
    ),
    "Bust": Shape("player table began", array=True),
    "Series": Shape("zone local misses"),
    "Entry": Shape(
        "player name stack preferences table place away bought removed late",
        array=True,
        retired=("preferences",),
    ),
    "TournamentTable": Shape("table number channel", array=True),
    "Notice": Shape("id kind channel players role", array=True),
    # `hands.record`. An open table holds some of these too.
    "HandRecord": Shape("rules lineup dealt log swaps result unchosen"),
    "Rules": Shape(
        "game betting small_blind big_blind ante big_blind_ante must_open max_bets bet_sizes"
    ),
    "Lineup": Shape("stacks antes blinds big_blind posts", array=True),
    "Event": Shape("kind player round amount all_in", array=True),
    "Swap": Shape("player thrown drawn", array=True),
    "Result": Shape("pots shown stacks", array=True),
    "Pot": Shape("amount contenders shares", array=True),
    # `puzzles.position` and `daily_puzzles.position`
    "Position": Shape("rules lineup log player cards swaps", unstored=("in_cents",)),
    # The counting columns of `standings` and `statistics`. A new one needs a migration too.
    "Sums": Shape(
        "hands net blinds tournaments points tournament_net computer_hands computer_blinds"
    ),
    "Tally": Shape(
        "hands net big_blinds won chances entered raised showdowns showdowns_won"
        " draws_1 cards_1 pats_1 draws_2 cards_2 pats_2 draws_3 cards_3 pats_3"
    ),
}


class Layout(Generic[T]):
    """A class matched with its shape. It fails if either has a field that the other lacks."""

    def __init__(self, cls: type[T], shapes: Mapping[str, Shape] = SHAPES) -> None:
        name, here = cls.__name__, "bot/store/database/shapes.py"
        if name not in shapes:
            raise TypeError(f"{name} is stored, but has no shape in {here}.")
        self.cls, self.shape = cls, shapes[name]
        self.names = [each for each in self.shape.names if each not in self.shape.retired]
        self.fields = [self.shape.renamed.get(each, each) for each in self.names]
        listed, actual = {*self.fields, *self.shape.unstored}, set(signature(cls).parameters)
        if missing := actual - listed:
            raise TypeError(f"{name}.{min(missing)} is missing from its shape in {here}.")
        if extra := listed - actual:
            raise TypeError(f"{name} has no field {min(extra)}, but its shape in {here} does.")
        self.to_row: Callable[[T], tuple[Any, ...]] = attrgetter(*self.fields)

    def from_row(self, row: Iterable[Any]) -> T:
        return self.cls(**dict(zip(self.fields, row, strict=True)))


class Codec(Generic[T]):
    """Writes a class, and all that it holds, as JSON. What it reads is validated."""

    def __init__(self, cls: type[T], shapes: Mapping[str, Shape] = SHAPES) -> None:
        self._shapes = shapes
        self._writers: dict[type, Callable[[Any], object]] = {frozenset: list}
        self._reader: TypeAdapter[T] = TypeAdapter(self._stored_type(cls))

    def dump(self, value: T) -> str:
        return orjson.dumps(
            value, lambda part: self._writers[type(part)](part), orjson.OPT_PASSTHROUGH_DATACLASS
        ).decode()

    def load(self, text: str) -> T:
        return self._reader.validate_json(text)

    def _stored_type(self, hint: Any) -> Any:
        """The type hint, with each class in it replaced by what pydantic is to read for it."""
        if origin := get_origin(hint):
            parts = tuple(self._stored_type(part) for part in get_args(hint))
            return (Union if origin is UnionType else origin)[parts]
        if not isinstance(hint, type) or hint.__module__ == "builtins":
            return hint
        layout: Layout[Any] = Layout(hint, self._shapes)
        self._writers[hint] = _writer(layout)
        hints = get_type_hints(hint)
        return _reader(layout, {field: self._stored_type(hints[field]) for field in layout.fields})


def _writer(layout: Layout[T]) -> Callable[[T], object]:
    def as_object(value: T) -> dict[str, Any]:
        return dict(zip(layout.names, layout.to_row(value), strict=True))

    def with_gaps(value: T) -> list[Any]:
        return list(map(as_object(value).get, layout.shape.names))

    if not layout.shape.array:
        return as_object
    return with_gaps if layout.shape.retired else layout.to_row


def _reader(layout: Layout[Any], types: dict[str, Any]) -> Any:
    """A type that names the stored values by their fields, checks them and builds the class."""
    cls, shape, names = layout.cls, layout.shape, layout.shape.names
    field_of = dict(zip(layout.names, layout.fields, strict=True))

    def by_field(stored: Any) -> dict[str, Any]:
        if shape.array and isinstance(stored, list) and len(stored) <= len(names):
            pairs: Iterable[tuple[str, Any]] = zip(names, stored, strict=False)
        elif not shape.array and isinstance(stored, dict):
            pairs = stored.items()
        else:
            raise ValueError(f"this is not the shape of a {cls.__name__}")
        return {field_of[name]: value for name, value in pairs if name in field_of}

    for field, parameter in signature(cls).parameters.items():
        if field in types and parameter.default is not parameter.empty:
            types[field] = NotRequired[types[field]]
    checked = TypedDict(cls.__name__, types)  # type: ignore[misc]
    return Annotated[checked, BeforeValidator(by_field), AfterValidator(lambda read: cls(**read))]
