"""Reading PHH files: from bytes to each hand's rules, stacks and actions."""

import re
import tomllib
from decimal import Decimal
from io import BytesIO, TextIOWrapper
from itertools import islice
from json import detect_encoding
from math import isfinite
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, StringConstraints, ValidationError

from bot.dealer import GAME_SPECS, TRIPLE_DRAW, Betting, Game, Lineup, Rules, spec_of
from bot.errors import Refusal

MAX_BYTES = 10_000_000
MAX_ACTIONS = 2_000
MAX_LENGTH = 100  # Characters in a name, a key, a number or an action.
MAX_KEY_PARTS = 8
MAX_ENTRIES = 10_000  # In any list, even one that is ignored.
MAX_TABLES = 200_000  # With lists. 10 MB of exported hands has under half as many.
VARIANTS: dict[str, Game] = {spec.phh_variant: spec.game for spec in GAME_SPECS.values()}

_MOST = 10**15
Chips = Annotated[int, Field(ge=0, le=_MOST)]
Bet = Annotated[int, Field(ge=1, le=_MOST)]
Name = Annotated[str, Field(max_length=MAX_LENGTH)]
_PER_PLAYER = Field(max_length=100)  # Else each entry of a long, bad list costs an error.
_AMOUNTS = (
    *("antes", "blinds_or_straddles", "starting_stacks", "finishing_stacks"),
    *("min_bet", "small_bet", "big_bet"),
)
_REASONS = {
    "missing": "is missing",
    "string_too_long": f"has a name of over {MAX_LENGTH} characters",
    "finite_number": "is wrong: an unknown amount, such as inf, cannot be replayed",
}

_STRING_OR_COMMENT = re.compile(
    r"""\"{3}.*?(?:"{3,5}|\Z)|'{3}.*?(?:'{3,5}|\Z)|"[^"\n]*"?|'[^'\n]*'?|#[^\n]*""", re.DOTALL
)
_OVERSIZED = {
    f"a key or number of over {MAX_LENGTH} characters": rf"(?<![\w-])[\w-]{{{MAX_LENGTH + 1}}}",
    f"a key of over {MAX_KEY_PARTS} parts": rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MAX_KEY_PARTS}}}",
    f"a list of over {MAX_ENTRIES:,} entries": rf"\[(?:[^,\[\]]*+,){{{MAX_ENTRIES + 1}}}",
}
_BET_IN_CENTS = re.compile(r"\s*+p\d\s++cbr\s++[\d,]*+\.0?[1-9]", re.I)
# A dot in a key makes a table too, but not the one in a number.
_TABLE_OR_LIST = re.compile(r"[\[{]|\.(?!\d++[ \t]*+[,\]}\n])")


def _lowered(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


class Phh(BaseModel, coerce_numbers_to_str=True):
    """The fields of one hand that matter here. Any others are ignored."""

    variant: Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True)]
    antes: Annotated[list[Chips], _PER_PLAYER]
    # A negative blind is a post: live, but no mark of who acts first.
    blinds_or_straddles: Annotated[list[Annotated[int, Field(ge=-_MOST, le=_MOST)]], _PER_PLAYER]
    starting_stacks: Annotated[list[Bet], _PER_PLAYER]
    actions: list[str] = Field(max_length=MAX_ACTIONS)
    ante_trimming_status: bool = False  # If not, even a short stack can win all the antes.
    min_bet: Bet | None = None
    small_bet: Bet | None = None
    big_bet: Bet | None = None
    finishing_stacks: Annotated[list[Chips], _PER_PLAYER] | None = None
    players: Annotated[list[Name], _PER_PLAYER] | None = None
    betting: Annotated[Betting | None, BeforeValidator(_lowered)] = Field(None, alias="_betting")
    max_bets: Bet | None = Field(None, alias="_max_bets")
    must_open: bool = Field(False, alias="_must_open")
    unit: int = 1  # Chips to one of the file's amounts: 100 if it has cents.


def split_hands(data: bytes) -> dict[str, dict[str, Any]]:
    """A file's hands, unchecked, by their table names. The one hand of a `.phh` has none."""
    return tables_in(text_in(data))


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(
            f"The file is over the limit of {MAX_BYTES // 10**6} MB, so split it in a text editor"
            " and use one part at a time."
        )


def text_in(data: bytes) -> str:
    check_size(len(data))
    return TextIOWrapper(BytesIO(data), detect_encoding(data), "replace").read()


def tables_in(text: str) -> dict[str, dict[str, Any]]:
    _check_limits(text)
    try:
        fields = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        # It may quote a key of any length, and it ends with the line's number.
        reason = re.sub(r"(?s)^(.{100}).+(.{50})$", r"\1…\2", str(error))
        raise Refusal(f"This is not a PHH file, which is TOML. {reason}.") from None
    except RecursionError:
        raise Refusal("This is not a PHH file: a value in it is far too big or deep.") from None
    if not fields:
        raise Refusal("The file holds no hand.")
    tables = {name: table for name, table in fields.items() if isinstance(table, dict)}
    if "variant" in fields or "actions" in fields or not tables:
        return {"": fields}
    if max(map(len, tables)) > MAX_LENGTH:
        raise Refusal(f"A hand's table has a name of over {MAX_LENGTH} characters.")
    return tables


