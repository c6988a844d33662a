"""`lowball replay`."""

import json
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli.terminal import say
from bot.errors import Refusal
from bot.history.files import FileHand, nothing_read, read_file
from bot.history.narration import game_title, tell
from bot.history.phh_read import MAX_BYTES
from bot.history.record import spell_seen
from bot.history.replay import Replayed

Files = Annotated[
    list[Path], typer.Argument(help="PHH or PokerStars text, up to 10 MB each.", readable=False)
]


def replay(
    files: Files,
    as_json: Annotated[bool, typer.Option("--json", help="One object per line and hand.")] = False,
) -> None:
    """Run hand histories through the dealer, and check every action and payout."""
    failed = False
    for path in files:
        for hand in hands_in(path):
            where = f"{path} [{hand.label}]" if hand.label else str(path)
            if as_json:
                say(json.dumps(_as_object(path, hand)))
            elif hand.replayed:
                say(where, *_story(hand, hand.replayed), "")
            if hand.error:
                say(f"{where}: {hand.error}", err=True)
                failed = True
    raise typer.Exit(int(failed))


def hands_in(path: Path) -> Iterator[FileHand]:
    """A fault of the whole file comes as a hand's error. Skipped hands are counted at the end."""
    skipped, count = [], 0
    try:
        with path.open("rb") as file:
            hands = read_file(file.read(MAX_BYTES + 1))
    except OSError as error:
        hands = iter([FileHand("", error=f"The file cannot be read: {error.strerror}.")])
    except Refusal as refusal:
        hands = iter([FileHand("", error=str(refusal))])
    for hand in hands:
        count += 1
        if hand.skipped:
            skipped.append(hand)
        yield hand
    if len(skipped) == count:
        yield FileHand("", error=nothing_read(skipped))
    elif skipped:
        reasons = Counter(hand.skipped for hand in skipped)
        told = ", ".join(f"{number:,} {reason}" for reason, number in reasons.items())
        say(f"{path}: Skipped {len(skipped):,} of {count:,} hands: {told}.", err=True)


def _as_object(path: Path, hand: FileHand) -> dict[str, Any]:
    unit = hand.replayed.unit if hand.replayed else 1
    rake, *paid = (chips / unit if unit > 1 else chips for chips in (hand.rake, *hand.stacks))
    found = {
        "file": str(path),
        "hand": hand.label or None,
        "players": hand.names or None,
        "finishing_stacks": paid or None,
        "error": hand.error or None,
    }
    return found | {
        key: value for key, value in (("rake", rake), ("skipped", hand.skipped)) if value
    }


def _story(hand: FileHand, replayed: Replayed) -> Iterator[str]:
    record, names = replayed.record, hand.names
    yield game_title(record.rules) + ", in cents" * (replayed.unit > 1)
    for street in tell(record, names, partial(spell_seen, separator=" ")):
        yield street.title
        yield from (f"  {line}" for line in street.lines)
    if hand.rake:
        yield f"Rake: {hand.rake:,}"
    stacks = (f"{name} {chips:,}" for name, chips in zip(names, hand.stacks, strict=True))
    yield replayed.unfinished or f"Finishing stacks: {'; '.join(stacks)}"
