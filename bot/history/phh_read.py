"""Reading PHH files: from bytes to each hand's rules, stacks and actions."""

import tomllib
from io import BytesIO, TextIOWrapper
from json import detect_encoding
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, StringConstraints, ValidationError

from bot.dealer import Betting, Game, Lineup, Rules
from bot.errors import Refusal

MAX_BYTES = 10_000_000
MAX_ACTIONS = 2_000
VARIANTS: dict[str, Game] = {"F2L3D": "triple-draw", "N2L1D": "single-draw"}

_MOST = 10**15
Chips = Annotated[int, Field(ge=0, le=_MOST)]
Bet = Annotated[int, Field(ge=1, le=_MOST)]


class Phh(BaseModel, coerce_numbers_to_str=True):
    """The fields of one hand that matter here. Any others are ignored."""

    variant: Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True)]
    antes: list[Chips]
    # A negative blind is a post: live, but no mark of who acts first.
    blinds_or_straddles: list[Annotated[int, Field(ge=-_MOST, le=_MOST)]]
    starting_stacks: list[Bet]
    actions: list[str] = Field(max_length=MAX_ACTIONS)
    min_bet: Bet | None = None
    small_bet: Bet | None = None
    big_bet: Bet | None = None
    finishing_stacks: list[Chips] | None = None
    players: list[str] | None = None
    betting: Annotated[Betting | None, BeforeValidator(lambda v: str(v).strip().lower())] = Field(
        None, alias="_betting"
    )
    max_bets: Bet | None = Field(None, alias="_max_bets")
    must_open: bool = Field(False, alias="_must_open")


def split_hands(data: bytes) -> dict[str, dict[str, Any]]:
    """A file's hands, unchecked, by their table names. The one hand of a `.phh` has none."""
    if len(data) > MAX_BYTES:
        raise Refusal(f"The file is over the limit of {MAX_BYTES // 10**6} MB. Split it up.")
    try:
        fields = tomllib.loads(
            TextIOWrapper(BytesIO(data), detect_encoding(data), "replace").read()
        )
    except tomllib.TOMLDecodeError as error:
        raise Refusal(f"This is not a PHH file, which is TOML. {error}.") from None
    except (ValueError, RecursionError):
        raise Refusal("This is not a PHH file: a value in it is far too big or deep.") from None
    if not fields:
        raise Refusal("The file holds no hand.")
    tables = {name: table for name, table in fields.items() if isinstance(table, dict)}
    return {"": fields} if "variant" in fields or "actions" in fields or not tables else tables


def read_hand(fields: dict[str, Any]) -> Phh:
    variant = str(fields.get("variant", "F2L3D")).strip().upper()
    if variant not in VARIANTS:
        raise Refusal(
            f"The variant {variant[:20]!r} is another game."
            " Only F2L3D (Triple Draw) and N2L1D (Single Draw) are dealt here."
        )
    try:
        phh = Phh.model_validate(fields)
    except ValidationError as error:
        problem = error.errors()[0]
        reason = "is missing" if problem["type"] == "missing" else f"is wrong: {problem['msg']}"
        if problem["type"].startswith("int_"):
            reason = "is wrong: chips come in whole numbers"
        raise Refusal(f"The field {problem['loc'][0]} {reason}.") from None
    count = len(phh.starting_stacks)
    for name in ("antes", "blinds_or_straddles", "finishing_stacks", "players"):
        if (values := getattr(phh, name)) is not None and len(values) != count:
            raise Refusal(f"The field {name} has {len(values)} entries for {count} players.")
    return phh


def set_up(phh: Phh) -> tuple[Rules, Lineup]:
    game, count = VARIANTS[phh.variant], len(phh.starting_stacks)
    needed = ("small_bet", "big_bet") if game == "triple-draw" else ("min_bet", "min_bet")
    for name in needed:
        if getattr(phh, name) is None:
            raise Refusal(f"The field {name} is missing.")
    small_bet = getattr(phh, needed[0])
    order = -1 if count == 2 else 1
    antes, blinds = phh.antes[::order], phh.blinds_or_straddles[::order]
    big_blind = max([0, *blinds])
    rules = Rules(
        game,
        phh.betting or ("limit" if game == "triple-draw" else "no-limit"),
        min([blind for blind in blinds if 0 < blind < big_blind], default=0),
        big_blind or small_bet,
        max(antes, default=0),
        len(set(antes)) > 1,
        phh.must_open,
        phh.max_bets,
        (small_bet, phh.big_bet or 2 * small_bet),
    )
    if not 2 <= count <= rules.max_players:
        raise Refusal(f"This game takes 2 to {rules.max_players} players, not {count}.")
    big = max(range(count), key=lambda player: (blinds[player], player))
    if count == 2 and blinds[0] == blinds[1] > 0:
        big = 0
    posts = tuple(player for player, blind in enumerate(blinds) if blind < 0)
    dues = tuple(abs(blind) for blind in blinds)
    return rules, Lineup(tuple(phh.starting_stacks), tuple(antes), dues, big, posts)
