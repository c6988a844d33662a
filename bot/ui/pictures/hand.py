"""The private panel: five large cards above their five buttons, and what has been thrown."""

from functools import cache

from PIL import Image

from bot.cards import Card, Cards
from bot.ui.pictures.card_faces import CardLayout, Mark, face
from bot.ui.pictures.lettering import line
from bot.ui.pictures.palette import BROWN_ON_GOLD, ON_FELT, WHITE_ON_GOLD, WIDTH, encode, felt
from bot.ui.pictures.shapes import rounded

_LARGE = CardLayout(104, 136, 12, 3, rank=Mark(76, 52, 42), pip=Mark(46, 52, 101))
_SMALL = CardLayout(44, 52, 6, 1, rank=Mark(29, 22, 16), pip=Mark(18, 22, 39))
_NARROW = CardLayout(30, 52, 5, 1, rank=Mark(27, 15, 16), pip=Mark(18, 15, 39))

_COLUMN = 118
_MARGIN = 12
_FRAME = 4
_TAB = 26
_LABEL = 92


@cache
def _new(card: Card) -> Image.Image:
    """A card in a gold frame, with a word as well for those who can't rely on colour."""
    size = (_LARGE.width + 2 * _FRAME, _TAB + _LARGE.height + _FRAME)
    sprite = Image.new("L", size, ON_FELT.gold.ground)
    ON_FELT.gold.paint(sprite, rounded(*size, _LARGE.radius + _FRAME), 0, 0)
    word = line("NEW", 23, _LARGE.width)
    BROWN_ON_GOLD.paint(sprite, word, (sprite.width - word.width) // 2, -2)
    outline = rounded(_LARGE.width, _LARGE.height, _LARGE.radius).point(lambda cover: cover and 255)
    sprite.paste(face(card, _LARGE, WHITE_ON_GOLD), (_FRAME, _TAB), outline)
    return sprite


def _lay_thrown(canvas: Image.Image, thrown: Cards, y: int) -> None:
    label = line("Thrown", 24, _LABEL)
    ON_FELT.mist.paint(canvas, label, _MARGIN, y + (_SMALL.height - label.height) // 2)
    left = _MARGIN + _LABEL
    step = min(_SMALL.width + 4, (WIDTH - _MARGIN - left) // len(thrown))
    cut = _SMALL if step > _SMALL.width else _NARROW
    for index, card in enumerate(thrown):
        canvas.paste(face(card, cut, ON_FELT.white), (left + index * step, y))


def hand_picture(cards: Cards, drawn: Cards, thrown: Cards) -> bytes:
    """`cards` in the order given, with those in `drawn` marked as new."""
    # The tabs keep their room after the first draw, so the buttons below don't move again.
    top = 8 + _TAB if drawn or thrown else _MARGIN
    bottom = top + _LARGE.height + _MARGIN
    canvas = felt(bottom + (_SMALL.height + 10 if thrown else 0))
    for index, card in enumerate(cards):
        x = (WIDTH - _LARGE.width) // 2 + (index - 2) * _COLUMN
        if card in drawn:
            canvas.paste(_new(card), (x - _FRAME, top - _TAB))
        else:
            canvas.paste(face(card, _LARGE, ON_FELT.white), (x, top))
    if thrown:
        _lay_thrown(canvas, thrown, bottom)
    return encode(canvas)