def _check_limits(text: str) -> None:
    """Refuse what would cost tomllib gigabytes: it keeps every prefix of every dotted key."""
    unescaped = text.replace("\\\\", "__").replace('\\"', "__")
    bare = _STRING_OR_COMMENT.sub(lambda found: "_" + "\n" * found[0].count("\n"), unescaped)
    for what, pattern in _OVERSIZED.items():
        if found := re.search(pattern, bare):
            line = bare.count("\n", 0, found.start()) + 1
            raise Refusal(f"This is not a PHH file: line {line:,} has {what}.")
    if any(islice(_TABLE_OR_LIST.finditer(bare), MAX_TABLES, None)):
        raise Refusal(
            f"The file is over the limit of {MAX_TABLES:,} tables and lists. Split it up."
        )


def _in_whole_chips(fields: dict[str, Any]) -> dict[str, Any]:
    """A hand played for money is counted in cents."""

    def has_cents(value: object) -> bool:
        return isinstance(value, float) and isfinite(value) and not value.is_integer()

    def cents(value: object) -> object:
        # A program that adds floats writes 20.15 as 20.150000000000002.
        exact = round(value, 9) if isinstance(value, float) else value
        return Decimal(repr(exact)) * 100 if type(value) in (int, float) else value

    amounts = {name: fields[name] for name in _AMOUNTS if name in fields}
    lists = {name: each if isinstance(each, list) else [each] for name, each in amounts.items()}
    actions = fields["actions"] if isinstance(fields.get("actions"), list) else []
    bets_cents = any(isinstance(each, str) and _BET_IN_CENTS.match(each) for each in actions)
    if not bets_cents and not any(has_cents(v) for values in lists.values() for v in values):
        return fields | {"unit": 1}
    for name, each in amounts.items():
        amounts[name] = list(map(cents, each)) if isinstance(each, list) else cents(each)
    return fields | amounts | {"unit": 100}


def read_hand(fields: dict[str, Any]) -> Phh:
    if not isinstance(variant := fields.get("variant", TRIPLE_DRAW.phh_variant), str):
        raise Refusal('The field variant is wrong: it must be text, such as "F2L3D".')
    variant = variant.strip().upper()
    if variant not in VARIANTS:
        dealt = " and ".join(f"{spec.phh_variant} ({spec.name})" for spec in GAME_SPECS.values())
        raise Refusal(f"The variant {variant[:20]!r} is another game. Only {dealt} are dealt here.")
    try:
        phh = Phh.model_validate(_in_whole_chips(fields))
    except ValidationError as error:
        problem = error.errors()[0]
        reason = _REASONS.get(problem["type"], f"is wrong: {problem['msg']}")
        if problem["type"] == "too_long":
            reason = f"is over the limit of {problem['ctx']['max_length']:,} entries"
        elif problem["type"].startswith("int_"):
            reason = "is wrong: amounts come in whole chips, or in cents"
        raise Refusal(f"The field {problem['loc'][0]} {reason}.") from None
    count = len(phh.starting_stacks)
    for name in ("antes", "blinds_or_straddles", "finishing_stacks", "players"):
        if (values := getattr(phh, name)) is not None and len(values) != count:
            raise Refusal(f"The field {name} has {len(values)} entries for {count} players.")
    return phh


def set_up(phh: Phh) -> tuple[Rules, Lineup]:
    spec, count = spec_of(VARIANTS[phh.variant]), len(phh.starting_stacks)
    needed = ("small_bet", "big_bet") if spec.usual_betting == "limit" else ("min_bet",)
    for name in needed:
        if getattr(phh, name) is None:
            raise Refusal(f"The field {name} is missing.")
    small_bet = getattr(phh, needed[0])
    order = -1 if count == 2 else 1
    antes, blinds = phh.antes[::order], phh.blinds_or_straddles[::order]
    big_blind = max([0, *blinds])
    rules = Rules(
        spec.game,
        phh.betting or spec.usual_betting,
        small_blind=min([blind for blind in blinds if 0 < blind < big_blind], default=0),
        big_blind=big_blind or small_bet,
        ante=max(antes, default=0),
        big_blind_ante=any(antes) and not phh.ante_trimming_status,
        must_open=phh.must_open,
        max_bets=phh.max_bets,
        bet_sizes=(small_bet, phh.big_bet or 2 * small_bet),
    )
    rules.check_players(count)
    if phh.ante_trimming_status:  # The part of an ante that nobody matches is not paid.
        matched = sorted(map(min, antes, phh.starting_stacks))[-2]
        antes = [min(ante, matched) for ante in antes]
    big = max(range(count), key=lambda player: (blinds[player], player))
    if count == 2 and blinds[0] == blinds[1] > 0:
        big = 0
    posts = tuple(player for player, blind in enumerate(blinds) if blind < 0)
    dues = tuple(abs(blind) for blind in blinds)
    return rules, Lineup(tuple(phh.starting_stacks), tuple(antes), dues, big, posts)
