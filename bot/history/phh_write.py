"""Writing PHH, the poker hand history format."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

import tomli_w

from bot.history.record import HandRecord, PlayedHand, spell_seen

_VERBS = {"fold": "f", "check": "cc", "call": "cc"}


def write_phh(hand: PlayedHand) -> str:
    return tomli_w.dumps(_fields(hand))


def write_phhs(hands: Sequence[PlayedHand]) -> str:
    return tomli_w.dumps({str(place): _fields(hand) for place, hand in enumerate(hands, 1)})


def _fields(hand: PlayedHand) -> dict[str, Any]:
    rules, lineup = hand.record.rules, hand.record.lineup
    order = -1 if len(lineup.stacks) == 2 else 1
    blinds = [-due if p in lineup.posts else due for p, due in enumerate(lineup.blinds)]
    fields: dict[str, Any] = {
        "variant": rules.spec.phh_variant,
        "ante_trimming_status": not rules.big_blind_ante,
        "antes": lineup.antes[::order],
        "blinds_or_straddles": blinds[::order],
    }
    if rules.spec.usual_betting == "limit":
        fields |= {"small_bet": rules.bet_size(0), "big_bet": rules.bet_size(rules.draws)}
    else:
        fields["min_bet"] = rules.bet_size(0)
    if rules.betting != rules.spec.usual_betting:
        fields["_betting"] = rules.betting
    if rules.betting == "limit" and rules.max_bets:
        fields["_max_bets"] = rules.max_bets
    if rules.must_open:
        fields["_must_open"] = True
    started = datetime.fromtimestamp(int(hand.started), UTC)
    return fields | {
        "starting_stacks": lineup.stacks,
        "actions": list(_actions(hand.record)),
        "venue": "Lowball",
        "time": started.time(),
        "time_zone": "UTC",
        "day": started.day,
        "month": started.month,
        "year": started.year,
        "hand": hand.number,
        "table": hand.table,
        "seat_count": hand.seats,
        "players": [player.name for player in hand.players],
        "finishing_stacks": hand.record.result.stacks,
    }


def _actions(record: HandRecord) -> Iterator[str]:
    for player, cards in enumerate(record.dealt):
        yield f"d dh p{player + 1} {spell_seen(cards)}"
    replacements: list[str] = []  # The format lists a round's discards first.
    round_ = 0
    for event, swap in record.steps():
        if event.round != round_ or event.kind not in ("draw", "reshuffle"):
            yield from replacements
            replacements, round_ = [], event.round
        who = f"p{event.player + 1}"
        if swap:
            yield f"{who} sd {spell_seen(swap.thrown)}".strip()
            replacements += [f"d dh {who} {spell_seen(swap.drawn)}"] if swap.drawn else []
        elif event.kind in ("bet", "raise"):
            yield f"{who} cbr {event.amount}"
        elif event.kind in _VERBS:
            yield f"{who} {_VERBS[event.kind]}"
    yield from replacements
    for player, cards in record.result.shown:
        yield f"p{player + 1} sm {spell_seen(cards)}"
