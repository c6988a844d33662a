"""`python -m trainer best-response GAME`."""

import json

from bot.dealer import Betting, Rules, spec_of
from bot.errors import Refusal
from bot.opponents import expert
from bot.opponents.expert import following, policy
from bot.opponents.match import Score
from trainer.best_response.leaks import Leaks
from trainer.best_response.measure import measure
from trainer.best_response.rival import Rival

BIG_BLIND = 100
USUAL_HANDS = {"triple-draw": 3_000, "single-draw": 6_000}
USUAL_CUT_OFF = {"triple-draw": (2.0, 10.0), "single-draw": (10.0, 30.0)}  # Heads-up, and not.


def table(
    game: str, betting: Betting | None, seats: int | None, stack: str, ante: float
) -> tuple[Rules, list[int]]:
    """The rules, and each seat's big blinds."""
    spec, chips = spec_of(game), round(ante * BIG_BLIND) if 0 <= ante <= 10 else -1
    if chips < 0:
        raise Refusal("'--ante' takes 0 to 10 big blinds.")
    betting = betting or spec.usual_betting
    rules = Rules(spec.game, betting, BIG_BLIND // 2, BIG_BLIND, chips, big_blind_ante=chips > 0)
    depths = [int(part) if part.strip().isdecimal() else 0 for part in stack.split(",")]
    if not all(2 <= depth <= 1000 for depth in depths):
        raise Refusal("'--stack' takes 2 to 1000 big blinds, or a list such as 100,25,60.")
    rules.check_players(seats := max(len(depths), 2) if seats is None else seats)
    if len(depths) not in (1, seats):
        raise Refusal(f"'--stack' lists {len(depths)} stacks, but '--seats' is {seats}.")
    return rules, depths * (seats // len(depths))


def best_response(
    rules: Rules,
    depths: list[int],
    *,
    hands: int | None,
    cut_off: float | None,
    lines: int,
    seed: int,
    as_json: bool,
) -> None:
    hands = USUAL_HANDS[rules.game] if hands is None else hands
    cut_off = USUAL_CUT_OFF[rules.game][len(depths) > 2] if cut_off is None else cut_off
    if 0 < hands < 100:
        raise Refusal("'--hands' takes at least 100, or 0 for the model's figure alone.")
    if not 0 < cut_off <= 1000:
        raise Refusal("'--cut-off' takes more than 0 and at most 1000 mbb.")
    following.remember(20_000)  # Or the hands would solve again what the search has solved.
    seats, leaks = len(depths), Leaks()
    deals = -(-hands // seats)
    found = measure(
        Rival(rules, policy.policy_at, expert.play),
        rules,
        [depth * BIG_BLIND for depth in depths],
        cut_off=cut_off / 1000,
        deals=deals,
        seed=seed,
        leaks=leaks if lines else None,
    )
    worst = [
        {"mbb": round(1000 * gain / seats, 1), "seat": seat, "line": line, "instead": instead}
        for gain, seat, line, instead in sorted(leaks.found.values(), reverse=True)[:lines]
    ]
    stack, ante = depths[0] if len(set(depths)) == 1 else depths, rules.ante / BIG_BLIND
    if as_json:
        figures: dict[str, object] = {"game": rules.game, "betting": rules.betting, "seats": seats}
        figures |= {"stack": stack, "ante": ante, "against": "expert", "cut_off": cut_off}
        figures |= _figures("", found.score) | _figures("raw_", found.raw)
        figures |= {"model_mbb": round(found.model_mbb, 1), "hands": deals * seats, "seed": seed}
        print(json.dumps(figures | ({"lines": worst} if lines else {})))
        return
    where = f"{rules.betting} {rules.spec.name} at {seats} seats"
    where += f" and {str(stack).strip('[]')} big blinds"
    where += f", with an ante of {ante:g}" if ante else ""
    if found.score and found.raw:
        print(
            f"A best response wins {_shown(found.score)} mbb from the expert in {where}.\n"
            f"With the luck left in, its {deals * seats:,} hands won {_shown(found.raw)}. "
            f"Its model claimed {found.model_mbb:.0f}.\n"
            "That is a lower bound: a response with a truer model may win more."
        )
    else:
        print(f"A best response's model claims {found.model_mbb:.0f} mbb in {where}.")
    for leak in worst:
        print("{mbb:7.1f}  seat {seat}, {instead}: {line}".format_map(leak))


def _shown(found: Score) -> str:
    return f"{found.mbb:.0f} ± {found.high - found.mbb:.0f}"


def _figures(prefix: str, found: Score | None) -> dict[str, object]:
    return {
        f"{prefix}mbb": found and round(found.mbb, 1),
        f"{prefix}ci95": found and [round(found.low, 1), round(found.high, 1)],
    }
