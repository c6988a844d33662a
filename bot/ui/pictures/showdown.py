"""The end of a hand: who showed what, and who won which pot."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.cards import Cards
from bot.ui.pictures.card_faces import Cut, Mark, face
from bot.ui.pictures.hand_background import GAP, LABEL_HEIGHT, LEFT, RIGHT, gold_label, plate
from bot.ui.pictures.lettering import drawn_name, line
from bot.ui.pictures.palette import ON_LIT, ON_PLATE, encode, felt

_CUT = Cut(54, 76, 8, 2, rank=Mark(42, 27, 24), pip=Mark(25, 27, 57))
_STEP = _CUT.width + 4
_CARDS_LEFT = RIGHT - _CUT.width - 4 * _STEP
_TEXT_ROOM = _CARDS_LEFT - LEFT - 12
_PADDING = 11
_ROW = _CUT.height + 2 * _PADDING
_LABEL_GAP = 6


class Shown(NamedTuple):
    name: str
    cards: Cards
    hand: str
    winnings: tuple[str, ...]


class _Label(NamedTuple):
    sprite: Image.Image
    x: int
    y: int


def _flow(winnings: tuple[str, ...]) -> list[_Label]:
    """Place labels below the cards as words on a page, at least two to a line."""
    room = RIGHT - LEFT if len(winnings) == 1 else (RIGHT - LEFT - _LABEL_GAP) // 2
    labels = []
    x, y = LEFT, _ROW - 3
    for text in winnings:
        sprite = gold_label(text, room)
        if x + sprite.width > RIGHT:
            x, y = LEFT, y + LABEL_HEIGHT + _LABEL_GAP
        labels.append(_Label(sprite, x, y))
        x += sprite.width + _LABEL_GAP
    return labels


def _height(labels: list[_Label]) -> int:
    return labels[-1].y + LABEL_HEIGHT + _PADDING if labels else _ROW


def _lay_row(canvas: Image.Image, row: Shown, labels: list[_Label], top: int) -> None:
    won = bool(labels)
    inks = ON_LIT if won else ON_PLATE
    name_ink, hand_ink = (inks.gold, inks.white) if won else (inks.white, inks.mist)
    canvas.paste(plate(_height(labels), won), (GAP, top))
    name_ink.paint(canvas, line(drawn_name(row.name), 31, _TEXT_ROOM), LEFT + 2, top + 10)
    hand_ink.paint(canvas, line(row.hand, 25, _TEXT_ROOM), LEFT + 2, top + 50)
    for index, card in enumerate(row.cards):
        canvas.paste(face(card, _CUT, inks.white), (_CARDS_LEFT + index * _STEP, top + _PADDING))
    for label in labels:
        canvas.paste(label.sprite, (label.x, top + label.y))


def showdown_picture(rows: Sequence[Shown]) -> bytes:
    """One plate for each row, in the order given. A row with winnings is lit in gold."""
    flowed = [_flow(row.winnings) for row in rows]
    canvas = felt(GAP + sum(_height(labels) + GAP for labels in flowed))
    top = GAP
    for row, labels in zip(rows, flowed, strict=True):
        _lay_row(canvas, row, labels, top)
        top += _height(labels) + GAP
    return encode(canvas)
