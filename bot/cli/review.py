"""`lowball review`."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from bot.cards import spell
from bot.cli.replay import Files, hands_in
from bot.cli.terminal import say, spell_action
from bot.errors import Refusal
from bot.history.files import FileHand
from bot.history.positions import decisions_in
from bot.history.record import UNKNOWN, HandRecord


def review(
    files: Files,
    player: Annotated[
        str, typer.Option(help="p1, p2 and so on, or a name. Default: the one whose cards it has.")
    ] = "",
    as_json: Annotated[bool, typer.Option("--json", help="One object per line and hand.")] = False,
) -> None:
    """Grade one player's decisions in hand histories, against the expert."""
    failed = False
    for path in files:
        hands = list(hands_in(path))
        wanted = player.strip().casefold()
        # In a session, people come and go.
        is_named = any(wanted in _folded(hand.names) for hand in hands)
        is_named = is_named and not re.fullmatch(r"p\d", wanted)
        is_known = any(_has_cards_in(hand, player) for hand in hands)
        owners = {name for hand in hands for name in _dealt_face_up(hand)}
        tally: Counter[str | None] = Counter()
        for hand in hands:
            where = f"{path} [{hand.label}]" if hand.label else str(path)
            who, decisions, error, skipped = None, [], hand.error, hand.skipped
            try:
                if hand.replayed and is_named and wanted not in _folded(hand.names):
                    skipped = "without that player"
                elif hand.replayed:
                    record = hand.replayed.record
                    seat = _seat_of(player or _usual(hand, owners), hand.names, record)
                    if _has_cards(record, seat):
                        who, decisions = f"p{seat + 1}", list(_decisions(record, seat))
                    elif is_known:
                        skipped = "without that player's cards"
                    else:
                        error = f"The file doesn't give the cards that p{seat + 1} was dealt."
            except Refusal as refusal:
                error = str(refusal)
            tally.update(each["grade"] for each in decisions if each["grade"])
            if as_json:
                found = {"file": str(path), "hand": hand.label or None, "player": who}
                result = {"decisions": decisions, "error": error or None}
                say(json.dumps(found | result | ({"skipped": skipped} if skipped else {})))
            elif hand.replayed and who:
                lines = [line for each in decisions for line in _lines(each)]
                cents = ", in cents" if hand.replayed.unit > 1 else ""
                say(f"{where}: {who}{cents}", *lines or ["  No decisions."], "")
            if error:
                say(f"{where}: {error}", err=True)
                failed = True
        if hands[1:] and tally and not as_json:
            say(f"{path}: {tally['good']:,} of {tally.total():,} graded decisions were good.")
    raise typer.Exit(int(failed))


def _seat_of(player: str, names: tuple[str, ...], record: HandRecord) -> int:
    seats, wanted = range(len(names)), player.strip().casefold()
    known = [seat for seat in seats if UNKNOWN not in record.dealt[seat]]
    found = [seat for seat in seats if wanted == f"p{seat + 1}"]
    found = found or [seat for seat in seats if wanted == names[seat].strip().casefold()]
    likely = known or [seat for seat in seats if decisions_in(record, seat)]
    if not wanted and len(likely) == 1:
        return likely[0]
    if len(found) != 1:
        asked = f"{len(found) or 'No'} players are called {player[:40]!r}. " if wanted else ""
        raise Refusal(f"{asked}Choose --player from p1 to p{len(names)}.")
    return found[0]


def _dealt_face_up(hand: FileHand) -> list[str]:
    dealt = hand.replayed.record.dealt if hand.replayed else ()
    return [name for name, cards in zip(hand.names, dealt, strict=True) if UNKNOWN not in cards]


def _usual(hand: FileHand, owners: set[str]) -> str:
    """Where one hand lacks the cards of the file's owner, a rival who showed isn't meant."""
    return (
        min(owners)
        if len(owners) == 1 and owners <= {*hand.names} and not _dealt_face_up(hand)
        else ""
    )


def _folded(names: tuple[str, ...]) -> list[str]:
    return [name.strip().casefold() for name in names]


def _has_cards(record: HandRecord, seat: int) -> bool:
    return UNKNOWN not in record.dealt[seat] or bool(decisions_in(record, seat))


def _has_cards_in(hand: FileHand, player: str) -> bool:
    try:
        record = hand.replayed and hand.replayed.record
        return bool(record and _has_cards(record, _seat_of(player, hand.names, record)))
    except Refusal:
        return False


def _decisions(record: HandRecord, seat: int) -> Iterator[dict[str, Any]]:
    from bot.teaching import grades, reasons  # Not at the top: most commands never need NumPy.

    for (_, view, action), verdict in grades.review(record, seat):
        yield {
            "round": view.hand.round,
            "cards": spell(view.cards),
            "action": spell_action(action),
            "grade": verdict.grade,
            "best": spell_action(verdict.best.action),
            "loss_bb": round(verdict.loss, 3),
            "rough": verdict.is_rough,
            "reason": reasons.explain(view, verdict) if verdict.grade else None,
        }


def _lines(decision: dict[str, Any]) -> list[str]:
    did, grade = f"  {decision['cards']}  {decision['action']}", decision["grade"]
    if grade is None:
        return [f"{did}: no grade, as the expert's values here are too rough."]
    if grade != "good":
        cost = f"{'very roughly ' * decision['rough']}{decision['loss_bb']:.1f} big blinds"
        grade += f", {cost}. Better: {decision['best']}"
    return [f"{did}: {grade}.", f"    {decision['reason']}"]
