"""A lesson in the hand order: one hand above another that it beats."""

from PIL import Image

from bot.cards import Cards
from bot.ui.pictures.card_faces import Cut, Mark, face
from bot.ui.pictures.hand_background import GAP, LEFT, RIGHT, plate
from bot.ui.pictures.lettering import line
from bot.ui.pictures.palette import ON_FELT, ON_LIT, ON_PLATE, WIDTH, encode, felt

_CUT = Cut(80, 104, 10, 2, rank=Mark(58, 40, 32), pip=Mark(35, 40, 77))
_STEP = _CUT.width + 8
_CAPTION = 52
_PLATE = _CAPTION + _CUT.height + 14
_BETWEEN = 42


def _lay_hand(canvas: Image.Image, cards: Cards, caption: str, top: int, won: bool) -> None:
    inks = ON_LIT if won else ON_PLATE
    canvas.paste(plate(_PLATE, won), (GAP, top))
    words = line(caption, 28, RIGHT - LEFT)
    (inks.gold if won else inks.white).paint(canvas, words, (WIDTH - words.width) // 2, top + 7)
    for index, card in enumerate(cards):
        x = (WIDTH - _CUT.width) // 2 + (index - 2) * _STEP
        canvas.paste(face(card, _CUT, inks.white), (x, top + _CAPTION))


def comparison_picture(
    better: Cards, worse: Cards, better_caption: str, worse_caption: str
) -> bytes:
    """Reads downwards as a sentence: this hand, "beats", that one."""
    canvas = felt(2 * (GAP + _PLATE) + _BETWEEN)
    _lay_hand(canvas, better, better_caption, GAP, won=True)
    word = line("beats", 30, WIDTH)
    ON_FELT.white.paint(canvas, word, (WIDTH - word.width) // 2, GAP + _PLATE)
    _lay_hand(canvas, worse, worse_caption, GAP + _PLATE + _BETWEEN, won=False)
    return encode(canvas)
