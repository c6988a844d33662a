"""Hands shown one above another, each on a plate: a showdown, or a lesson in the hand order."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.cards import Cards
from bot.ui.pictures import palette
from bot.ui.pictures.card_faces import CardLayout, Mark, face
from bot.ui.pictures.lettering import drawn_name, line
from bot.ui.pictures.palette import ON_FELT, ON_LIT, ON_PLATE, WIDTH, encode, felt
from bot.ui.pictures.shapes import rounded

GAP = 8
LEFT = GAP + 12
RIGHT = WIDTH - LEFT
LABEL_HEIGHT = 36
_RADIUS = 16
_RIM = 3

_CARD = CardLayout(54, 76, 8, 2, rank=Mark(42, 27, 24), pip=Mark(25, 27, 57))
_STEP = _CARD.width + 4
_CARDS_LEFT = RIGHT - _CARD.width - 4 * _STEP
_TEXT_ROOM = _CARDS_LEFT - LEFT - 12
_PADDING = 11
_ROW = _CARD.height + 2 * _PADDING
_LABEL_GAP = 6

_LESSON_CARD = CardLayout(80, 104, 10, 2, rank=Mark(58, 40, 32), pip=Mark(35, 40, 77))
_LESSON_STEP = _LESSON_CARD.width + 8
_CAPTION = 52
_LESSON_PLATE = _CAPTION + _LESSON_CARD.height + 14
_BETWEEN = 42


class Shown(NamedTuple):
    name: str
    cards: Cards
    hand: str
    winnings: tuple[str, ...]


class _Label(NamedTuple):
    sprite: Image.Image
    x: int
    y: int


@lru_cache(maxsize=32)
def plate(height: int, won: bool) -> Image.Image:
    """To paste `GAP` from the left. Draw on it with `ON_LIT` if it won, or else `ON_PLATE`."""
    width = WIDTH - 2 * GAP
    sprite = Image.new("L", (width, height), ON_FELT.gold.ground)
    ink = ON_FELT.gold if won else palette.PLATE_ON_FELT
    ink.paint(sprite, rounded(width, height, _RADIUS), 0, 0)
    if won:
        inside = rounded(width - 2 * _RIM, height - 2 * _RIM, _RADIUS - _RIM)
        palette.LIT_ON_GOLD.paint(sprite, inside, _RIM, _RIM)
    return sprite


def gold_label(text: str, room: int) -> Image.Image:
    """A sprite for a winner's plate, at most `room` wide."""
    words = line(text, 25, room - 24)
    sprite = Image.new("L", (words.width + 24, LABEL_HEIGHT), ON_LIT.gold.ground)
    ON_LIT.gold.paint(sprite, rounded(*sprite.size, 10), 0, 0)
    palette.BROWN_ON_GOLD.paint(sprite, words, 12, 0)
    return sprite


def _place_labels(winnings: tuple[str, ...]) -> list[_Label]:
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
        canvas.paste(face(card, _CARD, inks.white), (_CARDS_LEFT + index * _STEP, top + _PADDING))
    for label in labels:
        canvas.paste(label.sprite, (label.x, top + label.y))


def showdown_picture(rows: Sequence[Shown]) -> bytes:
    """One plate for each row, in the order given. A row with winnings is lit in gold."""
    flowed = [_place_labels(row.winnings) for row in rows]
    canvas = felt(GAP + sum(_height(labels) + GAP for labels in flowed))
    top = GAP
    for row, labels in zip(rows, flowed, strict=True):
        _lay_row(canvas, row, labels, top)
        top += _height(labels) + GAP
    return encode(canvas)


def _lay_hand(canvas: Image.Image, cards: Cards, caption: str, top: int, won: bool) -> None:
    inks = ON_LIT if won else ON_PLATE
    canvas.paste(plate(_LESSON_PLATE, won), (GAP, top))
    words = line(caption, 28, RIGHT - LEFT)
    (inks.gold if won else inks.white).paint(canvas, words, (WIDTH - words.width) // 2, top + 7)
    for index, card in enumerate(cards):
        x = (WIDTH - _LESSON_CARD.width) // 2 + (index - 2) * _LESSON_STEP
        canvas.paste(face(card, _LESSON_CARD, inks.white), (x, top + _CAPTION))


def comparison_picture(
    better: Cards, worse: Cards, better_caption: str, worse_caption: str
) -> bytes:
    """Reads downwards as a sentence: this hand, "beats", that one."""
    canvas = felt(2 * (GAP + _LESSON_PLATE) + _BETWEEN)
    _lay_hand(canvas, better, better_caption, GAP, won=True)
    word = line("beats", 30, WIDTH)
    ON_FELT.white.paint(canvas, word, (WIDTH - word.width) // 2, GAP + _LESSON_PLATE)
    _lay_hand(canvas, worse, worse_caption, GAP + _LESSON_PLATE + _BETWEEN, won=False)
    return encode(canvas)
