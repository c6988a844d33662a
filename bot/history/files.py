"""Reading a file of hands in any format that is supported. One bad hand spoils no other."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from bot.errors import Refusal
from bot.history import pokerstars_text as stars
from bot.history.phh_read import VARIANTS, read_hand, tables_in, text_in
from bot.history.pokerstars_read import replay_stars
from bot.history.replay import Replayed, replay

OTHER_GAME, CANCELLED = "of another game", "cancelled"  # Each follows a count of hands.

_PHH_FIELD = re.compile(r"""^[ \t]*+(?:[\w"'.-]++[ \t]*+=|\[)""", re.M)
_PHH_HAND = re.compile(rf"""^[ \t]*+variant[ \t]*+=[ \t]*+["'](?:{"|".join(VARIANTS)})""", re.M)
_NOT_TEXT = {
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp|%PDF": (
        "That is a picture or a PDF, so use the text file that your poker room saves instead:"
        " in PokerStars, it is under Settings, Playing History, Hand History."
    ),
    rb"PK\x03\x04|\x1f\x8b|Rar!|7z\xbc\xaf": (
        "That is a zip or another packed file, so unpack it, and use one of the .txt, .phh or"
        " .phhs files inside."
    ),
}
_NOT_HANDS = (
    "That is from PokerStars but has no hand in English, so choose English under Settings,"
    " Playing History, Hand History, and use a file from the folder named there."
)
_OTHER_FORMAT = (
    "That is neither PokerStars text nor PHH, so if it is from another site, turn it into"
    " PokerStars text with a hand history converter first."
)


class FileHand(NamedTuple):
    """It was replayed, or it was skipped, or it has an error."""

    label: str  # Its number in PokerStars text, or its table's name in a `.phhs` file.
    replayed: Replayed | None = None
    names: tuple[str, ...] = ()
    stacks: tuple[int, ...] = ()  # At the end, after any rake. Empty if the record stops short.
    rake: int = 0
    tournament: bool = False
    skipped: str = ""  # OTHER_GAME or CANCELLED.
    error: str = ""


def read_file(data: bytes, most: int | None = None) -> Iterator[FileHand]:
    """Refuses a file that has no hands, or over `most` of our games, before replaying any."""
    for start, advice in _NOT_TEXT.items():
        if re.match(start, data, re.S):
            raise Refusal(advice)
    text = text_in(data)
    if stars.HEADER.search(text):
        _check_count(sum(bool(stars.game_of(h[2])) for h in stars.HEADER.finditer(text)), most)
        return (_stars_hand(*each) for each in stars.split_text(text))
    if text.strip() and not _PHH_FIELD.search(text) and not text.lstrip().startswith("#"):
        raise Refusal(_NOT_HANDS if "pokerstars" in text[:200].lower() else _OTHER_FORMAT)
    _check_count(len(_PHH_HAND.findall(text)), most)  # Parsing a big file takes seconds.
    tables = tables_in(text)
    _check_count(sum(not _is_other_game(fields) for fields in tables.values()), most)
    return (_phh_hand(label, fields) for label, fields in tables.items())


def _check_count(count: int, most: int | None) -> None:
    if most and count > most:
        raise Refusal(
            f"That file has {count:,} hands of 2-7, and the limit is {most:,}, so split it in a"
            " text editor and send one part at a time."
        )


def _stars_hand(header: re.Match[str], line: int, body: str) -> FileHand:
    label, title = header.groups()
    if not (game := stars.game_of(title)):
        return FileHand(label, skipped=OTHER_GAME)
    if stars.is_cancelled(body):
        return FileHand(label, skipped=CANCELLED)
    try:
        played = replay_stars(stars.parse(title, game, line, body))
    except Refusal as refusal:
        return FileHand(label, error=str(refusal))
    return FileHand(label, *played, tournament="tournament #" in title.lower())


def _is_other_game(fields: dict[str, Any]) -> bool:
    variant = fields.get("variant")
    return isinstance(variant, str) and variant.strip().upper() not in VARIANTS


def _phh_hand(label: str, fields: dict[str, Any]) -> FileHand:
    if label and _is_other_game(fields):
        return FileHand(label, skipped=OTHER_GAME)
    try:
        phh = read_hand(fields)
        replayed = replay(phh)
    except Refusal as refusal:
        return FileHand(label, error=str(refusal))
    given = phh.players or [""] * len(phh.starting_stacks)
    names = tuple(name or f"p{number}" for number, name in enumerate(given, 1))
    stacks = () if replayed.unfinished else replayed.record.result.stacks
    return FileHand(label, replayed, names, stacks)


def nothing_read(hands: list[FileHand]) -> str:
    """For a file whose hands were all skipped."""
    others = sum(hand.skipped == OTHER_GAME for hand in hands)
    why = "of another game" if others == len(hands) else "cancelled or of another game"
    return (
        f"Every hand in that file is {why}, so use one with 2-7 Single Draw or limit 2-7 Triple"
        " Draw."
    )
