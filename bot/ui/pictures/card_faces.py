"""The face of a card: a white rank and pip on the colour of its suit."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.cards import Card, rank_label, rank_of, suit_of
from bot.ui.pictures.lettering import line
from bot.ui.pictures.palette import ON_FELT, SUIT_ON_WHITE, WHITE_ON_SUIT, Ink, encode
from bot.ui.pictures.shapes import pip, rounded


class Mark(NamedTuple):
    """The size of a rank or pip, and where its centre goes."""

    size: int
    x: int
    y: int


class CardLayout(NamedTuple):
    """A size of card and its layout, in pixels."""

    width: int
    height: int
    radius: int
    rim: int
    rank: Mark
    pip: Mark


_EMOJI = CardLayout(128, 128, 20, 4, rank=Mark(90, 43, 46), pip=Mark(46, 96, 96))


@cache
def face(card: Card, cut: CardLayout, white: Ink) -> Image.Image:
    """A sprite, with corners to suit the ground of `white`. Don't change it."""
    suit = suit_of(card)
    sprite = Image.new("L", (cut.width, cut.height), white.ground)
    white.paint(sprite, rounded(cut.width, cut.height, cut.radius), 0, 0)
    inside = rounded(cut.width - 2 * cut.rim, cut.height - 2 * cut.rim, cut.radius - cut.rim)
    SUIT_ON_WHITE[suit].paint(sprite, inside, cut.rim, cut.rim)
    room = 2 * (cut.rank.x - cut.rim)
    rank = line(rank_label(rank_of(card)), cut.rank.size, 2 * room)
    if rank.width > room:
        rank = rank.resize((room, rank.height), Image.Resampling.BILINEAR)
    for mask, mark in ((rank, cut.rank), (pip(suit, cut.pip.size), cut.pip)):
        WHITE_ON_SUIT[suit].paint(sprite, mask, mark.x - mask.width // 2, mark.y - mask.height // 2)
    return sprite


def card_emoji(card: Card) -> bytes:
    """128 pixels square, to be read at 22 on either of Discord's themes."""
    outline = rounded(_EMOJI.width, _EMOJI.height, _EMOJI.radius)
    sprite = face(card, _EMOJI, ON_FELT.white)
    return encode(sprite.copy(), alpha=outline)
